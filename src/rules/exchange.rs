//! The attacks of one clear, and how they are spent on the garbage that waits.

use serde::{Deserialize, Serialize};

/// The rows of the attacks that one clear makes, in the order in which they go. Each cancels by itself, and has a hole
/// of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attacks {
    pub surge: [u32; 3],
    /// The clear's own attack. Under rules that do not split attacks, it holds all the rows.
    pub clear: u32,
    pub perfect: u32,
}

impl Attacks {
    pub const NONE: Self = Self { surge: [0, 0, 0], clear: 0, perfect: 0 };

    /// All the rows as one attack.
    #[inline]
    pub fn single(rows: u32) -> Self {
        Self { clear: rows, ..Self::NONE }
    }

    /// The rows of each attack that has any.
    pub fn iter(self) -> impl Iterator<Item = u32> {
        self.surge.into_iter().chain([self.clear, self.perfect]).filter(|&rows| rows > 0)
    }

    #[inline]
    pub fn rows(self) -> u32 {
        let [first, second, third] = self.surge;
        first.saturating_add(second).saturating_add(third).saturating_add(self.clear).saturating_add(self.perfect)
    }

    /// Changes the rows of each attack, in order.
    #[inline(always)]
    pub fn map(self, mut change: impl FnMut(u32) -> u32) -> Self {
        let [first, second, third] = self.surge;
        let surge = [change(first), change(second), change(third)];
        Self { surge, clear: change(self.clear), perfect: change(self.perfect) }
    }
}

/// What is left of a board's opener phase. In it an attack cancels double, while no fewer rows wait than the board has
/// sent, so that a rival's opener does not end the round at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OpenerPhase {
    /// The locks that are still in the phase, the next one included.
    pieces_left: u32,
    /// The rows that the board has sent. It is 0 once the phase is over, so that it tells no two positions apart.
    sent: u32,
}

/// What became of one attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpentAttack {
    /// The waiting rows that it removed.
    pub cancelled: u32,
    /// The rows that are left to send.
    pub sent: u32,
}

impl OpenerPhase {
    /// The phase of `length` pieces, for a board that has locked `pieces` and sent `sent` rows.
    #[inline]
    pub fn after(length: u32, pieces: u32, sent: u32) -> Self {
        let pieces_left = length.saturating_sub(pieces);
        Self { pieces_left, sent: if pieces_left > 0 { sent } else { 0 } }
    }

    /// Counts a lock, once its attacks have been spent.
    #[inline(always)]
    pub fn count_lock(&mut self) {
        *self = Self::after(self.pieces_left, 1, self.sent);
    }

    /// Spends an attack on the rows that wait. `rising` counts those of them that have begun to enter the field: they
    /// can be cancelled, but do not earn the double.
    #[inline]
    pub fn spend(&mut self, rows: u32, waiting: u32, rising: u32) -> SpentAttack {
        let is_doubled = self.pieces_left > 0 && waiting - rising >= self.sent;
        let cancelled = waiting.min(if is_doubled { rows.saturating_mul(2) } else { rows });
        let sent = rows.saturating_sub(cancelled);
        *self = Self::after(self.pieces_left, 0, self.sent.saturating_add(sent));
        SpentAttack { cancelled, sent }
    }

    /// Spends each attack of a clear in turn. Gives what is left of them to send, and the waiting rows that they removed.
    #[inline]
    pub fn spend_all(&mut self, attacks: Attacks, waiting: u32) -> (Attacks, u32) {
        let mut cancelled = 0;
        let sent = attacks.map(|rows| {
            let spent = self.spend(rows, waiting - cancelled, 0);
            cancelled += spent.cancelled;
            spent.sent
        });
        (sent, cancelled)
    }
}
