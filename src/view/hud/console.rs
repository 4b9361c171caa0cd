//! The panels that players of the NES watch: piece counts, the controls with their charge, and transitions.

use bevy::prelude::*;

use super::{Hud, PANEL_WIDTH, figures::Reading};
use crate::{
    game::FrameInput,
    rules::Facing,
    store::settings::Figure,
    theme::BlockStyle,
    ui::{Element, TextStyle, column, label, row, set_fill},
};

const COUNTED_PIECE: Vec2 = Vec2::new(40.0, 22.0);
const COUNT_WIDTH: f32 = 52.0;

/// The fill that shows this board's auto-shift.
#[derive(Component, PartialEq)]
pub(super) struct ChargeMeter(Entity);

impl Hud<'_> {
    pub(super) fn piece_counts(&self) -> Element {
        let (set, look) = (&self.rules().pieces.set, *self.ui.look);
        let counts = set.iter().map(|piece| {
            let (style, cell) = (BlockStyle::of(piece.spec.letter, set), 9.0 * self.ui.scale());
            let picture = self.ui.picture(COUNTED_PIECE, |painter| {
                painter.piece(painter.area(), piece, Facing::North, cell, style, look)
            });
            let count = self.reading(Reading::PieceCount(piece.spec.letter), TextStyle::STRONG);
            row(6.0).children([picture, row(0.0).width(COUNT_WIDTH).child(count)])
        });
        self.plate(row(0.0).width(2.0 * (COUNTED_PIECE.x + 6.0 + COUNT_WIDTH) + 1.0).flowing(2.0).children(counts))
    }

    /// The keys that are down and the charge of auto-shift, as far as the player has chosen them.
    pub(super) fn controls(&self, chosen: &[Figure]) -> Option<Element> {
        let keys = chosen.contains(&Figure::Inputs).then(|| self.keys());
        let charge = chosen.contains(&Figure::Charge).then(|| {
            let meter = self.ui.meter(self.ui.fill(0.0).with(ChargeMeter(self.board.entity)));
            row(8.0).children([label(self.ui.text("hud-charge")), meter.grow()])
        });
        let parts = column(4.0).style(|node| node.min_width = px(PANEL_WIDTH - 24.0));
        (keys.is_some() || charge.is_some()).then(|| parts.children(keys).children(charge))
    }

    pub(super) fn transitions(&self) -> Element {
        self.figure(Reading::Transitions, TextStyle::STRONG)
    }
}

pub(super) fn fill_charge_meters(mut meters: Query<(&ChargeMeter, &mut Node)>, boards: Query<&FrameInput>) {
    for (meter, node) in &mut meters {
        if let Ok(frames) = boards.get(meter.0) {
            set_fill(node, frames.charge_share());
        }
    }
}
