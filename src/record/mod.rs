//! The game record: one JSON object that serves as replay, saved game, puzzle and test case.

mod format;
mod reader;
mod replay;
mod result;
mod simulation;
pub mod words;

use std::sync::Arc;

use bevy::prelude::*;

pub use format::RecordJson;
pub use reader::{MAX_RECORD_BYTES, read_records};
pub use replay::Replay;
pub use result::GameResult;
pub use simulation::Simulation;

use crate::{
    game::Start,
    rules::{Held, Ticks, Timed},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub mode: String,
    pub start: Arc<Start>,
    pub held: Held,
    pub inputs: Vec<Timed>,
    /// Ticks to run, if the game does not end sooner.
    pub until: Ticks,
    /// The player had help: the gentle option, or taking over from a replay.
    pub assisted: bool,
}

impl Record {
    /// A game that has not begun.
    pub fn new(mode: &str, start: Start) -> Self {
        Self { mode: mode.into(), start: start.into(), held: default(), inputs: default(), until: 0, assisted: false }
    }
}
