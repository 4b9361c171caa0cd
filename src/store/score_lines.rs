//! Reads the `name:score` lines that older games keep, as they are found. `docs/command-line.md` has the rules.

use jiff::{Timestamp, civil::DateTime, tz::TimeZone};

use crate::{
    rules::{MAX_SEED, quoted},
    text::player::Player,
};

pub const MAX_IMPORT_BYTES: u64 = 16 << 20;
/// No line of a score is longer, in bytes.
const MAX_LINE: usize = 1000;
/// What stands between the cells of a row that a spreadsheet has saved.
const CELL_SEPARATORS: [char; 3] = ['\t', ';', ','];
const THOUSANDS_SEPARATORS: [char; 9] = [',', '.', '\'', '’', '_', ' ', '\u{a0}', '\u{202f}', '\u{2009}'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreLine {
    pub player: Player,
    pub score: u64,
    /// When the game was played, if its line says.
    pub date: Option<Timestamp>,
}

/// A line's number, and what there is to say about it.
pub type LineRemark = (usize, String);

#[derive(Debug, Default)]
pub struct ScoreFile {
    pub scores: Vec<ScoreLine>,
    /// What was passed over, or could have been read in another way.
    pub warnings: Vec<LineRemark>,
}

pub fn parse_score_lines(text: &str) -> Result<ScoreFile, LineRemark> {
    let text = text.replace("\r\n", "\n");
    // Files that were joined carry a byte-order mark at each seam, and DOS files end in Ctrl-Z.
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}');
    let lines = text.split(['\n', '\r']).map(|line| line.trim_matches(is_padding)).zip(1..);
    let (mut file, mut header, mut first_skipped) = (ScoreFile::default(), "", None);
    for (line, number) in lines.filter(|(line, _)| line.contains(|c: char| c.is_alphanumeric() || c.is_control())) {
        let remark = |remark: &str| (number, format!("{}: {remark}", quoted(line)));
        match parse_line(line) {
            Ok((score, doubt)) => {
                file.scores.push(score);
                file.warnings.extend(doubt.as_deref().map(remark));
            }
            Err(cause) if line == header || is_heading(line, file.scores.is_empty()) => {
                header = if file.scores.is_empty() { line } else { header };
                first_skipped.get_or_insert_with(|| remark(&cause));
                file.warnings.push(remark("it has no score, and is passed over"));
            }
            Err(cause) => return Err(remark(&cause)),
        }
    }
    first_skipped.filter(|_| file.scores.is_empty()).map_or(Ok(file), Err)
}

/// Whether a line that has no readable score is a title, a header or a comment, and not a score with a slip in it.
fn is_heading(line: &str, is_before_scores: bool) -> bool {
    let line = if line.len() > MAX_LINE { return false } else { without_date(line).0 };
    let has_digit = |text: &str| text.contains(char::is_numeric);
    let is_prose = |c: char| c.is_alphabetic() || c == '/';
    line.starts_with('#')
        || line.starts_with("//")
        || match line.rsplit_once([':', '：']) {
            Some((_, after)) => is_before_scores && (!has_digit(after) || after.contains(is_prose)),
            None => is_before_scores || !has_digit(&line),
        }
}

/// Gives the line's score, and any doubt that the player should hear of.
fn parse_line(line: &str) -> Result<(ScoreLine, Option<String>), String> {
    if line.len() > MAX_LINE {
        return Err(format!("a line has at most {MAX_LINE} bytes"));
    }
    let (line, date) = without_date(line);
    let line = unquoted(line.trim().trim_end_matches(CELL_SEPARATORS));
    let (name, after, is_clock) = split_name(&line).ok_or("a line is name:score, and this one has no colon")?;
    let (score, rest) = leading_score(&after)?;
    let doubt = if rest.contains(char::is_alphanumeric) {
        Some(format!("the score is taken to be {score}, and {} is passed over", quoted(rest.trim())))
    } else if is_clock
        || name
            .match_indices([':', '：'])
            .any(|(at, colon)| !is_clock_colon(&name, at) && leading_score(&name[at + colon.len()..]).is_ok())
    {
        Some(format!("the name is taken to be {}, and the score {score}", quoted(&name)))
    } else {
        after.trim().contains(' ').then(|| format!("the score is taken to be {score}")).filter(|_| rest.is_empty())
    };
    Ok((ScoreLine { player: Player::named(&unquoted(name.trim()))?, score, date }, doubt))
}

/// Splits at the first colon that a score follows, unless it is a clock's. With no colon, the line may be two cells.
/// Also says whether a clock's colon had to serve.
fn split_name(line: &str) -> Option<(String, String, bool)> {
    let colons = || line.match_indices([':', '：']).map(|(at, colon)| (at, &line[at + colon.len()..]));
    let plain = || colons().filter(|&(at, _)| !is_clock_colon(line, at));
    let found = plain().find(|(_, after)| leading_score(after).is_ok()).or_else(|| plain().next_back());
    if let Some((at, after)) = found.or_else(|| colons().next_back()) {
        return Some((line[..at].into(), after.into(), is_clock_colon(line, at)));
    }
    let separator = CELL_SEPARATORS.into_iter().chain(['=']).find(|&separator| line.contains(separator))?;
    let mut rows = csv::ReaderBuilder::new().has_headers(false).delimiter(separator as u8).from_reader(line.as_bytes());
    let cells = rows.records().next()?.ok().filter(|cells| cells.len() == 2)?;
    Some((cells[0].into(), cells[1].into(), false))
}

/// Whether the colon at this place is one of a word such as `12:30` or `1:02:03`.
fn is_clock_colon(line: &str, at: usize) -> bool {
    let is_clock_part = |c: char| c.is_ascii_digit() || c == ':';
    let (before, after) = (line[..at].trim_end_matches(is_clock_part), line[at..].trim_start_matches(is_clock_part));
    let mut parts = line[before.len()..line.len() - after.len()].split(':');
    let has_hours = parts.next().is_some_and(|hours| (1..=2).contains(&hours.len()));
    has_hours && parts.all(|part| part.len() == 2) && !before.ends_with(char::is_alphabetic)
}

/// The score at the start of `text`, and what follows it.
fn leading_score(text: &str) -> Result<(u64, String), String> {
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
fn without_date(line: &str) -> (String, Option<Timestamp>) {
    let is_word_start = |at: usize| !line[..at].ends_with(|c: char| c.is_alphanumeric() || matches!(c, ':' | '：'));
    let starts = line.match_indices(['1', '2']).map(|(at, _)| at).filter(|&at| is_word_start(at));
    match starts.into_iter().find_map(|at| Some((at, leading_date(&line[at..])?))) {
        Some((at, (date, rest))) => (format!("{}{rest}", &line[..at]), Some(date)),
        None => (line.into(), None),
    }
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

/// Takes away the quotes that a spreadsheet puts around a cell.
fn unquoted(text: &str) -> String {
    let inside = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    inside
        .filter(|inside| !inside.replace("\"\"", "").contains('"'))
        .map_or(text.into(), |inside| inside.replace("\"\"", "\""))
}
