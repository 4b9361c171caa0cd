//! The panels that players of the NES watch: piece counts, the controls with their charge, and transitions.

use bevy::prelude::*;

use super::{Hud, PANEL_WIDTH, figures::Reading};
use crate::{
    game::FrameInput,
    rules::Facing,
    store::settings::Figure,
    theme::BlockStyle,
    ui::{Element, TextStyle, backing, column, label, row, set_fill},
};

const COUNTED_PIECE: Vec2 = Vec2::new(40.0, 22.0);
const COUNT_WIDTH: f32 = 52.0;

/// The fill that shows this board's auto-shift.
#[derive(Component, PartialEq)]
pub(super) struct ChargeMeter(Entity);

impl Hud<'_> {
    /// How many of each piece have been played, in two columns.
    pub(super) fn piece_counts(&self) -> Element {
        let counts = self
            .counted_pieces(COUNTED_PIECE)
            .map(|[picture, count]| row(6.0).children([picture, row(0.0).width(COUNT_WIDTH).child(count)]));
        self.plate(row(0.0).width(2.0 * (COUNTED_PIECE.x + 6.0 + COUNT_WIDTH) + 1.0).flowing(2.0).children(counts))
    }

    /// How many of each piece have been played, in one column as wide as a tray.
    pub(super) fn narrow_piece_counts(&self) -> Element {
        let counts = self.counted_pieces(COUNTED_PIECE * 0.55).map(|parts| row(3.0).children(parts));
        backing(0.0).width(self.panel_width).padding(3.0, 4.0).children(counts)
    }

    /// Each piece's picture, and its count.
    fn counted_pieces(&self, size: Vec2) -> impl Iterator<Item = [Element; 2]> {
        let set = &self.rules().pieces.set;
        let cell = 0.225 * size.x * self.ui.scale();
        set.iter().map(move |piece| {
            let style = BlockStyle::of(piece.spec.letter, set);
            let picture = self.ui.picture(size, |painter| {
                painter.piece(painter.area(), piece, Facing::North, cell, style, *self.ui.look);
            });
            [picture, self.reading(Reading::PieceCount(piece.spec.letter), TextStyle::STRONG)]
        })
    }

    pub(super) fn charge_meter(&self) -> Element {
        self.ui.meter(self.ui.fill(0.0).with(ChargeMeter(self.board.entity)))
    }

    /// The keys that are down and the charge of auto-shift, as far as the player has chosen them.
    pub(super) fn controls(&self, chosen: &[Figure]) -> Option<Element> {
        let keys = chosen.contains(&Figure::Inputs).then(|| self.keys());
        let charge = chosen
            .contains(&Figure::Charge)
            .then(|| row(8.0).children([label(self.ui.text("hud-charge")), self.charge_meter().grow()]));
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
