//! Reads one `name:score` line, or one row of two cells, with no header to go by.

use super::{
    ScoreLine,
    columns::cells,
    values::{leading_score, without_date},
};
use crate::{rules::quoted, text::player::Player};

/// What stands between the cells of a row that a spreadsheet has saved.
const CELL_SEPARATORS: [char; 3] = ['\t', ';', ','];

/// Gives the line's score, and a warning if the line could have been read in another way.
pub(super) fn parse_line(line: &str) -> Result<(ScoreLine, Option<String>), String> {
    let (line, date) = without_date(line);
    let line = unquoted(line.trim().trim_end_matches(CELL_SEPARATORS));
    let (name, after, is_clock) = split_name(&line).ok_or("a line is name:score, and this one has no colon")?;
    let (score, rest) = leading_score(&after)?;
    let warning = if rest.contains(char::is_alphanumeric) {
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
    Ok((ScoreLine { player: Player::named(&unquoted(name.trim()))?, score, date }, warning))
}

/// Splits at the first colon that a score follows, unless it is a clock's. With no colon, the line may be two cells.
/// The flag is true if the only colon was a clock's.
fn split_name(line: &str) -> Option<(String, String, bool)> {
    let colons = || line.match_indices([':', '：']).map(|(at, colon)| (at, &line[at + colon.len()..]));
    let plain = || colons().filter(|&(at, _)| !is_clock_colon(line, at));
    let found = plain().find(|(_, after)| leading_score(after).is_ok()).or_else(|| plain().next_back());
    if let Some((at, after)) = found.or_else(|| colons().next_back()) {
        return Some((line[..at].into(), after.into(), is_clock_colon(line, at)));
    }
    let separator = CELL_SEPARATORS.into_iter().chain(['=']).find(|&separator| line.contains(separator))?;
    let [name, score] = cells(line, separator).try_into().ok()?;
    Some((name, score, false))
}

/// Whether the colon at this place is one of a word such as `12:30` or `1:02:03`.
fn is_clock_colon(line: &str, at: usize) -> bool {
    let is_clock_part = |c: char| c.is_ascii_digit() || c == ':';
    let (before, after) = (line[..at].trim_end_matches(is_clock_part), line[at..].trim_start_matches(is_clock_part));
    let mut parts = line[before.len()..line.len() - after.len()].split(':');
    let has_hours = parts.next().is_some_and(|hours| (1..=2).contains(&hours.len()));
    has_hours && parts.all(|part| part.len() == 2) && !before.ends_with(char::is_alphabetic)
}

/// Takes away the quotes that a spreadsheet puts around a cell.
fn unquoted(text: &str) -> String {
    let inside = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    inside
        .filter(|inside| !inside.replace("\"\"", "").contains('"'))
        .map_or(text.into(), |inside| inside.replace("\"\"", "\""))
}
