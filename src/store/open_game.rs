//! A game that the saver is writing. All of it is kept in memory, so that it can be stored again in another database.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Database, GameId, NewGame, Progress, SaveLock, StoreError, error::Result};
use crate::{
    game::RoundSnapshot,
    platform::clock::now_utc,
    record::{Record, Simulation},
    rules::Timed,
};

/// Whether a game is still being played, or how it was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum GameState {
    InPlay,
    /// It is to be continued.
    Left,
    Finished,
    Discarded,
}

/// A game with all its inputs, and how much of it the database has.
pub(super) struct OpenGame {
    /// Its record has no inputs.
    pub game: NewGame,
    /// Each board's inputs.
    inputs: Vec<Vec<Timed>>,
    /// The round at the last save. A game that has just been continued or rescued has none.
    snapshot: Option<RoundSnapshot>,
    pub state: GameState,
    /// An online round cannot be continued, so the database has it as finished even while it is played.
    pub is_online: bool,
    /// When it was last played.
    pub date: Timestamp,
    /// Its id in the database in which it was last stored.
    pub id: Option<GameId>,
    lock: Option<SaveLock>,
    /// What the database has of each board. None if that must be read from it first.
    stored: Option<Vec<StoredInputs>>,
    pub is_unsaved: bool,
}

#[derive(Clone, Copy, Default)]
struct StoredInputs {
    count: usize,
    /// How many of them have not been undone.
    kept: usize,
}

impl StoredInputs {
    fn all_of(inputs: &[Vec<Timed>]) -> Vec<Self> {
        inputs.iter().map(|inputs| Self { count: inputs.len(), kept: inputs.len() }).collect()
    }
}

impl OpenGame {
    pub fn new(mut game: NewGame, lock: Option<SaveLock>) -> Self {
        let mut inputs = game.record.take_inputs();
        if lock.is_none() {
            inputs.fill(Vec::new());
        }
        let id = lock.as_ref().map(|lock| lock.game);
        let stored = Some(StoredInputs::all_of(&inputs));
        let state = GameState::InPlay;
        let date = now_utc();
        Self { game, inputs, snapshot: None, state, is_online: false, date, id, lock, stored, is_unsaved: false }
    }

    /// A game that comes with its inputs. If it is of an earlier run, the database may have some of it under `id`.
    pub fn whole(mut game: NewGame, state: GameState, date: Timestamp, id: Option<GameId>) -> Self {
        let inputs = game.record.take_inputs();
        Self {
            game,
            inputs,
            snapshot: None,
            state,
            is_online: false,
            date,
            id,
            lock: None,
            stored: None,
            is_unsaved: true,
        }
    }

    pub fn online(self, is_online: bool) -> Self {
        Self { is_online, ..self }
    }

    pub fn leave(&mut self) {
        self.state = GameState::Left;
    }

    fn is_finished(&self) -> bool {
        self.is_online || self.state == GameState::Finished
    }

    pub fn add(&mut self, progress: Progress, date: Timestamp) {
        if progress.rewound {
            self.game.rankable = false;
            self.game.record.assisted = true;
            for (inputs, board) in self.inputs.iter_mut().zip(&progress.snapshot.boards) {
                inputs.truncate(board.state.input.taken);
            }
            for (stored, inputs) in self.stored.iter_mut().flatten().zip(&self.inputs) {
                stored.kept = stored.kept.min(inputs.len());
            }
        } else {
            for (inputs, new) in self.inputs.iter_mut().zip(progress.inputs) {
                inputs.extend(new);
            }
        }
        self.state = if progress.finished { GameState::Finished } else { GameState::InPlay };
        self.game.record.until = progress.snapshot.now();
        self.snapshot = Some(progress.snapshot);
        self.date = date;
        self.is_unsaved = true;
    }

    pub fn record(&self) -> Record {
        let mut record = self.game.record.clone();
        for (board, inputs) in record.boards.iter_mut().zip(&self.inputs) {
            board.inputs.clone_from(inputs);
        }
        record
    }

    /// The database may have become another file, with more or less of this game, or none of it.
    pub fn forget_what_is_stored(&mut self) {
        if self.id.is_some() {
            self.stored = None;
            self.is_unsaved = true;
        }
    }

    /// The database has become another file, and the game's lock may have gone with the old one.
    pub fn forget_database(&mut self) {
        self.forget_what_is_stored();
        self.lock = None;
    }

    /// Whether the database lacks a save of this game, or still has a game that was discarded.
    pub fn needs_writing(&self) -> bool {
        if self.state == GameState::Discarded { self.lock.is_some() || self.stored.is_none() } else { self.is_unsaved }
    }

    pub fn is_done(&self) -> bool {
        self.state != GameState::InPlay && !self.needs_writing()
    }

    pub fn release(self) {
        if self.is_finished()
            && let Some(lock) = self.lock
        {
            lock.remove();
        }
    }

    pub fn write(&mut self, database: &Database) -> Result<()> {
        if self.needs_writing() && self.stored.is_none() {
            self.find_in(database)?;
        }
        match (self.needs_writing(), &self.lock) {
            (false, _) => Ok(()),
            (true, Some(lock)) if self.state == GameState::Discarded => {
                database.discard(lock)?;
                if let Some(lock) = self.lock.take() {
                    lock.remove();
                }
                Ok(())
            }
            (true, _) => match self.write_progress(database) {
                // Another program has deleted its row.
                Err(StoreError::NoSuchGame(_)) if self.lock.take().is_some() => {
                    self.stored = Some(vec![StoredInputs::default(); self.inputs.len()]);
                    self.write_progress(database)
                }
                written => written,
            },
        }
    }

    /// Writes the latest save. It costs as much as has been played or undone since the last write, however long the
    /// game is.
    fn write_progress(&mut self, database: &Database) -> Result<()> {
        let snapshot = self.snapshot.take().unwrap_or_else(|| Simulation::played(&self.record()).snapshot());
        let snapshot = self.snapshot.insert(snapshot).clone();
        let stored = self.stored.as_deref().unwrap_or_default();
        let inputs = self.inputs.iter().zip(stored).map(|(inputs, stored)| inputs[stored.kept..].to_vec()).collect();
        let progress = Progress { inputs, snapshot, finished: self.is_finished(), rewound: false };

        let transaction = database.writing()?;
        let (id, new_lock) = match &self.lock {
            Some(lock) => (lock.game, None),
            None => {
                let replaced = if self.is_online { database.remove_online_round(&self.game)? } else { None };
                let lock = database.insert_game(&self.game, replaced.or(self.id))?;
                (lock.game, Some(lock))
            }
        };
        for (board, stored) in stored.iter().enumerate() {
            database.remove_last_inputs(id, board, stored.count - stored.kept)?;
        }
        database.write_progress(id, &self.game, &progress, self.date)?;
        // An undo makes a game assisted.
        if self.game.record.assisted {
            database.write_header(id, self.game.record.clone())?;
        }
        transaction.commit()?;
        self.lock = self.lock.take().or(new_lock);
        self.id = Some(id);
        self.stored = Some(StoredInputs::all_of(&self.inputs));
        self.is_unsaved = false;
        Ok(())
    }

    /// Finds out how much of this game the database has. If it has none, the game will be stored as a new one.
    fn find_in(&mut self, database: &Database) -> Result<()> {
        let mut stored = vec![StoredInputs::default(); self.inputs.len()];
        if self.is_online {
            self.lock = None;
            if self.state == GameState::Discarded {
                database.remove_online_round(&self.game)?;
            }
            let stored_until = database.find_online_round(&self.game)?.map(|(_, until)| until);
            self.is_unsaved = stored_until < Some(self.game.record.until);
        } else if let Some(id) = self.id
            && let Some(earlier) = self.earlier_inputs(database, id)?
            && self.claim(database, id)?
        {
            stored = earlier;
        } else {
            self.lock = None;
            self.is_unsaved = !database.has_game(&self.game, self.date)?;
        }
        self.stored = Some(stored);
        Ok(())
    }

    fn claim(&mut self, database: &Database, id: GameId) -> Result<bool> {
        match self.lock.take().map_or_else(|| database.claim(id), Ok) {
            Ok(lock) => self.lock = Some(lock),
            Err(StoreError::InUse(_) | StoreError::Finished(_) | StoreError::NoSuchGame(_)) => {}
            Err(error) => return Err(error),
        }
        Ok(self.lock.is_some())
    }

    /// What the database has under `id`, if that is an earlier save of this very game.
    fn earlier_inputs(&self, database: &Database, id: GameId) -> Result<Option<Vec<StoredInputs>>> {
        let Some(save) = database.saves()?.into_iter().find(|save| save.id == id) else { return Ok(None) };
        let (mut earlier, own) = match database.record(id) {
            Err(StoreError::BadRecord(_)) => return Ok(None),
            earlier => (earlier?, &self.game.record),
        };
        let boards = earlier.take_inputs().into_iter().zip(&self.inputs);
        let stored: Vec<_> = boards
            .map(|(earlier, own)| StoredInputs {
                count: earlier.len(),
                kept: earlier.iter().zip(own).take_while(|(earlier, own)| earlier == own).count(),
            })
            .collect();
        let has_same_start = Record { until: own.until, assisted: own.assisted, ..earlier }.to_json() == own.to_json();
        let is_a_beginning = save.time <= own.until && stored.iter().all(|stored| stored.kept == stored.count);
        // After an undo only the dates can tell which save is the later. If they mislead, both are kept.
        let is_undone = own.assisted && save.date <= self.date;
        Ok((has_same_start && (is_a_beginning || is_undone)).then_some(stored))
    }
}
