//! Writes games as they are played. Whatever cannot be written is kept in memory, and tried again until it can.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant, SystemTime},
};

use jiff::{SignedDuration, Timestamp};

use super::{
    Change, Database, Job, StoreError, StoreStatus,
    error::Result,
    open_game::{GameState, OpenGame},
    rescue,
    worker::Urgency,
};

/// How long one try waits for another program's lock.
const BUSY_TIMEOUT: Duration = Duration::from_millis(50);
/// A lock that is held for less than this is another copy's write, and is waited for in silence.
pub(super) const BRIEF_LOCK: Duration = Duration::from_secs(1);
/// The pause after a failure, which may have cost as much as writing a whole game.
const RETRY_AFTER: Duration = Duration::from_millis(900);

pub(super) struct Saver {
    path: PathBuf,
    connection: Option<Connection>,
    /// The game in play comes last. Earlier ones are waiting to be written.
    games: Vec<OpenGame>,
    changes: Vec<Change>,
    status: StoreStatus,
    last_try: Option<Instant>,
    last_date: Timestamp,
    /// The database's size and date after the last try. A damaged one is not read again until they change.
    file_as_left: Option<(u64, SystemTime)>,
    has_taken_in_rescues: bool,
}

struct Connection {
    database: Database,
    /// Which files it has open: the database, its log and the log's index.
    files: [Option<FileId>; 3],
    /// Whether anything has been asked of the store since the log was emptied.
    has_been_used: bool,
}

impl Saver {
    pub fn new(path: &Path) -> Self {
        Self {
            path: path.into(),
            connection: None,
            games: Vec::new(),
            changes: Vec::new(),
            status: StoreStatus::default(),
            last_try: None,
            last_date: Timestamp::UNIX_EPOCH,
            file_as_left: None,
            has_taken_in_rescues: false,
        }
    }

    pub fn work(&mut self, jobs: Vec<Job>, urgency: Urgency) -> StoreStatus {
        if self.games.is_empty() {
            self.tidy_between_games(jobs.is_empty() && urgency == Urgency::Routine);
        }
        jobs.into_iter().for_each(|job| self.take(job));
        let has_just_failed =
            self.status.problem.is_some() && self.last_try.is_some_and(|at| at.elapsed() < RETRY_AFTER);
        if urgency != Urgency::Routine || !has_just_failed {
            let (start, was_locked) = (Instant::now(), self.status.problem == Some(StoreError::Locked));
            let mut result = self.write();
            while result == Err(StoreError::Locked) && !was_locked && start.elapsed() < BRIEF_LOCK {
                // SQLite refuses some locks at once, without its timeout.
                std::thread::sleep(BUSY_TIMEOUT / 5);
                result = self.write();
            }
            self.note(result.err());
        }
        if urgency == Urgency::Closing {
            rescue::keep(&self.path, &self.games, &self.changes);
        }
        self.status.clone()
    }

    /// Between games the log is kept empty, and a database that has changed is opened again. A backup can then be
    /// copied over it without the old log or cached pages being mixed into it.
    fn tidy_between_games(&mut self, is_idle: bool) {
        self.drop_stale_connection();
        self.connection.take_if(|_| self.file_as_left != size_and_date(&self.path));
        if let Some(open) = &mut self.connection
            && std::mem::replace(&mut open.has_been_used, !is_idle)
            && is_idle
        {
            open.database.empty_log();
        }
    }

    fn take(&mut self, job: Job) {
        match (job, self.games.last_mut().filter(|game| game.state == GameState::InPlay)) {
            (Job::Open(game, lock), before) => {
                before.into_iter().for_each(|before| before.state = GameState::Left);
                self.games.push(OpenGame::new(*game, lock));
            }
            (Job::Save(progress), Some(game)) => game.add(*progress, next_date(&mut self.last_date)),
            (Job::Add(game), _) => {
                self.games.insert(0, OpenGame::whole(*game, GameState::Finished, next_date(&mut self.last_date), None));
            }
            (Job::Close, Some(game)) => game.state = GameState::Left,
            (Job::Discard, Some(game)) => game.state = GameState::Discarded,
            (Job::Change(change), _) => self.changes.push(change),
            (_, None) => {}
        }
    }

    fn write(&mut self) -> Result<()> {
        self.drop_stale_connection();
        let is_idle = self.games.is_empty() && self.changes.is_empty() && self.status.problem.is_none();
        // A folder that has been moved away is not made again until there is something to put in it.
        if self.connection.is_none() && !(is_idle && self.has_taken_in_rescues) {
            self.connection = Some(self.connect()?);
        }
        let Some(Connection { database, .. }) = &self.connection else { return Ok(()) };
        let mut result = if self.has_taken_in_rescues { Ok(()) } else { database.take_in_rescued() };
        self.has_taken_in_rescues = result.is_ok();
        // One game that cannot be written must not hold up the others, but a lock or damage stops them all.
        let mut attempt = |write: &mut dyn FnMut() -> Result<()>| {
            let written = match &result {
                Err(StoreError::Locked | StoreError::Damaged(_)) => result.clone(),
                _ => write(),
            };
            result = result.clone().and(written.clone());
            written.is_ok()
        };
        for game in &mut self.games {
            attempt(&mut || game.write(database));
        }
        let changes: Vec<bool> = self.changes.iter().map(|change| attempt(&mut || change.write(database))).collect();
        // What went into a file that was deleted meanwhile is not saved.
        if !self.drop_stale_connection() {
            let mut is_written = changes.into_iter();
            self.changes.retain(|_| is_written.next() == Some(false));
            self.games.extract_if(.., |game| game.is_done()).for_each(OpenGame::release);
        }
        result
    }

    fn connect(&mut self) -> Result<Connection> {
        if let Some(damage @ StoreError::Damaged(_)) = &self.status.problem
            && self.file_as_left == size_and_date(&self.path)
        {
            return Err(damage.clone());
        }
        let database = Database::open_waiting(&self.path, BUSY_TIMEOUT)?;
        database.check()?;
        Ok(Connection { database, files: file_ids(&self.path), has_been_used: true })
    }

    /// Closes the connection if its files have been deleted or replaced, and says whether it did.
    fn drop_stale_connection(&mut self) -> bool {
        let files = file_ids(&self.path);
        let Some(stale) = self.connection.take_if(|connection| connection.files != files) else { return false };
        // A log that is left beside another database would be applied to that one, and damage it.
        stale.database.empty_log();
        self.status.databases_lost += u32::from(stale.files[0] != files[0]);
        self.games.iter_mut().for_each(OpenGame::forget_database);
        true
    }

    fn note(&mut self, error: Option<StoreError>) {
        let error = error.map(|error| error.diagnosed(&self.path));
        // SQLite learns only on opening that a file may be written again.
        if !matches!(error, None | Some(StoreError::Locked | StoreError::DiskFull)) {
            self.connection = None;
        }
        if self.connection.is_none() {
            self.games.iter_mut().for_each(OpenGame::forget_what_is_stored);
        }
        self.file_as_left = size_and_date(&self.path);
        (self.status.problem, self.last_try) = (error, Some(Instant::now()));
    }
}

fn size_and_date(path: &Path) -> Option<(u64, SystemTime)> {
    fs::metadata(path).and_then(|file| Ok((file.len(), file.modified()?))).ok()
}

/// A file's device and inode.
type FileId = (u64, u64);

/// The files are not opened for this: closing one would end this process's SQLite locks on it.
fn file_ids(database: &Path) -> [Option<FileId>; 3] {
    ["", "-wal", "-shm"].map(|ending| {
        let mut path = database.as_os_str().to_owned();
        path.push(ending);
        fs::metadata(path).ok().map(|file| file_id(&file))
    })
}

#[cfg(unix)]
fn file_id(file: &fs::Metadata) -> FileId {
    use std::os::unix::fs::MetadataExt;
    (file.dev(), file.ino())
}

/// Windows lets nobody delete or replace a file that SQLite has open. It can only vanish with its drive.
#[cfg(not(unix))]
fn file_id(_: &fs::Metadata) -> FileId {
    (0, 0)
}

/// Each save has a date of its own, by which a game that was rescued twice is recognised.
fn next_date(last: &mut Timestamp) -> Timestamp {
    *last = Timestamp::now().max(*last + SignedDuration::from_millis(1));
    *last
}
