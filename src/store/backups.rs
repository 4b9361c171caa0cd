//! The rotating backups of the database, and the journals of what was played after each.
//!
//! Backup `n` with the journals from `n` on holds every game that has ended, so a copy need not be made after each.

use std::{
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{Database, error::Result};
use crate::platform::{
    clock::now_utc,
    files::{self, File},
};

const KEPT_BACKUPS: usize = 3;
const BACKUP: &str = "db";
const JOURNAL: &str = "jsonl";
/// An empty file, numbered by its process, that stands while a game is being played. A game joins the journal only when
/// it ends or is left, so one of these between games means that a crash has left a game out.
const IN_PLAY: &str = "playing";

/// The folder of one database's backups. They are numbered, because a clock can go back.
pub(super) struct Backups(PathBuf);

impl Backups {
    pub fn of(database: &Path) -> Self {
        Self(database.with_file_name("backups"))
    }

    fn path(&self, number: u32, extension: &str) -> PathBuf {
        self.0.join(format!("minowell-{number}.{extension}"))
    }

    /// The numbers of the files of one kind, lowest first.
    fn numbers(&self, extension: &str) -> Vec<u32> {
        let number = |name: &str| {
            name.strip_prefix("minowell-")?.strip_suffix(extension)?.strip_suffix('.')?.parse::<u32>().ok()
        };
        let entries = files::read_dir(&self.0).into_iter().flatten().flatten();
        let mut numbers: Vec<u32> = entries.filter_map(|file| number(file.file_name().to_str()?)).collect();
        numbers.sort_unstable();
        numbers
    }

    /// The highest number in use. It is 0 before the first backup.
    fn latest_number(&self) -> u32 {
        self.numbers(BACKUP).into_iter().chain(self.numbers(JOURNAL)).max().unwrap_or(0)
    }

    pub fn is_empty(&self) -> bool {
        self.numbers(BACKUP).is_empty() && self.numbers(JOURNAL).is_empty()
    }

    /// Each backup's number and file.
    pub fn newest_first(&self) -> Vec<(u32, PathBuf)> {
        self.numbers(BACKUP).into_iter().rev().map(|number| (number, self.path(number, BACKUP))).collect()
    }

    /// The journals of what was stored after this backup, oldest first.
    pub fn journals_after(&self, backup: u32) -> Vec<PathBuf> {
        let later = self.numbers(JOURNAL).into_iter().filter(|&number| number >= backup);
        later.map(|number| self.path(number, JOURNAL)).collect()
    }

    /// Adds a line to the latest journal. It begins with its line break, so one that was cut short spoils no other.
    pub fn add_to_journal(&self, line: &str) -> Result<()> {
        Ok(self.open_journal(self.latest_number())?.write_all(format!("\n{line}").as_bytes())?)
    }

    /// Notes whether this process has a game that the journal lacks.
    pub fn mark_in_play(&self, is_in_play: bool) -> Result<()> {
        let mark = self.path(std::process::id(), IN_PLAY);
        if is_in_play {
            files::create_dir_all(&self.0)?;
            File::create(mark)?;
        } else {
            files::remove_file(mark)?;
        }
        Ok(())
    }

    /// Begins the journal of the next backup, which is due until it has been made.
    pub fn begin_next(&self) -> Result<u32> {
        let number = self.latest_number().saturating_add(1);
        self.open_journal(number)?;
        Ok(number)
    }

    fn open_journal(&self, number: u32) -> Result<File> {
        files::create_dir_all(&self.0)?;
        Ok(File::options().create(true).append(true).open(self.path(number, JOURNAL))?)
    }

    /// Whether the latest journal lacks its backup, or has games and follows one that is at least this old. A
    /// backup is also due after a crash in play.
    pub fn is_due(&self, after: Duration) -> bool {
        if !self.numbers(IN_PLAY).is_empty() {
            return true;
        }
        let number = self.latest_number();
        let Ok(backup) = files::metadata(self.path(number, BACKUP)) else { return true };
        let has_news = files::metadata(self.path(number, JOURNAL)).is_ok_and(|journal| journal.len() > 0);
        // A backup from the future was made before the clock went back, and may be of any age.
        let age = files::modified(&backup).and_then(|made| Duration::try_from(now_utc().duration_since(made)).ok());
        has_news && age.is_none_or(|age| age >= after)
    }

    fn remove_old(&self) {
        let Some(&oldest_kept) = self.numbers(BACKUP).iter().rev().take(KEPT_BACKUPS).min() else { return };
        for extension in [BACKUP, JOURNAL] {
            for number in self.numbers(extension).into_iter().take_while(|&number| number < oldest_kept) {
                files::remove_file(self.path(number, extension)).ok();
            }
        }
    }
}

impl Database {
    /// Makes a backup, and removes the oldest. A copy that is damaged is not kept, and so displaces no good one.
    pub fn back_up(&self) -> Result<()> {
        let backups = Backups::of(self.path());
        let _turn = super::locks::wait_for_turn(self.path(), "backup")?;
        let number = backups.begin_next()?;
        let marks = backups.numbers(IN_PLAY);
        self.copy_to(&backups.0.join("partial"), &backups.path(number, BACKUP))?;
        backups.remove_old();
        for process in marks {
            files::remove_file(backups.path(process, IN_PLAY)).ok();
        }
        Ok(())
    }
}
