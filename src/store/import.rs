//! Stores the scores that an older game kept.

use std::collections::BTreeMap;

use jiff::Timestamp;
use rusqlite::params;

use super::{Database, ScoreLine, error::Result};
use crate::{files::modes::Mode, platform::clock::now_utc, record::Outcome, rules::Measure, text::player::Player};

const SECOND: i64 = 1000;
/// Time zones differ by whole quarters of an hour. A file that is read again in another has its dates moved by that.
const QUARTER_HOUR: i64 = 15 * 60 * SECOND;
/// Just short of a day that has lost an hour to summer time, so that games on two days stay two.
const MOST_QUARTERS: i64 = 23 * 4 - 1;

/// The stored games of one name and score that no line has been matched with, counted by their dates. A game whose
/// line had no date stands under None.
#[derive(Default)]
struct Unmatched(BTreeMap<Option<i64>, u32>);

impl Unmatched {
    fn take(&mut self, date: Option<i64>) -> bool {
        let Some(count) = self.0.get_mut(&date) else { return false };
        *count -= 1;
        if *count == 0 {
            self.0.remove(&date);
        }
        true
    }

    fn take_other_zone(&mut self, date: Option<i64>) -> bool {
        let Some(date) = date else { return false };
        (-MOST_QUARTERS..=MOST_QUARTERS).any(|quarters| self.take(Some(date + quarters * QUARTER_HOUR)))
    }

    /// Where the line or the game has no date, nothing tells them apart.
    fn take_undated(&mut self, date: Option<i64>) -> bool {
        match date {
            Some(_) => self.take(None),
            None => self.0.keys().next().copied().is_some_and(|first| self.take(first)),
        }
    }
}

/// The date of a game whose line has none. A line's date is whole seconds and this one never is, which tells them apart.
fn date_of_import() -> i64 {
    now_utc().as_millisecond() | 1
}

impl Database {
    /// Adds the lines that are not there yet, and says how many. A line that stands twice is two games,
    /// so a file that has grown adds only its new lines.
    pub fn import_scores(&self, mode: &Mode, lines: &[ScoreLine]) -> Result<usize> {
        let transaction = self.writing()?;
        let table = self.ensure_table(&mode.id, &mode.rules)?;
        let new = self.new_lines(table, lines)?;
        let now = date_of_import();
        for ScoreLine { player, score, date } in &new {
            self.ensure_player(player)?;
            let standing = Outcome { score: *score, ..Outcome::default() }.standing(Measure::Score);
            let date = date.map_or(now, Timestamp::as_millisecond);
            let insert = "INSERT INTO games (player, imported_as, rule_set, finished, ranked, standing, score, date)
                          VALUES (?1, ?1, ?2, 1, ?4 > 0, ?3, ?4, ?5)";
            self.sql.prepare_cached(insert)?.execute(params![player, table, standing, *score as i64, date])?;
        }
        transaction.commit()?;
        Ok(new.len())
    }

    /// The lines that match no stored game. Each stored game matches one line, and the surest matches are made first.
    fn new_lines<'a>(&self, table: i64, lines: &'a [ScoreLine]) -> Result<Vec<&'a ScoreLine>> {
        let query = "SELECT imported_as, score, date FROM games WHERE finished = 1 AND rule_set = ? AND imported_as IS NOT NULL";
        let mut stored: BTreeMap<(Player, u64), Unmatched> = BTreeMap::new();
        for (player, score, date) in self.rows(query, [table], |row| <(Player, i64, i64)>::try_from(row))? {
            let date = (date % SECOND == 0).then_some(date);
            *stored.entry((player, score as u64)).or_default().0.entry(date).or_default() += 1;
        }
        let mut new: Vec<&ScoreLine> = lines.iter().collect();
        for take in [Unmatched::take, Unmatched::take_other_zone, Unmatched::take_undated] {
            new.retain(|line| {
                let games = stored.get_mut(&(line.player.clone(), line.score));
                !games.is_some_and(|games| take(games, line.date.map(Timestamp::as_millisecond)))
            });
        }
        Ok(new)
    }
}
