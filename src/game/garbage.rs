//! Garbage rows, and the modes that keep the field filled with them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Board, Clock, GameEventKind, Phase, Running, Start, Tally, cells::LockedCells, events::GameEvents};
use crate::rules::*;

/// No more rows than this fall due for one lock.
const MOST_ROWS_A_LOCK: u32 = 40;

/// Where a board's garbage gets its holes, and when its mode's next row is due.
#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Garbage {
    holes: Stream,
    /// The holes of attacks, where they do not come from `holes`.
    attack_holes: Option<Stream>,
    /// Whether this tick's lock lets the mode refill its garbage rows.
    pub may_rise: bool,
    /// In microseconds: when the next row is due to rise by itself, and how long after the one before.
    next_row_at: u64,
    row_interval: u64,
}

impl Garbage {
    pub(super) fn new(start: &Start) -> Self {
        let stream = |number| Stream::numbered(start.seed, Purpose::Garbage, number);
        let number = start.hole_stream.get();
        let attack_holes = (number > 0).then(|| stream(number));
        let first = start.rules.garbage.every.get();
        let row_interval = u64::from(first) * MICROS_PER_TICK;
        Self { holes: stream(0), attack_holes, may_rise: false, next_row_at: row_interval, row_interval }
    }

    /// Takes the rows that have fallen due by themselves.
    fn take_due_rows(&mut self, rules: &Rules, now: Ticks) -> u32 {
        let fastest = if rules.obeys(Override::GarbageEvery) { rules.garbage.every.get() } else { FASTEST_GARBAGE };
        let mut rows = 0;
        while self.row_interval > 0 && self.next_row_at <= u64::from(now) * MICROS_PER_TICK && rows < MOST_ROWS_A_LOCK {
            let shorter = self.row_interval * u64::from(100 - rules.garbage.faster_per_row.get()) / 100;
            self.row_interval = shorter.max(u64::from(fastest) * MICROS_PER_TICK);
            self.next_row_at += self.row_interval;
            rows += 1;
        }
        rows
    }

    /// The stream from which attacks get their holes.
    pub(super) fn attack_holes(&mut self) -> &mut Stream {
        self.attack_holes.as_mut().unwrap_or(&mut self.holes)
    }

    /// The holes of `count` rows, top row first, none under another.
    fn staggered_holes(&mut self, width: i32, count: u32, mut holes_above: Vec<i32>) -> Vec<i32> {
        let next = |_| {
            let covered: Vec<i32> = (0..width).filter(|x| !holes_above.contains(x)).collect();
            holes_above = vec![self.holes.pick(&covered)];
            holes_above[0]
        };
        (0..count).map(next).collect()
    }
}

impl LockedCells<'_, '_> {
    /// Pushes the stack up by a row for each hole. A block that is pushed out loses the game.
    pub fn raise(&mut self, entity: Entity, board: &Board, blocks: &mut Bitboard, phase: &mut Phase, holes: &[i32]) {
        if holes.is_empty() {
            return;
        }
        let pushed_out = self.rearrange(entity, blocks, |pos| Some(pos + GridPos::new(0, holes.len() as i32)));
        for (pos, letter) in garbage_blocks(holes, board.rules.width()) {
            self.add(entity, blocks, pos, letter);
        }
        if !pushed_out.is_empty() {
            *phase = Phase::Lost { end: End::GarbageOut, unheld: None };
        }
    }
}

fn rows_wanted(rules: &Rules, cleared: u32, showing: u32) -> u32 {
    let left = rules.goal.garbage().map_or(u32::MAX, |goal| goal.saturating_sub(cleared));
    rules.garbage.showing.get().min(left).saturating_sub(showing)
}

/// The garbage that a game starts with.
pub(super) fn first_rows(rules: &Rules, garbage: &mut Garbage) -> Vec<(GridPos, Letter)> {
    let holes = garbage.staggered_holes(rules.width(), rows_wanted(rules, 0, 0), Vec::new());
    garbage_blocks(&holes, rules.width()).collect()
}

/// Raises the mode's own rows after a lock: those that have been cleared, or those that have fallen due.
pub(super) fn refill_garbage(
    mut boards: Query<(Entity, &Board, &Clock, &Tally, &mut Garbage, &mut Bitboard, &mut Phase), With<Running>>,
    mut stack: LockedCells,
    mut events: GameEvents,
) {
    for (entity, board, clock, tally, mut garbage, mut blocks, mut phase) in &mut boards {
        if !std::mem::take(&mut garbage.may_rise) || !matches!(*phase, Phase::Waiting { .. }) {
            continue;
        }
        let refill = rows_wanted(&board.rules, tally.garbage_cleared, blocks.garbage_rows().count());
        let count = refill.max(garbage.take_due_rows(&board.rules, clock.0).min(board.rules.height() as u32));
        if count == 0 {
            continue;
        }
        let width = board.rules.width();
        let is_hole = |&x: &i32| blocks.garbage_rows().contains(0) && !blocks.is_solid(GridPos::new(x, 0));
        let holes = garbage.staggered_holes(width, count, (0..width).filter(is_hole).collect());
        stack.raise(entity, board, &mut blocks, &mut phase, &holes);
        events.report(entity, GameEventKind::GarbageRose);
    }
}
