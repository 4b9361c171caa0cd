//! Opens the database, and refuses to touch one that is damaged or from a newer version.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{
    Connection, ErrorCode, ToSql, Transaction, TransactionBehavior,
    types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef},
};
use rusqlite_migration::{M, Migrations};

use super::GameId;
use crate::text::player::Player;

/// One script for each version of the format. A released one never changes.
const MIGRATIONS: &[M] = &[M::up(include_str!("schema-1.sql"))];
const APPLICATION_ID: i64 = 0x4D49_4E4F;
/// How long to wait for another copy of the game to finish a write.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("the database is damaged, and has been left as it is ({0})")]
    Damaged(String),
    #[error("the database is from a newer version of the game, and has been left as it is")]
    Newer,
    #[error("the disk is full")]
    DiskFull,
    #[error("the database cannot be used ({0})")]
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
            _ => Self::Unusable(error.to_string()),
        }
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        if error.kind() == std::io::ErrorKind::StorageFull { Self::DiskFull } else { Self::Unusable(error.to_string()) }
    }
}

pub type Result<T> = std::result::Result<T, StoreError>;

pub struct Database {
    pub(super) sql: Connection,
    path: PathBuf,
}

impl Database {
    /// Creates the file and its folder if they are not there.
    pub fn open(path: &Path) -> Result<Self> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Self::prepare(Connection::open(path)?, path)
    }

    /// For reading: where there is no database yet, an empty one stands in and no file is made.
    pub fn open_existing(path: &Path) -> Result<Self> {
        if path.exists() { Self::open(path) } else { Self::prepare(Connection::open_in_memory()?, path) }
    }

    fn prepare(sql: Connection, path: &Path) -> Result<Self> {
        sql.busy_timeout(PATIENCE)?;
        let mut database = Self { sql, path: path.into() };
        if database.version()? < MIGRATIONS.len() {
            // Two copies may start at once, and only one may migrate.
            let turn = path.exists().then(|| database.lock_file("migration")).transpose()?;
            turn.iter().try_for_each(fs::File::lock)?;
            database.migrate()?;
        }
        database.sql.execute_batch("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL")?;
        Ok(database)
    }

    pub(super) fn lock_path(&self, name: &str) -> PathBuf {
        self.path.with_file_name("locks").join(name)
    }

    /// A file to hold a lock on. The system frees such a lock however its process ends.
    pub(super) fn lock_file(&self, name: &str) -> Result<fs::File> {
        fs::create_dir_all(self.lock_path(""))?;
        Ok(fs::File::options().create(true).truncate(false).write(true).open(self.lock_path(name))?)
    }

    fn version(&self) -> Result<usize> {
        let query = "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version";
        match self.sql.query_row(query, [], |row| <(i64, u32, i64)>::try_from(row))? {
            (APPLICATION_ID, version, _) | (0, version @ 0, 0) if version as usize <= MIGRATIONS.len() => {
                Ok(version as usize)
            }
            (_, version, _) if version as usize > MIGRATIONS.len() => Err(StoreError::Newer),
            _ => Err(StoreError::Damaged("it is not a Minowell database".into())),
        }
    }

    fn migrate(&mut self) -> Result<()> {
        self.check()?;
        self.sql.pragma_update(None, "journal_mode", "WAL")?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut self.sql).map_err(|error| match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => StoreError::Unusable(other.to_string()),
        })
    }

    /// Reads every page. This comes before the first write, so that a damaged file stays as it is.
    pub fn check(&self) -> Result<()> {
        let verdict: String = self.sql.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged(verdict.replace('\n', " "))) }
    }

    /// Takes the write lock at once: a reader that asks for it later is refused without waiting.
    pub(super) fn writing(&self) -> Result<Transaction<'_>> {
        Ok(Transaction::new_unchecked(&self.sql, TransactionBehavior::Immediate)?)
    }

    pub(super) fn rows<T>(
        &self,
        query: &str,
        parameters: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.sql.prepare_cached(query)?.query_map(parameters, read)?.collect::<rusqlite::Result<_>>()?)
    }
}

impl ToSql for Player {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.as_str().to_sql()
    }
}

impl FromSql for Player {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Self::named(value.as_str()?).map_err(|cause| FromSqlError::Other(cause.into()))
    }
}

impl StoreError {
    /// The cause, in the player's language.
    pub fn in_words(&self, locale: &crate::text::locale::Locale) -> String {
        locale.text(match self {
            Self::Damaged(_) => "store-damaged",
            Self::Newer => "store-newer",
            Self::DiskFull => "store-disk-full",
            Self::Unusable(_) => "store-unusable",
            Self::NoSuchGame(_) | Self::Finished(_) => "store-gone",
            Self::NoRecord(_) => "store-no-record",
            Self::InUse(_) => "store-in-use",
            Self::NameTaken => "store-name-taken",
        })
    }
}
