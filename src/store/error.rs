//! Why the store could not do something, in words that name the true cause.

use std::{io, path::Path};

use rusqlite::ErrorCode;

use super::GameId;
use crate::{platform::files, text::locale::Locale};

pub type Result<T> = std::result::Result<T, StoreError>;

/// Why the database could not be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the database is damaged ({0})")]
    Damaged(String),
    /// The file is sound, but something in it is not what the game wrote.
    #[error("a stored game is damaged ({0})")]
    BadRecord(String),
    #[error("the database is from a newer version of the game, and has been left as it is")]
    Newer,
    #[error("the disk is full")]
    DiskFull,
    #[error("another program has locked the database")]
    Locked,
    #[error("the file or its folder is read-only")]
    ReadOnly,
    #[error("the folder is missing, and cannot be made")]
    NoFolder,
    #[error("the file cannot be used ({0})")]
    Unusable(String),
    #[error("there is no game {0}")]
    NoSuchGame(GameId),
    #[error("game {0} was imported, and has no record")]
    NoRecord(GameId),
    #[error("game {0} is finished")]
    Finished(GameId),
    #[error("game {0} is open in another copy of Minowell")]
    InUse(GameId),
    #[error("a player has that name already")]
    NameTaken,
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged(error.to_string()),
            Some(ErrorCode::DiskFull) => Self::DiskFull,
            Some(ErrorCode::DatabaseBusy | ErrorCode::FileLockingProtocolFailed) => Self::Locked,
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Self::ReadOnly,
            _ => Self::Unusable(error.to_string()),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => Self::DiskFull,
            PermissionDenied | ReadOnlyFilesystem => Self::ReadOnly,
            // The last is what making a folder says where a file is in the way.
            NotFound | NotADirectory | AlreadyExists => Self::NoFolder,
            _ => Self::Unusable(error.to_string()),
        }
    }
}

impl StoreError {
    /// SQLite says only "disk I/O error" or "unable to open" for many causes, so this tries to write beside the
    /// database at `path`, and gives the cause that the system names.
    pub fn diagnosed(self, path: &Path) -> Self {
        /// A new database needs about this much room.
        const PROBE_BYTES: usize = 128 * 1024;
        let Self::Unusable(_) = self else { return self };
        let probe = path.with_added_extension(format!("probe-{}", std::process::id()));
        let written = files::write(&probe, vec![0; PROBE_BYTES]);
        files::remove_file(probe).ok();
        match written.map_err(Self::from) {
            Ok(()) if files::metadata(path).is_ok_and(|file| file.permissions().readonly()) => Self::ReadOnly,
            Ok(()) | Err(Self::Unusable(_)) => self,
            Err(cause) => cause,
        }
    }

    /// The cause, in the player's language.
    pub fn in_words(&self, locale: &Locale) -> String {
        locale.text(match self {
            Self::Damaged(_) => "store-damaged",
            Self::BadRecord(_) => "store-bad-record",
            Self::Newer => "store-newer",
            Self::DiskFull => "store-disk-full",
            Self::Locked => "store-locked",
            Self::ReadOnly => "store-read-only",
            Self::NoFolder => "store-no-folder",
            Self::Unusable(_) => "store-unusable",
            Self::NoSuchGame(_) | Self::Finished(_) => "store-gone",
            Self::NoRecord(_) => "store-no-record",
            Self::InUse(_) => "store-in-use",
            Self::NameTaken => "store-name-taken",
        })
    }
}
