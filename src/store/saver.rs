//! Writes games as they are played. Whatever cannot be written is kept in memory and in a rescue file, and tried again.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use jiff::{SignedDuration, Timestamp};

use super::{
    Change, Database, Mishap, SaverOrder, StoreError, StoreStatus,
    backup_thread::BackupThread,
    backups::Backups,
    connection::WatchedConnection,
    database_files::{SizeAndDate, size_and_date},
    error::Result,
    open_game::{GameState, OpenGame},
    recovery,
    rescue::{Batch, Rescue},
    worker::Urgency,
};
use crate::platform::{
    clock::{Instant, now_utc},
    threads,
};

/// How long one try waits for another program's lock.
const BUSY_TIMEOUT: Duration = Duration::from_millis(50);
/// A lock that is held for less than this is another copy's write, and is waited for in silence.
pub(super) const BRIEF_LOCK: Duration = Duration::from_secs(1);
/// The pause after a failure, which may have cost as much as writing a whole game.
const RETRY_AFTER: Duration = Duration::from_millis(900);

/// The state of the thread that saves games.
pub(super) struct Saver {
    path: PathBuf,
    opened: Timestamp,
    connection: Option<WatchedConnection>,
    /// A database that was taken away while it was open, until it has been copied to safety.
    orphan: Option<Database>,
    /// The game in play comes last. Earlier ones are waiting to be written.
    games: Vec<OpenGame>,
    changes: Vec<Change>,
    rescue: Rescue,
    backups: BackupThread,
    status: StoreStatus,
    last_try: Option<Instant>,
    last_date: Timestamp,
    /// The database's size and date after the last try.
    file_as_left: SizeAndDate,
    has_taken_in_rescues: bool,
    is_marked_in_play: bool,
}

impl Saver {
    pub fn new(path: &Path, opened: Timestamp) -> Self {
        Self {
            path: path.into(),
            opened,
            connection: None,
            orphan: None,
            games: Vec::new(),
            changes: Vec::new(),
            rescue: Rescue::new(path),
            backups: BackupThread::new(path),
            status: StoreStatus::default(),
            last_try: None,
            last_date: Timestamp::UNIX_EPOCH,
            file_as_left: size_and_date(path),
            has_taken_in_rescues: false,
            is_marked_in_play: false,
        }
    }

    pub fn work(&mut self, orders: Vec<SaverOrder>, urgency: Urgency) -> StoreStatus {
        for order in orders {
            self.take(order);
            self.rescue.outdate();
        }
        let has_just_failed =
            self.status.problem.is_some() && self.last_try.is_some_and(|at| at.elapsed() < RETRY_AFTER);
        if urgency != Urgency::Routine || !has_just_failed {
            let result = self.write_patiently();
            self.note(result.err());
        }
        self.rescue.keep(&self.games, &self.changes);
        match urgency {
            _ if self.status.problem.is_some() => self.rescue.print_news(),
            Urgency::Closing => self.backups.close(),
            Urgency::Routine if self.games.is_empty() => self.backups.start_if_due(),
            _ => {}
        }
        self.status.clone()
    }

    fn take(&mut self, order: SaverOrder) {
        match (order, self.games.last_mut().filter(|game| game.state == GameState::InPlay)) {
            (SaverOrder::Open(game, lock), _) => self.open(OpenGame::new(*game, lock)),
            (SaverOrder::OpenOnline(game), _) => self.open(OpenGame::new(*game, None).online(true)),
            (SaverOrder::Save(progress), Some(game)) => game.add(*progress, next_date(&mut self.last_date)),
            (SaverOrder::Add(game), _) => {
                let before_the_game_in_play = self.games.iter().take_while(|game| game.state != GameState::InPlay);
                let game = OpenGame::whole(*game, GameState::Finished, next_date(&mut self.last_date), None);
                self.games.insert(before_the_game_in_play.count(), game);
            }
            (SaverOrder::Close, Some(game)) => game.leave(),
            (SaverOrder::Discard, Some(game)) => game.state = GameState::Discarded,
            (SaverOrder::Change(change), _) => self.changes.push(change),
            (_, None) => {}
        }
    }

    fn open(&mut self, game: OpenGame) {
        if let Some(before) = self.games.last_mut().filter(|game| game.state == GameState::InPlay) {
            before.leave();
        }
        self.games.push(game);
    }

    /// Waits out a brief lock.
    fn write_patiently(&mut self) -> Result<()> {
        let start = Instant::now();
        let was_locked = self.status.problem == Some(StoreError::Locked);
        let mut result = self.write();
        while result == Err(StoreError::Locked) && !was_locked && start.elapsed() < BRIEF_LOCK {
            self.rescue.keep(&self.games, &self.changes);
            // SQLite refuses some locks at once, without its timeout.
            threads::sleep(BUSY_TIMEOUT / 5);
            result = self.write();
        }
        result
    }

    fn write(&mut self) -> Result<()> {
        self.drop_connection_if(|open| open.has_lost_a_file() || open.is_written_over());
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.connect()?,
        };
        let result = self.write_to(&connection.database);
        connection.leave();
        self.connection = Some(connection);
        // What went into a file that was taken away meanwhile is written again.
        if self.drop_connection_if(WatchedConnection::has_lost_a_file) {
            return self.write();
        }
        let ended: Vec<_> = self.games.extract_if(.., |game| game.is_done()).collect();
        Batch::of(ended.iter().filter(|game| game.id.is_some()), &[]).add_to_journal(&self.path);
        for game in ended {
            game.release();
        }
        let is_in_play = self.games.iter().any(|game| game.id.is_some());
        if std::mem::replace(&mut self.is_marked_in_play, is_in_play) != is_in_play {
            Backups::of(&self.path).mark_in_play(is_in_play).ok();
        }
        result
    }

    fn write_to(&mut self, database: &Database) -> Result<()> {
        let mut result = if self.has_taken_in_rescues { Ok(()) } else { database.take_in_rescued() };
        self.has_taken_in_rescues = result.is_ok();
        // One game that cannot be written must not hold up the others, but a lock or damage stops them all.
        for game in &mut self.games {
            if !matches!(result, Err(StoreError::Locked | StoreError::Damaged(_))) {
                result = result.and(game.write(database));
            }
        }
        // A change builds on those before it, so they are written together or not at all.
        if !self.changes.is_empty() && !matches!(result, Err(StoreError::Locked | StoreError::Damaged(_))) {
            database.write_changes(&self.changes)?;
            Batch::of([], &std::mem::take(&mut self.changes)).add_to_journal(&self.path);
        }
        result
    }

    fn connect(&mut self) -> Result<WatchedConnection> {
        if let Some(orphan) = &self.orphan {
            match recovery::keep_orphan(orphan) {
                Ok(mishap) => self.report(Some(mishap)),
                // The backups stand in for it.
                Err(StoreError::Damaged(_)) => {}
                Err(error) => return Err(error),
            }
            self.orphan = None;
        }
        self.report(recovery::restore_if_missing(&self.path)?);
        // A file that is still changing is being copied here, and only looks damaged.
        let is_steady = self.file_as_left == size_and_date(&self.path);
        let was_damaged = matches!(self.status.problem, Some(StoreError::Damaged(_)));
        let mut opened = self.open_database();
        if is_steady && (was_damaged || matches!(opened, Err(StoreError::Damaged(_)))) {
            drop(opened);
            self.report(recovery::replace_if_damaged(&self.path)?);
            opened = self.open_database();
        }
        opened.map(WatchedConnection::new)
    }

    fn open_database(&self) -> Result<Database> {
        let mut database = Database::open_waiting(&self.path, BUSY_TIMEOUT)?;
        database.check()?;
        database.least_sequence = self.opened.as_millisecond();
        Ok(database)
    }

    fn report(&mut self, mishap: Option<Mishap>) {
        self.status.mishaps.extend(mishap);
    }

    /// Closes the connection if it is stale, and says whether it did.
    fn drop_connection_if(&mut self, is_stale: impl FnOnce(&WatchedConnection) -> bool) -> bool {
        let Some(stale) = self.connection.take_if(|open| is_stale(open)) else { return false };
        // A log that is left beside another database would be applied to that one, and damage it.
        if stale.has_lost_a_file() {
            stale.database.empty_log().ok();
        }
        if stale.is_orphan() {
            self.orphan = Some(stale.database);
        }
        for game in &mut self.games {
            game.forget_database();
        }
        true
    }

    fn note(&mut self, error: Option<StoreError>) {
        let error = error.map(|error| error.diagnosed(&self.path));
        // SQLite learns only on opening that a file may be written again.
        if !matches!(error, None | Some(StoreError::Locked | StoreError::DiskFull)) {
            self.connection = None;
        }
        if self.connection.is_none() {
            for game in &mut self.games {
                game.forget_what_is_stored();
            }
        }
        self.file_as_left = size_and_date(&self.path);
        self.status.problem = error;
        self.last_try = Some(Instant::now());
    }
}

/// Each save has a date of its own, by which a game that was rescued twice is recognised.
fn next_date(last: &mut Timestamp) -> Timestamp {
    let now = now_utc();
    let next = *last + SignedDuration::from_millis(1);
    let has_clock_gone_back = next.duration_since(now) > SignedDuration::from_secs(1);
    *last = if has_clock_gone_back { now } else { now.max(next) };
    *last
}
