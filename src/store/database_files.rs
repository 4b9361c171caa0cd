//! A database as files: the main one, and the log and its index that SQLite keeps beside it.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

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
    fs::metadata(log_path(database)).is_ok_and(|log| log.len() > 0)
}

/// Whether the file is gone or empty. One that cannot be looked at may still be there.
pub(super) fn is_missing(database: &Path) -> bool {
    match fs::metadata(database) {
        Ok(file) => file.len() == 0,
        Err(error) => matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory),
    }
}

pub(super) fn remove(database: &Path) {
    for ending in ENDINGS {
        fs::remove_file(with_ending(database, ending)).ok();
    }
}

/// Moves a database with its log.
pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    if has_log(from) { fs::rename(log_path(from), log_path(to)) } else { Ok(()) }
}

/// Puts a closed database at `to`, whole or not at all. A log that was left there would be applied to it, so that goes.
pub(super) fn install(from: &Path, to: &Path) -> io::Result<()> {
    flush(from)?;
    remove(to);
    fs::rename(from, to)
}

/// Returns when the file is on the disk.
pub(super) fn flush(file: &Path) -> io::Result<()> {
    fs::File::options().write(true).open(file)?.sync_all()
}

/// A free name beside the database, such as `minowell.db.damaged-1`.
pub(super) fn aside_path(database: &Path, reason: &str) -> PathBuf {
    let mut paths = (1..=u32::MAX).map(|number| database.with_added_extension(format!("{reason}-{number}")));
    paths.find(|path| !path.exists()).expect("no folder holds that many files")
}

pub(super) type SizeAndDate = Option<(u64, SystemTime)>;

pub(super) fn size_and_date(path: &Path) -> SizeAndDate {
    fs::metadata(path).and_then(|file| Ok((file.len(), file.modified()?))).ok()
}

/// The device and inode of each of a database's files, the main one first.
pub(super) type FileIds = [Option<(u64, u64)>; 3];

/// The files are not opened for this: closing one would end this process's SQLite locks on it.
pub(super) fn file_ids(database: &Path) -> FileIds {
    ENDINGS.map(|ending| fs::metadata(with_ending(database, ending)).ok().map(|file| file_id(&file)))
}

#[cfg(unix)]
fn file_id(file: &fs::Metadata) -> (u64, u64) {
    use std::os::unix::fs::MetadataExt;
    (file.dev(), file.ino())
}

/// Windows lets nobody delete or replace a file that SQLite has open. It can only vanish with its drive.
#[cfg(not(unix))]
fn file_id(_: &fs::Metadata) -> (u64, u64) {
    (0, 0)
}
