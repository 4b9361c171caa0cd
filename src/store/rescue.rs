//! The file in which unsaved games wait from one run to the next. `docs/data.md` says where it is kept.

use std::{
    fs::File,
    io::{self, BufReader},
    path::Path,
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{
    Change, Database, GameId, NewGame,
    error::Result,
    games::to_json,
    open_game::{GameState, OpenGame},
};
use crate::{
    files::{
        modes::Catalogue,
        rescue::{RescueFolders, remove_rescue_file},
    },
    record::RecordJson,
    text::{player::Player, terminal::warn},
};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct RescueFile {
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
    /// When it was last played, in milliseconds since 1970.
    date: i64,
    record: RecordJson,
}

/// Keeps what could not be written to the database at `path`, and says where on standard error.
pub(super) fn keep(path: &Path, games: &[OpenGame], changes: &[Change]) {
    let rescued = |open: &OpenGame| RescuedGame {
        id: open.id.map(|id| id.0),
        player: open.game.player.clone(),
        rankable: open.game.rankable,
        state: open.state,
        date: open.date.as_millisecond(),
        record: RecordJson::from(&open.record()),
    };
    let games: Vec<_> = games.iter().filter(|game| game.needs_writing()).map(rescued).collect();
    if games.is_empty() && changes.is_empty() {
        return;
    }
    let database = path.display();
    match RescueFolders::of(path).keep(&to_json(&RescueFile { format: FORMAT, games, changes: changes.into() })) {
        Ok(kept) => warn(format_args!(
            "{database}: what was not saved is kept in {}, and will be taken in at the next start",
            kept.display()
        )),
        Err(error) => warn(format_args!("{database}: what was not saved could not be kept anywhere: {error}")),
    }
}

impl Database {
    /// Stores what earlier runs could not. A rescue file is removed once all of it is stored.
    pub fn take_in_rescued(&self) -> Result<()> {
        for path in RescueFolders::of(self.path()).waiting() {
            let Ok(file) = File::open(&path) else { continue };
            // Another copy of the game is taking this file in, or just has.
            if matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock)) || !path.exists() {
                continue;
            }
            let (games, changes) = match read(&file) {
                Ok(rescued) => rescued,
                Err(error) => {
                    warn(format_args!("{}: {error}; the file is left as it is", path.display()));
                    continue;
                }
            };
            // A game that is stored already is recognised, so a failure here leaves nothing twice.
            for mut game in games {
                game.write(self)?;
                game.release();
            }
            let transaction = self.writing()?;
            changes.iter().try_for_each(|change| change.write(self))?;
            transaction.commit()?;
            remove_rescue_file(&path);
        }
        Ok(())
    }
}

fn read(file: &File) -> io::Result<(Vec<OpenGame>, Vec<Change>)> {
    let file: RescueFile = serde_json::from_reader(BufReader::new(file))?;
    if file.format != FORMAT {
        return Err(io::Error::other(format!("this version of the game reads format {FORMAT}")));
    }
    let open = |RescuedGame { id, player, rankable, state, date, record }| {
        let record = record.into_record(&Catalogue::built_in()).map_err(io::Error::other)?;
        let date = Timestamp::from_millisecond(date).map_err(io::Error::other)?;
        Ok(OpenGame::whole(NewGame { player, record, rankable }, state, date, id.map(GameId)))
    };
    Ok((file.games.into_iter().map(open).collect::<io::Result<_>>()?, file.changes))
}
