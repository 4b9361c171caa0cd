//! Stores the scores that an older game kept.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rusqlite::params;

use super::{Database, ScoreLine, error::Result};
use crate::{files::modes::Mode, record::Outcome, rules::Measure, text::player::Player};

impl Database {
    /// Adds the lines that are not there yet, and says how many. A line that stands twice is two games,
    /// so a file that has grown adds only its new lines.
    pub fn import_scores(&self, mode: &Mode, lines: &[ScoreLine]) -> Result<usize> {
        let transaction = self.writing()?;
        let table = self.ensure_table(&mode.id, &mode.rules)?;
        let query = "SELECT imported_as, score, count(*) FROM games
                     WHERE finished = 1 AND rule_set = ? AND imported_as IS NOT NULL GROUP BY 1, 2";
        let counts = self.rows(query, [table], |row| Ok(((row.get(0)?, row.get::<_, i64>(1)? as u64), row.get(2)?)))?;
        let mut unmatched: BTreeMap<(Player, u64), u32> = counts.into_iter().collect();
        let (mut added, now) = (0, Timestamp::now());
        for ScoreLine { player, score, date } in lines {
            if let Some(count) = unmatched.get_mut(&(player.clone(), *score)).filter(|count| **count > 0) {
                *count -= 1;
                continue;
            }
            self.ensure_player(player)?;
            let standing = Outcome { score: *score, ..Outcome::default() }.standing(Measure::Score);
            let date = date.unwrap_or(now).as_millisecond();
            let insert = "INSERT INTO games (player, imported_as, rule_set, finished, ranked, standing, score, date)
                          VALUES (?1, ?1, ?2, 1, 1, ?3, ?4, ?5)";
            added += self.sql.prepare_cached(insert)?.execute(params![player, table, standing, *score as i64, date])?;
        }
        transaction.commit()?;
        Ok(added)
    }
}
