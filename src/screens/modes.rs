//! The choice of a mode, with its starting level and the gentle option.

use bevy::prelude::*;

use super::{change_settings, cycled};
use crate::{
    files::{
        modes::{self, Catalogue, MODERN, Mode, OLD_SCHOOL},
        text_file::FileError,
    },
    play::Plan,
    rules::{Facing, Letter, Measure, Within},
    store::{
        Entry, Store,
        settings::{Gentle, Settings},
    },
    text::figures,
    theme::{BlockStyle, colours},
    ui::{Control, Element, Page, Pager, Screen, TextStyle, Ui, column, label, panel, row, shorten, spacer, text},
};

const PANEL_WIDTH: f32 = 330.0;
const ON_A_PAGE: usize = MODERN.len() + OLD_SCHOOL.len();
const LEADERS: u32 = 3;
/// The piece on each built-in mode's card, in the catalogue's order.
const EMBLEMS: &str = "TSILJOZ*ILST";

#[derive(Default)]
pub(super) struct Modes {
    pager: Pager,
    cards: Vec<Card>,
}

#[derive(Clone)]
enum Card {
    Mode(Mode, Vec<Entry>),
    Broken(FileError),
}

impl Screen for Modes {
    fn first_focus(&self, world: &World) -> String {
        format!("card-{}", self.chosen(world.resource()))
    }

    fn refresh(&mut self, world: &World) {
        let (catalogue, store) = (world.resource::<Catalogue>(), world.resource::<Store>());
        let modes = catalogue.modes.iter().map(|mode| Card::Mode(mode.clone(), Vec::new()));
        let all: Vec<Card> = modes.chain(catalogue.problems.iter().cloned().map(Card::Broken)).collect();
        if self.cards.is_empty() {
            let last = catalogue.modes.iter().position(|mode| mode.id == world.resource::<Settings>().play.mode);
            self.pager.page = last.unwrap_or(0) / ON_A_PAGE;
        }
        self.cards = self.pager.take(&all, ON_A_PAGE).to_vec();
        for card in &mut self.cards {
            if let Card::Mode(mode, leaders) = card {
                *leaders =
                    store.read(|database| database.leaders(&mode.id, &mode.rules, None, LEADERS)).unwrap_or_default();
            }
        }
    }

    fn page(&self, ui: &Ui) -> Page {
        let focused = ui.focus.strip_prefix("card-").and_then(|index| index.parse().ok());
        let chosen = focused.filter(|&index| index < self.cards.len()).unwrap_or_else(|| self.chosen(ui.settings));
        let size =
            Vec2::new((ui.content().x - PANEL_WIDTH - 24.0 - 20.0) / 3.0, ((ui.content().y - 110.0) / 4.0).min(104.0));
        let grid = |range: std::ops::Range<usize>| {
            let cards = range
                .filter(|&index| index < self.cards.len())
                .map(|index| self.card(ui, index, index == chosen, size));
            row(10.0).flowing(10.0).children(cards)
        };
        let groups = match self.pager.page {
            0 => vec![
                label(ui.text("modes-modern")),
                grid(0..MODERN.len()),
                column(0.0),
                label(ui.text("modes-old-school")),
                grid(MODERN.len()..ON_A_PAGE),
            ],
            _ => vec![label(ui.text("modes-own")), grid(0..ON_A_PAGE)],
        };
        let side = match &self.cards[chosen] {
            Card::Mode(mode, leaders) => options(ui, mode, leaders),
            Card::Broken(problem) => vec![
                text(ui.text("mode-broken"), TextStyle::BUTTON.coloured(colours::GOLD)).wrapping(),
                text(shorten(&problem.to_string(), TextStyle::BODY, 3400.0), TextStyle::BODY.dim()).wrapping(),
            ],
        };
        let side =
            panel(8.0).size(PANEL_WIDTH, size.y * 4.0 + 70.0).style(|node| node.margin.top = px(26)).children(side);
        let content = row(20.0).align(AlignItems::Start).children([column(8.0).share().children(groups), side]);
        let pager = ui.pager(self.pager, |modes: &mut Self| &mut modes.pager);
        let more = pager.is_some().then(|| text(ui.text("modes-more"), TextStyle::BODY.dim()));
        Page::menu(ui, ui.headed(ui.text("modes"), [spacer()].into_iter().chain(more).chain(pager), content))
    }
}

impl Modes {
    fn chosen(&self, settings: &Settings) -> usize {
        self.cards
            .iter()
            .position(|card| matches!(card, Card::Mode(mode, _) if mode.id == settings.play.mode))
            .unwrap_or(0)
    }

    fn card(&self, ui: &Ui, index: usize, is_chosen: bool, size: Vec2) -> Element {
        let key = format!("card-{index}");
        let heading = |name: &str| text(shorten(name, TextStyle::BUTTON, size.x - 22.0), TextStyle::BUTTON);
        let (control, name, under) = match &self.cards[index] {
            Card::Broken(problem) => {
                let name = heading(&problem.path.file_name().unwrap_or_default().to_string_lossy());
                (
                    Control::new(&key, |_| {}),
                    name,
                    vec![text(ui.text("mode-broken-short"), TextStyle::LABEL.coloured(colours::GOLD))],
                )
            }
            Card::Mode(mode, leaders) => {
                let id = mode.id.clone();
                let choose =
                    move |world: &mut World| change_settings(world, |settings| settings.play.mode = id.clone());
                let control = Control::new(&key, {
                    let choose = choose.clone();
                    move |world| {
                        choose(world);
                        world.resource_mut::<crate::ui::Screens>().set_focus("start");
                    }
                });
                let measure = mode.rules.ranked_by;
                let best =
                    leaders.first().map_or(figures::BLANK.into(), |best| figures::result(&best.outcome, measure));
                let best = text(if measure == Measure::Nothing { String::new() } else { best }, TextStyle::BODY.dim());
                (
                    control.on_arrival(choose),
                    heading(&ui.mode_name(&mode.id)),
                    vec![best, spacer(), emblem(ui, mode, index)],
                )
            }
        };
        let card = ui.card(control).size(size.x.floor(), size.y).padding(14.0, 0.0);
        let card = if is_chosen && !ui.is_focused(&key) { card.edge(colours::ACCENT, 1.0) } else { card };
        card.child(column(4.0).share().children([name, row(0.0).height(30.0).children(under)]))
    }
}

fn emblem(ui: &Ui, mode: &Mode, index: usize) -> Element {
    let (rules, look, cell) = (mode.rules.clone(), ui.look, 13.0 * ui.scale);
    // The last piece of a set is the one most likely to be its own.
    let last =
        rules.pieces.set.iter().last().map(|piece| piece.spec.letter).filter(|_| rules.pieces.set.iter().count() != 7);
    let letter = last
        .or(EMBLEMS.chars().nth(index).map(Letter::from).filter(|&letter| rules.pieces.set.has(letter)))
        .unwrap_or(Letter::DRILL);
    ui.picture(Vec2::new(52.0, 30.0), move |painter| {
        let cell = if letter == Letter::DRILL { 2.0 * cell } else { cell };
        painter.piece(
            painter.area(),
            rules.pieces.set.get(letter),
            Facing::North,
            cell,
            BlockStyle::of(letter, &rules.pieces.set),
            look,
        );
    })
}

fn options(ui: &Ui, mode: &Mode, leaders: &[Entry]) -> Vec<Element> {
    let about = if modes::is_built_in(&mode.id) {
        ui.locale.word("mode-about", &mode.id)
    } else {
        mode.about.clone().unwrap_or_default()
    };
    let mut parts = vec![
        text(shorten(&ui.mode_name(&mode.id), TextStyle::VALUE, PANEL_WIDTH - 48.0), TextStyle::VALUE),
        text(shorten(&about, TextStyle::BODY, 1350.0), TextStyle::BODY.dim()).wrapping(),
        spacer(),
    ];
    parts.push(column(2.0).children(leaders.iter().zip(1..).map(|(entry, place): (_, u32)| {
        let place =
            text(place.to_string(), TextStyle::STRONG.coloured(if place == 1 { colours::GOLD } else { colours::DIM }));
        let name = text(shorten(&ui.locale.player(&entry.player), TextStyle::BODY, 150.0), TextStyle::BODY);
        row(14.0).children([
            place,
            name,
            spacer(),
            text(figures::result(&entry.outcome, mode.rules.ranked_by), TextStyle::STRONG),
        ])
    })));
    parts.push(spacer());

    let (play, levels) = (&ui.settings.play, &mode.rules.levels);
    let (level, gentle) = (play.level.clamp(levels.lowest, levels.highest), play.gentle);
    let all_levels: Vec<_> = (levels.lowest.get()..=levels.highest.get()).map(Within::clamped).collect();
    parts.extend((all_levels.len() > 1).then(|| {
        ui.choice("start-level", &level.get().to_string(), 60.0, move |world, by| {
            change_settings(world, |settings| settings.play.level = cycled(&all_levels, &level, by));
        })
    }));
    parts.push(ui.choice("gentle", &ui.locale.word("gentle", gentle.word()), 126.0, move |world, by| {
        change_settings(world, |settings| settings.play.gentle = cycled(Gentle::ALL, &gentle, by));
    }));
    let mode = mode.clone();
    let start = ui.button("start", move |world| {
        change_settings(world, |settings| settings.play.mode = mode.id.clone());
        super::play(world, Plan::new(&mode, level.get(), gentle, None));
    });
    parts.push(start.centred());
    parts
}
