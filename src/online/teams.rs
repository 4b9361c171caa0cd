//! How a room puts its players in teams.

use crate::rules::{TEAMS, Team, keywords};

keywords! {
    /// The teams of a room, as its host has chosen them.
    #[derive(Default)]
    pub enum RoomTeams {
        #[default]
        Off = "off",
        Two = "2",
        /// All the people are one team, and all the bots the other.
        AgainstBots = "bots",
        Three = "3",
        Four = "4",
    }
}

impl RoomTeams {
    /// The teams that a member can pick among.
    pub fn choices(self) -> &'static [Team] {
        match self {
            Self::Off | Self::AgainstBots => &[],
            Self::Two => &TEAMS[..2],
            Self::Three => &TEAMS[..3],
            Self::Four => &TEAMS,
        }
    }

    /// The team for a member who has picked none. `taken` has the teams of the others who have seats.
    pub(super) fn deal(self, is_bot: bool, taken: &[Team]) -> Option<Team> {
        if self == Self::AgainstBots {
            return Some(TEAMS[usize::from(is_bot)]);
        }
        self.choices().iter().copied().min_by_key(|team| taken.iter().filter(|other| *other == team).count())
    }
}
