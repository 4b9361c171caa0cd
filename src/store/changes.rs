//! Changes that are made in play, other than to a game. They are values, so that they can wait in a rescue file.

use serde::{Deserialize, Serialize};

use super::{Database, MistakeId, TrainingFigure, error::Result};
use crate::{
    coach::{FinesseCounts, PuzzleId, PuzzleResult, Rating, Repetition},
    text::player::Player,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// The player has passed this lesson.
    Lesson { player: Player, lesson: String },
    /// These counts are added to the player's.
    Finesse { player: Player, counts: FinesseCounts },
    /// The player has tried a built-in puzzle, and has this rating after it.
    Puzzle { player: Player, id: PuzzleId, result: PuzzleResult, rating: Rating },
    /// When a puzzle from one of the player's own mistakes returns.
    OwnPuzzle { player: Player, id: MistakeId, repetition: Repetition },
    /// A trainer's figure has this new value.
    TrainingFigure { player: Player, figure: TrainingFigure, value: u32 },
}

impl Change {
    /// Writes all of the change or none of it, so that it can be tried again.
    pub(super) fn write(&self, database: &Database) -> Result<()> {
        match self {
            Self::Lesson { player, lesson } => database.finish_lesson(player, lesson),
            Self::Finesse { player, counts } => database.add_finesse(player, counts),
            Self::Puzzle { player, id, result, rating } => database.set_puzzle_result(player, *id, *result, *rating),
            Self::OwnPuzzle { player, id, repetition } => database.set_mistake_repetition(player, *id, *repetition),
            Self::TrainingFigure { player, figure, value } => database.set_training_figure(player, figure, *value),
        }
    }
}
