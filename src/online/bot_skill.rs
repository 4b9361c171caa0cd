//! The bots that can take a seat in a room.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    bot::LevelNumber,
    record::{Driver, Rank, Sparring},
    rules::quoted,
};

/// How well a bot in a room plays: as one of the ten levels, or like the people of a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BotSkill {
    Level(LevelNumber),
    Rank(Rank),
}

impl BotSkill {
    /// The levels, and then the ranks.
    pub fn all() -> Vec<Self> {
        let levels = (1..=10).map(|level| Self::Level(LevelNumber::clamped(level)));
        levels.chain(Rank::ALL.iter().copied().map(Self::Rank)).collect()
    }

    pub fn driver(self) -> Driver {
        match self {
            Self::Level(level) => Driver::Bot(level),
            Self::Rank(rank) => Driver::Sparring(Sparring::of(rank)),
        }
    }
}

impl fmt::Display for BotSkill {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "{}", level.get()),
            Self::Rank(rank) => write!(f, "{rank}"),
        }
    }
}

impl FromStr for BotSkill {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Ok(level) = text.trim().parse() {
            return LevelNumber::checked(level).map(Self::Level);
        }
        let ranks = || Vec::from_iter(Rank::ALL.iter().map(Rank::to_string)).join(", ");
        let cause = |_| format!("{} is neither a level from 1 to 10 nor a rank: {}", quoted(text), ranks());
        text.parse::<Rank>().map(Self::Rank).map_err(cause)
    }
}
