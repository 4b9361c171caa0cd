//! The window's way to the database. Games are saved on a thread of their own, and reading is for jobs.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use bevy::prelude::*;
use jiff::Timestamp;

use super::{
    Change, Database, Mishap, NewGame, Progress, SaveLock, StoreError,
    backups::Backups,
    database_files::is_missing,
    error::Result,
    saver::{BRIEF_LOCK, Saver},
    worker::{Worker, WorkerStatus},
};
use crate::platform::{Waker, clock::now_utc};

/// How often an idle saver looks whether its database is still there, or can be written again.
const CHECK_EVERY: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, |store: Res<Store>, waker: Res<Waker>, mut commands: Commands| {
        store.0.status.wake_with(waker.clone());
        commands.insert_resource(CloseWithApp(store.clone()));
    });
}

/// A run condition that is true once each time that saving works again. A list that was loaded meanwhile is stale.
pub fn saving_recovered(store: Res<Store>, mut had_problem: Local<bool>) -> bool {
    let has_problem = store.problem().is_some();
    std::mem::replace(&mut *had_problem, has_problem) && !has_problem
}

/// An order for the saver's thread.
pub enum SaverOrder {
    /// Later orders are about this game. One that is stored already comes with its lock, and its record with its inputs.
    Open(Box<NewGame>, Option<SaveLock>),
    /// As `Open`, for an online round. It cannot be continued, so each save stores it as finished. It takes the place
    /// of any part of the same round that an earlier run stored.
    OpenOnline(Box<NewGame>),
    Save(Box<Progress>),
    /// Leaves the game as it is, to be continued.
    Close,
    Discard,
    /// Stores a finished game whole, with its inputs.
    Add(Box<NewGame>),
    Change(Change),
}

/// Whether saving works, and what has happened to the database.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoreStatus {
    /// Why games are not being saved, if they are not.
    pub problem: Option<StoreError>,
    /// What has befallen the database since the store was opened, in order.
    pub mishaps: Vec<Mishap>,
}

/// The window's handle on the database, which is cheap to clone.
#[derive(Resource, Clone)]
pub struct Store(Arc<StoreInner>);

struct StoreInner {
    path: PathBuf,
    opened: Timestamp,
    saver: Worker<SaverOrder>,
    status: Arc<WorkerStatus<StoreStatus>>,
}

/// Finishes the saving when the app ends, though a job may still hold a handle.
#[derive(Resource)]
struct CloseWithApp(Store);

impl Drop for CloseWithApp {
    fn drop(&mut self) {
        self.0.close();
    }
}

impl Store {
    /// Opens the store. It returns at once, and never fails: a store that cannot be used says why in its status, and
    /// play goes on.
    pub fn open(path: &Path) -> Self {
        let status = Arc::new(WorkerStatus::default());
        let opened = now_utc();
        let mut saver = Saver::new(path, opened);
        let shown = status.clone();
        let saver = Worker::spawn("saver", CHECK_EVERY, move |orders, urgency| shown.set(saver.work(orders, urgency)));
        Self(Arc::new(StoreInner { path: path.into(), opened, saver, status }))
    }

    /// When the store was opened. Every game that it saves counts as played since then, even if the clock goes back.
    pub fn opened(&self) -> Timestamp {
        self.0.opened
    }

    pub fn status(&self) -> StoreStatus {
        self.0.status.get()
    }

    /// Why games are not being saved, if they are not.
    pub fn problem(&self) -> Option<StoreError> {
        self.status().problem
    }

    /// Hands an order to the saver. It never waits: what cannot be written is kept, and tried again.
    pub fn send(&self, order: SaverOrder) {
        self.0.saver.send(order);
    }

    /// Hands a change to the saver. It never waits: what cannot be written is kept, and tried again.
    pub fn write_later(&self, change: Change) {
        self.send(SaverOrder::Change(change));
    }

    /// Returns when all that was sent has been tried.
    pub fn settle(&self) {
        self.0.saver.wait();
    }

    /// Runs a query, which sees all that was sent before, unless that could not be written. It may wait, so it is for
    /// jobs.
    pub fn read<T>(&self, query: impl FnOnce(&Database) -> Result<T>) -> Result<T> {
        self.settle();
        // A lock that the saver has already waited for is not waited for again: queries would fill Bevy's IO pool, and
        // hold up the shaders that the first frames need.
        let wait = if self.problem() == Some(StoreError::Locked) { Duration::ZERO } else { BRIEF_LOCK };
        query(&Database::open_existing(&self.0.path, wait)?)
    }

    /// As [`Self::read`], for a change that the player waits for. No journal holds it, so a backup follows.
    pub fn write<T>(&self, change: impl FnOnce(&Database) -> Result<T>) -> Result<T> {
        let answer = self.write_findings(change)?;
        Backups::of(&self.0.path).begin_next().ok();
        Ok(answer)
    }

    /// Writes what can be worked out again, such as a review. It is tried once, and never on a damaged file.
    pub fn write_findings<T>(&self, change: impl FnOnce(&Database) -> Result<T>) -> Result<T> {
        self.settle();
        match self.problem() {
            Some(problem @ (StoreError::Damaged(_) | StoreError::Locked)) => Err(problem),
            // A new database must not take the place of one that the saver has yet to put back.
            Some(problem) if is_missing(&self.0.path) => Err(problem),
            _ => Database::open_waiting(&self.0.path, BRIEF_LOCK)
                .and_then(|database| change(&database))
                .map_err(|error| error.diagnosed(&self.0.path)),
        }
    }

    /// Writes what is left, or keeps it for the next start. Dropping the last handle does the same.
    pub fn close(&self) {
        self.0.saver.stop();
    }
}
