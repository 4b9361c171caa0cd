//! Reads one `name:score` line, or one row of two cells, with no header to go by.

use super::{
    WrittenGame,
    columns::cells,
    dates::{UNCLEAR, has_short_date, without_date},
    rows::SEPARATORS,
    values::leading_score,
};
use crate::{rules::quoted, text::player::Player};

/// What stands between the cells of a row that a spreadsheet has saved.
const CELL_SEPARATORS: [char; 3] = ['\t', ';', ','];
const COLONS: [char; 2] = [':', '：'];
/// Words after a number that make it a larger one.
const MULTIPLES: [&str; 6] = ["k", "m", "w", "thousand", "million", "mil"];
const CHINESE_MULTIPLES: [char; 5] = ['百', '千', '万', '萬', '亿'];

pub(super) fn parse_line(line: &str) -> Result<WrittenGame, String> {
    let (line, date) = without_date(line);
    let line = unquoted(line.trim().trim_end_matches(CELL_SEPARATORS));
    let (name, after) = match split_quoted_name(&line) {
        Some(parts) => parts,
        None => split_name(&line)?,
    };
    let (score, warning) = score_with_remark(&after)?;
    Ok(WrittenGame { player: Player::named(&name)?, score, date, warning })
}

/// The score at the start of a text, and a warning if words follow it. Whatever could change the score is refused.
pub(super) fn score_with_remark(text: &str) -> Result<(u64, Option<String>), String> {
    let (score, rest) = leading_score(text)?;
    let rest = rest.trim_matches(|c: char| c.is_whitespace() || ",;|\"".contains(c));
    let first_word = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_multiple =
        MULTIPLES.iter().any(|word| word.eq_ignore_ascii_case(first_word)) || rest.starts_with(CHINESE_MULTIPLES);
    let starts_with_clock = rest.find(':').is_some_and(|at| at <= 2 && is_clock_colon(rest, at));
    let has_another_score = (rest.starts_with(char::is_numeric) && !starts_with_clock)
        || plain_colons(rest).any(|(_, after)| leading_score(after).is_ok());
    if has_short_date(rest) {
        return Err(UNCLEAR.into());
    }
    if is_multiple || has_another_score {
        return Err(format!("the score is not clear, since {} follows {score}: write one number", quoted(rest)));
    }
    Ok((score, rest.contains(char::is_alphanumeric).then(|| format!("{} is passed over", quoted(rest)))))
}

/// Splits a line whose name stands in quotes, and may then have any colons.
fn split_quoted_name(line: &str) -> Option<(String, String)> {
    let inside = line.strip_prefix('"')?;
    let mut name = String::new();
    let mut chars = inside.char_indices().peekable();
    while let Some((at, c)) = chars.next() {
        if c == '"' && chars.next_if(|&(_, next)| next == '"').is_none() {
            let after = inside[at + 1..].trim_start_matches(' ').strip_prefix(SEPARATORS)?;
            return Some((name, after.into()));
        }
        name.push(c);
    }
    None
}

/// Each colon that is no clock's, with what stands before and after it.
fn plain_colons(line: &str) -> impl DoubleEndedIterator<Item = (&str, &str)> {
    let colons = line.match_indices(COLONS).filter(|&(at, _)| !is_clock_colon(line, at));
    colons.map(|(at, colon)| (&line[..at], &line[at + colon.len()..]))
}

/// Splits at the first colon that a score follows. With no colon, the line may be two cells.
fn split_name(line: &str) -> Result<(String, String), String> {
    let found = plain_colons(line).find(|(_, after)| leading_score(after).is_ok());
    if let Some((name, after)) = found.or_else(|| plain_colons(line).next_back()) {
        let has_a_number = plain_colons(name).any(|(start, end)| {
            let first_part = end.split(COLONS).next().unwrap_or_default();
            leading_score(first_part).is_ok() || start.trim().parse::<u64>().is_ok()
        });
        if has_a_number {
            return Err("it has two numbers that could be the score: add a header, or put the name in quotes".into());
        }
        return Ok((name.into(), after.into()));
    }
    if line.contains(COLONS) {
        return Err("its colon could be a time's or a score's: put the name in quotes".into());
    }
    let separators = CELL_SEPARATORS.into_iter().chain(['=']).filter(|&separator| line.contains(separator));
    let splits: Vec<Vec<String>> = separators.map(|separator| cells(line, separator)).collect();
    let has_score = |cells: &&Vec<String>| matches!(&cells[..], [_, score] if leading_score(score).is_ok());
    match splits.iter().find(has_score).or(splits.first()).map(Vec::as_slice) {
        Some([name, score]) => Ok((name.clone(), score.clone())),
        Some(_) => Err("it has more than two cells, and no header says which is the score".into()),
        None => Err("a line is name:score, and this one has no colon".into()),
    }
}

/// Whether the colon at this place is one of a word such as `12:30` or `1:02:03`.
fn is_clock_colon(line: &str, at: usize) -> bool {
    let is_clock_part = |c: char| c.is_ascii_digit() || c == ':';
    let before = line[..at].trim_end_matches(is_clock_part);
    let after = line[at..].trim_start_matches(is_clock_part);
    let mut parts = line[before.len()..line.len() - after.len()].split(':');
    let has_hours = parts.next().is_some_and(|hours| (1..=2).contains(&hours.len()));
    line[at..].starts_with(':')
        && has_hours
        && parts.all(|part| part.len() == 2 && part < "60")
        && !before.ends_with(char::is_alphabetic)
}

/// Takes away the quotes that a spreadsheet puts around a cell.
fn unquoted(text: &str) -> String {
    let inside = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    inside
        .filter(|inside| !inside.replace("\"\"", "").contains('"'))
        .map_or(text.into(), |inside| inside.replace("\"\"", "\""))
}
