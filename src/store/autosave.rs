//! The window's way to the database: reads at once, and saves games on a thread of its own.

use std::{
    path::Path,
    sync::{Mutex, PoisonError},
};

use bevy::ecs::resource::Resource;

use super::{Database, NewGame, Progress, SaveLock, StoreError, database::Result};
use crate::store::worker::Worker;

pub enum Job {
    /// Later jobs are about this game. It has a lock if it is stored already.
    Open(Box<NewGame>, Option<SaveLock>),
    Save(Box<Progress>),
    /// Leaves the game as it is, to be continued.
    Close,
    Discard,
    /// A change that has nothing to do with the open game. It is tried once.
    Write(Box<dyn FnOnce(&Database) -> Result<()> + Send>),
}

#[derive(Resource)]
pub struct Store(Result<Connected>);

struct Connected {
    database: Mutex<Database>,
    saver: Worker<Job, StoreError>,
}

impl Store {
    /// Never fails: a store that cannot be used says why through [`Store::problem`], and play goes on.
    pub fn open(path: &Path) -> Self {
        let connect = || {
            let database = Mutex::new(Database::open(path)?);
            let mut saver = Saver { database: Database::open(path)?, soundness: None, games: Vec::new() };
            Ok(Connected { database, saver: Worker::spawn(move |jobs| saver.work(jobs)) })
        };
        Self(connect())
    }

    /// Why games are not being saved, if they are not.
    pub fn problem(&self) -> Option<StoreError> {
        self.0.as_ref().map_or_else(|error| Some(error.clone()), |connected| connected.saver.error())
    }

    pub fn send(&self, job: Job) {
        if let Ok(connected) = &self.0 {
            connected.saver.send(job);
        }
    }

    /// Returns when all that was sent has been written, so that reads see it.
    pub fn settle(&self) {
        if let Ok(connected) = &self.0 {
            connected.saver.wait();
        }
    }

    pub fn read<T>(&self, query: impl FnOnce(&Database) -> Result<T>) -> Result<T> {
        let connected = self.0.as_ref().map_err(StoreError::clone)?;
        query(&connected.database.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// For a change made in play, which must not hold a frame up. A failure shows in [`Store::problem`].
    pub fn write_later(&self, change: impl FnOnce(&Database) -> Result<()> + Send + 'static) {
        self.send(Job::Write(Box::new(change)));
    }

    /// For the menus, which can wait. Refused if the saver has found damage.
    pub fn write<T>(&self, change: impl FnOnce(&Database) -> Result<T>) -> Result<T> {
        self.settle();
        match self.problem() {
            Some(damage @ StoreError::Damaged(_)) => Err(damage),
            _ => self.read(change),
        }
    }
}

struct Saver {
    database: Database,
    soundness: Option<Result<()>>,
    /// The game in play comes last. Earlier ones are still waiting for room on the disk.
    games: Vec<OpenGame>,
}

struct OpenGame {
    game: Box<NewGame>,
    lock: Option<SaveLock>,
    unsaved: Option<Box<Progress>>,
    fate: Fate,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    InPlay,
    Left,
    Finished,
    Discarded,
}

impl Saver {
    fn work(&mut self, jobs: Vec<Job>) -> Result<()> {
        self.soundness.get_or_insert_with(|| self.database.check()).clone()?;
        let mut result = Ok(());
        for job in jobs {
            result = result.and(self.take(job));
        }
        for mut open in std::mem::take(&mut self.games) {
            let written = open.write(&self.database);
            match (&written, open.fate) {
                (Err(_), _) | (_, Fate::InPlay) => self.games.push(open),
                (_, Fate::Finished | Fate::Discarded) => open.lock.into_iter().for_each(SaveLock::retire),
                (_, Fate::Left) => {}
            }
            result = result.and(written);
        }
        if let Err(StoreError::Damaged(_)) = result {
            self.soundness = Some(result.clone());
        }
        result
    }

    fn take(&mut self, job: Job) -> Result<()> {
        let in_play = self.games.last_mut().filter(|open| open.fate == Fate::InPlay);
        match (job, in_play) {
            (Job::Open(game, lock), _) => self.games.push(OpenGame { game, lock, unsaved: None, fate: Fate::InPlay }),
            (Job::Save(progress), Some(open)) => {
                open.fate = if progress.finished { Fate::Finished } else { Fate::InPlay };
                open.game.rankable &= !progress.rewound;
                match &mut open.unsaved {
                    Some(earlier) => earlier.extend(*progress),
                    unsaved => *unsaved = Some(progress),
                }
            }
            (Job::Close, Some(open)) => open.fate = Fate::Left,
            (Job::Discard, Some(open)) => open.fate = Fate::Discarded,
            (Job::Write(change), _) => return change(&self.database),
            (_, None) => {}
        }
        Ok(())
    }
}

impl OpenGame {
    fn write(&mut self, database: &Database) -> Result<()> {
        match (&self.lock, &self.unsaved) {
            (lock, _) if self.fate == Fate::Discarded => lock.iter().try_for_each(|lock| database.discard(lock))?,
            (Some(lock), Some(progress)) => database.add_progress(lock, &self.game, progress)?,
            (None, Some(progress)) => self.lock = Some(database.add_game(&self.game, progress)?),
            (_, None) => {}
        }
        self.unsaved = None;
        Ok(())
    }
}
