//! Online play: finding or opening a room, the room, and its rounds.

mod game;
mod join_form;
mod lobby;
mod options;
mod phrases;
mod results;
mod room;
mod room_page;
mod rounds;
mod seats;

use bevy::prelude::*;

pub use room::EnterRoom;
#[cfg(feature = "internals")]
pub use room::{RoomScreen, SetupChange};

pub(super) use self::{
    join_form::{JoinField, JoinForm},
    lobby::OnlineLobby,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((lobby::plugin, room::plugin, seats::plugin, game::plugin, phrases::plugin, rounds::plugin));
}
