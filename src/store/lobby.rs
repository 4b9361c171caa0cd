//! The lobby as it was last left: its mode, and who sat where.

use rusqlite::{OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::{Database, PairRecord, StoreQuery, error::Result, games::to_json};
use crate::{
    record::Driver,
    rules::{Help, Team},
    text::player::Player,
};

/// The name by which a device is found again after a restart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeviceId {
    Keyboard,
    /// Pads have no serial numbers, so those of one model are told apart by their order, from 0.
    Pad {
        model: String,
        number: usize,
    },
}

impl DeviceId {
    /// None for the keyboard.
    pub fn model(&self) -> Option<&str> {
        match self {
            Self::Keyboard => None,
            Self::Pad { model, .. } => Some(model),
        }
    }
}

/// A lobby, as it is remembered.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LobbySetup {
    /// The current player at the time.
    pub host: Player,
    pub mode: String,
    pub seats: Vec<SeatSetup>,
}

/// One seat of a remembered lobby.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatSetup {
    pub driver: Driver,
    /// None for a bot.
    pub player: Option<Player>,
    pub device: Option<DeviceId>,
    pub team: Option<Team>,
    /// The step of the help dial.
    pub help: u8,
    /// Whether it is a bot that was added only to make up a team.
    pub is_filler: bool,
}

impl SeatSetup {
    pub fn help(&self) -> Help {
        Help::of_step(self.help.into())
    }
}

/// Reads all that the lobby shows.
pub struct ReadLobby;

/// The answer to [`ReadLobby`].
#[derive(Default)]
pub struct StoredLobby {
    pub players: Vec<Player>,
    /// It has no seats if no lobby has been used yet.
    pub setup: LobbySetup,
    pub record: Vec<PairRecord>,
}

impl StoreQuery for ReadLobby {
    type Answer = StoredLobby;

    fn run(self, database: &Database) -> Result<StoredLobby> {
        Ok(StoredLobby { players: database.players()?, setup: database.lobby()?, record: database.household_record()? })
    }
}

impl Database {
    /// The lobby as it was left, less the seats of deleted players and any that cannot be read.
    fn lobby(&self) -> Result<LobbySetup> {
        let lobby = self.sql.query_row("SELECT host, mode FROM lobby", [], |row| <(Player, String)>::try_from(row));
        let (host, mode) = lobby.optional()?.unwrap_or_default();
        let query = "SELECT player, seat FROM lobby_seats ORDER BY place";
        let seats = self.rows(query, [], |row| <(Option<Player>, String)>::try_from(row))?;
        let read =
            |(player, json): (Option<Player>, String)| Some(SeatSetup { player, ..serde_json::from_str(&json).ok()? });
        Ok(LobbySetup { host, mode, seats: seats.into_iter().filter_map(read).collect() })
    }

    pub(super) fn set_lobby(&self, setup: &LobbySetup) -> Result<()> {
        self.sql.execute_batch("DELETE FROM lobby; DELETE FROM lobby_seats")?;
        self.ensure_player(&setup.host)?;
        self.sql.execute("INSERT INTO lobby VALUES (?, ?)", params![setup.host, setup.mode])?;
        for (place, seat) in setup.seats.iter().enumerate() {
            if let Some(player) = &seat.player {
                self.ensure_player(player)?;
            }
            // The name is in a column alone, where it follows a renaming.
            let json = to_json(&SeatSetup { player: None, ..seat.clone() });
            self.sql.execute("INSERT INTO lobby_seats VALUES (?, ?, ?)", params![place as i64, seat.player, json])?;
        }
        Ok(())
    }
}
