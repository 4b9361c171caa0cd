//! The garbage that waits at a board, to be cancelled or to rise.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{AttackRules, GridPos, Letter, Stream, Ticks, Within};

/// Garbage inputs past this many waiting attacks are dropped, so that no record can make a tick slow.
pub const MOST_WAITING_ATTACKS: usize = 1000;

/// Garbage rows that wait at a board, and share one hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    /// An attack has at least one row.
    pub rows: u32,
    pub hole: i32,
    /// The tick from which the rows can rise. They can be cancelled before it.
    pub ready_at: Ticks,
}

/// An attack as a board's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GarbageInput {
    pub rows: Within<1, 1000>,
    /// The column of the hole. If it is not given, the board draws one.
    pub hole: Option<u8>,
    /// The time before the rows can rise. If it is not given, the mode's own delay holds.
    pub delay: Option<Ticks>,
}

/// The attacks that wait at a board, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GarbageQueue(VecDeque<Attack>);

impl GarbageQueue {
    pub fn push(&mut self, attack: Attack) {
        self.0.push_back(attack);
    }

    /// Adds an attack of at least one row, and draws its holes. A messy one waits as several runs of rows.
    pub fn land(&mut self, rows: u32, ready_at: Ticks, rules: &AttackRules, width: i32, holes: &mut Stream) {
        let messiness = rules.messiness.get();
        let mut run = Attack { rows: 1, hole: holes.below(width as u32) as i32, ready_at };
        for _ in 1..rows {
            if messiness > 0 && self.0.len() < MOST_WAITING_ATTACKS && holes.below(100) < messiness {
                self.push(run);
                let other_hole = (run.hole + 1 + holes.below(width as u32 - 1) as i32) % width;
                run = Attack { rows: 0, hole: other_hole, ready_at };
            }
            run.rows += 1;
        }
        self.push(run);
    }

    pub fn attacks(&self) -> impl ExactSizeIterator<Item = &Attack> {
        self.0.iter()
    }

    pub fn rows(&self) -> u32 {
        self.ready_rows(Ticks::MAX)
    }

    /// The rows that a lock at tick `now` could let in.
    pub fn ready_rows(&self, now: Ticks) -> u32 {
        self.0.iter().take_while(|attack| attack.ready_at <= now).map(|attack| attack.rows).sum()
    }

    /// Removes this many of the oldest rows.
    pub fn cancel(&mut self, rows: u32) {
        for _ in 0..rows {
            self.take_row();
        }
    }

    /// The holes of the rows that rise after a lock, top row first.
    pub fn let_in(&mut self, now: Ticks, cap: u32) -> Vec<i32> {
        (0..self.ready_rows(now).min(cap)).map_while(|_| self.take_row()).collect()
    }

    /// Drops all but the first `rows` rows.
    pub fn keep_oldest(&mut self, mut rows: u32) {
        self.0.retain_mut(|attack| {
            attack.rows = attack.rows.min(rows);
            rows -= attack.rows;
            attack.rows > 0
        });
    }

    fn take_row(&mut self) -> Option<i32> {
        let oldest = self.0.front_mut()?;
        oldest.rows -= 1;
        let hole = oldest.hole;
        self.0.pop_front_if(|oldest| oldest.rows == 0);
        Some(hole)
    }
}

/// The blocks of garbage rows at the floor, with these holes from the top row down.
pub fn garbage_blocks(holes: &[i32], width: i32) -> impl Iterator<Item = (GridPos, Letter)> {
    holes.iter().rev().zip(0..).flat_map(move |(&hole, y)| {
        (0..width).filter(move |&x| x != hole).map(move |x| (GridPos::new(x, y), Letter::GARBAGE))
    })
}
