//! One board's part of a record.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Original;
use crate::{
    game::Start,
    rules::{Held, Input, Stated, Ticks, Timed, Within},
};

/// One board's start, inputs and player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardRecord {
    pub start: Arc<Start>,
    pub held: Held,
    pub inputs: Vec<Timed>,
    pub driver: Driver,
    /// The player who played it, if that is known.
    pub name: Option<String>,
    /// The rounds of the match that it had won before this one.
    pub wins: u32,
    /// What the game that it was imported from says of it.
    pub original: Option<Arc<Original>>,
}

impl BoardRecord {
    pub fn new(start: impl Into<Arc<Start>>, driver: Driver) -> Self {
        Self { start: start.into(), held: Held::new(), inputs: Vec::new(), driver, name: None, wins: 0, original: None }
    }

    /// The tick of its `take-over` input, from which an imported board is played live.
    pub(super) fn taken_over_at(&self) -> Option<Ticks> {
        let take_over = self.inputs.iter().find(|timed| matches!(timed.input, Input::Stated(Stated::TakeOver { .. })));
        take_over.map(|timed| timed.tick)
    }
}

/// Who plays a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Driver {
    #[default]
    Person,
    Bot(Within<1, 10>),
    /// The protocol bot of the settings file. A record never names a command, so opening one runs nothing.
    Program,
    /// A person at another machine, as the player who stored an online round has the others.
    Remote,
}
