//! Who plays: the list of players, and what a new one is asked.

mod changes;
mod list;
mod welcome;

use bevy::prelude::*;

pub(super) use self::{
    changes::{DeletePlayer, PlayerAdded},
    list::Players,
    welcome::{Welcome, experience_picture, welcome_panel, welcome_shortcut},
};
pub use self::{
    changes::{PlayerDetails, SavePlayer, Whom},
    welcome::NewPlayer,
};
use crate::{
    store::settings::Settings,
    text::player::Player,
    ui::{Element, Ui},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((changes::plugin, list::plugin, welcome::plugin));
}

/// The stored players, with Anonymous and the current player even if the database lacks them.
pub(super) fn everyone(mut stored: Vec<Player>, settings: &Settings) -> Vec<Player> {
    for player in [Player::default(), settings.player.clone()] {
        if !stored.contains(&player) {
            stored.push(player);
        }
    }
    stored
}

/// The named player who comes before or after the current one, going round. None if there is no other.
pub(super) fn neighbour<'a>(all: &'a [Player], current: &Player, by: i32) -> Option<&'a Player> {
    let (before, after) = all.split_at(all.iter().position(|player| player == current).unwrap_or(0));
    let mut others = after.iter().chain(before).filter(|&player| player != current && !player.is_anonymous());
    if by > 0 { others.next() } else { others.next_back() }
}

/// A player's small picture.
pub(super) fn portrait(ui: &Ui, player: &Player, size: f32) -> Element {
    ui.picture(Vec2::splat(size), |painter| painter.portrait(ui.settings.portrait_of(player)))
}
