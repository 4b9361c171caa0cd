//! Every screen, a file each.

mod dialog;
mod game;
mod help;
pub mod learn;
mod lobby;
mod modes;
mod name_entry;
mod pause;
mod players;
mod profile;
mod replay;
mod results;
mod saves;
mod score_tables;
mod scores;
mod settings;
mod title;
mod versus;

use bevy::prelude::*;

pub use game::{play, resume};
pub use replay::watch;

use crate::{
    app::frame::FrameSystems,
    game::Board,
    store::settings::Settings,
    ui::{Screens, stepped},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, lobby::let_people_join.before(FrameSystems::React)).add_systems(
        Update,
        (game::follow_session, follow_boards).after(FrameSystems::Play).before(FrameSystems::Build),
    );
}

pub fn open_title(world: &mut World) {
    Screens::open(world, title::Title::default());
}

/// A page points at the boards that it shows, so a new board needs a new page.
fn follow_boards(new: Query<(), Added<Board>>, mut screens: ResMut<Screens>) {
    if !new.is_empty() {
        screens.rebuild();
    }
}

fn change_settings(world: &mut World, change: impl FnOnce(&mut Settings)) {
    change(&mut world.resource_mut::<Settings>());
}

/// The value that lies `by` places from `current`, going round.
fn cycled<T: Clone + PartialEq>(all: &[T], current: &T, by: i32) -> T {
    let index = all.iter().position(|each| each == current).unwrap_or(if by > 0 { all.len() - 1 } else { 0 });
    all[stepped(index, by, all.len())].clone()
}
