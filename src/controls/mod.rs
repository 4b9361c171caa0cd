//! From keys and pads to what the player means by them.

mod devices;
mod hands;
mod intents;
mod names;
mod nav;
pub mod pads;
mod seating;

use bevy::{input::InputSystems, prelude::*};

pub use devices::{Device, Source};
pub use hands::Hands;
pub use intents::{Edit, Intent, Intents, Listening};
pub use names::Named;
pub use nav::Nav;
pub use seating::{Seating, Station, plugged_pads};

pub fn plugin(app: &mut App) {
    app.add_message::<devices::Signal>()
        .init_resource::<Intents>()
        .add_message::<pads::Rumble>()
        .init_resource::<Device>()
        .init_resource::<Hands>()
        .init_resource::<Listening>()
        .init_resource::<Seating>()
        .add_systems(
            PreUpdate,
            (
                devices::read_keys,
                devices::read_pads,
                devices::watch_focus,
                hands::interpret,
                hands::repeat_menu_direction,
            )
                .chain()
                .after(InputSystems),
        )
        .add_systems(Update, names::learn_key_names);
}
