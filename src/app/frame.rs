//! The order of work within a frame. A press goes through all of it, to the screen, in the frame that it arrives.

use bevy::prelude::*;

/// The stages of `Update`, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    /// Menus act on presses and clicks.
    React,
    /// The current round runs its ticks.
    Play,
    /// Jobs hand over their results, and screens take note of what has happened in the round.
    Receive,
    /// The page on screen is brought up to date, if anything that it shows has changed.
    Build,
    /// Boards, figures and sounds follow the game.
    Show,
}

pub fn plugin(app: &mut App) {
    use FrameSystems::*;
    app.configure_sets(Update, (React, Play, Receive, Build, Show).chain())
        .add_systems(Update, apply_state_changes.after(React).before(Play))
        .add_systems(Update, apply_state_changes.after(Receive).before(Build));
}

/// Bevy changes states before `Update`, which would show the effect of a press one frame late.
fn apply_state_changes(mut commands: Commands) {
    commands.run_schedule(StateTransition);
}
