//! A database as files: the main one, and the log and its index that SQLite keeps beside it.

use std::{
    io,
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use crate::platform::files::{self, FileId};

const LOG: &str = "-wal";
const ENDINGS: [&str; 3] = ["", LOG, "-shm"];

fn with_ending(database: &Path, ending: &str) -> PathBuf {
    let mut path = database.as_os_str().to_owned();
    path.push(ending);
    path.into()
}

pub(super) fn log_path(database: &Path) -> PathBuf {
    with_ending(database, LOG)
}

/// Whether the log holds writes that the main file may lack.
pub(super) fn has_log(database: &Path) -> bool {
    files::metadata(log_path(database)).is_ok_and(|log| log.len() > 0)
}

/// Whether the file is gone or empty. One that cannot be looked at may still be there.
pub(super) fn is_missing(database: &Path) -> bool {
    match files::metadata(database) {
        Ok(file) => file.len() == 0,
        Err(error) => matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory),
    }
}

pub(super) fn remove(database: &Path) {
    for ending in ENDINGS {
        files::remove_file(with_ending(database, ending)).ok();
    }
}

/// Moves a database with its log.
pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    files::rename(from, to)?;
    if has_log(from) { files::rename(log_path(from), log_path(to)) } else { Ok(()) }
}

/// Puts a closed database at `to`, whole or not at all. A log that was left there would be applied to it, so that goes.
pub(super) fn install(from: &Path, to: &Path) -> io::Result<()> {
    flush(from)?;
    remove(to);
    files::rename(from, to)
}

/// Returns when the file is on the disk.
pub(super) fn flush(file: &Path) -> io::Result<()> {
    files::File::options().write(true).open(file)?.sync_all()
}

/// A free name beside the database, such as `minowell.db.damaged-1`.
pub(super) fn aside_path(database: &Path, reason: &str) -> PathBuf {
    let mut paths = (1..=u32::MAX).map(|number| database.with_added_extension(format!("{reason}-{number}")));
    paths.find(|path| !files::exists(path)).expect("no folder holds that many files")
}

/// A file's length and when it was last written, which show that it has changed. None if it is not there.
pub(super) type SizeAndDate = Option<(u64, Timestamp)>;

pub(super) fn size_and_date(path: &Path) -> SizeAndDate {
    let file = files::metadata(path).ok()?;
    Some((file.len(), files::modified(&file)?))
}

/// The id of each of a database's files, the main one first.
pub(super) type FileIds = [Option<FileId>; 3];

/// The ids of a database's files. They are not opened for this: closing one would end this process's SQLite locks on it.
pub(super) fn file_ids(database: &Path) -> FileIds {
    ENDINGS.map(|ending| files::metadata(with_ending(database, ending)).ok().map(|file| FileId::of(&file)))
}
