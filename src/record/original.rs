//! What a board that another game played has beyond its placements: that game's own figures and rules.

use serde::{Deserialize, Serialize};

use super::LiveRules;

/// A record's `original` field. Nothing in it changes how the record plays.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Original {
    /// The pieces of the whole game.
    pub pieces: u32,
    pub score: Progression<u64>,
    pub level: Progression<u32>,
    pub keys: Progression<u32>,
    pub attack: Progression<u32>,
    /// The finesse faults of the whole game, of which one piece may have several.
    pub faults: Option<u32>,
    /// The pieces that had no finesse fault.
    pub clean_pieces: Option<u32>,
    /// The player's handling in that game's own terms.
    pub handling: String,
    pub live: LiveRules,
}

/// One figure as a game goes on. The last entry is for the end of the game, and each earlier one for a piece fewer.
/// So a list of one has only the total, and an empty list says nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Progression<T>(pub Vec<T>);

impl<T: Copy> Progression<T> {
    /// The figure while this many pieces are still to be placed, if it is known.
    pub fn with_pieces_left(&self, pieces: u32) -> Option<T> {
        self.0.iter().rev().nth(pieces as usize).copied()
    }
}
