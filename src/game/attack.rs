//! Versus: attacks cancel waiting garbage, cross to the rival, and rise there.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Board, Clock, GameEventKind, Phase, Running, Tally, cells::Stack, events::Reporter, garbage::Garbage};
use crate::rules::*;

/// The time before an attack can rise.
const TRAVEL: Ticks = 333;

/// The other board of a versus round.
#[derive(Component, Clone, Copy)]
pub struct Rival(pub Entity);

/// The garbage that waits at a board.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Deref, Serialize, Deserialize)]
pub struct Incoming {
    #[deref]
    attacks: GarbageQueue,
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
        let left = incoming.attacks.cancel(rows);
        sent.extend((left > 0).then_some((rival.0, left)));
    }
    for (target, rows) in sent {
        if let Ok((board, _, clock, mut incoming, _, mut garbage)) = boards.get_mut(target) {
            let hole = garbage.any_hole(board.rules.width());
            incoming.attacks.push(Attack { rows, hole, ripe: clock.0 + TRAVEL });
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
        let holes = incoming.attacks.let_in(clock.0);
        stack.raise(entity, board, &mut blocks, &mut phase, &holes);
        if !holes.is_empty() {
            reporter.tell(entity, GameEventKind::GarbageRose);
        }
    }
}
