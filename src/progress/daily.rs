//! The daily game, which is the same for everyone on a date, and a player's log of those games.

use std::collections::BTreeMap;

use jiff::{Timestamp, civil::Date, tz::TimeZone};

use crate::{
    files::modes::{Catalogue, Mode},
    record::Outcome,
};

/// A streak outlasts this many days in a row without a daily game.
const REST_DAYS: i64 = 1;

/// In the player's time zone.
pub fn local_date(moment: Timestamp) -> Date {
    TimeZone::system().to_datetime(moment).date()
}

fn days_between(earlier: Date, later: Date) -> i64 {
    later.duration_since(earlier).as_hours() / 24
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily(pub Date);

impl Daily {
    /// The modes take turns, a day each. Each is over in a few minutes.
    pub const MODES: [&str; 3] = ["sprint", "dig", "ultra"];

    pub fn today() -> Self {
        Self(local_date(Timestamp::now()))
    }

    pub fn mode(self) -> Mode {
        let turn = days_between(Date::constant(1970, 1, 1), self.0).rem_euclid(Self::MODES.len() as i64);
        Catalogue::built_in().find(Self::MODES[turn as usize]).expect("it is built in").clone()
    }

    /// The date's digits, such as 20270131.
    pub fn seed(self) -> u64 {
        u64::from(self.0.year().unsigned_abs()) * 10_000 + self.0.month() as u64 * 100 + self.0.day() as u64
    }

    /// The daily game that a game was, if it was one. A game that was begun before midnight may end the day after.
    pub fn of_game(mode: &str, seed: u64, ended: Date) -> Option<Self> {
        let days = [Some(ended), ended.yesterday().ok()].into_iter().flatten();
        days.map(Self).find(|daily| daily.seed() == seed && daily.mode().id == mode)
    }
}

/// A player's best game of one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyGame {
    pub outcome: Outcome,
    pub pieces: u32,
    /// The games that they finished that day, this one included.
    pub tries: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyLog(pub BTreeMap<Daily, DailyGame>);

impl DailyLog {
    pub fn add(&mut self, daily: Daily, outcome: Outcome, pieces: u32) {
        let (best, measure) =
            (self.0.entry(daily).or_insert(DailyGame { outcome, pieces, tries: 0 }), daily.mode().rules.ranked_by);
        best.tries += 1;
        if outcome.standing(measure) < best.outcome.standing(measure) {
            (best.outcome, best.pieces) = (outcome, pieces);
        }
    }

    /// The days played in the present streak. Today does not count against it until it is over.
    pub fn streak(&self, today: Daily) -> usize {
        let mut later = today;
        let is_linked =
            |daily: &&Daily| days_between(daily.0, std::mem::replace(&mut later, **daily).0) <= 1 + REST_DAYS;
        self.0.range(..=today).rev().map(|(daily, _)| daily).take_while(is_linked).count()
    }
}
