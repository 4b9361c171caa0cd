//! The panels and figures beside a board. A page declares them once, and the systems here keep them current.

mod call_outs;
mod console;
mod figures;
mod garbage_meter;
mod items;
mod keys;
mod lead;
mod sections;
mod trays;
mod versus;

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

pub use lead::lead_in_words;
pub use trays::TrayKind;
pub use versus::VersusPanels;

use self::figures::Reading;
use super::Well;
use crate::{
    app::frame::FrameSystems,
    game::{Board, Boards, Clock, Grading, Inventory, Phase, Tally},
    play::{CurrentRound, Person, Race},
    record::{Figures, Imported, Outcome},
    rules::{Action, BoardIndex, Measure, Rules},
    store::settings::Figure,
    text::figures::result,
    ui::{Element, TextStyle, Ui, column, label, row, spacer, text},
};

const PANEL_WIDTH: f32 = 134.0;
/// The rows above the field that are kept in view.
const HEADROOM: f32 = 2.3;
/// The width of a well's frame, in cells.
const FRAME: f32 = 0.3;
/// The least width of each side of the field.
const SIDE_WIDTH: f32 = 255.0;
const GAP: f32 = 16.0;
const LARGEST_CELL: f32 = 56.0;
const LEAST_PREVIEWS_HEIGHT: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((figures::plugin, items::plugin)).add_systems(
        Update,
        (
            trays::paint_trays,
            keys::light_keys,
            (lead::write_leads, lead::write_race_leads, sections::write_sections, console::fill_charge_meters),
            garbage_meter::fill_meters,
            garbage_meter::write_counts,
            versus::mark_targets,
            (call_outs::paint_call_outs, call_outs::move_call_outs).chain().after(super::call_outs::call_out),
        )
            .in_set(FrameSystems::Show),
    );
}

/// What a page knows of a board.
#[derive(QueryData)]
pub struct ShownBoard {
    pub entity: Entity,
    pub start: &'static Board,
    pub index: &'static BoardIndex,
    pub phase: &'static Phase,
    pub tally: &'static Tally,
    pub clock: &'static Clock,
    pub grading: Option<&'static Grading>,
    pub person: Option<&'static Person>,
    pub imported: Option<&'static Imported>,
    inventory: Option<&'static Inventory>,
    has_lead: Has<Race>,
}

impl ShownBoardItem<'_, '_> {
    pub fn figures(&self) -> Figures {
        Figures::of(self.tally, self.clock.0, self.imported)
    }
}

/// The boards of the current round.
#[derive(SystemParam)]
pub struct ShownBoards<'w, 's> {
    round: Query<'w, 's, &'static Boards, With<CurrentRound>>,
    boards: Query<'w, 's, ShownBoard>,
}

impl<'s> ShownBoards<'_, 's> {
    pub fn all(&self) -> Vec<ShownBoardItem<'_, 's>> {
        self.boards.iter_many(self.round.iter().flat_map(|boards| boards.iter())).collect()
    }

    pub fn first(&self) -> Option<ShownBoardItem<'_, 's>> {
        self.all().into_iter().next()
    }
}

/// A board on a page.
#[derive(Clone, Copy)]
pub struct Hud<'a> {
    ui: &'a Ui<'a>,
    board: &'a ShownBoardItem<'a, 'a>,
    well: Well,
    /// The height of the columns beside the field.
    height: f32,
    panel_width: f32,
}

impl<'a> Hud<'a> {
    /// A board that has the whole of `room`, with a column on each side.
    pub fn new(ui: &'a Ui<'a>, board: &'a ShownBoardItem<'a, 'a>, room: Vec2) -> Self {
        let hud = Self::bare(ui, board, room - Vec2::X * 2.0 * (SIDE_WIDTH + GAP));
        Self { height: hud.height.max(room.y.min(560.0) - 50.0), ..hud }
    }

    /// A board whose well alone fills `room`.
    pub fn bare(ui: &'a Ui<'a>, board: &'a ShownBoardItem<'a, 'a>, room: Vec2) -> Self {
        let cells = Self::span(&board.start.rules) + Vec2::Y * (HEADROOM - FRAME);
        Self::with_cell(ui, board, (room / cells).min_element().min(LARGEST_CELL))
    }

    /// A board whose cells are at most this large.
    pub fn with_cell(ui: &'a Ui<'a>, board: &'a ShownBoardItem<'a, 'a>, cell: f32) -> Self {
        let well = Well { board: board.entity, cell: (cell * ui.scale()).max(2.0) as u32 };
        Self { ui, board, well, height: well.size(board.start).y as f32 / ui.scale(), panel_width: PANEL_WIDTH }
    }

    /// The size of a well with its frame, in cells.
    pub fn span(rules: &Rules) -> Vec2 {
        IVec2::new(rules.width(), rules.height()).as_vec2() + FRAME
    }

    fn rules(&self) -> &'a Rules {
        &self.board.start.rules
    }

    /// The side of a cell, in pixels of the screen.
    pub fn cell(&self) -> u32 {
        self.well.cell
    }

    pub fn well_size(&self) -> Vec2 {
        self.well.size(self.board.start).as_vec2() / self.ui.scale()
    }

    pub fn well(&self) -> Element {
        self.ui.canvas(self.well.size(self.board.start)).centred().with(self.well)
    }

    /// The field in the middle, with a column on each side.
    pub fn between(&self, left: Element, over_field: Option<Element>, right: Element) -> Element {
        let side = |content: Element, align| column(0.0).share().height(self.height).align(align).child(content.grow());
        let parts = [side(left, AlignItems::End), self.well().children(over_field), side(right, AlignItems::Start)];
        row(GAP).grow().align(AlignItems::End).children(parts)
    }

    /// Hold or items, call-outs, and the figures that the player has chosen for the mode.
    pub fn left(&self, mode: &str) -> Element {
        let rules = self.rules();
        let counts = self.ui.settings.figures(mode, rules).contains(&Figure::PieceCounts);
        let grade = rules.ranked_by == Measure::Grade;
        let grade_style = TextStyle::HUGE.coloured(self.ui.look.accent);
        column(8.0)
            .align(AlignItems::End)
            .children(grade.then(|| self.plate(self.figure(Reading::Grade, grade_style).align(AlignItems::Center))))
            .children(counts.then(|| self.piece_counts()))
            .children(rules.moves.hold.then(|| self.hold()))
            .children(rules.allows(Action::Item1).then(|| self.items()))
            .child(self.call_outs(SIDE_WIDTH))
            .child(self.chosen_figures(mode))
    }

    /// Previews, level, the result to beat and the score.
    pub fn right(&self, mode: &str, to_beat: Option<Outcome>) -> Element {
        let (rules, chosen) = (self.rules(), self.ui.settings.figures(mode, self.rules()));
        let best = to_beat.map(|best| {
            let value =
                text(result(&best, rules.ranked_by), TextStyle::VALUE.dim().lettered(self.ui.look.theme.lettering));
            column(0.0).children([label(self.ui.text("hud-best")), value])
        });
        let score_style = if rules.ranked_by.is_time() { TextStyle::VALUE } else { self.main_style() };
        let score = (!rules.scoring.has_grades()).then(|| self.figure(Reading::Score, score_style));
        let transitions = chosen.contains(&Figure::Transitions).then(|| self.transitions());
        let figures = [self.controls(&chosen), transitions, self.sections(), self.level(), self.lead(), best, score];
        let figures: Vec<Element> = figures.into_iter().flatten().map(|figure| self.plate(figure)).collect();
        let room = (self.height - 78.0 * figures.len() as f32 - 60.0).max(LEAST_PREVIEWS_HEIGHT);
        column(8.0)
            .align(AlignItems::Start)
            .children(self.previews_if_any(room))
            .children(self.slow())
            .child(spacer())
            .child(column(8.0).children(figures))
    }

    /// The style of the figure that the mode is ranked by.
    fn main_style(&self) -> TextStyle {
        TextStyle::TITLE.coloured(self.ui.look.accent)
    }
}
