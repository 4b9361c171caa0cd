//! The twister: now and then it warns, and then asks for the falling piece to turn.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Board, Clock, GameEventKind, Phase, Running, Start,
    collision::{Move, Moves},
    events::Reporter,
};
use crate::rules::{Bitboard, Purpose, Stream, Ticks};

const SHORTEST_WAIT: Ticks = 4000;
const LONGEST_WAIT: Ticks = 12_000;
const WARNING: Ticks = 500;

#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Twister {
    /// The tick of the next warning. A mode without the twister has none.
    warns_at: Option<Ticks>,
    stream: Stream,
}

impl Twister {
    pub(super) fn new(start: &Start) -> Self {
        let mut twister = Self { warns_at: None, stream: Stream::new(start.seed, Purpose::Twister) };
        if start.rules.items.twister {
            twister.wait_from(0);
        }
        twister
    }

    fn wait_from(&mut self, now: Ticks) {
        self.warns_at = Some(now + SHORTEST_WAIT + self.stream.below(LONGEST_WAIT - SHORTEST_WAIT + 1));
    }

    pub fn is_warning(&self, now: Ticks) -> bool {
        self.warns_at.is_some_and(|tick| now > tick)
    }

    pub(super) fn quiet_ticks(&self, now: Ticks) -> Ticks {
        self.warns_at.map_or(Ticks::MAX, |tick| if now <= tick { tick - now } else { tick + WARNING - now })
    }
}

pub(super) fn twist(
    mut boards: Query<(Entity, &Board, &Bitboard, &Clock, &Phase, &mut Twister, &mut Moves), With<Running>>,
    mut reporter: Reporter,
) {
    for (entity, board, blocks, &Clock(now), phase, mut twister, mut moves) in &mut boards {
        let Some(warns_at) = twister.warns_at else { continue };
        if now == warns_at {
            reporter.tell(entity, GameEventKind::TwisterWarned);
        } else if now == warns_at + WARNING {
            if phase.piece().is_some_and(|piece| !board.field(blocks).rests(piece)) {
                moves.push(Move::Twist);
            }
            twister.wait_from(now);
        }
    }
}
