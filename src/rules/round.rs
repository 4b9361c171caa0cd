//! The boards of a round, and how they reach each other.

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

use super::{Within, keywords};

/// The most boards that a round can have.
pub const MAX_BOARDS: usize = 8;

/// A board's place in the list of its round's boards, counted from 0.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BoardIndex(pub usize);

impl BoardIndex {
    pub const FIRST: Self = Self(0);
}

/// The number of a team. Its boards attack only those of others, and win together.
pub type Team = Within<1, 4>;

pub const TEAMS: [Team; 4] = [Team::clamped(1), Team::clamped(2), Team::clamped(3), Team::clamped(4)];

/// What plays to win a round: a team, or a board that is on none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RoundSide {
    Team(Team),
    Alone(BoardIndex),
}

impl RoundSide {
    pub fn of(board: BoardIndex, team: Option<Team>) -> Self {
        team.map_or(Self::Alone(board), Self::Team)
    }
}

/// Whether boards on these teams have anybody to play against.
pub fn has_two_sides(teams: impl IntoIterator<Item = Option<Team>>) -> bool {
    let mut teams = teams.into_iter();
    teams.next().is_some_and(|first| teams.any(|team| team.is_none() || team != first))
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
