//! The panels and figures beside a board.

mod attack;
mod keys;
mod trays;

use bevy::prelude::*;

use super::{Well, call_outs::CallOut};
use crate::{
    game::{Board, Clock, Tally},
    record::Outcome,
    rules::{Action, Item, LINES_PER_LEVEL, Measure, Rules, Tint},
    text::figures,
    theme::colours,
    ui::{Element, TextStyle, Ui, column, label, live_text, row, spacer, text},
};

const PANEL_WIDTH: f32 = 134.0;
/// The rows above the field that are kept in view.
const HEADROOM: f32 = 2.3;
/// What each side of the field needs, at the least.
const SIDE_WIDTH: f32 = 255.0;
const GAP: f32 = 16.0;

/// A board on a page, with `room` to fill.
#[derive(Clone, Copy)]
pub struct Hud<'a> {
    ui: &'a Ui<'a>,
    entity: Entity,
    board: &'a Board,
    well: Well,
    room: Vec2,
    panel_width: f32,
}

fn part<C: Component>(world: &World, board: Entity) -> &C {
    world.get(board).expect("a page is built again before its board goes")
}

impl<'a> Hud<'a> {
    pub fn new(ui: &'a Ui<'a>, entity: Entity, room: Vec2) -> Self {
        Self::in_area(ui, entity, room - Vec2::X * 2.0 * (SIDE_WIDTH + GAP), room)
    }

    /// For a well that stands alone, with no panels beside it.
    pub fn bare(ui: &'a Ui<'a>, entity: Entity, room: Vec2) -> Self {
        Self::in_area(ui, entity, room, room)
    }

    fn in_area(ui: &'a Ui<'a>, entity: Entity, area: Vec2, room: Vec2) -> Self {
        let board: &Board = part(ui.world, entity);
        let cells = Vec2::new(board.rules.width() as f32 + 0.3, board.rules.height() as f32 + HEADROOM);
        let cell = ((area / cells).min_element().min(44.0) * ui.scale).max(2.0) as u32;
        Self { ui, entity, board, well: Well { board: entity, cell }, room, panel_width: PANEL_WIDTH }
    }

    fn rules(&self) -> &'a Rules {
        &self.board.rules
    }

    /// The side of a cell, in pixels of the screen.
    pub fn cell(&self) -> u32 {
        self.well.cell
    }

    fn well_size(&self) -> Vec2 {
        self.well.size(self.board).as_vec2() / self.ui.scale
    }

    pub fn well(&self) -> Element {
        let size = self.well_size();
        column(0.0).size(size.x, size.y).centred().with(self.well)
    }

    /// The height of the columns beside the field.
    fn height(&self) -> f32 {
        self.well_size().y.max(self.room.y.min(560.0) - 50.0)
    }

    /// The field in the middle, with a column on each side.
    pub fn between(&self, left: Element, over_field: Option<Element>, right: Element) -> Element {
        let side =
            |content: Element, align| column(0.0).share().height(self.height()).align(align).child(content.grow());
        let middle = self.well().children(over_field);
        row(GAP).grow().align(AlignItems::End).children([
            side(left, AlignItems::End),
            middle,
            side(right, AlignItems::Start),
        ])
    }

    /// Hold or items, call-outs, and the figures that the mode is about.
    pub fn left(&self) -> Element {
        let rules = self.rules();
        let has_items = rules.allows(Action::Item1);
        let faults = rules
            .has_finesse()
            .then(|| self.figure("hud-faults", TextStyle::BUTTON, |tally, _| figures::number(tally.faults)));
        let figures = faults
            .into_iter()
            .chain((!has_items).then(|| self.speed(TextStyle::VALUE)))
            .chain([self.progress(), self.time()]);
        column(8.0)
            .align(AlignItems::End)
            .children(rules.moves.hold.then(|| self.hold()))
            .children(has_items.then(|| self.items()))
            .child(self.call_outs([TextStyle::BUTTON, TextStyle::TITLE, TextStyle::STRONG]))
            .children(figures.map(|figure| figure.align(AlignItems::End)))
    }

    fn call_outs(&self, [above, main, below]: [TextStyle; 3]) -> Element {
        let board = self.entity;
        let call = |ink: TextStyle, line: fn(&CallOut) -> &String| {
            live_text(ink, move |world| world.get(board).map(line).cloned().unwrap_or_default()).right()
        };
        column(0.0).align(AlignItems::End).share().children([
            call(above.coloured(self.ui.look.palette.colour(Tint::Purple)), |call| &call.above),
            call(main, |call| &call.main),
            call(below.coloured(colours::GOLD), |call| &call.below),
        ])
    }

    fn speed(&self, ink: TextStyle) -> Element {
        self.figure("hud-pieces-a-second", ink, |tally, clock| {
            figures::ratio(tally.pieces, f64::from(clock / 100) / 10.0)
        })
    }

    /// Previews, level, the result to beat and the score.
    pub fn right(&self, to_beat: Option<Outcome>) -> Element {
        let rules = self.rules();
        let best = to_beat.map(|best| {
            column(0.0).children([
                label(self.ui.text("hud-best")),
                text(figures::result(&best, rules.ranked_by), TextStyle::VALUE.dim()),
            ])
        });
        let score_ink = if rules.ranked_by == Measure::Time {
            TextStyle::VALUE
        } else {
            TextStyle::TITLE.coloured(colours::ACCENT)
        };
        let score = self.figure("hud-score", score_ink, |tally, _| figures::number(tally.score));
        let level = rules.levels.first_rise(self.board.level).map(|first_rise| self.level(first_rise));
        let figures: Vec<Element> = [level, best, Some(score)].into_iter().flatten().collect();
        let previews = (rules.pieces.previews.get() > 0)
            .then(|| self.previews(self.height() - 68.0 * figures.len() as f32 - 60.0));
        column(8.0)
            .align(AlignItems::Start)
            .children(previews)
            .children(rules.items.kinds.contains(&Item::Slow).then(|| self.slow()))
            .child(spacer())
            .children(figures)
    }

    fn figure(
        &self,
        key: &str,
        ink: TextStyle,
        read: impl Fn(&Tally, u32) -> String + Send + Sync + 'static,
    ) -> Element {
        let board = self.entity;
        let value = live_text(ink, move |world| read(part(world, board), part::<Clock>(world, board).0));
        column(0.0).children([label(self.ui.text(key)), value])
    }

    fn progress(&self) -> Element {
        let rules = self.rules();
        let ink = if rules.ranked_by == Measure::Lines {
            TextStyle::TITLE.coloured(colours::ACCENT)
        } else {
            TextStyle::VALUE
        };
        match (rules.goal.garbage(), rules.goal.lines()) {
            (Some(rows), _) => self.figure("hud-garbage-left", ink, move |tally, _| {
                figures::number(rows.saturating_sub(tally.garbage_cleared))
            }),
            (_, Some(lines)) if rules.ranked_by == Measure::Time => {
                self.figure("hud-lines-left", ink, move |tally, _| figures::number(lines.saturating_sub(tally.lines)))
            }
            (_, Some(lines)) => self.figure("hud-lines", ink, move |tally, _| format!("{} / {lines}", tally.lines)),
            (None, None) => self.figure("hud-lines", ink, |tally, _| figures::number(tally.lines)),
        }
    }

    fn time(&self) -> Element {
        let ink = if self.rules().ranked_by == Measure::Time {
            TextStyle::TITLE.coloured(colours::ACCENT)
        } else {
            TextStyle::VALUE
        };
        match self.rules().goal.ticks() {
            Some(limit) => self.figure("hud-time-left", ink, move |_, clock| {
                figures::time(limit.saturating_sub(clock).next_multiple_of(100), 1)
            }),
            None => self.figure("hud-time", ink, |_, clock| figures::time(clock, 1)),
        }
    }

    fn level(&self, first_rise: u32) -> Element {
        let board = self.entity;
        let share = move |world: &World| match part::<Tally>(world, board).lines {
            lines if lines < first_rise => lines as f32 / first_rise as f32,
            lines => ((lines - first_rise) % LINES_PER_LEVEL) as f32 / LINES_PER_LEVEL as f32,
        };
        let number = live_text(TextStyle::VALUE, move |world| part::<Tally>(world, board).level.to_string());
        column(0.0)
            .width(PANEL_WIDTH)
            .children([label(self.ui.text("hud-level")), row(14.0).children([number, crate::ui::meter(share).grow()])])
    }
}
