//! What the window asks the database about imported matches.

use super::{Database, ImportedMatch, MatchId, StoreQuery, error::Result};
use crate::{record::Record, text::player::Player};

/// Every imported match, newest first.
pub struct ListMatches;

impl StoreQuery for ListMatches {
    type Answer = Vec<ImportedMatch>;

    fn run(self, database: &Database) -> Result<Self::Answer> {
        database.imported_matches()
    }
}

/// One match with its records. The answer is None if the match is no longer stored.
pub struct LoadMatch {
    pub id: MatchId,
    pub player: Player,
}

pub struct LoadedMatch {
    pub totals: ImportedMatch,
    /// A record for each round.
    pub records: Vec<Record>,
    /// The name that the player has said is theirs in imported games.
    pub own_name: Option<String>,
}

impl StoreQuery for LoadMatch {
    type Answer = Option<LoadedMatch>;

    fn run(self, database: &Database) -> Result<Self::Answer> {
        let Some(totals) = database.imported_matches()?.into_iter().find(|each| each.id == self.id) else {
            return Ok(None);
        };
        let records = database.imported_records(self.id)?;
        Ok(Some(LoadedMatch { totals, records, own_name: database.imported_name(&self.player)? }))
    }
}

/// Deletes a match with its reviews, and answers with its id.
pub struct DeleteMatch(pub MatchId);

impl StoreQuery for DeleteMatch {
    type Answer = MatchId;

    fn run(self, database: &Database) -> Result<MatchId> {
        database.delete_imported_match(self.0)?;
        Ok(self.0)
    }
}

/// Stores the name by which a player goes in imported games.
pub struct ClaimImportedName {
    pub player: Player,
    pub name: String,
}

impl StoreQuery for ClaimImportedName {
    type Answer = ();

    fn run(self, database: &Database) -> Result<()> {
        database.set_imported_name(&self.player, &self.name)
    }
}
