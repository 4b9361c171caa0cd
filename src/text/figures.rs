//! Writes numbers, times and dates the same way on every screen and in the terminal.

use jiff::{Timestamp, tz::TimeZone};

use crate::{
    record::Outcome,
    rules::{Grade, Measure},
};

/// Stands where there is no figure.
pub const BLANK: &str = "—";

pub fn or_blank(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| BLANK.into())
}

/// 28,350
pub fn number(value: impl Into<u64>) -> String {
    let digits = value.into().to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// 1:12.4, with up to three `decimals`.
pub fn time(millis: impl Into<u64>, decimals: usize) -> String {
    let millis = millis.into();
    let (hours, minutes, seconds) = (millis / 3_600_000, millis / 60_000 % 60, millis / 1000 % 60);
    let whole =
        if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") };
    if decimals == 0 { whole } else { format!("{whole}.{}", &format!("{:03}", millis % 1000)[..decimals]) }
}

/// 13.02, or 1:13.02 from a minute on. It has up to three `decimals`.
pub fn seconds(millis: u64, decimals: usize) -> String {
    let time = time(millis, decimals);
    time.strip_prefix("0:0").or(time.strip_prefix("0:")).unwrap_or(&time).into()
}

/// 1.84
pub fn ratio(count: u32, per: f64) -> String {
    format!("{:.2}", if per > 0.0 { f64::from(count) / per } else { 0.0 })
}

/// 1.64, from 164.
pub fn hundredths(hundredths: u32) -> String {
    ratio(hundredths, 100.0)
}

/// In the player's time zone.
pub fn date(moment: Timestamp) -> String {
    moment.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// S4 · 612, from the score that stands for them. With no grade it is the level alone.
pub fn grade(score: u64) -> String {
    match Grade::of_score(score) {
        (Grade::NONE, level) => level.to_string(),
        (grade, 0) => grade.to_string(),
        (grade, level) => format!("{grade} · {level}"),
    }
}

/// The figure that a mode is ranked by.
pub fn result(outcome: &Outcome, measure: Measure) -> String {
    match measure {
        Measure::Score | Measure::Nothing => number(outcome.score),
        Measure::Lines => number(outcome.lines),
        Measure::Grade => grade(outcome.score),
        Measure::Survival => time(outcome.time, 1),
        Measure::Time if outcome.reached_goal => time(outcome.time, 3),
        Measure::Time => BLANK.into(),
    }
}
