//! The order of work within a frame. A press goes through all of it, to the screen, in the frame that it arrives.

use bevy::prelude::*;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    /// Menus act on presses and clicks.
    React,
    /// Boards run their ticks.
    Play,
    /// Background tasks hand over their results.
    Receive,
    /// The page on screen is built again, if anything that it shows has changed.
    Build,
    /// Boards, figures and sounds follow the game.
    Show,
}

pub fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (FrameSystems::React, FrameSystems::Play, FrameSystems::Receive, FrameSystems::Build, FrameSystems::Show)
            .chain(),
    );
}
