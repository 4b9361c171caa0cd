//! The bar beside the field that shows the garbage which waits there.

use bevy::prelude::*;

use super::Hud;
use crate::{
    game::{Board, Clock, Incoming},
    theme::colours,
    ui::{Element, column},
};

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) struct GarbageBar {
    board: Entity,
    /// The bar shows only the rows that the next lock would let in.
    is_ready: bool,
    /// The height of one row, in units of the page.
    row_height: f32,
}

impl Hud<'_> {
    /// Red for rows that the next lock would let in, and gold for those still on their way.
    pub(super) fn garbage_meter(&self, width: f32) -> Element {
        let (board, row_height) = (self.board.entity, self.well.cell as f32 / self.ui.scale());
        let bars = [(colours::GOLD, false), (colours::ALARM, true)].map(|(colour, is_ready)| {
            let bar = column(0.0).width(width).ground(colour, 3.0).with(GarbageBar { board, is_ready, row_height });
            bar.style(|node| (node.position_type, node.bottom) = (PositionType::Absolute, px(0)))
        });
        column(0.0).size(width, self.well_size().y).ground(colours::WELL, 3.0).children(bars)
    }
}

pub(super) fn fill_meters(mut bars: Query<(&GarbageBar, &mut Node)>, boards: Query<(&Board, &Incoming, &Clock)>) {
    for (bar, node) in &mut bars {
        let Ok((board, incoming, clock)) = boards.get(bar.board) else { continue };
        let rows = if bar.is_ready { incoming.ready_rows(clock.0) } else { incoming.rows() };
        let height = rows.min(board.rules.height() as u32) as f32 * bar.row_height;
        node.map_unchanged(|node| &mut node.height).set_if_neq(px(height));
    }
}
