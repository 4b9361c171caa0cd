//! Changes that are made in play, other than to a game. They are values, so that they can wait in a rescue file.

use serde::{Deserialize, Serialize};

use super::{Database, error::Result};
use crate::{coach::FinesseCounts, text::player::Player};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// The player has passed this lesson.
    Lesson { player: Player, lesson: String },
    /// These counts are added to the player's.
    Finesse { player: Player, counts: FinesseCounts },
}

impl Change {
    /// Writes all of the change or none of it, so that it can be tried again.
    pub(super) fn write(&self, database: &Database) -> Result<()> {
        match self {
            Self::Lesson { player, lesson } => database.finish_lesson(player, lesson),
            Self::Finesse { player, counts } => database.add_finesse(player, counts),
        }
    }
}
