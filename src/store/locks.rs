//! Keeps two copies of the program from writing one game.

use std::{
    fs::{self, File, TryLockError},
    path::PathBuf,
};

use rusqlite::OptionalExtension;

use super::{Database, GameId, StoreError, error::Result};

/// The right to write one unfinished game. No two processes hold it at once.
pub struct SaveLock {
    pub game: GameId,
    _file: File,
    path: PathBuf,
}

impl SaveLock {
    /// Removes the lock's file. That is safe only for a game that can no longer be continued: otherwise two processes
    /// could lock two files of one name.
    pub(super) fn remove(self) {
        let path = self.path.clone();
        drop(self);
        fs::remove_file(path).ok();
    }
}

impl Database {
    /// Takes the right to continue or discard an unfinished game.
    pub fn claim(&self, id: GameId) -> Result<SaveLock> {
        let lock = self.lock(id)?;
        let finished =
            self.sql.query_row("SELECT finished FROM games WHERE id = ?", [id.0], |row| row.get(0)).optional()?;
        if finished == Some(false) {
            return Ok(lock);
        }
        lock.remove();
        Err(if finished.is_some() { StoreError::Finished(id) } else { StoreError::NoSuchGame(id) })
    }

    pub(super) fn lock(&self, game: GameId) -> Result<SaveLock> {
        let name = format!("game-{game}");
        let file = self.lock_file(&name)?;
        match file.try_lock() {
            Ok(()) => Ok(SaveLock { game, _file: file, path: self.lock_path(&name) }),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse(game)),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}
