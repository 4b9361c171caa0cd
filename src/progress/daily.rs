//! The daily game, which is the same for everyone on a date, and a player's log of those games.

use std::collections::BTreeMap;

use jiff::{
    Timestamp,
    civil::Date,
    tz::{Offset, TimeZone},
};

use crate::{
    files::modes::{Catalogue, Mode},
    platform::clock::now_utc,
    record::Outcome,
};

/// A streak outlasts this many days in a row without a daily game.
const REST_DAYS: i64 = 1;
/// The time zones that are furthest from UTC.
const WESTMOST_HOURS: i8 = -12;
const EASTMOST_HOURS: i8 = 14;

/// The date of a moment in the player's time zone.
pub fn local_date(moment: Timestamp) -> Date {
    TimeZone::system().to_datetime(moment).date()
}

fn days_between(earlier: Date, later: Date) -> i64 {
    later.duration_since(earlier).as_hours() / 24
}

/// The daily game of one date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily(pub Date);

impl Daily {
    /// The modes take turns, a day each. Each is over in a few minutes.
    pub const MODES: [&str; 3] = ["sprint", "dig", "ultra"];

    pub fn today() -> Self {
        Self(local_date(now_utc()))
    }

    pub fn mode(self) -> Mode {
        let turn = days_between(Date::constant(1970, 1, 1), self.0).rem_euclid(Self::MODES.len() as i64);
        Catalogue::built_in().find(Self::MODES[turn as usize]).expect("it is built in").clone()
    }

    /// The date's digits, such as 20270131.
    pub fn seed(self) -> u64 {
        u64::from(self.0.year().unsigned_abs()) * 10_000 + self.0.month() as u64 * 100 + self.0.day() as u64
    }

    /// The daily game that a game was, if it was one: its seed is a date that held somewhere on Earth as it ended, or the
    /// day before, since it may have been begun before midnight. The player's time zone may change, so it plays no part.
    pub fn of_game(mode: &str, seed: u64, ended: Timestamp) -> Option<Self> {
        let date_in = |hours| Offset::constant(hours).to_datetime(ended).date();
        let first = date_in(WESTMOST_HOURS).yesterday().ok()?;
        let last = date_in(EASTMOST_HOURS);
        let days = std::iter::successors(Some(first), |day| day.tomorrow().ok()).take_while(|&day| day <= last);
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

/// The daily games that a player has played.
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

    /// The day to show: today, unless a flight west has brought back the date before one that has been played.
    pub fn latest_day(&self, today: Daily) -> Daily {
        today.0.tomorrow().ok().map(Daily).filter(|tomorrow| self.0.contains_key(tomorrow)).unwrap_or(today)
    }

    /// The days played in the present streak. Today does not count against it until it is over, and the days after
    /// today count too, since the date can go back.
    pub fn streak(&self, today: Daily) -> usize {
        let later = self.0.keys().filter(|&&day| day > today);
        let last = linked_days(today, later).last().unwrap_or(today);
        linked_days(last, self.0.keys().rev().filter(|&&day| day <= last)).count()
    }
}

/// The first of these days, for as long as no more than the days of rest lie between one and the next.
fn linked_days<'a>(mut before: Daily, days: impl Iterator<Item = &'a Daily>) -> impl Iterator<Item = Daily> {
    days.copied().take_while(move |&day| {
        let gap = days_between(before.0, day.0).abs();
        before = day;
        gap <= 1 + REST_DAYS
    })
}
