//! Games and changes as JSON: in a rescue file while they cannot be saved, and in the backups' journal once they are.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Change, Database, GameId, LocalMatch, NewGame,
    backups::Backups,
    error::Result,
    games::to_json,
    open_game::{GameState, OpenGame},
};
use crate::{
    files::{
        json,
        modes::Catalogue,
        rescue::{RescueFile, RescueFolders, remove_rescue_file},
    },
    platform::files::{self, File, TryLockError},
    record::RecordJson,
    text::{player::Player, terminal::warn},
};

/// Format 2 added online rounds, and changes that say what was done instead of its result.
const FORMAT: u32 = 2;

/// The content of a rescue file, and of a line of a journal.
#[derive(Serialize, Deserialize)]
pub(super) struct Batch {
    format: u32,
    games: Vec<RescuedGame>,
    changes: Vec<Change>,
}

#[derive(Serialize, Deserialize)]
struct RescuedGame {
    /// Its id in the database, if a part of it was saved.
    id: Option<i64>,
    player: Player,
    rankable: bool,
    state: GameState,
    #[serde(default)]
    is_online: bool,
    /// When it was last played, in milliseconds since 1970.
    date: i64,
    record: RecordJson,
    #[serde(default, skip_serializing_if = "LocalMatch::is_empty")]
    versus: LocalMatch,
}

/// A batch that has been read, and is ready to be stored.
pub(super) struct ParsedBatch {
    games: Vec<OpenGame>,
    changes: Vec<Change>,
}

impl Batch {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a OpenGame>, changes: &[Change]) -> Self {
        let rescued = |open: &OpenGame| RescuedGame {
            id: open.id.map(|id| id.0),
            player: open.game.player.clone(),
            rankable: open.game.rankable,
            state: open.state,
            is_online: open.is_online,
            date: open.date.as_millisecond(),
            record: RecordJson::from(&open.record()),
            versus: open.game.versus.clone(),
        };
        Self { format: FORMAT, games: games.into_iter().map(rescued).collect(), changes: changes.into() }
    }

    /// Adds the batch to the journal. The database has all of it already, so a failure only makes the next backup due.
    pub fn add_to_journal(&self, database: &Path) {
        let backups = Backups::of(database);
        if !(self.games.is_empty() && self.changes.is_empty()) && backups.add_to_journal(&to_json(self)).is_err() {
            backups.begin_next().ok();
        }
    }

    pub fn parse(text: &[u8]) -> io::Result<ParsedBatch> {
        let batch: Self = json::parse(text).map_err(io::Error::other)?;
        if !(1..=FORMAT).contains(&batch.format) {
            return Err(io::Error::other(format!("this version of the game reads formats up to {FORMAT}")));
        }
        let open = |RescuedGame { id, player, rankable, state, is_online, date, record, versus }| {
            let record = record.into_record(&Catalogue::built_in()).map_err(io::Error::other)?;
            let date = Timestamp::from_millisecond(date).map_err(io::Error::other)?;
            let game = NewGame { player, record, rankable, versus };
            Ok(OpenGame::whole(game, state, date, id.map(GameId)).online(is_online))
        };
        Ok(ParsedBatch { games: batch.games.into_iter().map(open).collect::<io::Result<_>>()?, changes: batch.changes })
    }
}

impl ParsedBatch {
    /// Stores the batch. A game that is stored already is recognised, and the changes come last, so a failure leaves
    /// nothing twice.
    pub fn store(self, database: &Database) -> Result<()> {
        for mut game in self.games {
            game.write(database)?;
            game.release();
        }
        database.write_changes(&self.changes)
    }
}

/// Keeps a rescue file in step with what the saver has not been able to write.
pub(super) struct Rescue {
    database: PathBuf,
    file: RescueFile,
    /// How many games and changes the file holds. None if they have changed since.
    kept: Option<(usize, usize)>,
    /// What there is to say of the file, and what has been said.
    news: Option<String>,
    printed: Option<String>,
}

impl Rescue {
    pub fn new(database: &Path) -> Self {
        Self { database: database.into(), file: RescueFile::new(database), kept: None, news: None, printed: None }
    }

    /// Notes that more has been played.
    pub fn outdate(&mut self) {
        self.kept = None;
    }

    /// Writes the file if it is out of date, and removes it once nothing is unsaved.
    pub fn keep(&mut self, games: &[OpenGame], changes: &[Change]) {
        let unsaved: Vec<_> = games.iter().filter(|game| game.needs_writing()).collect();
        let counts = (unsaved.len(), changes.len());
        if counts == (0, 0) {
            self.file.remove();
            self.kept = None;
            self.news = None;
            self.printed = None;
        } else if self.kept != Some(counts) {
            let written = self.file.write(to_json(&Batch::of(unsaved, changes)).as_bytes());
            self.kept = written.is_ok().then_some(counts);
            self.news = Some(match written {
                Ok(path) => format!("is kept in {} until it can be", path.display()),
                Err(error) => format!("cannot be kept anywhere: {error}"),
            });
        }
    }

    /// Says on standard error where the file is, unless that has been said.
    pub fn print_news(&mut self) {
        if self.news != self.printed
            && let Some(news) = &self.news
        {
            warn(format_args!("{}: what is not saved {news}", self.database.display()));
            self.printed.clone_from(&self.news);
        }
    }
}

impl Database {
    /// Stores what earlier runs could not. A rescue file is removed once all of it is stored.
    pub fn take_in_rescued(&self) -> Result<()> {
        for path in RescueFolders::of(self.path()).waiting() {
            let Ok(mut file) = File::open(&path) else { continue };
            // Another copy of the game is taking this file in, or just has.
            if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !files::exists(&path) {
                continue;
            }
            let mut json = Vec::new();
            match file.read_to_end(&mut json).and_then(|_| Batch::parse(&json)) {
                Ok(batch) => {
                    let for_journal = Batch::of(&batch.games, &batch.changes);
                    batch.store(self)?;
                    remove_rescue_file(&path);
                    for_journal.add_to_journal(self.path());
                }
                Err(error) => warn(format_args!("{}: {error}; the file is left as it is", path.display())),
            }
        }
        Ok(())
    }
}
