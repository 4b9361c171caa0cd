//! The twister: now and then it warns, and then asks for the falling piece to rotate.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Board, Clock, GameEventKind, Phase, Running, Start,
    collision::{Move, Moves},
    events::GameEvents,
};
use crate::rules::{Bitboard, Purpose, Stream, Ticks};

const SHORTEST_WAIT: Ticks = 4000;
const LONGEST_WAIT: Ticks = 12_000;
const WARNING: Ticks = 500;

/// The twister of a board whose mode has one.
#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Twister {
    /// The tick of the next warning.
    warns_at: Ticks,
    stream: Stream,
}

impl Twister {
    pub(super) fn for_board(start: &Start) -> Option<Self> {
        if !start.rules.items.twister {
            return None;
        }
        let mut twister = Self { warns_at: 0, stream: Stream::new(start.seed, Purpose::Twister) };
        twister.wait_from(0);
        Some(twister)
    }

    fn wait_from(&mut self, now: Ticks) {
        self.warns_at = now + SHORTEST_WAIT + self.stream.below(LONGEST_WAIT - SHORTEST_WAIT + 1);
    }

    pub fn is_warning(&self, now: Ticks) -> bool {
        now > self.warns_at
    }

    pub(super) fn quiet_ticks(&self, now: Ticks) -> Ticks {
        let due = if self.is_warning(now) { self.warns_at + WARNING } else { self.warns_at };
        due - now
    }
}

/// Warns, and half a second later asks for a piece that is in the air to rotate.
pub(super) fn twist(
    mut boards: Query<(Entity, &Board, &Bitboard, &Clock, &Phase, &mut Twister, &mut Moves), With<Running>>,
    mut events: GameEvents,
) {
    for (entity, board, blocks, &Clock(now), phase, mut twister, mut moves) in &mut boards {
        if now == twister.warns_at {
            events.report(entity, GameEventKind::TwisterWarned);
        } else if now == twister.warns_at + WARNING {
            if phase.piece().is_some_and(|piece| !board.field(blocks).rests(piece)) {
                moves.push(Move::Twist);
            }
            twister.wait_from(now);
        }
    }
}
