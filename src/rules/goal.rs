//! What ends a game that is not lost.

use serde::{Deserialize, Serialize};

use super::{Frames, Ticks, Within, is_default};

/// The goals of a mode. The game ends at the first that is reached, and 0 is no goal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Goal {
    pub lines: Within<0, 1_000_000>,
    pub seconds: Within<0, 86_400>,
    pub garbage: Within<0, 1_000_000>,
    #[serde(skip_serializing_if = "is_default")]
    pub level: Within<0, 999>,
    /// At the goal's level the field empties, and play goes on for this many frames.
    #[serde(skip_serializing_if = "is_default")]
    pub roll_frames: Frames,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub checkpoint: Option<Checkpoint>,
}

/// A time limit on the way to the goal: a player who reaches this level any later goes no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint {
    pub level: Within<1, 999>,
    pub seconds: Within<1, 86_400>,
}

impl Goal {
    pub fn lines(&self) -> Option<u32> {
        Some(self.lines.get()).filter(|&lines| lines > 0)
    }

    pub fn ticks(&self) -> Option<Ticks> {
        Some(self.seconds.get() * 1000).filter(|&ticks| ticks > 0)
    }

    pub fn garbage(&self) -> Option<u32> {
        Some(self.garbage.get()).filter(|&rows| rows > 0)
    }

    pub fn level(&self) -> Option<u32> {
        Some(self.level.get()).filter(|&level| level > 0)
    }
}
