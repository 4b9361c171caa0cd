//! Games that were imported. They are kept apart from those played here, and are never ranked.

use std::collections::HashSet;

use jiff::Timestamp;
use rusqlite::{OptionalExtension, params};

use super::{Database, StoreError, error::Result};
use crate::{
    files::modes::Catalogue,
    record::{
        Record,
        import::{GameTotals, Import},
        read_records, words,
    },
    rules::Input,
    text::player::Player,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchId(i64);

/// An imported match as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportedMatch {
    pub id: MatchId,
    pub date: Timestamp,
    /// The totals of each board of each round.
    pub rounds: Vec<Vec<GameTotals>>,
}

impl ImportedMatch {
    /// The players, in the order in which they first appear.
    pub fn names(&self) -> Vec<String> {
        let mut seen = HashSet::new();
        self.rounds.iter().flatten().map(|game| &game.name).filter(|&name| seen.insert(name)).cloned().collect()
    }

    pub fn wins(&self, name: &str) -> usize {
        self.rounds.iter().flatten().filter(|game| game.won && game.name == name).count()
    }
}

/// What became of a match that was given to [`Database::import_games`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredMatch {
    pub id: MatchId,
    /// For each round, whether it was not there before.
    pub is_new: Vec<bool>,
}

/// FNV-1a. Unlike the standard library's hasher, it gives the same number in every version of the game.
pub(super) fn fingerprint(text: &str) -> i64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
        as i64
}

/// It leaves out the names and the order of the boards, in which two copies of one round may differ.
fn round_fingerprint(record: &Record) -> i64 {
    let boards = record.boards.iter().map(|board| {
        let blocks = board.start.blocks.iter().map(|(pos, letter)| format!("{letter}{},{}", pos.x, pos.y));
        let (blocks, queue) =
            (String::from_iter(blocks), String::from_iter(board.start.queue.iter().map(|&letter| char::from(letter))));
        let inputs = Vec::from_iter(board.inputs.iter().filter(|at| !matches!(at.input, Input::RivalLost(_))).cloned());
        format!("{} {} {blocks} {queue} {}", board.start.seed, board.start.level, words::write(&inputs))
    });
    let mut boards: Vec<String> = boards.collect();
    boards.sort();
    fingerprint(&format!("{} {}\n{}", record.mode, record.until, boards.join("\n")))
}

impl Database {
    /// Stores all of a file or none of it.
    pub fn import_games(&self, imports: &[Import]) -> Result<Vec<StoredMatch>> {
        let writing = self.writing()?;
        let stored = imports.iter().map(|import| self.import_match(import)).collect::<Result<_>>()?;
        writing.commit()?;
        Ok(stored)
    }

    fn import_match(&self, import: &Import) -> Result<StoredMatch> {
        let fingerprints: Vec<i64> = import.rounds.iter().map(|round| round_fingerprint(&round.record)).collect();
        let query = "SELECT imported_match FROM imported_rounds WHERE fingerprint = ?";
        let match_of =
            |fingerprint: i64| self.sql.query_row(query, [fingerprint], |row| row.get::<_, i64>(0)).optional();
        // New rounds join the match that has the others, as when a part of it was imported before.
        let id = match fingerprints.iter().find_map(|&fingerprint| match_of(fingerprint).transpose()).transpose()? {
            Some(id) => id,
            None => {
                let date = import.date.unwrap_or_else(Timestamp::now).as_millisecond();
                self.sql.execute("INSERT INTO imported_matches (date) VALUES (?)", [date])?;
                self.sql.last_insert_rowid()
            }
        };
        let mut stored = Vec::new();
        for ((round, fingerprint), number) in import.rounds.iter().zip(fingerprints).zip(0..) {
            let query = "INSERT OR IGNORE INTO imported_rounds VALUES (NULL, ?, ?, ?, ?)";
            let is_new = self.sql.execute(query, params![id, number, fingerprint, round.record.to_json()])? > 0;
            let round_id = self.sql.last_insert_rowid();
            for (game, board) in round.games.iter().zip(0..).filter(|_| is_new) {
                let GameTotals { name, pieces, lines, attack, verified, won } = &game.totals;
                let values = params![round_id, board, name, pieces, lines, attack, verified, won];
                let query = "INSERT INTO imported_games (round, board, name, pieces, lines, attack, verified, won)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
                self.sql.execute(query, values)?;
            }
            stored.push(is_new);
        }
        Ok(StoredMatch { id: MatchId(id), is_new: stored })
    }

    /// Every imported match, newest first.
    pub fn imported_matches(&self) -> Result<Vec<ImportedMatch>> {
        let query = "SELECT m.id, m.date, g.board, g.name, g.pieces, g.lines, g.attack, g.verified, g.won
            FROM imported_matches m JOIN imported_rounds r ON r.imported_match = m.id
            JOIN imported_games g ON g.round = r.id ORDER BY m.date DESC, m.id DESC, r.number, r.id, g.board";
        let games = self.rows(query, [], |row| {
            let (id, date, board, name, pieces, lines, attack, verified, won) = row.try_into()?;
            Ok((MatchId(id), date, board, GameTotals { name, pieces, lines, attack, verified, won }))
        })?;
        let mut matches: Vec<ImportedMatch> = Vec::new();
        for (id, date, board, totals) in games {
            let (date, board): (_, u32) = (Timestamp::from_millisecond(date).unwrap_or_default(), board);
            match matches.last_mut().filter(|last| last.id == id).map(|last| &mut last.rounds) {
                None => matches.push(ImportedMatch { id, date, rounds: vec![vec![totals]] }),
                Some(rounds) => match rounds.last_mut().filter(|_| board > 0) {
                    Some(round) => round.push(totals),
                    None => rounds.push(vec![totals]),
                },
            }
        }
        Ok(matches)
    }

    /// The records of a match's rounds, in the order of [`ImportedMatch::rounds`].
    pub fn imported_records(&self, MatchId(id): MatchId) -> Result<Vec<Record>> {
        let query = "SELECT record FROM imported_rounds WHERE imported_match = ? ORDER BY number, id";
        let texts: Vec<String> = self.rows(query, [id], |row| row.get(0))?;
        let records = read_records(texts.concat().as_bytes(), &Catalogue::built_in()).collect::<anyhow::Result<_>>();
        records.map_err(|error| StoreError::BadRecord(format!("an imported game cannot be read: {error:#}")))
    }

    /// Its reviews go with it.
    pub fn delete_imported_match(&self, id: MatchId) -> Result<()> {
        let writing = self.writing()?;
        // A match that can no longer be read must still be deletable.
        self.imported_records(id).unwrap_or_default().iter().try_for_each(|record| self.forget_reviews(record))?;
        self.sql.execute("DELETE FROM imported_matches WHERE id = ?", [id.0])?;
        Ok(writing.commit()?)
    }

    /// The name that the player has said is theirs in imported games.
    pub fn imported_name(&self, player: &Player) -> Result<Option<String>> {
        Ok(self.rows("SELECT name FROM imported_names WHERE player = ?", [player], |row| row.get(0))?.pop())
    }

    pub fn set_imported_name(&self, player: &Player, name: &str) -> Result<()> {
        self.ensure_player(player)?;
        self.sql.execute("INSERT OR REPLACE INTO imported_names VALUES (?, ?)", params![player, name])?;
        Ok(())
    }
}
