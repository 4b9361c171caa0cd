//! Lays out the two to eight boards of a versus round: people's boards large, and the others small beside them.

use bevy::prelude::*;

use crate::{
    controls::{Device, PluggedPads, Station},
    game::{self, Clock, Phase},
    play::Person,
    record::{BoardRecord, Driver, Record},
    rules::{BoardIndex, Side, Ticks},
    text::name::{numbered, one_line},
    theme::colours,
    ui::{Element, PageSystems, TextStyle, Ui, column, panel, refresh_page, row, shorten, text},
    view::hud::{Hud, ShownBoardItem, VersusPanels},
};

const NAME_HEIGHT: f32 = 40.0;
/// The room for what stands beside a name, such as a ping.
const DETAIL_WIDTH: f32 = 70.0;
/// The room above the boards, for a piece that has just come.
const HEADROOM: f32 = 50.0;
/// The room above a small board, for the words that mark a target.
const SMALL_HEADROOM: f32 = 26.0;
const GAP: f32 = 14.0;
const LARGEST_CELL: f32 = 34.0;
/// A small board's cell is at most this share of a large one's.
const SMALL_SHARE: f32 = 0.48;
/// A small board has at least this width, for its name.
const NARROWEST: f32 = 58.0;
/// With smaller cells than this, a large board gives up its figures for their room.
const LEAST_FULL_CELL: f32 = 19.0;
pub(super) const MENU_WIDTH: f32 = 250.0;

pub(super) fn plugin(app: &mut App) {
    let is_outdated = has_a_board_gone_out.or_eager(any_match_filter::<Changed<Person>>);
    app.add_systems(Update, refresh_page.run_if(is_outdated).in_set(PageSystems::Watch));
}

/// A board that is out gets its place only when those that run behind it have played for as long.
fn has_a_board_gone_out(boards: Query<(&Phase, &Clock)>, mut shown: Local<(usize, usize)>) -> bool {
    let clocks =
        |is_out| boards.iter().filter(move |(phase, _)| phase.end().is_some() == is_out).map(|(_, clock)| clock.0);
    let slowest = clocks(false).min().unwrap_or(Ticks::MAX);
    let counts = (clocks(true).count(), clocks(true).filter(|&clock| clock <= slowest).count());
    std::mem::replace(&mut *shown, counts) != counts
}

#[derive(Clone, Copy)]
pub(super) struct RoundLayout<'a> {
    pub ui: &'a Ui<'a>,
    pub record: &'a Record,
    pub boards: &'a [ShownBoardItem<'a, 'a>],
    pads: &'a PluggedPads<'a, 'a>,
    pub world: &'a World,
    /// The board whose win of this round is counted with its earlier ones.
    winner: Option<BoardIndex>,
    shows_keys: bool,
    /// The board that is large whoever plays it.
    followed: BoardIndex,
    /// What stands beside each name.
    details: Option<&'a dyn Fn(BoardIndex) -> Element>,
}

/// The sizes at which the boards fit.
struct Fit {
    panels: VersusPanels,
    cell: f32,
    small_cell: f32,
}

impl<'a> RoundLayout<'a> {
    pub fn new(
        ui: &'a Ui<'a>,
        record: &'a Record,
        boards: &'a [ShownBoardItem<'a, 'a>],
        pads: &'a PluggedPads<'a, 'a>,
        world: &'a World,
    ) -> Self {
        Self {
            ui,
            record,
            boards,
            pads,
            world,
            winner: None,
            shows_keys: false,
            followed: record.first_person(),
            details: None,
        }
    }

    pub fn following(self, followed: BoardIndex) -> Self {
        Self { followed, ..self }
    }

    pub fn with_details(self, details: &'a dyn Fn(BoardIndex) -> Element) -> Self {
        Self { details: Some(details), ..self }
    }

    pub fn counting(self, winner: Option<BoardIndex>) -> Self {
        Self { winner, ..self }
    }

    /// Shows the keys that are down, as a replay does.
    pub fn with_keys(self) -> Self {
        Self { shows_keys: true, ..self }
    }

    /// The rounds that a board has won in this match.
    pub fn wins(&self, index: BoardIndex) -> u32 {
        self.record.boards[index.0].wins + u32::from(self.winner == Some(index))
    }

    pub fn name(&self, index: BoardIndex) -> String {
        let ui = self.ui;
        match self.boards[index.0].person.filter(|_| !self.record.has_separate_boards()) {
            Some(Person { station: Station::Waiting, .. }) => ui.text("station-waiting"),
            Some(Person { station, player }) if player.is_anonymous() && *station != Station::Anywhere => {
                station_name(ui, *station, self.pads)
            }
            Some(person) => ui.locale.player(&person.player),
            None => recorded_name(ui, self.record, index),
        }
    }

    /// A menu takes the middle, and the panels beside the boards make way for it.
    pub fn element(&self, room: Vec2, menu: Option<Element>, over_field: impl Fn() -> Option<Element>) -> Element {
        let is_large = |board: &&ShownBoardItem| {
            let is_person = self.record.boards[board.index.0].driver == Driver::Person;
            self.boards.len() == 2 || *board.index == self.followed || is_person && !self.record.has_separate_boards()
        };
        let (large, small): (Vec<_>, Vec<_>) = self.boards.iter().partition(is_large);
        let fit =
            |panels| self.fit(room - Vec2::X * menu.as_ref().map_or(0.0, |_| MENU_WIDTH + GAP), panels, &large, &small);
        let fit = match fit(if menu.is_some() { VersusPanels::None } else { VersusPanels::Full }) {
            full if full.panels == VersusPanels::Full && full.cell < LEAST_FULL_CELL => fit(VersusPanels::Narrow),
            fit => fit,
        };
        let mut parts: Vec<Element> =
            large.iter().map(|board| self.board(board, fit.cell, fit.panels, over_field())).collect();
        let small_panels = if menu.is_some() { VersusPanels::None } else { VersusPanels::Meter };
        let rows = small.chunks(columns_of(small.len()).max(1)).map(|boards| {
            let boards = boards.iter().map(|board| self.board(board, fit.small_cell, small_panels, None));
            row(GAP).align(AlignItems::End).children(boards)
        });
        let grid = (!small.is_empty()).then(|| column(SMALL_HEADROOM).align(AlignItems::Center).children(rows));
        let menu = menu.map(|menu| menu.height((room.y - NAME_HEIGHT).min(500.0) - 20.0));
        let middle = large.len().div_ceil(2);
        parts.splice(middle..middle, menu.into_iter().chain(grid));
        let boards = row(0.0).align(AlignItems::End).justify(JustifyContent::SpaceEvenly).children(parts);
        column(0.0)
            .size(room.x, room.y)
            .justify(JustifyContent::Center)
            .child(boards.style(|node| node.padding.top = px(HEADROOM)))
    }

    /// The largest cells with which the boards fit the room.
    fn fit(&self, room: Vec2, panels: VersusPanels, large: &[&ShownBoardItem], small: &[&ShownBoardItem]) -> Fit {
        let span = self.boards.iter().map(|board| Hud::span(&board.start.rules)).fold(Vec2::ONE, Vec2::max);
        let (height, columns) = (room.y - HEADROOM - NAME_HEIGHT, columns_of(small.len()) as f32);
        let small_height = if small.len() > 1 { (height - NAME_HEIGHT - SMALL_HEADROOM) / 2.0 } else { height };
        let small_cell = |cell: f32| (cell * SMALL_SHARE).min(small_height / span.y);
        let width = |cell: f32| {
            let small = (span.x * small_cell(cell) + VersusPanels::Meter.width(cell)).max(NARROWEST);
            large.len() as f32 * (span.x * cell + panels.width(cell) + GAP) + columns * (small + GAP) + GAP
        };
        let mut cells = std::iter::successors(Some((height / span.y).min(LARGEST_CELL)), |cell| Some(cell - 0.25));
        let cell = cells.find(|&cell| cell < 4.0 || width(cell) <= room.x).unwrap_or_default();
        Fit { panels, cell, small_cell: small_cell(cell) }
    }

    fn board(
        &self,
        board: &'a ShownBoardItem<'a, 'a>,
        cell: f32,
        panels: VersusPanels,
        over: Option<Element>,
    ) -> Element {
        let (ui, hud, is_crowd) = (self.ui, Hud::with_cell(self.ui, board, cell), self.boards.len() > 2);
        let place = game::place(self.world, board.entity).filter(|_| is_crowd).map(|place| {
            let style = TextStyle::STRONG.coloured(if place == 1 { colours::GOLD } else { colours::TEXT });
            let words = text(ui.locale.with("round-place", [("place", place.into())]), style);
            column(0.0).covering().centred().child(panel(0.0).padding(6.0, 3.0).child(words))
        });
        let target =
            (is_crowd && panels != VersusPanels::None && !board.start.rules.attack.race).then(|| hud.target_mark());
        let over = column(0.0).covering().centred().children([target, place, over].into_iter().flatten());
        let keys = (self.shows_keys && board.imported.is_none()).then(|| hud.keys());
        let width = (hud.well_size().x + panels.width(cell)).max(NARROWEST);
        let name = self.name_row(*board.index, width);
        column(0.0).align(AlignItems::Center).children([hud.with_panels(panels, Some(over), keys), name])
    }

    /// Who plays a board, and a dot for each round that it takes to win the match.
    fn name_row(&self, index: BoardIndex, width: f32) -> Element {
        let first_to = self.record.versus.map_or(0, |versus| versus.first_to.get().min(9));
        let beside = 14.0 * first_to as f32 + self.details.map_or(0.0, |_| DETAIL_WIDTH);
        let is_roomy = width > 150.0 + beside;
        let (style, dot) =
            if is_roomy { (TextStyle::STRONG, 10.0) } else { (TextStyle::LABEL.coloured(colours::TEXT), 5.0) };
        let colour = |round: u32| if round < self.wins(index) { colours::GOLD } else { colours::EDGE };
        let dots = row(dot / 3.0)
            .children((0..first_to).map(|round| column(0.0).size(dot, dot).ground(colour(round), dot / 2.0)));
        let has_many_people = self.boards.iter().filter(|board| board.person.is_some()).count() > 1;
        let name = match self.record.boards[index.0].driver {
            Driver::Bot(_) if !is_roomy && self.record.boards[index.0].name.is_none() => {
                let short = |board: &BoardRecord| match board.driver {
                    Driver::Bot(level) if board.name.is_none() => {
                        self.ui.locale.with("bot-short", [("level", level.get().into())])
                    }
                    _ => String::new(),
                };
                numbered(&Vec::from_iter(self.record.boards.iter().map(short)), index.0)
            }
            // The target marks name people by these numbers.
            Driver::Person if has_many_people && self.boards.len() > 2 => {
                format!("{} · {}", index.0 + 1, self.name(index))
            }
            _ => self.name(index),
        };
        let room = if is_roomy { width - 36.0 - beside } else { width };
        let is_own = self.details.is_some() && self.boards[index.0].person.is_some();
        let style = if is_own { style.coloured(self.ui.look.accent) } else { style };
        let standing = row(8.0).child(dots).children(self.details.map(|details| details(index)));
        let parts = [text(shorten(&name, style, room.min(260.0)), style), standing];
        // The plate keeps the name legible on a bright scene.
        let plate = if is_roomy { row(12.0).padding(12.0, 2.0) } else { column(0.0).padding(4.0, 0.0) };
        let plate = plate.centred().ground(self.ui.look.panel, self.ui.look.corner_radius.min(8.0)).children(parts);
        column(0.0).size(width, NAME_HEIGHT).centred().child(plate)
    }
}

/// Who played a board, as far as the record says. Boards that would share a name are numbered.
pub(super) fn recorded_name(ui: &Ui, record: &Record, index: BoardIndex) -> String {
    let name = |(board, number): (&BoardRecord, usize)| {
        board.name.as_deref().map(one_line).filter(|name| !name.is_empty()).unwrap_or_else(|| match board.driver {
            Driver::Bot(level) => ui.locale.with("bot-of-level", [("level", level.get().into())]),
            Driver::Program => ui.text("own-bot"),
            Driver::Person | Driver::Remote => ui.locale.with("seat-number", [("number", number.into())]),
        })
    };
    numbered(&Vec::from_iter(record.boards.iter().zip(1..).map(name)), index.0)
}

/// Small boards stand in two rows.
fn columns_of(small_boards: usize) -> usize {
    small_boards.div_ceil(2)
}

pub(super) fn station_name(ui: &Ui, station: Station, pads: &PluggedPads) -> String {
    match station {
        Station::Anywhere | Station::Device(Device::Keyboard) => ui.text("station-keyboard"),
        Station::Waiting => ui.text("station-waiting"),
        Station::HalfKeyboard(Side::Left) => ui.text("station-left-keys"),
        Station::HalfKeyboard(Side::Right) => ui.text("station-right-keys"),
        Station::Device(pad) => match pads.all().iter().position(|&plugged| plugged == pad) {
            Some(index) => ui.locale.with("station-pad", [("number", (index + 1).into())]),
            None => ui.text("station-unplugged"),
        },
    }
}
