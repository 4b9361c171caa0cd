//! The boards of a round, and how they reach each other.

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::keywords;

/// The most boards that a round can have.
pub const MAX_BOARDS: usize = 8;

/// A board's place in the list of its round's boards, counted from 0.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BoardIndex(pub usize);

impl BoardIndex {
    pub const FIRST: Self = Self(0);
}

keywords! {
    /// How the attacks and losses of its rivals reach a board.
    #[derive(Default)]
    pub enum RivalLink {
        /// Inside the tick in which they happen, so all the boards must keep the same time.
        #[default]
        Direct = "direct",
        /// Only as inputs. The board then depends on no other, and may run behind them.
        Inputs = "inputs",
    }
}
