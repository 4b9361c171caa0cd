//! Puzzles: their goals, the built-in ones, ratings, and when a missed one returns. `docs/training.md` explains them.

mod attempt;
mod choice;
mod goal;
mod own;
mod puzzle;
mod rating;
mod repetition;
mod sharing;

pub use attempt::{PuzzleAttempt, PuzzleStage};
pub use choice::{PuzzleHistory, PuzzleResult, next_puzzle};
pub use goal::{Challenge, PuzzleGoal, PuzzleProgress, PuzzleTheme};
pub use own::OwnPuzzle;
pub use puzzle::{Puzzle, PuzzleId, RatedPuzzle, built_in_puzzles};
pub use rating::{FirstTry, Rating};
pub use repetition::Repetition;
pub use sharing::NotAPuzzle;
