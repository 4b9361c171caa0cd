//! Brings in the `name:score` lines that older games keep.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rusqlite::params;

use super::{Database, database::Result};
use crate::{
    files::modes::Mode,
    record::Outcome,
    rules::{MAX_SEED, Measure, quoted},
    text::player::Player,
};

pub const MAX_IMPORT_BYTES: u64 = 16 << 20;

/// A line that cannot be read: its number, and why.
pub type BadLine = (usize, String);

pub fn parse_score_lines(text: &str) -> std::result::Result<Vec<(Player, u64)>, BadLine> {
    let text = text.replace("\r\n", "\n");
    // Files that were joined carry a byte-order mark at each seam, and DOS files end in Ctrl-Z.
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}');
    let lines = text.split(['\n', '\r']).map(|line| line.trim_matches(is_padding)).zip(1..);
    let parse = |(line, number): (&str, usize)| {
        parse_line(line).map_err(|cause| (number, format!("{}: {cause}", quoted(line))))
    };
    lines.filter(|(line, _)| !line.is_empty()).map(parse).collect()
}

fn parse_line(line: &str) -> std::result::Result<(Player, u64), String> {
    let (name, score) = line.rsplit_once([':', '：']).ok_or("a line is name:score, and this one has no colon")?;
    let to_ascii =
        |c: char| if ('０'..='９').contains(&c) { char::from((c as u32 - '０' as u32) as u8 + b'0') } else { c };
    let digits: String = score.trim().chars().map(to_ascii).collect();
    let score = digits.parse().ok().filter(|&score| score <= MAX_SEED);
    Ok((
        Player::named(name)?,
        score.ok_or(format!("the score must be a whole number from 0 to {MAX_SEED}, in digits alone"))?,
    ))
}

impl Database {
    /// Adds the lines that are not there yet, and says how many. A line that stands twice is two games,
    /// so a file that has grown adds only its new lines.
    pub fn import_scores(&self, mode: &Mode, lines: &[(Player, u64)]) -> Result<usize> {
        let transaction = self.writing()?;
        let table = self.ensure_table(&mode.id, &mode.rules)?;
        let query = "SELECT imported_as, score, count(*) FROM games
                     WHERE finished = 1 AND rule_set = ? AND imported_as IS NOT NULL GROUP BY 1, 2";
        let counts = self.rows(query, [table], |row| Ok(((row.get(0)?, row.get::<_, i64>(1)? as u64), row.get(2)?)))?;
        let mut unmatched: BTreeMap<(Player, u64), u32> = counts.into_iter().collect();
        let (mut added, date) = (0, Timestamp::now().as_millisecond());
        for line @ (player, score) in lines {
            if let Some(count) = unmatched.get_mut(line).filter(|count| **count > 0) {
                *count -= 1;
                continue;
            }
            self.ensure_player(player)?;
            let standing = Outcome { score: *score, ..Outcome::default() }.standing(Measure::Score);
            let insert = "INSERT INTO games (player, imported_as, rule_set, finished, ranked, standing, score, date)
                          VALUES (?1, ?1, ?2, 1, 1, ?3, ?4, ?5)";
            added += self.sql.prepare_cached(insert)?.execute(params![player, table, standing, *score as i64, date])?;
        }
        transaction.commit()?;
        Ok(added)
    }
}
