//! The bar beside the field that shows the garbage which waits there, with a segment for each run of rows that share
//! a hole.

use bevy::prelude::*;

use super::Hud;
use crate::{
    game::{Board, Clock, Incoming},
    theme::colours,
    ui::{Element, TextStyle, column, live_text, row, set_text},
};

/// The last segment also shows all later runs.
const SEGMENTS: usize = 8;
const SEGMENT_GAP: f32 = 2.0;
const COUNT_WIDTH: f32 = 26.0;

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct GarbageSegment {
    board: Entity,
    /// The oldest run is 0.
    index: usize,
    /// The height of one row, in units of the page.
    row_height: f32,
}

/// The number of waiting rows, which rides on top of the meter. Its child is the text.
#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct GarbageCount(Entity);

impl Hud<'_> {
    /// Red for rows that the next lock would let in, and gold for those still on their way.
    pub fn garbage_meter(&self, width: f32) -> Element {
        let (board, row_height) = (self.board.entity, self.well.cell as f32 / self.ui.scale());
        let segment = |index| column(0.0).ground(Color::NONE, 3.0).with(GarbageSegment { board, index, row_height });
        // The ground is a child, because the count is wider than it and does not lie on it.
        let meter =
            column(0.0).size(width, self.well_size().y).child(column(0.0).covering().ground(colours::WELL, 3.0));
        meter.style(|node| node.flex_direction = FlexDirection::ColumnReverse).children((0..SEGMENTS).map(segment))
    }

    /// The meter of a large board, which has room for the number of rows.
    pub(super) fn counted_garbage_meter(&self, width: f32) -> Element {
        let count = row(0.0).size(COUNT_WIDTH, COUNT_WIDTH).centred().ground(colours::ALARM, COUNT_WIDTH / 2.0);
        let count = count.style(|node| node.align_self = AlignSelf::Center).with(GarbageCount(self.board.entity));
        let digits = live_text(TextStyle::STRONG.coloured(colours::WELL));
        self.garbage_meter(width).child(count.with(ZIndex(1)).child(digits)).with(ZIndex(1))
    }
}

pub(super) fn fill_meters(
    mut segments: Query<(&GarbageSegment, &mut Node, &mut BackgroundColor)>,
    boards: Query<(&Board, &Incoming, &Clock)>,
) {
    for (&GarbageSegment { board, index, row_height }, mut node, mut ground) in &mut segments {
        let Ok((board, incoming, clock)) = boards.get(board) else { continue };
        let rows_in = |attacks: usize| {
            let rows: u32 = incoming.attacks().take(attacks).map(|attack| attack.rows).sum();
            rows.min(board.rules.height() as u32)
        };
        let (bottom, top) = (rows_in(index), rows_in(if index + 1 == SEGMENTS { usize::MAX } else { index + 1 }));
        let height = (top - bottom) as f32 * row_height;
        let gap = SEGMENT_GAP.min(height / 4.0);
        let wanted = Node { height: px(height - gap), margin: UiRect::top(px(gap)), ..node.clone() };
        let is_ready = bottom < incoming.ready_rows(clock.0);
        ground.set_if_neq(BackgroundColor(if is_ready { colours::ALARM } else { colours::GOLD }));
        node.set_if_neq(wanted);
    }
}

pub(super) fn write_counts(
    mut counts: Query<(&GarbageCount, &Children, &mut Visibility)>,
    mut texts: Query<&mut Text>,
    boards: Query<&Incoming>,
) {
    for (&GarbageCount(board), children, mut visibility) in &mut counts {
        let rows = boards.get(board).map_or(0, |incoming| incoming.rows());
        visibility.set_if_neq(if rows > 0 { Visibility::Inherited } else { Visibility::Hidden });
        if let Ok(text) = texts.get_mut(children[0]) {
            set_text(text, rows.min(99).to_string());
        }
    }
}
