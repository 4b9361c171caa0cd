//! Opens the database, and refuses to touch one that is damaged or from a newer version.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::{
    Connection, OpenFlags, ToSql, Transaction, TransactionBehavior,
    backup::Backup,
    types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef},
};
use rusqlite_migration::{M, Migrations};

use super::{StoreError, error::Result};
use crate::text::player::Player;

/// One script for each version of the format. A released one never changes.
const MIGRATIONS: &[M] = &[
    M::up(include_str!("schema-1.sql")),
    M::up(include_str!("schema-2.sql")),
    M::up(include_str!("schema-3.sql")),
    M::up(include_str!("schema-4.sql")),
];
const APPLICATION_ID: i64 = 0x4D49_4E4F;
/// How long to wait for another copy of the game to finish a write.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Database {
    pub(super) sql: Connection,
    path: PathBuf,
}

/// A transaction, which is rolled back unless it is committed.
pub(super) struct WriteTransaction<'a>(Option<Transaction<'a>>);

impl WriteTransaction<'_> {
    pub fn commit(self) -> rusqlite::Result<()> {
        self.0.map_or(Ok(()), Transaction::commit)
    }
}

impl Database {
    /// Creates the file and its folder if they are not there.
    pub fn open(path: &Path) -> Result<Self> {
        Self::open_waiting(path, BUSY_TIMEOUT).map_err(|error| error.diagnosed(path))
    }

    pub(super) fn open_waiting(path: &Path, busy_timeout: Duration) -> Result<Self> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Self::prepare(Connection::open(path)?, path, busy_timeout)
    }

    /// Opens the database for reading. Where there is none yet, an empty one stands in and no file is made.
    pub fn open_existing(path: &Path) -> Result<Self> {
        Self::open_existing_waiting(path, BUSY_TIMEOUT)
    }

    pub(super) fn open_existing_waiting(path: &Path, busy_timeout: Duration) -> Result<Self> {
        if !path.exists() {
            return Self::prepare(Connection::open_in_memory()?, path, busy_timeout);
        }
        match Self::open_waiting(path, busy_timeout).map_err(|error| error.diagnosed(path)) {
            Err(error @ (StoreError::DiskFull | StoreError::ReadOnly)) => Self::open_copy(path).ok_or(error),
            opened => opened,
        }
    }

    /// Reading needs a log beside the database. Where none can be made, and none holds games, it reads a copy in memory.
    fn open_copy(path: &Path) -> Option<Self> {
        let mut log = path.as_os_str().to_owned();
        log.push("-wal");
        if fs::metadata(log).is_ok_and(|log| log.len() > 0) {
            return None;
        }
        let escaped = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let original = Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags).ok()?;
        let mut copy = Connection::open_in_memory().ok()?;
        Backup::new(&original, &mut copy).and_then(|backup| backup.step(-1)).ok()?;
        let database = Self::prepare(copy, path, BUSY_TIMEOUT).ok()?;
        database.sql.pragma_update(None, "query_only", true).ok().map(|()| database)
    }

    fn prepare(sql: Connection, path: &Path, busy_timeout: Duration) -> Result<Self> {
        sql.busy_timeout(busy_timeout)?;
        let mut database = Self { sql, path: path.into() };
        if database.version()? < MIGRATIONS.len() {
            // Two copies may start at once, and only one may migrate.
            let is_on_disk = database.sql.path().is_some_and(|path| !path.is_empty());
            let turn = is_on_disk.then(|| database.lock_file("migration")).transpose()?;
            turn.iter().try_for_each(fs::File::lock)?;
            database.migrate()?;
        }
        database.sql.execute_batch("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL")?;
        Ok(database)
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Moves the write-ahead log into the database, if nobody is in the way.
    pub(super) fn empty_log(&self) {
        self.sql.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(())).ok();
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
    /// Inside another transaction it becomes a part of that one.
    pub(super) fn writing(&self) -> Result<WriteTransaction<'_>> {
        let begin = || Transaction::new_unchecked(&self.sql, TransactionBehavior::Immediate);
        Ok(WriteTransaction(self.sql.is_autocommit().then(begin).transpose()?))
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
