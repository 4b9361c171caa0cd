//! Every finished game with its figures, for `minowell stats`.

use jiff::Timestamp;
use rusqlite::params;

use super::{Analysed, Database, GameId, StoredGame, error::Result, scores::date_at};
use crate::{rules::Ticks, text::player::Player};

/// Figures that had to be counted are stored after this many games, so that an interrupted run is not wasted.
const BATCH: usize = 200;

/// A finished game and its figures. A figure is None where it cannot be known.
#[derive(Clone, Debug)]
pub struct GameStats {
    pub id: GameId,
    pub date: Timestamp,
    pub player: Player,
    pub mode: String,
    pub score: u64,
    pub lines: Option<u32>,
    pub time: Option<Ticks>,
    pub pieces: Option<u32>,
    pub keys: Option<u32>,
    pub faults: Option<u32>,
    pub attack: Option<u32>,
    pub splits: Option<Vec<Ticks>>,
    pub accuracy: Option<u32>,
}

impl Database {
    /// The finished games, oldest first. A game whose figures have not been counted is played again for them.
    pub fn stats(&self, mode: Option<&str>, player: Option<&Player>) -> Result<Vec<GameStats>> {
        let query =
            "SELECT games.id, date, player, mode, score, lines, time, pieces, keys, faults, attack, splits, accuracy,
                     analysed = ?3 AND imported_as IS NULL FROM games JOIN rule_sets ON rule_sets.id = rule_set
                     WHERE finished = 1 AND mode = coalesce(?1, mode) AND player = coalesce(?2, player)
                     ORDER BY max(sequence, date), games.id";
        let mut games = self.rows(query, params![mode, player, Analysed::NotYet as u8], |row| {
            let stats = GameStats {
                id: GameId(row.get(0)?),
                date: date_at(row, 1)?,
                player: row.get(2)?,
                mode: row.get(3)?,
                score: row.get::<_, i64>(4)? as u64,
                lines: row.get(5)?,
                time: row.get(6)?,
                pieces: row.get(7)?,
                keys: row.get(8)?,
                faults: row.get(9)?,
                attack: row.get(10)?,
                splits: row.get::<_, Option<String>>(11)?.and_then(|json| serde_json::from_str(&json).ok()),
                accuracy: row.get(12)?,
            };
            Ok((stats, row.get::<_, bool>(13)?))
        })?;
        let mut uncounted: Vec<_> = games.iter_mut().filter(|(_, is_uncounted)| *is_uncounted).collect();
        // Storing them only saves time later, so a database that cannot be written is still listed.
        let mut can_store = !uncounted.is_empty() && self.check().is_ok();
        for batch in uncounted.chunks_mut(BATCH) {
            let mut counted = Vec::new();
            for (stats, _) in batch.iter_mut().map(|game| &mut **game) {
                let game = StoredGame::Played(stats.id);
                let figures = self.count_figures(game)?;
                if let Some(figures) = &figures {
                    stats.pieces = Some(figures.pieces);
                    stats.keys = figures.keys;
                    stats.faults = figures.faults;
                    stats.attack = figures.attack;
                    stats.splits = Some(figures.splits.clone());
                }
                counted.push((game, figures));
            }
            can_store = can_store && self.store_figures(&counted).is_ok();
        }
        Ok(games.into_iter().map(|(stats, _)| stats).collect())
    }
}
