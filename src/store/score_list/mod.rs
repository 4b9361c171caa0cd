//! Reads the lists of scores that older games and spreadsheets keep. `docs/command-line.md` has the rules.

mod columns;
mod line;
mod values;

use jiff::Timestamp;

use self::{
    columns::Columns,
    line::parse_line,
    values::{date_in_cell, leading_score, without_date},
};
use crate::{rules::quoted, text::player::Player};

pub const MAX_IMPORT_BYTES: u64 = 16 << 20;
/// The longest line, in bytes.
const MAX_LINE: usize = 1000;
const TOTAL_NAMES: [&str; 4] = ["total", "sum", "合计", "总计"];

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
    let lines = lines.filter(|(line, _)| line.contains(|c: char| c.is_alphanumeric() || c.is_control()));
    let (mut file, mut columns, mut first_skipped) = (ScoreFile::default(), None, None);
    let has_colon = |line: &str| line.contains([':', '：']);
    let (with_colons, all) = (lines.clone().filter(|(line, _)| has_colon(line)).count(), lines.clone().count());
    let mut sum = 0_u64;
    for (line, number) in lines {
        let remark = |remark: &str| (number, format!("{}: {remark}", quoted(line)));
        if line.len() > MAX_LINE {
            return Err(remark(&format!("a line has at most {MAX_LINE} bytes")));
        }
        let table = columns.as_ref().filter(|columns: &&Columns| !columns.are_name_and_score() && columns.is_row(line));
        match table.map_or_else(|| parse_line(line), |columns| parse_row(line, columns)) {
            Ok((line, _)) if file.scores.len() > 1 && line.score == sum && is_total(&line.player) => {
                file.warnings.push(remark("it is the sum of the lines above, and is passed over"));
            }
            // Above `name:score` lines, `High scores, 2019` is a title and not a pair of cells.
            Ok(_) if file.scores.is_empty() && columns.is_none() && !has_colon(line) && 2 * with_colons >= all => {
                file.warnings.push(remark("it is taken for a heading"));
            }
            Ok((line, warning)) => {
                sum = sum.saturating_add(line.score);
                file.scores.push(line);
                file.warnings.extend(warning.as_deref().map(remark));
            }
            Err(cause) => {
                let header = Columns::of_header(line);
                if header.is_none()
                    && (table.is_some() || !is_heading(line, file.scores.is_empty() && columns.is_none()))
                {
                    return Err(remark(&cause));
                }
                let cause = if header.is_some() { "the file has a header and no scores" } else { &cause };
                first_skipped.get_or_insert_with(|| remark(cause));
                file.warnings.push(remark("it is taken for a heading"));
                columns = header.or(columns);
            }
        }
    }
    first_skipped.filter(|_| file.scores.is_empty()).map_or(Ok(file), Err)
}

fn is_total(player: &Player) -> bool {
    TOTAL_NAMES.iter().any(|total| total.eq_ignore_ascii_case(player.as_str()))
}

fn parse_row(line: &str, columns: &Columns) -> Result<(ScoreLine, Option<String>), String> {
    let row = columns.row(line)?;
    let (score, rest) = leading_score(&row.score)?;
    let date = date_in_cell(&row.date);
    let warning = if !rest.is_empty() {
        Some(format!("the score is taken to be {score}"))
    } else if date.is_none() && !row.date.is_empty() {
        Some("the date is not clear, so today's is used; write it as 2019-05-01".into())
    } else {
        None
    };
    Ok((ScoreLine { player: Player::named(&row.name)?, score, date }, warning))
}

/// Whether a line that has no readable score is a title, a header or a comment, and not a score with a slip in it.
fn is_heading(line: &str, is_before_scores: bool) -> bool {
    let (line, _) = without_date(line);
    let has_digit = |text: &str| text.contains(char::is_numeric);
    let is_prose = |c: char| c.is_alphabetic() || c == '/';
    line.starts_with('#')
        || line.starts_with("//")
        || match line.rsplit_once([':', '：']) {
            Some((_, after)) => is_before_scores && (!has_digit(after) || after.contains(is_prose)),
            None => is_before_scores || !has_digit(&line),
        }
}
