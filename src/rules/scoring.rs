//! The points for a lock.

use serde::{Deserialize, Serialize};

use super::keywords;

keywords! {
    /// Whether a piece locked as a spin, and of which kind.
    pub enum Spin {
        None = "none",
        Mini = "mini",
        Full = "full",
    }
}

keywords! {
    /// How a mode gives points.
    pub enum Scoring {
        /// Spins, back-to-back, combos, perfect clears and drops.
        Modern = "modern",
        Nes = "nes",
        /// As `Nes`, with the console's own faulty sum for soft drop.
        NesExact = "nes-exact",
        /// 100, 300, 700, 1500 and so on, whatever the level.
        Doubling = "doubling",
        /// Grades from hidden points, which clears earn and time drains.
        GradePoints = "grade-points",
        /// M for passing the goal's checkpoint, and GM for reaching the goal.
        GradeCheckpoint = "grade-checkpoint",
    }
}

/// The runs of clears that earn bonuses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Chain {
    /// Pieces in a row that cleared lines.
    pub clears: u32,
    /// Clears in a row that were four lines or a spin.
    pub difficult: u32,
}

/// What one lock achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    pub lines: u32,
    pub spin: Spin,
    /// How many difficult clears came straight before this difficult one.
    pub back_to_back: u32,
    pub combo: u32,
    pub perfect: bool,
}

impl Chain {
    /// Adds a lock to the chain, and says what it comes to.
    #[inline(always)]
    pub fn add(&mut self, lines: u32, spin: Spin, field_is_empty: bool) -> Clear {
        if lines == 0 {
            self.clears = 0;
            return Clear { lines, spin, back_to_back: 0, combo: 0, perfect: false };
        }
        self.clears += 1;
        self.difficult = if lines >= 4 || spin != Spin::None { self.difficult + 1 } else { 0 };
        let back_to_back = self.difficult.saturating_sub(1);
        Clear { lines, spin, back_to_back, combo: self.clears - 1, perfect: field_is_empty }
    }
}

impl Clear {
    pub const fn plain(lines: u32) -> Self {
        Self { lines, spin: Spin::None, back_to_back: 0, combo: 0, perfect: false }
    }

    /// The points of the table. Its last two arms also cover five lines and more, which longer pieces can clear.
    fn points_before_bonuses(&self) -> u32 {
        match (self.lines, self.spin) {
            (0, Spin::None) => 0,
            (0, Spin::Mini) | (1, Spin::None) => 100,
            (1, Spin::Mini) => 200,
            (2, Spin::None) => 300,
            (0, Spin::Full) | (2, Spin::Mini) => 400,
            (3, Spin::None) => 500,
            (lines, Spin::None) => 400 * (lines - 2),
            (lines, _) => 400 * (lines + 1),
        }
    }

    fn modern_points(&self) -> u32 {
        let points = self.points_before_bonuses();
        let bonus = if self.back_to_back > 0 { points / 2 } else { 0 };
        let perfect = match self.lines {
            _ if !self.perfect => 0,
            1 => 800,
            2 => 1200,
            3 => 1800,
            _ if self.back_to_back > 0 => 3200,
            _ => 2000,
        };
        points + bonus + 50 * self.combo + perfect
    }
}

impl Scoring {
    /// Whether spins score. Back-to-back, combos and perfect clears score in the same modes.
    pub fn has_spins(self) -> bool {
        self == Self::Modern
    }

    pub fn points(self, clear: &Clear, level_before: u32, level_after: u32) -> u64 {
        match self {
            Self::Modern => u64::from(clear.modern_points()) * u64::from(level_before.max(1)),
            Self::GradePoints | Self::GradeCheckpoint => 0,
            Self::Nes | Self::NesExact => {
                [0, 40, 100, 300, 1200][clear.lines.min(4) as usize] * (u64::from(level_after) + 1)
            }
            // The cap only matters to a starting board that comes with dozens of full rows.
            Self::Doubling => 100 * ((1 << clear.lines.min(20)) - 1),
        }
    }

    pub fn has_grades(self) -> bool {
        matches!(self, Self::GradePoints | Self::GradeCheckpoint)
    }

    /// The score after the rows of a soft drop that was still held when the piece locked.
    pub fn with_push_down(self, score: u64, rows: u32) -> u64 {
        match self {
            Self::Nes => score + u64::from(rows),
            Self::NesExact if rows >= 2 => {
                // The console adds a binary count to two decimal digits, and mends only part of the result.
                let sum = score % 100 / 10 * 16 + score % 10 + u64::from(rows) - 1;
                let sum = if sum % 16 >= 10 { sum + 6 } else { sum };
                let digits = if sum >= 160 { 100 + (sum - 160) / 16 * 10 } else { sum / 16 * 10 + sum % 16 };
                score - score % 100 + digits
            }
            _ => score,
        }
    }

    /// Points a row for soft drop and for hard drop, earned as the piece falls.
    pub fn drop_points(self) -> (u64, u64) {
        if self == Self::Modern { (1, 2) } else { (0, 0) }
    }
}
