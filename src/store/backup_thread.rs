//! Decides when the window makes a backup, and makes it where neither a frame nor a save waits for it.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use super::{Database, backups::Backups, error::Result};
use crate::platform::{
    clock::Instant,
    files,
    threads::{self, JoinHandle},
};

/// No backup begins while the window is still starting.
const AFTER_START: Duration = Duration::from_secs(3);
const LOOK_EVERY: Duration = Duration::from_secs(2);
const AFTER_FAILURE: Duration = Duration::from_secs(10 * 60);
const ONCE_A_DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// A database up to this size is copied too quickly for closing to feel slow.
const SMALL_BYTES: u64 = 32 * 1024 * 1024;

/// The backup that is being made, and when the next may begin.
pub(super) struct BackupThread {
    database: PathBuf,
    running: Option<JoinHandle<Result<()>>>,
    next_look: Instant,
}

impl BackupThread {
    pub fn new(database: &Path) -> Self {
        Self { database: database.into(), running: None, next_look: Instant::now() + AFTER_START }
    }

    /// Called between games. It never waits.
    pub fn start_if_due(&mut self) {
        if let Some(ended) = self.running.take_if(|thread| thread.is_finished())
            && !matches!(ended.join(), Ok(Ok(())))
        {
            self.next_look = Instant::now() + AFTER_FAILURE;
        }
        if self.running.is_some() || Instant::now() < self.next_look {
            return;
        }
        self.next_look = Instant::now() + LOOK_EVERY;
        if Backups::of(&self.database).is_due(ONCE_A_DAY) {
            let database = self.database.clone();
            self.running = Some(threads::spawn("backup", move || back_up(&database)));
        }
    }

    /// Brings the backup of a small database up to date. That of a large one waits for the next start.
    pub fn close(&mut self) {
        if files::metadata(&self.database).is_ok_and(|file| file.len() <= SMALL_BYTES) {
            self.running.take().map(JoinHandle::join);
            if Backups::of(&self.database).is_due(Duration::ZERO) {
                back_up(&self.database).ok();
            }
        }
    }
}

fn back_up(database: &Path) -> Result<()> {
    Database::open_if_there(database)?.back_up()
}
