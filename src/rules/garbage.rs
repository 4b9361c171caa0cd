//! The garbage that waits at a board, to be cancelled or to rise.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::{Ticks, Within};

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

    /// Spends a clear's attack on the waiting rows, and gives what is left of it to send.
    pub fn cancel(&mut self, attack: u32) -> u32 {
        attack - (0..attack).map_while(|_| self.take_row()).count() as u32
    }

    /// The holes of the rows that rise after a lock that cleared nothing, top row first.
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
