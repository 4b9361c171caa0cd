//! The checksum by which the host sees that a board is the same on its player's machine.

use bevy::ecs::query::QueryData;

use super::message::encode;
use crate::{
    game::{Clock, Hold, Incoming, InputState, Phase, Tally},
    rules::Bitboard,
};

#[derive(QueryData)]
pub struct CheckedBoard {
    pub clock: &'static Clock,
    pub phase: &'static Phase,
    pub input: &'static InputState,
    pub tally: &'static Tally,
    pub blocks: &'static Bitboard,
    hold: &'static Hold,
    pub incoming: &'static Incoming,
}

impl CheckedBoardItem<'_, '_> {
    /// It names each figure that it covers, so that a new field of a component does not change the protocol.
    pub(super) fn checksum(&self) -> u32 {
        let piece = self
            .phase
            .piece()
            .map(|piece| (char::from(piece.letter), piece.facing as u8, piece.origin.x, piece.origin.y));
        let tally = (self.tally.score, self.tally.lines, self.tally.pieces, self.tally.attack);
        let rest = (self.hold.piece.map(char::from), self.incoming.rows(), self.phase.end());
        let hash = blake3::hash(&encode(&(self.clock.0, self.input.taken, self.blocks.rows(), piece, tally, rest)));
        let [a, b, c, d, ..] = *hash.as_bytes();
        u32::from_le_bytes([a, b, c, d])
    }
}
