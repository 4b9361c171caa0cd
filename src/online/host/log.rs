//! The room's log, kept for latecomers and for members who come back.

use std::{collections::VecDeque, time::Duration};

use crate::online::{limits::RECONNECT_TIME, link::Packet, log_entry::LogEntry, message::encode};

/// A long log is sent in parts of about this many bytes, so that a latecomer does not hold up the others.
const PART_BYTES: usize = 32 << 10;

/// The encoded entries that a member may still need. They are numbered from the opening of the room.
#[derive(Default)]
pub(super) struct Log {
    /// The number of the first of `entries`.
    first: u64,
    entries: VecDeque<Packet>,
    /// The number of the entry that began the round in play.
    round_start: Option<u64>,
    /// The entry that follows each finished round, and when that round ended.
    round_ends: VecDeque<(u64, Duration)>,
}

impl Log {
    pub fn push(&mut self, entry: &LogEntry) {
        if matches!(entry, LogEntry::Begin(_)) {
            self.round_start = Some(self.end());
        }
        self.entries.push_back(encode(entry));
    }

    /// Notes that the last entry has ended a round.
    pub fn close_round(&mut self, now: Duration) {
        self.round_start = None;
        self.round_ends.push_back((self.end(), now));
    }

    pub fn end(&self) -> u64 {
        self.first + self.entries.len() as u64
    }

    pub fn reaches(&self, entry: u64) -> bool {
        (self.first..=self.end()).contains(&entry)
    }

    pub fn start_for_newcomer(&self) -> u64 {
        self.round_start.unwrap_or(self.end())
    }

    /// The next part from `entry`, which it moves on.
    pub fn read(&self, entry: &mut u64) -> Vec<u8> {
        let mut part = Vec::new();
        while part.len() < PART_BYTES
            && let Some(next) = self.entries.get((*entry - self.first) as usize)
        {
            part.extend(next);
            *entry += 1;
        }
        part
    }

    /// Drops the rounds that no member can still need. `readers` has the next entry of each who is connected.
    pub fn forget_old_rounds(&mut self, now: Duration, readers: impl Iterator<Item = u64>) {
        let slowest = readers.min().unwrap_or(u64::MAX);
        while let Some((end, _)) =
            self.round_ends.pop_front_if(|(end, at)| *end <= slowest && now > *at + 2 * RECONNECT_TIME)
        {
            self.entries.drain(..(end - self.first) as usize);
            self.first = end;
        }
    }
}
