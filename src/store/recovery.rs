//! Rebuilds a database that is missing or damaged, from the newest good backup and the journals after it.

use std::{
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
};

use super::{
    Database, StoreError,
    backups::Backups,
    database::BUSY_TIMEOUT,
    database_files::{self, aside_path, is_missing},
    error::Result,
    locks::wait_for_turn,
    rescue::Batch,
};
use crate::{
    platform::files,
    text::{locale::Locale, terminal::warn},
};

/// An accident to the database file. Saving goes on after each of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// It was deleted or moved away, and has been put back.
    Deleted,
    /// Another file took its place, and is now used.
    Replaced,
    /// It has been set aside, and rebuilt from a backup.
    Damaged,
    /// It has been set aside, and no backup could be used.
    DamagedWithNoBackup,
}

impl Mishap {
    /// The news, in the player's language.
    pub fn in_words(self, locale: &Locale) -> String {
        locale.text(match self {
            Self::Deleted => "notice-database-put-back",
            Self::Replaced => "notice-database-replaced",
            Self::Damaged => "notice-database-restored",
            Self::DamagedWithNoBackup => "notice-database-new",
        })
    }
}

/// Rebuilds the database at `path` if it is missing and has backups.
pub(super) fn restore_if_missing(path: &Path) -> Result<Option<Mishap>> {
    if !is_missing(path) || Backups::of(path).is_empty() {
        return Ok(None);
    }
    let _turn = wait_for_turn(path, "recovery")?;
    if !is_missing(path) {
        return Ok(None);
    }
    let rebuilt = rebuild(path)?;
    database_files::install(&rebuilt.path, path)?;
    warn(format_args!("{}: it was missing, and has been rebuilt from {}", path.display(), rebuilt.source()));
    Ok(Some(Mishap::Deleted))
}

/// Sets the database at `path` aside if it is damaged, and rebuilds it. Another process may just have done so.
pub(super) fn replace_if_damaged(path: &Path) -> Result<Option<Mishap>> {
    let _turn = wait_for_turn(path, "recovery")?;
    let checked = Database::open_if_there(path).and_then(|database| database.check_with_indexes());
    let Err(damage @ StoreError::Damaged(_)) = checked else { return checked.map(|()| None) };
    let rebuilt = rebuild(path)?;
    let aside = aside_path(path, "damaged");
    database_files::rename(path, &aside)?;
    database_files::install(&rebuilt.path, path)?;
    let file = path.display();
    let aside = aside.display();
    warn(format_args!("{file}: {damage}; it is kept as {aside}, and has been rebuilt from {}", rebuilt.source()));
    Ok(Some(if rebuilt.backup.is_some() { Mishap::Damaged } else { Mishap::DamagedWithNoBackup }))
}

/// Keeps a database that has been taken away while it was open: at its old path, or beside the file that is now there.
pub(super) fn keep_orphan(orphan: &Database) -> Result<Mishap> {
    let path = orphan.path();
    let _turn = wait_for_turn(path, "recovery")?;
    let (mishap, kept) = if is_missing(path) {
        (Mishap::Deleted, path.into())
    } else {
        (Mishap::Replaced, aside_path(path, "replaced"))
    };
    orphan.copy_to(&path.with_added_extension("partial"), &kept)?;
    // The backups have gone too, or are of the other file.
    Backups::of(path).begin_next().ok();
    match mishap {
        Mishap::Deleted => warn(format_args!("{}: it was deleted or moved, and has been put back", path.display())),
        _ => warn(format_args!("{}: it was replaced; the old one is kept as {}", path.display(), kept.display())),
    }
    Ok(mishap)
}

/// A whole database that is ready to take another's place.
struct Rebuilt {
    path: PathBuf,
    backup: Option<PathBuf>,
}

impl Rebuilt {
    fn source(&self) -> String {
        match &self.backup {
            Some(backup) => format!("{} and the games played since", backup.display()),
            None => "the latest games alone, because there is no good backup".into(),
        }
    }
}

fn rebuild(database: &Path) -> Result<Rebuilt> {
    let backups = Backups::of(database);
    let path = database.with_added_extension("partial");
    let build = |number: u32, backup: Option<PathBuf>| {
        let built = build(&path, backup.as_deref(), &backups.journals_after(number));
        built.inspect_err(|_| database_files::remove(&path)).map(|()| Rebuilt { path: path.clone(), backup })
    };
    for (number, backup) in backups.newest_first() {
        match build(number, Some(backup)) {
            Err(StoreError::Damaged(_)) => {}
            built => return built,
        }
    }
    build(0, None)
}

fn build(path: &Path, backup: Option<&Path>, journals: &[PathBuf]) -> Result<()> {
    database_files::remove(path);
    if let Some(backup) = backup {
        // SQLite would take an empty file for a new database.
        if io::copy(&mut files::File::open(backup)?, &mut files::File::create(path)?)? == 0 {
            return Err(StoreError::Damaged("the backup is empty".into()));
        }
    }
    let database = Database::create_or_open(path, BUSY_TIMEOUT)?;
    database.check_with_indexes()?;
    // The file is flushed once, when it is installed.
    database.sql.pragma_update(None, "synchronous", "OFF")?;
    for journal in journals {
        for line in BufReader::new(files::File::open(journal)?).split(b'\n') {
            let Ok(batch) = Batch::parse(&line?) else { continue };
            match batch.store(&database) {
                // The copy of the game that is playing it stores it again by itself.
                Err(StoreError::InUse(_)) => {}
                stored => stored?,
            }
        }
    }
    database.empty_log()
}

impl Database {
    /// Opens the database for a command that writes. One that is damaged is set aside and rebuilt first.
    pub fn open_checked(path: &Path) -> Result<Self> {
        let open = || Self::open(path).and_then(|database| database.check().map(|()| database));
        match open() {
            Err(StoreError::Damaged(_)) => {
                replace_if_damaged(path).map_err(|error| error.diagnosed(path))?;
                open()
            }
            opened => opened,
        }
    }

    /// Answers a query for a command that only reads. If it meets damage, the database is rebuilt and asked again.
    /// Without a backup the damage is the answer: an empty list would be a false one.
    pub fn read<T>(path: &Path, query: impl Fn(&Self) -> Result<T>) -> Result<T> {
        let ask = || query(&Self::open_existing(path, BUSY_TIMEOUT)?);
        match ask() {
            Err(damage @ StoreError::Damaged(_)) if !Backups::of(path).is_empty() => {
                replace_if_damaged(path).map_err(|_| damage)?;
                ask()
            }
            answer => answer,
        }
    }
}
