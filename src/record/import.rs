//! Games from outside, as they are stored and listed: the rounds of a TETR.IO replay, or a game record.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Result, ensure};
use jiff::Timestamp;
use serde::Serialize;

use super::{
    Record, Simulation,
    reader::{Games, MAX_RECORD_BYTES, read_games},
};
use crate::{
    files::modes::Catalogue,
    game,
    rules::{BoardIndex, GridPos, Letter, Spin},
};

/// A match, or a single game as a match of one round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    /// When it was played, if the file says.
    pub date: Option<Timestamp>,
    pub rounds: Vec<ImportedRound>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportedRound {
    pub record: Record,
    /// One for each board of the record.
    pub games: Vec<ImportedGame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ImportedGame {
    #[serde(flatten)]
    pub totals: GameTotals,
    /// None for a game record, whose result lists them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placements: Option<Vec<ImportedPlacement>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct GameTotals {
    pub name: String,
    pub pieces: u32,
    pub lines: u32,
    pub attack: u32,
    /// The totals equal those that the file states. A game record states none, and is always verified.
    pub verified: bool,
    pub won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ImportedPlacement {
    pub piece: Letter,
    /// Where the piece was before the clear.
    pub cells: Vec<GridPos>,
    pub lines: u32,
    pub spin: Spin,
    /// The hole of each row that rose before the next lock, in order.
    pub garbage: Vec<i32>,
}

impl From<Record> for Import {
    fn from(record: Record) -> Self {
        let played = Simulation::played(&record);
        let winner = game::winner(&played.world, played.round).filter(|_| record.boards.len() > 1);
        let games = record.boards.iter().zip((0..).map(BoardIndex)).map(|(board, index)| {
            let (tally, name) = (played.board_snapshot(index).state.tally, board.name.clone().unwrap_or_default());
            let (pieces, lines, attack, won) = (tally.pieces, tally.lines, tally.attack, winner == Some(index));
            ImportedGame { totals: GameTotals { name, pieces, lines, attack, verified: true, won }, placements: None }
        });
        Self { date: None, rounds: vec![ImportedRound { games: games.collect(), record }] }
    }
}

/// Everything in a file, or the first thing that is wrong with it.
pub fn read_file(path: &Path, catalogue: &Catalogue) -> Result<Vec<Import>> {
    let file = File::open(path)?;
    ensure_size(file.metadata()?.len())?;
    read(file, catalogue)
}

pub fn read(input: impl Read, catalogue: &Catalogue) -> Result<Vec<Import>> {
    let mut bytes = Vec::new();
    input.take(MAX_RECORD_BYTES + 1).read_to_end(&mut bytes)?;
    ensure_size(bytes.len() as u64)?;
    let import = |games| match games {
        Games::Record(record) => record.into(),
        Games::Replay(import) => import,
    };
    let all: Vec<Games> = read_games(&bytes[..], catalogue).collect::<Result<_>>()?;
    ensure!(!all.is_empty(), "it is empty, and a TETR.IO replay or a game record was expected");
    Ok(all.into_iter().map(import).collect())
}

fn ensure_size(bytes: u64) -> Result<()> {
    ensure!(bytes <= MAX_RECORD_BYTES, "it is larger than the limit of {} MiB", MAX_RECORD_BYTES >> 20);
    Ok(())
}
