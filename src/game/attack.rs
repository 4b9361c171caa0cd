//! Attacks cancel waiting garbage, cross to their target, and rise there.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Board, BoardOf, Boards, Clock, GameEventKind, Phase, Rivals, Running, Tally, cells::LockedCells,
    events::GameEvents, garbage::Garbage,
};
use crate::rules::*;

/// Garbage inputs past this many waiting attacks are dropped, so that no record can make a tick slow.
const MOST_WAITING_ATTACKS: usize = 1000;

/// The garbage that waits at a board.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Deref, Serialize, Deserialize)]
pub struct Incoming {
    #[deref]
    attacks: GarbageQueue,
    /// The hundredths of a row that the handicap left over.
    remainder: u32,
    /// The hundredths of a row that help left over of the garbage that arrived.
    #[serde(default)]
    spared: u32,
    /// The lock in this tick, until its attack has been dealt with.
    pub(super) lock: Option<LockResult>,
    /// The garbage inputs of this tick. They land when a rival's attack would.
    arriving: Vec<GarbageInput>,
}

/// What a lock means for garbage: an attack, or a chance to rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum LockResult {
    Cleared { attack: u32 },
    ClearedNothing,
}

impl Incoming {
    pub(super) fn forget_waiting(&mut self) {
        self.attacks = default();
    }

    /// Forgets all but the first `rows` rows, for a copy of a board that shows only what its player had noticed.
    pub fn keep_oldest(&mut self, rows: u32) {
        self.attacks.keep_oldest(rows);
    }

    pub(super) fn has_arriving(&self) -> bool {
        !self.arriving.is_empty()
    }

    pub(super) fn receive(&mut self, garbage: GarbageInput) {
        if self.attacks.attacks().len() + self.arriving.len() < MOST_WAITING_ATTACKS {
            self.arriving.push(garbage);
        }
    }
}

/// A board, as it sends and takes attacks.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Attacking {
    entity: Entity,
    board: &'static Board,
    round: &'static BoardOf,
    index: &'static BoardIndex,
    clock: &'static Clock,
    incoming: &'static mut Incoming,
    rivals: &'static mut Rivals,
    tally: &'static mut Tally,
    garbage: &'static mut Garbage,
}

/// Sends this tick's attacks, and lands them. Every board cancels before any attack lands, so that none is favoured in
/// a shared tick.
pub(super) fn exchange_attacks(
    mut boards: Query<Attacking, With<Running>>,
    rounds: Query<&Boards>,
    mut events: GameEvents,
) {
    let mut sent = Vec::new();
    for mut board in &mut boards {
        let rows = board.cancel(&mut events);
        if rows > 0
            && !board.board.rules.attack.race
            && let Some(target) = board.rivals.take_target()
            && let Some(&to) = rounds.get(board.round.0).ok().and_then(|boards| boards.get(target.0))
            && to != board.entity
        {
            events.report(board.entity, GameEventKind::AttackSent { to, rows });
            sent.push((*board.index, to, rows));
        }
        if !board.incoming.arriving.is_empty() {
            for GarbageInput { rows, hole, delay } in std::mem::take(&mut board.incoming.arriving) {
                board.land(rows.get(), hole, delay);
            }
        }
    }
    // The order of a query must not decide which attack gets which hole.
    sent.sort_by_key(|&(sender, ..)| sender);
    for (_, to, rows) in sent {
        if let Some(mut target) = boards.get_mut(to).ok().filter(|target| target.rivals.link == RivalLink::Direct) {
            target.land(rows, None, None);
        }
    }
}

impl AttackingItem<'_, '_> {
    /// Spends the attack of this tick's clear on the waiting garbage, and gives the rows that are left to send.
    fn cancel(&mut self, events: &mut GameEvents) -> u32 {
        let Some(LockResult::Cleared { attack }) = self.incoming.lock else { return 0 };
        let hundredths =
            attack * self.board.handicap.get() + self.board.help.extra_hundredths() + self.incoming.remainder;
        let rows = hundredths / 100;
        self.incoming.remainder = hundredths % 100;
        self.incoming.lock = None;
        self.tally.attack += rows;
        let left = self.incoming.attacks.cancel(rows);
        if left < rows {
            events.report(self.entity, GameEventKind::AttackCancelled { rows: rows - left });
        }
        left
    }

    fn land(&mut self, rows: u32, hole: Option<u8>, delay: Option<Ticks>) {
        let rows = self.board.help.arriving(rows, &mut self.incoming.spared);
        if rows == 0 {
            return;
        }
        let width = self.board.rules.width();
        let hole = hole.map_or_else(|| self.garbage.attack_hole(width), |hole| i32::from(hole).min(width - 1));
        self.incoming.attacks.push(Attack {
            rows,
            hole,
            ready_at: self.clock.0.saturating_add(delay.unwrap_or(self.board.rules.attack.delay.get())),
        });
    }
}

/// Lets the waiting garbage rise after a lock that cleared nothing.
pub(super) fn raise_attacks(
    mut boards: Query<(Entity, &Board, &Clock, &mut Incoming, &mut Bitboard, &mut Phase), With<Running>>,
    mut stack: LockedCells,
    mut events: GameEvents,
) {
    for (entity, board, clock, mut incoming, mut blocks, mut phase) in &mut boards {
        if incoming.lock.take() != Some(LockResult::ClearedNothing) || !matches!(*phase, Phase::Waiting { .. }) {
            continue;
        }
        let holes = incoming.attacks.let_in(clock.0, board.rules.attack.cap.get());
        stack.raise(entity, board, &mut blocks, &mut phase, &holes);
        if !holes.is_empty() {
            events.report(entity, GameEventKind::GarbageRose);
        }
    }
}
