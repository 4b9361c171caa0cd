//! What wins a stage, and what earns its stars.

use serde::Deserialize;

use crate::{
    game::Tally,
    rules::{Goal, Ticks, Within},
};

/// The stars of a stage: one for winning it, and two more by its [`StarRule`].
pub const MOST_STARS: u32 = 3;

/// What a board has to do on one field of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StageGoal {
    Lines(u32),
    /// Clear this many rows of garbage.
    Garbage(u32),
    /// Last for this long.
    Seconds(u32),
    Quads(u32),
    /// Clear lines with this many T-spins.
    Spins(u32),
    /// Clear lines with this many pieces in a row.
    Combo(u32),
    /// Make this many perfect clears.
    Perfect(u32),
    /// Outlast the rival.
    KnockOut,
}

impl StageGoal {
    /// The count that reaches the goal. None where there is nothing to count.
    pub fn target(self) -> Option<u32> {
        use StageGoal::*;
        match self {
            Lines(count) | Garbage(count) | Seconds(count) | Quads(count) | Spins(count) | Combo(count)
            | Perfect(count) => Some(count),
            KnockOut => None,
        }
    }

    /// How far a board has come towards the target.
    pub fn count(self, tally: &Tally, time: Ticks) -> u32 {
        match self {
            Self::Lines(_) => tally.lines,
            Self::Garbage(_) => tally.garbage_cleared,
            Self::Seconds(_) => time / 1000,
            Self::Quads(_) => tally.plain_clears[3],
            Self::Spins(_) => tally.spins[1..].iter().sum(),
            Self::Combo(_) => tally.best_combo + u32::from(tally.lines > 0),
            Self::Perfect(_) => tally.perfect_clears,
            Self::KnockOut => 0,
        }
    }

    /// The same goal as a mode has it, so that the tick ends the game. It is empty if no mode can have it.
    pub(super) fn of_mode(self) -> Goal {
        match self {
            Self::Lines(lines) => Goal { lines: Within::clamped(lines), ..Goal::default() },
            Self::Garbage(rows) => Goal { garbage: Within::clamped(rows), ..Goal::default() },
            Self::Seconds(seconds) => Goal { seconds: Within::clamped(seconds), ..Goal::default() },
            _ => Goal::default(),
        }
    }
}

/// The figure that earns a stage's second and third star, with the mark for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StarRule {
    /// No more than this many failed tries at its puzzles.
    Misses([u32; 2]),
    /// No more than this many pieces.
    Pieces([u32; 2]),
    /// No more than this many seconds.
    Seconds([u32; 2]),
    /// At least this many lines.
    Lines([u32; 2]),
}

impl StarRule {
    pub fn marks(self) -> [u32; 2] {
        let (Self::Misses(marks) | Self::Pieces(marks) | Self::Seconds(marks) | Self::Lines(marks)) = self;
        marks
    }

    pub(super) fn figure(self, tally: &Tally, time: Ticks, misses: u32) -> u32 {
        match self {
            Self::Misses(_) => misses,
            Self::Pieces(_) => tally.pieces,
            Self::Seconds(_) => time / 1000,
            Self::Lines(_) => tally.lines,
        }
    }

    /// The stars of a win with this figure.
    pub fn stars(self, figure: u32) -> u32 {
        let is_met = |mark: &u32| if matches!(self, Self::Lines(_)) { figure >= *mark } else { figure <= *mark };
        1 + self.marks().into_iter().filter(is_met).count() as u32
    }
}
