//! From keys and pads to what the player means by them.

mod devices;
mod held;
mod intents;
mod interpret;
mod keyboard;
mod labels;
mod late_taps;
mod mirrors;
mod nav;
pub mod pads;
mod rumble;
mod seating;
mod stand_ins;

use bevy::{input::InputSystems, prelude::*};

pub use devices::{Device, PressedDevices, Source};
pub use held::HeldInputs;
pub use intents::{Edit, Intent, Intents, Listening};
pub use keyboard::ShortcutKey;
pub use labels::{Labels, Trigger};
pub use late_taps::StillTapping;
pub use mirrors::Mirrors;
pub use nav::Nav;
pub use rumble::Rumble;
pub use seating::{MAX_PEOPLE, Person, PluggedPads, Seating, Station};
pub use stand_ins::PageCommands;

pub fn plugin(app: &mut App) {
    app.add_plugins(pads::plugin)
        .add_message::<devices::DeviceInput>()
        .add_message::<keyboard::names::KeyTyped>()
        .add_message::<Rumble>()
        .init_resource::<Intents>()
        .init_resource::<Device>()
        .init_resource::<PressedDevices>()
        .init_resource::<Mirrors>()
        .init_resource::<HeldInputs>()
        .init_resource::<Listening>()
        .init_resource::<late_taps::LateTaps>()
        .init_resource::<StillTapping>()
        .init_resource::<Seating>()
        .init_resource::<Labels>()
        .init_resource::<PageCommands>()
        .init_resource::<stand_ins::NeededCommands>()
        .init_resource::<ShortcutKey>()
        .init_resource::<keyboard::SystemLayout>()
        .add_systems(
            PreUpdate,
            (
                keyboard::read_keys,
                pads::gamepad_events::read_pads,
                devices::watch_focus,
                interpret::interpret,
                held::repeat_menu_direction,
                keyboard::names::learn_key_names,
                devices::start_with_pad,
                labels::follow_devices,
            )
                .chain()
                .after(InputSystems),
        )
        .add_systems(PostUpdate, (rumble::run_motors, late_taps::follow_listening, stand_ins::find_needed_commands));
}

/// The real pads, and the real keyboard's layout.
pub fn device_plugin(app: &mut App) {
    app.add_plugins((pads::device_plugin, keyboard::system_layout_plugin));
}
