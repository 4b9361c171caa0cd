//! Online play: finding or opening a room, the room, and its rounds.

mod game;
mod join_form;
mod lobby;
mod options;
mod phrases;
mod results;
mod room;
mod rounds;
mod seats;

use bevy::prelude::*;

pub use room::{EnterRoom, enter};

pub(super) use self::{
    join_form::{JoinField, JoinForm},
    lobby::{OnlineLobby, join},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((lobby::plugin, room::plugin, seats::plugin, game::plugin, phrases::plugin, rounds::plugin));
}
