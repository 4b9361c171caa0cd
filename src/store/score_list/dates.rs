//! Reads dates as people and spreadsheets write them, and settles those that could be two by the rest of their file.

use jiff::{
    Timestamp,
    civil::{Date, Time},
    fmt::strtime::BrokenDownTime,
    tz::{Offset, TimeZone},
};

/// The forms of a date whose month has a name, for `strptime`.
const NAMED_MONTH: [&str; 5] = ["%d %b %Y", "%d %B %Y", "%d-%b-%Y", "%b %d, %Y", "%B %d, %Y"];
const FIRST_YEAR: i16 = 1970;

/// A date as one line writes it, which may still be one of two.
#[derive(Clone, Copy, Debug)]
pub(super) enum WrittenDate {
    Certain(Timestamp),
    /// Two numbers and then the year, in each order that makes a date.
    YearLast {
        day_first: Option<Timestamp>,
        month_first: Option<Timestamp>,
        has_dots: bool,
    },
}

/// Which orders a file's dates prove, as `23/11/2020` proves that the day comes first.
#[derive(Clone, Copy, Default)]
pub(super) struct DateOrder {
    day_first: bool,
    month_first: bool,
}

impl DateOrder {
    pub fn of(dates: impl Iterator<Item = WrittenDate>) -> Self {
        let mut order = Self::default();
        for date in dates {
            if let WrittenDate::YearLast { day_first, month_first, .. } = date {
                order.day_first |= month_first.is_none();
                order.month_first |= day_first.is_none();
            }
        }
        order
    }

    /// None for a date that could still be two.
    pub fn settle(self, date: WrittenDate) -> Option<Timestamp> {
        match date {
            WrittenDate::Certain(date) => Some(date),
            WrittenDate::YearLast { day_first: Some(one), month_first: Some(other), has_dots } if one != other => {
                // The countries that write dots put the day first.
                match (self.day_first, self.month_first) {
                    (true, false) => Some(one),
                    (false, true) => Some(other),
                    (false, false) if has_dots => Some(one),
                    _ => None,
                }
            }
            WrittenDate::YearLast { day_first, month_first, .. } => day_first.or(month_first),
        }
    }
}

/// The first date in a text, with what stands before and after it.
fn find_date(text: &str) -> Option<(&str, WrittenDate, &str)> {
    let is_word_start = |at: usize| !text[..at].ends_with(|c: char| c.is_alphanumeric() || matches!(c, ':' | '：'));
    let mut starts = text.match_indices(|c: char| c.is_ascii_alphanumeric()).map(|(at, _)| at);
    starts.find_map(|at| {
        let (date, rest) = if is_word_start(at) { leading_date(&text[at..])? } else { return None };
        Some((&text[..at], date, rest))
    })
}

/// Takes a date such as `2019-05-01` or `23/11/2020 12:30` out of a line.
pub(super) fn without_date(line: &str) -> (String, Option<WrittenDate>) {
    match find_date(line) {
        Some((before, date, after)) => (format!("{before}{after}"), Some(date)),
        None => (line.into(), None),
    }
}

/// The date in a cell of a date column. A cell with no digit, such as `unknown`, has none.
pub(super) fn date_in_cell(cell: &str) -> Result<Option<WrittenDate>, String> {
    match find_date(cell) {
        Some((before, date, after)) if !before.contains(char::is_numeric) && !after.contains(char::is_alphanumeric) => {
            Ok(Some(date))
        }
        _ if !cell.contains(char::is_numeric) => Ok(None),
        _ => Err(UNCLEAR.into()),
    }
}

pub(super) const UNCLEAR: &str = "the date is not clear: write it as 2019-05-01";

fn leading_date(text: &str) -> Option<(WrittenDate, &str)> {
    let Some(([first, second, third], mark, rest)) = three_numbers(text) else {
        let (date, rest) = date_with_named_month(text)?;
        let (clock, rest) = TimeOfDay::leading(rest);
        return Some((WrittenDate::Certain(clock.on(date)?), rest));
    };
    let (clock, rest) = TimeOfDay::leading(rest);
    let moment = |year: &str, month: &str, day: &str| {
        clock.on(Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()?)
    };
    let date = match [first, second, third].map(str::len) {
        [4, 1 | 2, 1 | 2] => WrittenDate::Certain(moment(first, second, third)?),
        [1 | 2, 1 | 2, 4] => {
            let day_first = moment(third, second, first);
            let month_first = moment(third, first, second);
            day_first.or(month_first)?;
            WrittenDate::YearLast { day_first, month_first, has_dots: mark == '.' }
        }
        _ => return None,
    };
    Some((date, rest))
}

/// The digits at the start of a text, if there are any, and what follows them.
fn digits(text: &str) -> Option<(&str, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    (rest.len() < text.len()).then(|| text.split_at(text.len() - rest.len()))
}

/// Three numbers that are joined as a date's are, with the mark after the first.
fn three_numbers(text: &str) -> Option<([&str; 3], char, &str)> {
    let (first, rest) = digits(text)?;
    let mark = rest.chars().next()?;
    let (second, rest) = digits(rest.strip_prefix(['-', '/', '.', '年'])?)?;
    let (third, rest) = digits(rest.strip_prefix(['-', '/', '.', '月'])?)?;
    Some(([first, second, third], mark, rest.trim_start_matches('日')))
}

/// Whether a text has something like `1/5/19`, which is a date in any of three orders.
pub(super) fn has_short_date(text: &str) -> bool {
    text.match_indices(|c: char| c.is_ascii_digit()).any(|(at, _)| three_numbers(&text[at..]).is_some())
}

fn date_with_named_month(text: &str) -> Option<(Date, &str)> {
    NAMED_MONTH.iter().find_map(|form| {
        let (parts, length) = BrokenDownTime::parse_prefix(form, text).ok()?;
        let rest = text.get(length..).filter(|rest| digits(rest).is_none())?;
        Some((parts.to_date().ok()?, rest))
    })
}

/// The time of day after a date. With no offset, it is in the player's time zone.
#[derive(Clone, Copy)]
struct TimeOfDay {
    time: Time,
    offset: Option<Offset>,
}

impl TimeOfDay {
    /// Midnight, unless the text starts with a time.
    fn leading(text: &str) -> (Self, &str) {
        let Some((time, rest)) = leading_time(text) else {
            return (Self { time: Time::midnight(), offset: None }, text);
        };
        match leading_offset(rest) {
            Some((offset, rest)) => (Self { time, offset: Some(offset) }, rest),
            None => (Self { time, offset: None }, rest),
        }
    }

    fn on(self, date: Date) -> Option<Timestamp> {
        let zone = self.offset.map_or_else(TimeZone::system, TimeZone::fixed);
        if date.year() < FIRST_YEAR { None } else { zone.to_timestamp(date.to_datetime(self.time)).ok() }
    }
}

fn short_number(text: &str) -> Option<(i8, &str)> {
    let (number, rest) = digits(text).filter(|(number, _)| number.len() <= 2)?;
    Some((number.parse().ok()?, rest))
}

/// What follows `word`, if the text starts with it as a whole word, in either case.
fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.trim_start().split_at_checked(word.len())?;
    (start.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphanumeric)).then_some(rest)
}

/// Parts of a second are dropped.
fn leading_time(text: &str) -> Option<(Time, &str)> {
    let (hour, rest) = short_number(text.strip_prefix([' ', 'T', '\t', ','])?.trim_start())?;
    let (minute, rest) = short_number(rest.strip_prefix(':')?)?;
    let (second, rest) = rest.strip_prefix(':').and_then(short_number).unwrap_or((0, rest));
    let rest = rest.strip_prefix('.').and_then(digits).map_or(rest, |(_, rest)| rest);
    let (hour, rest) = match (after_word(rest, "am"), after_word(rest, "pm")) {
        (Some(rest), _) => (hour % 12, rest),
        (_, Some(rest)) => (hour % 12 + 12, rest),
        _ => (hour, rest),
    };
    Some((Time::new(hour, minute, second, 0).ok()?, rest))
}

/// `Z`, `UTC`, `+08:00`, `-0500` or `UTC+8`.
fn leading_offset(text: &str) -> Option<(Offset, &str)> {
    let after_utc = text.strip_prefix('Z').or_else(|| after_word(text, "utc")).or_else(|| after_word(text, "gmt"));
    signed_offset(after_utc.unwrap_or(text)).or(after_utc.map(|rest| (Offset::UTC, rest)))
}

fn signed_offset(text: &str) -> Option<(Offset, &str)> {
    let text = text.trim_start();
    let sign = if text.starts_with('-') { -1 } else { 1 };
    let (number, rest) = digits(text.strip_prefix(['+', '-'])?)?;
    let (hours, minutes, rest): (i8, i8, &str) = match number.len() {
        4 => (number[..2].parse().ok()?, number[2..].parse().ok()?, rest),
        1 | 2 => {
            let (minutes, rest) = rest.strip_prefix(':').and_then(short_number).unwrap_or((0, rest));
            (number.parse().ok()?, minutes, rest)
        }
        _ => return None,
    };
    let seconds = sign * (i32::from(hours) * 3600 + i32::from(minutes) * 60);
    Some((Offset::from_seconds(seconds).ok()?, rest))
}
