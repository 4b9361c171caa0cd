//! What a record of a versus round has beyond its first board.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    game::Start,
    rules::{Held, Seat, Timed, Within},
};

/// The second board, and the match that the round is part of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RivalRecord {
    pub start: Arc<Start>,
    pub held: Held,
    pub inputs: Vec<Timed>,
    pub contest: Match,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Match {
    pub first_to: Within<1, 99>,
    /// Before this round.
    pub wins: [Within<0, 99>; 2],
    pub players: [Driver; 2],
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
}

impl Match {
    /// The standing after a round. A draw has no winner.
    pub fn after(mut self, winner: Option<Seat>) -> Self {
        if let Some(seat) = winner {
            self.wins[seat as usize] = Within::clamped(self.wins[seat as usize].get() + 1);
        }
        self
    }

    pub fn winner(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.wins[seat as usize].get() >= self.first_to.get())
    }
}
