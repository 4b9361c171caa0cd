//! Adds inputs to a stored game, and takes its last ones away.

use rusqlite::{OptionalExtension, params};

use super::{Database, GameId, StoreError, error::Result};
use crate::{record::words, rules::Timed};

/// An undo rewrites one row, so no row is long.
const MAX_INPUTS_IN_A_ROW: usize = 256;

impl Database {
    pub(super) fn add_inputs(&self, game: GameId, board: usize, inputs: &[Timed]) -> Result<()> {
        let mut insert = self.sql.prepare_cached("INSERT INTO inputs (game, board, words) VALUES (?, ?, ?)")?;
        for row in inputs.chunks(MAX_INPUTS_IN_A_ROW) {
            insert.execute(params![game.0, board as i64, words::write(row)])?;
        }
        Ok(())
    }

    pub(super) fn remove_last_inputs(&self, game: GameId, board: usize, mut count: usize) -> Result<()> {
        let delete = "DELETE FROM inputs WHERE id = (SELECT id FROM inputs WHERE game = ? AND board = ? ORDER BY id DESC LIMIT 1)
                      RETURNING words";
        while count > 0 {
            let row = self.sql.prepare_cached(delete)?.query_row([game.0, board as i64], |row| row.get::<_, String>(0));
            let inputs = words::parse(&row.optional()?.ok_or(StoreError::NoSuchGame(game))?);
            let inputs = inputs.map_err(|cause| StoreError::BadRecord(format!("game {game}: {cause}")))?;
            self.add_inputs(game, board, &inputs[..inputs.len().saturating_sub(count)])?;
            count = count.saturating_sub(inputs.len());
        }
        Ok(())
    }
}
