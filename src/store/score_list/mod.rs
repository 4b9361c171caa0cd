//! Reads the lists of scores that older games and spreadsheets keep. `docs/command-line.md` has the rules.
//!
//! Nothing is guessed: a line that could mean two things is named, and then none of the file is read.

mod columns;
mod dates;
mod headings;
mod line;
mod rows;
mod values;

use jiff::Timestamp;

use self::{
    columns::Columns,
    dates::{DateOrder, WrittenDate, date_in_cell},
    headings::{has_colon, is_comment, is_heading, is_title, is_total},
    line::{parse_line, score_with_remark},
    rows::{Row, rows},
};
use crate::{rules::quoted, text::player::Player};

pub const MAX_IMPORT_BYTES: u64 = 16 << 20;
const MAX_ROWS: usize = 200_000;
const HEADING: &str = "it is a heading, and is passed over";

/// One game of an imported list of scores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreLine {
    pub player: Player,
    pub score: u64,
    /// When the game was played, to the second, if its line says.
    pub date: Option<Timestamp>,
}

/// A line's number, and what there is to say about it.
pub type LineRemark = (usize, String);

/// A list of scores that has been read.
#[derive(Debug, Default)]
pub struct ScoreFile {
    pub scores: Vec<ScoreLine>,
    /// What was passed over.
    pub warnings: Vec<LineRemark>,
}

/// A game as its row has it, before the other rows have settled its date.
struct WrittenGame {
    player: Player,
    score: u64,
    date: Option<WrittenDate>,
    warning: Option<String>,
}

/// Reads a list of scores. The error has every line that cannot be read for certain, in order.
pub fn parse_score_lines(text: &str) -> Result<ScoreFile, Vec<LineRemark>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if let Some((_, number)) = text.lines().zip(1..).nth(MAX_ROWS) {
        return Err(vec![(number, format!("a file has at most {MAX_ROWS} lines"))]);
    }
    let rows: Vec<Row> = rows(&text).collect();
    let with_colons = rows.iter().filter(|row| has_colon(&row.text)).count();
    let mut list = ScoreList { is_name_and_score: 2 * with_colons >= rows.len(), ..ScoreList::default() };
    for row in &rows {
        list.read(row);
    }
    list.finish()
}

fn remark(row: &Row, words: &str) -> LineRemark {
    (row.number, format!("{}: {words}", quoted(&row.text)))
}

/// A list, as far as it has been read.
#[derive(Default)]
struct ScoreList<'a> {
    /// Most of its lines have a colon.
    is_name_and_score: bool,
    /// Those of the latest header.
    columns: Option<Columns>,
    games: Vec<(&'a Row, WrittenGame)>,
    sum: u64,
    warnings: Vec<LineRemark>,
    faults: Vec<LineRemark>,
    /// Why the first row that was passed over is no game. It is the fault of a file that has none.
    first_skipped: Option<LineRemark>,
}

impl<'a> ScoreList<'a> {
    fn read(&mut self, row: &'a Row) {
        let line = row.text.as_str();
        if let Some(fault) = &row.fault {
            return self.faults.push(remark(row, fault));
        }
        let table = self.columns.as_ref().filter(|columns| !columns.are_name_and_score() && columns.is_row(line));
        let is_in_table = table.is_some();
        let is_before_scores = self.games.is_empty() && self.columns.is_none();
        let game = match table {
            Some(columns) => parse_row(line, columns),
            None if is_comment(line) => Err("it is a comment".into()),
            None => parse_line(line),
        };
        match game {
            Ok(game) if self.games.len() > 1 && game.score == self.sum && is_total(&game.player) => {
                self.warnings.push(remark(row, "it is the sum of the lines above, and is passed over"));
            }
            Ok(game)
                if is_before_scores
                    && is_title(&game.player, game.score, self.is_name_and_score && !has_colon(line)) =>
            {
                self.skip(row, "the file has a title and no scores");
            }
            Ok(game) => {
                self.sum = self.sum.saturating_add(game.score);
                self.warnings.extend(game.warning.as_deref().map(|warning| remark(row, warning)));
                self.games.push((row, game));
            }
            Err(cause) => {
                if let Some(header) = Columns::of_header(line) {
                    self.columns = Some(header);
                    self.skip(row, "the file has a header and no scores");
                } else if is_comment(line) || (!is_in_table && is_heading(line, is_before_scores)) {
                    self.skip(row, &cause);
                } else {
                    self.faults.push(remark(row, &cause));
                }
            }
        }
    }

    fn skip(&mut self, row: &Row, cause: &str) {
        self.first_skipped.get_or_insert_with(|| remark(row, cause));
        self.warnings.push(remark(row, HEADING));
    }

    fn finish(self) -> Result<ScoreFile, Vec<LineRemark>> {
        let Self { games, warnings, mut faults, first_skipped, .. } = self;
        if faults.is_empty() {
            match &games[..] {
                [] => faults.extend(first_skipped),
                [_, _, .., (row, last)] if is_total(&last.player) => {
                    faults.push(remark(
                        row,
                        "it is not the sum of the lines above: remove it, or move it up if it is a game",
                    ));
                }
                _ => {}
            }
        }
        let order = DateOrder::of(games.iter().filter_map(|(_, game)| game.date));
        let mut scores = Vec::new();
        for (row, WrittenGame { player, score, date, .. }) in games {
            match date.map(|date| order.settle(date)) {
                Some(None) => {
                    faults.push(remark(row, "the day or the month could come first: write the date as 2019-05-01"));
                }
                settled => scores.push(ScoreLine { player, score, date: settled.flatten() }),
            }
        }
        faults.sort();
        if faults.is_empty() { Ok(ScoreFile { scores, warnings }) } else { Err(faults) }
    }
}

fn parse_row(line: &str, columns: &Columns) -> Result<WrittenGame, String> {
    let row = columns.row(line)?;
    let (score, warning) = score_with_remark(&row.score)?;
    let date = date_in_cell(&row.date)?;
    let is_undated = date.is_none() && row.date.contains(char::is_alphabetic);
    let warning =
        warning.or_else(|| is_undated.then(|| format!("{} is no date, and is passed over", quoted(&row.date))));
    Ok(WrittenGame { player: Player::named(&row.name)?, score, date, warning })
}
