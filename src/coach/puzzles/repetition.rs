//! When a missed puzzle comes back: after a day, and then at growing intervals.

use serde::{Deserialize, Serialize};

use super::FirstTry;

const HOUR: i64 = 60 * 60 * 1000;
/// The days until it returns after a miss, after the first success, and so on. One more success ends it.
const INTERVALS: [i64; 5] = [1, 3, 7, 16, 35];
/// Nobody plays at the same hour each day, so a puzzle is due this much early.
const LEEWAY: i64 = 4 * HOUR;

/// When a puzzle is to come back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repetition {
    /// Milliseconds since 1970. None for a puzzle that is not to return.
    pub due: Option<i64>,
    /// The successes since the last miss.
    pub successes: u32,
}

impl Repetition {
    /// Whether it is time for the puzzle. A date that is further off than its whole interval was set by a clock that
    /// was ahead, and is not waited for.
    pub fn is_due(self, now: i64) -> bool {
        let longest_wait = (INTERVALS.get(self.successes as usize).unwrap_or(&0) + 1) * 24 * HOUR;
        self.due.is_some_and(|due| due <= now || due.saturating_sub(now) > longest_wait)
    }

    pub fn after(self, first_try: FirstTry, now: i64) -> Self {
        let successes = match first_try {
            FirstTry::Missed | FirstTry::Helped => 0,
            FirstTry::Solved if self.is_due(now) => self.successes.saturating_add(1),
            // Solving it early shows less than solving it when it is due.
            FirstTry::Solved => return self,
        };
        Self { due: INTERVALS.get(successes as usize).map(|days| now + days * 24 * HOUR - LEEWAY), successes }
    }

    /// The days until it returns, rounded up.
    pub fn days_left(self, now: i64) -> Option<u64> {
        let left = |due: i64| if self.is_due(now) { 1 } else { due.saturating_sub(now) as u64 };
        self.due.map(|due| left(due).div_ceil(24 * HOUR as u64))
    }
}
