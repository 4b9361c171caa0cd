//! Versus: attacks cancel waiting garbage, cross to the rival, and rise there.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Board, Clock, Happening, Phase, Running, Tally, cells::Stack, events::Reporter, garbage::Garbage};
use crate::rules::*;

/// An attack can be cancelled at once, but cannot rise before this.
const TRAVEL: Ticks = 333;

/// The other board of a versus round.
#[derive(Component, Clone, Copy)]
pub struct Rival(pub Entity);

/// The garbage that waits at a board, oldest first.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Incoming {
    attacks: VecDeque<Attack>,
    /// The hundredths of a row that the handicap left over.
    remainder: u32,
    /// The lock in this tick, until its attack has been dealt with.
    pub(super) lock: Option<Volley>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Volley {
    Cleared { attack: u32 },
    ClearedNothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Attack {
    rows: u32,
    hole: i32,
    ripe: Ticks,
}

impl Incoming {
    pub fn rows(&self) -> u32 {
        self.ripe_rows(Ticks::MAX)
    }

    /// Those that a lock at tick `now` could let in.
    pub fn ripe_rows(&self, now: Ticks) -> u32 {
        self.attacks.iter().filter(|attack| attack.ripe <= now).map(|attack| attack.rows).sum()
    }

    /// Takes the oldest row away, and gives its hole.
    fn take_row(&mut self) -> Option<i32> {
        let oldest = self.attacks.front_mut()?;
        oldest.rows -= 1;
        let hole = oldest.hole;
        self.attacks.pop_front_if(|oldest| oldest.rows == 0);
        Some(hole)
    }
}

/// Both boards cancel before either attack lands, so that neither is favoured in a shared tick.
pub(super) fn exchange_attacks(
    mut boards: Query<(&Board, &Rival, &Clock, &mut Incoming, &mut Tally, &mut Garbage), With<Running>>,
) {
    let mut sent = Vec::new();
    for (board, rival, _, mut incoming, mut tally, _) in &mut boards {
        let Some(Volley::Cleared { attack }) = incoming.lock else { continue };
        let hundredths = attack * board.handicap.get() + incoming.remainder;
        let rows = hundredths / 100;
        (incoming.remainder, incoming.lock) = (hundredths % 100, None);
        tally.attack += rows;
        let cancelled = (0..rows).map_while(|_| incoming.take_row()).count() as u32;
        sent.extend((rows > cancelled).then_some((rival.0, rows - cancelled)));
    }
    for (target, rows) in sent {
        if let Ok((board, _, clock, mut incoming, _, mut garbage)) = boards.get_mut(target) {
            let hole = garbage.any_hole(board.rules.width());
            incoming.attacks.push_back(Attack { rows, hole, ripe: clock.0 + TRAVEL });
        }
    }
}

pub(super) fn raise_attacks(
    mut boards: Query<(Entity, &Board, &Clock, &mut Incoming, &mut Bitboard, &mut Phase), With<Running>>,
    mut stack: Stack,
    mut reporter: Reporter,
) {
    for (entity, board, clock, mut incoming, mut blocks, mut phase) in &mut boards {
        if incoming.lock.take() != Some(Volley::ClearedNothing) || !matches!(*phase, Phase::Waiting { .. }) {
            continue;
        }
        let count = incoming.ripe_rows(clock.0).min(MOST_RISING_ROWS);
        let holes: Vec<i32> = (0..count).map_while(|_| incoming.take_row()).collect();
        stack.raise(entity, board, &mut blocks, &mut phase, &holes);
        if count > 0 {
            reporter.tell(entity, Happening::GarbageRose);
        }
    }
}
