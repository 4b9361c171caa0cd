//! The list of players, and each one's totals.

use rusqlite::params;

use super::{Database, StoreError, error::Result};
use crate::text::player::Player;

/// Sums over a player's finished games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u64,
    pub lines: u64,
    pub pieces: u64,
    pub millis: u64,
}

impl Database {
    /// All players by name, with Anonymous first.
    pub fn players(&self) -> Result<Vec<Player>> {
        self.rows("SELECT name FROM players ORDER BY name COLLATE NOCASE", [], |row| row.get(0))
    }

    /// Adds the player if they are new, and says whether they were.
    pub(super) fn ensure_player(&self, player: &Player) -> Result<bool> {
        Ok(self.sql.prepare_cached("INSERT OR IGNORE INTO players VALUES (?)")?.execute([player])? == 1)
    }

    pub fn add_player(&self, player: &Player) -> Result<()> {
        self.ensure_player(player)?.then_some(()).ok_or(StoreError::NameTaken)
    }

    /// Renames a player. Their games and progress follow the new name. So do those of Anonymous, who then begins afresh.
    pub fn rename_player(&self, from: &Player, to: &Player) -> Result<()> {
        let transaction = self.writing()?;
        self.ensure_player(from)?;
        if self.sql.execute("UPDATE OR IGNORE players SET name = ? WHERE name = ?", params![to, from])? == 0 {
            return Err(StoreError::NameTaken);
        }
        self.ensure_player(&Player::default())?;
        Ok(transaction.commit()?)
    }

    /// Deletes the player with all their games. It is refused while another copy of the game is playing one of them.
    pub fn delete_player(&self, player: &Player) -> Result<()> {
        let theirs = self.saves()?.into_iter().filter(|save| save.player == *player);
        let locks = theirs.map(|save| self.claim(save.id)).collect::<Result<Vec<_>>>()?;
        let transaction = self.writing()?;
        self.hand_over_rounds(player)?;
        self.sql.execute("DELETE FROM players WHERE name = ? AND name != ''", [player])?;
        transaction.commit()?;
        for lock in locks {
            lock.remove();
        }
        Ok(())
    }

    pub fn totals(&self, player: &Player) -> Result<Totals> {
        let query =
            "SELECT count(*), total(lines), total(pieces), total(time) FROM games WHERE player = ? AND finished = 1";
        let (games, lines, pieces, millis) =
            self.sql.query_row(query, [player], |row| <(i64, f64, f64, f64)>::try_from(row))?;
        Ok(Totals { games: games as u64, lines: lines as u64, pieces: pieces as u64, millis: millis as u64 })
    }
}
