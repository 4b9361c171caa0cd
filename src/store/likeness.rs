//! Makes a sparring partner from the imported games of one player.

use rusqlite::params;

use super::{Database, Store, error::Result};
use crate::{
    app::jobs::{Job, JobOutput},
    bot::Likeness,
    files::modes::Catalogue,
    record::{Record, Sparring, read_records},
    rules::BoardIndex,
};

/// A partner is made from this many of a player's latest games.
const LATEST_GAMES: u32 = 30;

impl Database {
    /// A player's latest imported rounds, each with their board. Games played alone count only if there is no round:
    /// a sprint says nothing of attack, and its speed is not that of a match.
    fn imported_games_of(&self, name: &str) -> Result<Vec<(Record, BoardIndex)>> {
        let query = "WITH own AS (
                SELECT round, board, EXISTS (SELECT 1 FROM imported_games o WHERE o.round = g.round AND o.board = 1) AS is_round
                FROM imported_games g WHERE name = ?
            )
            SELECT r.record, own.board FROM own
            JOIN imported_rounds r ON r.id = own.round JOIN imported_matches m ON m.id = r.imported_match
            WHERE is_round = (SELECT max(is_round) FROM own) ORDER BY m.date DESC, r.id DESC LIMIT ?";
        let rows = self.rows(query, params![name, LATEST_GAMES], |row| <(String, u32)>::try_from(row))?;
        let catalogue = Catalogue::built_in();
        let game = |(text, board): (String, u32)| {
            let record = read_records(text.as_bytes(), &catalogue).next()?.ok()?;
            ((board as usize) < record.boards.len()).then_some((record, BoardIndex(board as usize)))
        };
        Ok(rows.into_iter().filter_map(game).collect())
    }
}

impl Store {
    /// The partner that plays like a player of the imported games. None if no game of theirs can be read and imitated.
    pub fn partner_like(&self, name: &str, is_cancelled: &dyn Fn() -> bool) -> Option<Sparring> {
        let games = self.read(|database| database.imported_games_of(name)).ok()?;
        let mut likeness = Likeness::default();
        for (record, board) in games.iter().take_while(|_| !is_cancelled()) {
            likeness.add(record, *board);
        }
        likeness.partner()
    }
}

/// The job of [`Store::partner_like`], which plays the player's games through.
pub struct FindPartner {
    pub store: Store,
    pub name: String,
}

/// The answer to [`FindPartner`].
pub struct FoundPartner {
    pub name: String,
    pub partner: Option<Sparring>,
}

impl Job for FindPartner {
    type Output = FoundPartner;

    fn run(self, output: &JobOutput<FoundPartner>) {
        let partner = self.store.partner_like(&self.name, &|| output.is_cancelled());
        output.send(FoundPartner { name: self.name, partner });
    }
}
