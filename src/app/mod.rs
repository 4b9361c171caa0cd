//! What every part of the window builds on: its states, the order of a frame, pacing and jobs.

pub mod clipboard;
pub mod frame;
pub mod jobs;
pub mod navigation;
pub mod pace;
pub mod states;

use bevy::prelude::*;

use crate::platform::Abilities;

pub fn plugin(app: &mut App) {
    app.init_resource::<Abilities>()
        .init_resource::<pace::Pace>()
        .init_resource::<pace::Scenery>()
        .init_resource::<pace::FrameLimit>()
        .init_resource::<pace::RefreshRate>()
        .add_plugins((frame::plugin, states::plugin, navigation::plugin, jobs::plugin));
}
