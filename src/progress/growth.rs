//! How far a beginner has come, which decides the figures that they are shown.

use crate::{
    game::Tally,
    rules::{Ticks, keywords},
};

/// A player who clears this many lines in a game, as a Sprint takes, can stack, and may like to know their speed.
const LINES: u32 = 40;
/// At this pace, keys and tactics begin to matter.
const TICKS_A_PIECE: u64 = 1000;

keywords! {
    /// The figures that a player has grown into. Each step has those before it.
    pub enum Growth {
        /// The score, the level, the lines and the time.
        Basics = "basics",
        /// Pieces a second, and the lead on their best.
        Speed = "speed",
        /// Finesse, attack, lost time and the coach's verdicts.
        Everything = "everything",
    }
}

impl Growth {
    /// What one game of this length shows its player to be ready for.
    pub fn shown_by(tally: &Tally, time: Ticks) -> Self {
        if tally.lines < LINES {
            Self::Basics
        } else if u64::from(tally.pieces) * TICKS_A_PIECE < time.into() {
            Self::Speed
        } else {
            Self::Everything
        }
    }

    /// Whether the player is still shown a beginner's results and review.
    pub fn is_beginning(self) -> bool {
        self < Self::Everything
    }
}
