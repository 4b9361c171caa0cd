//! Moves the database out of the folder in which an earlier release kept it: on Windows, the roaming profile.

use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::{
    StoreError,
    database_files::{self, aside_path, flush, has_log, is_missing, log_path},
    error::Result,
    locks::wait_for_turn,
};
use crate::{
    files::{
        folders::Folders,
        rescue::{RescueFile, RescueFolders, remove_rescue_file},
    },
    platform::files,
    text::terminal::warn,
};

/// Gives the folders to use. If the database cannot be moved now, it is used where it is, and the next start tries again.
pub fn with_database_moved(folders: Folders) -> Folders {
    let former = folders.as_first_released();
    let path = folders.database();
    if former.database() == path {
        return folders;
    }
    match move_database(&former.database(), &path) {
        Ok(()) => folders,
        Err(error) => {
            warn(format_args!("{}: it cannot be moved to {}: {error}", former.database().display(), path.display()));
            if is_missing(&path) { former } else { folders }
        }
    }
}

fn move_database(from: &Path, to: &Path) -> Result<()> {
    if is_missing(from) && RescueFolders::of(from).waiting().is_empty() {
        return Ok(());
    }
    let _turn = wait_for_turn(to, "recovery")?;
    if !is_missing(from) {
        refuse_if_open(from)?;
        if is_missing(to) {
            move_files(from, to)?;
        } else {
            // An earlier release has been run since the move, here or on another computer.
            let aside = aside_path(to, "roaming");
            move_files(from, &aside)?;
            warn(format_args!("{}: {} is used; this one is kept as {}", from.display(), to.display(), aside.display()));
        }
        files::remove_dir_all(from.with_file_name("locks")).ok();
    }
    for rescued in RescueFolders::of(from).waiting() {
        RescueFile::new(to).write(&files::read(&rescued)?)?;
        remove_rescue_file(&rescued);
    }
    Ok(())
}

/// A running game would go on writing to the old file. Any other fault, such as damage, moves with the file.
fn refuse_if_open(database: &Path) -> Result<()> {
    let locked = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE).and_then(|sql| {
        sql.busy_timeout(std::time::Duration::ZERO)?;
        sql.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
    });
    match locked.map_err(StoreError::from) {
        Err(StoreError::Locked) => Err(StoreError::Locked),
        _ => Ok(()),
    }
}

/// The folders may be on two drives, so it copies. The old files go only once the new ones are whole and on the disk.
fn move_files(from: &Path, to: &Path) -> Result<()> {
    let partial = to.with_added_extension("partial");
    let copy = |from: &Path, to: &Path| files::copy(from, to).and_then(|_| flush(to));
    let move_all = || {
        database_files::remove(to);
        copy(from, &partial)?;
        if has_log(from) {
            copy(&log_path(from), &log_path(to))?;
        }
        files::rename(&partial, to)?;
        files::remove_file(from)
    };
    if let Err(error) = move_all() {
        database_files::remove(&partial);
        if files::exists(from) {
            database_files::remove(to);
        }
        return Err(error.into());
    }
    database_files::remove(from);
    Ok(())
}
