//! The saver's connection, which notices when its file is deleted, replaced or written over.

use super::{
    Database,
    database_files::{FileIds, SizeAndDate, file_ids, has_log, size_and_date},
};

/// An open database, and how its files stood when it was last used.
pub(super) struct WatchedConnection {
    pub database: Database,
    files: FileIds,
    /// SQLite's count of other connections' writes, and the main file's size and date, when it was last left.
    data_version: Option<i64>,
    as_left: SizeAndDate,
}

impl WatchedConnection {
    pub fn new(database: Database) -> Self {
        let mut connection = Self { files: file_ids(database.path()), database, data_version: None, as_left: None };
        connection.leave();
        connection
    }

    /// Empties the log, and notes how the file stands. A file that is then copied over it has no old log mixed into it.
    pub fn leave(&mut self) {
        if has_log(self.database.path()) {
            self.database.empty_log().ok();
        }
        self.data_version = self.read_data_version();
        self.as_left = size_and_date(self.database.path());
    }

    /// Whether the path no longer leads to the main file that is open.
    pub fn is_orphan(&self) -> bool {
        file_ids(self.database.path())[0] != self.files[0]
    }

    /// Whether any of the files that are open has been deleted or replaced.
    pub fn has_lost_a_file(&self) -> bool {
        file_ids(self.database.path()) != self.files
    }

    /// Whether the main file has changed since it was left, with no write that SQLite knows of.
    pub fn is_written_over(&self) -> bool {
        size_and_date(self.database.path()) != self.as_left
            && self.read_data_version().is_none_or(|version| Some(version) == self.data_version)
    }

    fn read_data_version(&self) -> Option<i64> {
        self.database.sql.pragma_query_value(None, "data_version", |row| row.get(0)).ok()
    }
}
