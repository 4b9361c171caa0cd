//! Divides the seats into teams: all at once by a line-up, or one by one.

use super::{
    seat::Seat,
    seats::{FEWEST_BOARDS, Seats},
};
use crate::{
    rules::{TEAMS, Team, has_two_sides},
    ui::cycled,
};

/// Two teams have at least two seats each.
const FEWEST_IN_TWO_TEAMS: usize = 4;

/// How the seats are divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineUp {
    NoTeams,
    PeopleAgainstBots,
    /// People are on more than one team, or share one with a bot.
    Mixed,
}

impl Seats {
    pub fn has_teams(&self) -> bool {
        self.0.iter().any(|seat| seat.team.is_some())
    }

    pub fn line_up(&self) -> LineUp {
        if !self.has_teams() {
            LineUp::NoTeams
        } else if self.are_people_against_bots() {
            LineUp::PeopleAgainstBots
        } else {
            LineUp::Mixed
        }
    }

    pub(super) fn team_of_people(&self) -> Option<Team> {
        self.0.iter().find(|seat| seat.is_person())?.team
    }

    fn team_of_bots(&self) -> Option<Team> {
        self.0.iter().find(|seat| !seat.is_person())?.team
    }

    pub(super) fn are_people_against_bots(&self) -> bool {
        let (Some(people), Some(bots)) = (self.team_of_people(), self.team_of_bots()) else { return false };
        self.0.iter().all(|seat| seat.team == Some(if seat.is_person() { people } else { bots }))
    }

    /// The teams that have a seat, each with its size.
    pub fn team_sizes(&self) -> Vec<(Team, usize)> {
        let size = |team| self.0.iter().filter(|seat| seat.team == Some(team)).count();
        TEAMS.into_iter().map(|team| (team, size(team))).filter(|&(_, size)| size > 0).collect()
    }

    /// The team that a new seat joins: that of its own kind where people play bots, and otherwise the smallest.
    pub(super) fn team_for(&self, seat: &Seat) -> Option<Team> {
        match self.line_up() {
            LineUp::PeopleAgainstBots if seat.is_person() => self.team_of_people(),
            LineUp::PeopleAgainstBots => self.team_of_bots(),
            _ => self.team_sizes().into_iter().min_by_key(|&(_, size)| size).map(|(team, _)| team),
        }
    }

    /// Ends the teams if some seats have none, if all are on one, or if there are only two seats.
    pub(super) fn drop_needless_teams(&mut self) {
        let teams = || self.0.iter().map(|seat| seat.team);
        if self.0.len() <= FEWEST_BOARDS || teams().any(|team| team.is_none()) || !has_two_sides(teams()) {
            for seat in &mut self.0 {
                seat.team = None;
            }
        }
    }

    /// Steps through the line-ups. Bots are added where a team lacks them, and go again with it.
    pub fn change_line_up(&mut self, by: i32) {
        let current = self.line_up();
        let bot = Seat { is_filler: true, ..self.another_bot() };
        let level = bot.level;
        while let Some(filler) = self.0.iter().rposition(|seat| seat.is_filler)
            && self.can_remove()
        {
            self.0.remove(filler);
        }
        let (people, bots) = (self.people(), self.0.len() - self.people());
        let mut line_ups = vec![LineUp::NoTeams, LineUp::PeopleAgainstBots, LineUp::Mixed];
        if people == 0 || (people == 1 && bots == 1) {
            line_ups.remove(1);
        }
        let line_up = cycled(&line_ups, &current, by);
        match line_up {
            LineUp::PeopleAgainstBots if bots == 0 => self.0.push(bot),
            LineUp::Mixed if self.0.len() < FEWEST_IN_TWO_TEAMS => self.0.resize(FEWEST_IN_TWO_TEAMS, bot),
            _ => {}
        }
        // People are dealt out first, so that neither team has more of them than it must.
        self.0.sort_by_key(|seat| !seat.is_person());
        for (index, seat) in self.0.iter_mut().enumerate() {
            // A person's seat keeps the level for the bot that the next line-up may need.
            if seat.is_person() {
                seat.level = level;
            }
            seat.team = match line_up {
                LineUp::NoTeams => None,
                LineUp::PeopleAgainstBots => Some(TEAMS[usize::from(!seat.is_person())]),
                LineUp::Mixed => Some(TEAMS[index % 2]),
            };
        }
        // Team-mates' boards stand side by side.
        self.0.sort_by_key(|seat| seat.team);
    }

    /// Moves a seat to the next team that leaves it somebody to play against.
    pub fn change_team(&mut self, index: usize, by: i32) {
        let Some(own) = self.0[index].team else { return };
        let has_rivals =
            |&team: &Team| self.0.iter().enumerate().any(|(other, seat)| other != index && seat.team != Some(team));
        let teams: Vec<Team> = TEAMS.into_iter().filter(has_rivals).collect();
        self.0[index].team = Some(cycled(&teams, &own, by));
    }
}
