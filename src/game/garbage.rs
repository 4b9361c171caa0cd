//! Keeps the field filled with garbage rows, in the modes that ask for it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Board, Happening, Phase, Running, Tally, cells::Stack, events::Reporter};
use crate::rules::*;

#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Garbage {
    holes: Stream,
    /// The lock in this tick lets rows rise.
    pub may_rise: bool,
}

impl Garbage {
    pub(super) fn new(seed: u64) -> Self {
        Self { holes: Stream::new(seed, Purpose::Garbage), may_rise: false }
    }

    /// The blocks of `count` rows at the floor, none with its hole under another.
    fn rows(&mut self, width: i32, count: i32, mut holes_above: Vec<i32>) -> Vec<(GridPos, Letter)> {
        let mut blocks = Vec::new();
        for y in (0..count).rev() {
            let covered: Vec<i32> = (0..width).filter(|x| !holes_above.contains(x)).collect();
            let hole = self.holes.pick(&covered);
            blocks.extend((0..width).filter(|&x| x != hole).map(|x| (GridPos::new(x, y), Letter::GARBAGE)));
            holes_above = vec![hole];
        }
        blocks
    }
}

fn rows_wanted(rules: &Rules, cleared: u32, showing: u32) -> i32 {
    let left = rules.goal.garbage().map_or(u32::MAX, |goal| goal.saturating_sub(cleared));
    rules.garbage.showing.get().min(left).saturating_sub(showing) as i32
}

pub(super) fn first_rows(rules: &Rules, garbage: &mut Garbage) -> Vec<(GridPos, Letter)> {
    garbage.rows(rules.width(), rows_wanted(rules, 0, 0), Vec::new())
}

pub(super) fn refill_garbage(
    mut boards: Query<(Entity, &Board, &Tally, &mut Garbage, &mut Bitboard, &mut Phase), With<Running>>,
    mut stack: Stack,
    mut reporter: Reporter,
) {
    for (entity, board, tally, mut garbage, mut blocks, mut phase) in &mut boards {
        let count = rows_wanted(&board.rules, tally.garbage_cleared, blocks.garbage_rows().count());
        if !std::mem::take(&mut garbage.may_rise) || count == 0 || !matches!(*phase, Phase::Waiting { .. }) {
            continue;
        }
        let width = board.rules.width();
        let is_hole = |&x: &i32| blocks.garbage_rows().contains(0) && !blocks.is_solid(GridPos::new(x, 0));
        let rows = garbage.rows(width, count, (0..width).filter(is_hole).collect());
        let pushed_out = stack.rearrange(entity, &mut blocks, |pos| Some(pos + GridPos::new(0, count)));
        for (pos, letter) in rows {
            stack.add(entity, &mut blocks, pos, letter);
        }
        reporter.tell(entity, Happening::GarbageRose);
        if !pushed_out.is_empty() {
            *phase = Phase::Lost { end: End::GarbageOut, unheld: None };
        }
    }
}
