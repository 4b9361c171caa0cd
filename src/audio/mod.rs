//! Sound effects and music. `docs/sound.md` says how they are made and mixed.

pub mod cues;
pub mod effects;
pub mod looping;
pub mod music;
pub mod piece;
mod stream;
mod volume;

use bevy::prelude::*;

pub use volume::Volumes;

use crate::app::frame::FrameSystems;

/// Decides what is to be heard, and needs no device.
pub fn plugin(app: &mut App) {
    app.init_resource::<Volumes>().init_resource::<music::Music>().add_message::<cues::Cue>().add_systems(
        Update,
        (volume::follow_settings_and_focus, cues::choose_cues, music::choose_music).chain().after(FrameSystems::Show),
    );
}

/// Opens the sound device, and plays what [`plugin`] has decided.
pub fn device_plugin(app: &mut App) {
    app.add_plugins((effects::plugin, stream::plugin));
}
