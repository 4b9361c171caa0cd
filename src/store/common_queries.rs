//! The queries that several screens make.

use super::{Database, GameId, StoreError, StoreQuery};
use crate::{record::Record, text::player::Player};

/// Reads the names of the stored players.
pub struct ListPlayers;

impl StoreQuery for ListPlayers {
    type Answer = Vec<Player>;

    fn run(self, database: &Database) -> Result<Vec<Player>, StoreError> {
        database.players()
    }
}

/// Reads the record of a stored game.
pub struct ReadRecord(pub GameId);

impl StoreQuery for ReadRecord {
    type Answer = Record;

    fn run(self, database: &Database) -> Result<Record, StoreError> {
        database.record(self.0)
    }
}
