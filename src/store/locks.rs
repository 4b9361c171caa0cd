//! Keeps two copies of the program from writing one game, or from doing one chore at once.

use std::path::{Path, PathBuf};

use rusqlite::OptionalExtension;

use super::{Database, GameId, StoreError, error::Result};
use crate::platform::files::{self, File, TryLockError};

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
        files::remove_file(path).ok();
    }
}

fn lock_path(database: &Path, name: &str) -> PathBuf {
    database.with_file_name("locks").join(name)
}

/// A file to hold a lock on. The system frees such a lock however its process ends.
fn lock_file(path: &Path) -> Result<File> {
    path.parent().map_or(Ok(()), files::create_dir_all)?;
    let writable = File::options().create(true).truncate(false).write(true).open(path);
    // In a read-only folder, a file that is there can still be locked.
    Ok(writable.or_else(|error| File::open(path).map_err(|_| error))?)
}

/// Waits until no other thread or process is doing this chore on the database. The turn lasts until the file is dropped.
pub(super) fn wait_for_turn(database: &Path, chore: &str) -> Result<File> {
    let file = lock_file(&lock_path(database, chore))?;
    file.lock()?;
    Ok(file)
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
        let path = lock_path(self.path(), &format!("game-{game}"));
        let file = lock_file(&path)?;
        match file.try_lock() {
            Ok(()) => Ok(SaveLock { game, _file: file, path }),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse(game)),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}
