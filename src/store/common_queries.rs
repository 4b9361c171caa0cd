//! The queries that several screens make.

use super::{Database, StoreError, StoreQuery};
use crate::text::player::Player;

/// Reads the names of the stored players.
pub struct ListPlayers;

impl StoreQuery for ListPlayers {
    type Answer = Vec<Player>;

    fn run(self, database: &Database) -> Result<Vec<Player>, StoreError> {
        database.players()
    }
}
