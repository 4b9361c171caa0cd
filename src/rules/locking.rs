//! When a piece locks, and how long the next one waits.

use serde::{Deserialize, Serialize};

use super::{Ticks, Within, keywords, nes_entry_frames, nes_ticks};

keywords! {
    /// What locks a piece that is not hard dropped.
    pub enum LockWhen {
        /// The piece has rested for the lock delay.
        Delay = "delay",
        /// A fall fails.
        Fall = "fall",
    }
}

keywords! {
    /// The wait between a lock and the next piece, also known as ARE.
    #[derive(Default)]
    pub enum EntryDelay {
        #[default]
        None = "none",
        Nes = "nes",
    }
}

/// The `[locking]` table of a mode. Its times are in milliseconds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Locking {
    pub when: LockWhen,
    pub delay: Within<1, 3_600_000>,
    /// The shifts and rotations that may restart the delay.
    pub moves: Within<1, 1000>,
    /// Past this level the delay shrinks by `shrink_by` a level, down to `shortest`.
    #[serde(default)]
    pub shrink_after: Within<0, 1000>,
    #[serde(default)]
    pub shrink_by: Within<0, 1000>,
    #[serde(default)]
    pub shortest: Within<1, 3_600_000>,
    #[serde(default)]
    pub entry_delay: EntryDelay,
    /// Once the delay has passed, the piece still waits until soft drop is down. Only exercises have this rule, and
    /// they keep no record, so no file can name it.
    #[serde(skip)]
    pub waits_for_soft_drop: bool,
}

impl Locking {
    pub fn delay_at(&self, level: u32) -> Ticks {
        self.shrink(self.delay.get(), level)
    }

    /// What is left of a lock delay at a level.
    pub(super) fn shrink(&self, delay: Ticks, level: u32) -> Ticks {
        let lost = level.saturating_sub(self.shrink_after.get()).saturating_mul(self.shrink_by.get());
        delay.saturating_sub(lost).max(self.shortest.get().min(delay))
    }

    /// The wait for the next piece, after one locks with its centre in `row`.
    pub(super) fn entry_ticks(&self, row: i32, cleared: bool) -> Ticks {
        match self.entry_delay {
            EntryDelay::None => 0,
            EntryDelay::Nes => nes_ticks((nes_entry_frames(row) + if cleared { 18 } else { 0 }).into()),
        }
    }
}
