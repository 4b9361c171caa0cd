//! Boards in the window: a game being played, a replay being watched, and the board beside the handling sliders.

mod bots;
pub mod clock;
mod entering;
mod finesse_log;
mod plan;
mod rumble;
mod sandbox;
mod saving;
mod sitting;
mod stage;
mod undo;
mod viewer;

use std::{collections::VecDeque, path::PathBuf};

use bevy::prelude::*;

pub use entering::{leave, resume, start};
pub use finesse_log::FinesseLog;
pub use plan::{Plan, Standing};
pub use sandbox::{Manner, Sandbox};
pub use saving::Placing;
pub use sitting::Sitting;
pub use stage::{Countdown, Stage, end_game, go_on, pause, retry};
pub use viewer::Viewer;

use crate::{
    app::frame::FrameSystems,
    bot::Forfeit,
    game::{self, Snapshot},
    record::Outcome,
    rules::BoardIndex,
    store::NewGame,
};

pub fn plugin(app: &mut App) {
    app.add_plugins(finesse_log::plugin).init_resource::<PlayOptions>().init_resource::<Sitting>().add_systems(
        Update,
        (
            stage::play_frame.run_if(resource_exists::<Session>),
            viewer::play_frame.run_if(resource_exists::<Viewer>),
            sandbox::play_frame.run_if(resource_exists::<Sandbox>),
            rumble::feel_the_game,
        )
            .chain()
            .in_set(FrameSystems::Play),
    );
}

/// The flags of `minowell play`, which hold for every game until the window closes.
#[derive(Resource, Clone, Default)]
pub struct PlayOptions {
    pub skip_countdown: bool,
    pub record_to: Option<PathBuf>,
}

/// The game that the player is in.
#[derive(Resource)]
pub struct Session {
    pub round: Entity,
    /// The first board.
    pub board: Entity,
    pub game: NewGame,
    pub stage: Stage,
    /// The best ranked game when this one began.
    pub to_beat: Option<Outcome>,
    /// The bot that gave the round up, and why.
    pub forfeit: Option<(BoardIndex, Forfeit)>,
    /// What a retry starts.
    plan: Plan,
    clock: clock::FrameClock,
    /// A countdown began in this frame, whose time was spent before it.
    is_fresh: bool,
    saved: saving::Saved,
    /// The board at the start of each recent piece, for undo.
    history: VecDeque<Snapshot>,
    /// The store hears of a game only once it has begun.
    is_stored: bool,
}

/// Marks a board that no person plays.
#[derive(Component)]
pub struct Automatic;

/// On a board that makes no sound at all.
#[derive(Component)]
pub struct Silent;

impl Session {
    /// In versus: the match as it stands, with this round counted once it is over.
    pub fn standing(&self, world: &World) -> Option<Standing> {
        Some(Standing::of(&self.game.record)?.after(self.winner(world)))
    }

    pub fn winner(&self, world: &World) -> Option<BoardIndex> {
        game::winner(world, self.round)
    }
}
