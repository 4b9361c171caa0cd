//! Reads a score and a date as people and spreadsheets write them.

use jiff::{
    Timestamp,
    civil::{Date, DateTime},
    tz::TimeZone,
};

use crate::rules::MAX_SEED;

const THOUSANDS_SEPARATORS: [char; 9] = [',', '.', '\'', '’', '_', ' ', '\u{a0}', '\u{202f}', '\u{2009}'];
/// The forms of a date whose year comes last, for `strptime`.
const YEAR_LAST: [&str; 8] =
    ["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d %b %Y", "%d %B %Y", "%d-%b-%Y", "%b %d, %Y", "%B %d, %Y"];

/// The score at the start of `text`, and what follows it.
pub(super) fn leading_score(text: &str) -> Result<(u64, String), String> {
    let to_ascii = |c: char| if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c };
    let text: String = text.trim().trim_start_matches(['"', '+']).chars().map(to_ascii).collect();
    let digits_at = |text: &str| text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len();
    let (first, mut rest) = text.split_at(digits_at(&text));
    let mut digits = first.to_owned();
    let separator = rest.chars().next().filter(|c| THOUSANDS_SEPARATORS.contains(c));
    if let Some(separator) = separator.filter(|_| first.len() <= 3 && !first.starts_with('0')) {
        while let Some(group) = rest.strip_prefix(separator).filter(|group| digits_at(group) == 3) {
            digits += &group[..3];
            rest = &group[3..];
        }
        if separator == '.' && digits.strip_prefix(first) == Some("000") {
            return Err(format!("the score could be {first} or {digits}: write it in digits alone"));
        }
    }
    let decimals = rest.strip_prefix(['.', ',']).map(|decimals| decimals.split_at(digits_at(decimals)));
    if let Some((decimals, after)) = decimals {
        rest = if decimals.chars().all(|digit| digit == '0') { after } else { rest };
    }
    let is_over = decimals.is_none_or(|(decimals, _)| decimals.chars().all(|digit| digit == '0'))
        && rest.chars().next().is_none_or(|c| c.is_whitespace() || ";|(\"分".contains(c) || decimals.is_some());
    let score = digits.parse().ok().filter(|&score| is_over && score <= MAX_SEED);
    Ok((score.ok_or_else(|| format!("the score must be a whole number from 0 to {MAX_SEED}"))?, rest.into()))
}

/// Takes a date such as `2019-05-01` or `2019/5/1 12:30` out of a line. It is in the player's time zone.
pub(super) fn without_date(line: &str) -> (String, Option<Timestamp>) {
    let is_word_start = |at: usize| !line[..at].ends_with(|c: char| c.is_alphanumeric() || matches!(c, ':' | '：'));
    let starts = line.match_indices(['1', '2']).map(|(at, _)| at).filter(|&at| is_word_start(at));
    match starts.into_iter().find_map(|at| Some((at, leading_date(&line[at..])?))) {
        Some((at, (date, rest))) => (format!("{}{rest}", &line[..at]), Some(date)),
        None => (line.into(), None),
    }
}

/// The date in a cell of a date column, unless it has none or could be two, as `01/05/2019` could.
pub(super) fn date_in_cell(cell: &str) -> Option<Timestamp> {
    without_date(cell).1.or_else(|| {
        let mut dates = YEAR_LAST.iter().filter_map(|form| Date::strptime(form, cell).ok());
        let date = dates.next().filter(|date| date.year() >= 1970 && dates.all(|other| other == *date))?;
        TimeZone::system().to_timestamp(date.into()).ok()
    })
}

fn leading_date(text: &str) -> Option<(Timestamp, &str)> {
    /// Reads one of `marks`, and then a number of at most two digits.
    fn part<'a>(text: &'a str, marks: &[char]) -> Option<(i8, &'a str)> {
        let text = text.strip_prefix(marks)?;
        let (digits, rest) = text.split_at(text.len() - text.trim_start_matches(|c: char| c.is_ascii_digit()).len());
        Some((digits.parse().ok().filter(|_| digits.len() <= 2)?, rest))
    }
    let (year, rest) = text.split_at_checked(4)?;
    let (month, rest) = part(rest, &['-', '/', '.', '年'])?;
    let (day, rest) = part(rest, &['-', '/', '.', '月'])?;
    let rest = rest.trim_start_matches('日');
    let clock = part(rest, &[' ', 'T', '\t', ',']).and_then(|(hour, rest)| Some((hour, part(rest, &[':'])?)));
    let (hour, (minute, rest)) = clock.unwrap_or((0, (0, rest)));
    let (second, rest) = clock.and_then(|_| part(rest, &[':'])).unwrap_or((0, rest));
    let zone = if rest.starts_with('Z') { TimeZone::UTC } else { TimeZone::system() };
    let date = DateTime::new(year.parse().ok()?, month, day, hour, minute, second, 0).ok()?;
    Some((zone.to_timestamp(date).ok()?, rest.strip_prefix('Z').unwrap_or(rest)))
}
