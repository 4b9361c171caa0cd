//! The household's record: how each player has fared against each other player and each bot, and beside them.

use super::{Database, error::Result};
use crate::{record::Driver, text::player::Player};

/// A player or a bot.
#[derive(Clone, Debug, PartialEq)]
pub enum Contestant {
    Player(Player),
    Bot(Driver),
}

/// What two have come to in the rounds that they were both in.
#[derive(Clone, Debug, PartialEq)]
pub struct PairRecord {
    pub player: Player,
    pub other: Contestant,
    pub are_team_mates: bool,
    pub matches: WinsAndLosses,
    pub rounds: WinsAndLosses,
}

/// Against a rival, a loss is a win of that rival. A round that a third side wins counts for neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinsAndLosses {
    pub won: u32,
    pub lost: u32,
}

impl Database {
    /// Each pair that has a result, the one that played last first. Two players are in the order of their names.
    pub fn household_record(&self) -> Result<Vec<PairRecord>> {
        // Two bots of one kind in a round are one opponent, so rounds are counted and not rows.
        let query = "WITH met AS (
                SELECT own.game, own.player, other.player AS other, other.bot, own.side = other.side AS mates, own.won,
                    iif(own.side = other.side, NOT own.won, other.won) AS lost, own.ends_match
                FROM seats own JOIN seats other ON other.game = own.game
                WHERE own.won IS NOT NULL AND own.player IS NOT NULL
                AND (own.player < other.player OR other.bot IS NOT NULL)
            )
            SELECT player, other, bot, mates,
                count(DISTINCT game) FILTER (WHERE won AND ends_match), count(DISTINCT game) FILTER (WHERE lost AND ends_match),
                count(DISTINCT game) FILTER (WHERE won), count(DISTINCT game) FILTER (WHERE lost)
            FROM met WHERE won OR lost GROUP BY player, other, bot, mates ORDER BY max(game) DESC, bot, player, other";
        let pairs = self.rows(query, [], |row| {
            let bot: Option<String> = row.get(2)?;
            let other = match bot {
                Some(json) => serde_json::from_str(&json).ok().map(Contestant::Bot),
                None => Some(Contestant::Player(row.get(1)?)),
            };
            let Some(other) = other else { return Ok(None) };
            Ok(Some(PairRecord {
                player: row.get(0)?,
                other,
                are_team_mates: row.get(3)?,
                matches: WinsAndLosses { won: row.get(4)?, lost: row.get(5)? },
                rounds: WinsAndLosses { won: row.get(6)?, lost: row.get(7)? },
            }))
        })?;
        Ok(pairs.into_iter().flatten().collect())
    }
}
