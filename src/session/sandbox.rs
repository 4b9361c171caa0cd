//! The board beside the handling sliders. It shows the settings off by itself until the player takes it.

use bevy::prelude::*;

use super::clock::{self, FrameClock};
use crate::{
    controls::Intents,
    game::{self, Start},
    modes::Catalogue,
    rules::{Action, Held, Input, Seat, Ticks},
    settings::Settings,
};

/// What the board does by itself, over and over: each step at its time into the round.
const SHOW: [(Ticks, Input); 8] = [
    (200, Input::Press(Action::Right)),
    (1100, Input::Release(Action::Right)),
    (1200, Input::Press(Action::Left)),
    (1900, Input::Press(Action::Cw)),
    (1950, Input::Release(Action::Cw)),
    (2300, Input::Release(Action::Left)),
    (2400, Input::Press(Action::Soft)),
    (2850, Input::Release(Action::Soft)),
];
const ROUND: Ticks = 2880;
const LONGEST_FRAME: Ticks = 250;

#[derive(Resource)]
pub struct Sandbox {
    pub board: Entity,
    pub is_taken: bool,
    clock: FrameClock,
}

impl Sandbox {
    /// Opens it afresh, for the player or for show.
    pub fn open(world: &mut World, is_taken: bool) {
        Self::close(world);
        let Ok(mode) = world.resource::<Catalogue>().find("zen") else { return };
        let handling = world.resource::<Settings>().controls().handling;
        let board = game::spawn_board(
            world,
            Start { handling, ..Start::new(mode.rules.clone(), rand::random::<u32>().into()) }.into(),
            Vec::new(),
        );
        game::begin(world, board, &Held::new());
        for (tick, input) in SHOW.into_iter().filter(|_| !is_taken) {
            clock::enqueue(world, board, tick, [input]);
        }
        if !is_taken {
            world.entity_mut(board).insert(super::Automatic);
        }
        world.insert_resource(Self { board, is_taken, clock: default() });
    }

    pub fn close(world: &mut World) {
        if let Some(sandbox) = world.remove_resource::<Self>() {
            world.despawn(sandbox.board);
        }
    }
}

pub(super) fn play_frame(world: &mut World) {
    let delta = world.resource::<Time<Real>>().delta();
    let mut sandbox = world.resource_mut::<Sandbox>();
    let (board, is_taken, ticks) = (sandbox.board, sandbox.is_taken, sandbox.clock.ticks_in(delta).min(LONGEST_FRAME));
    if !is_taken && clock::now(world, board) >= ROUND {
        return Sandbox::open(world, false);
    }
    // No record is kept of this board, so its handling can simply be replaced.
    let handling = world.resource::<Settings>().controls().handling;
    world.entity_mut(board).insert(handling);
    let inputs = if is_taken { world.resource::<Intents>().inputs(Seat::First) } else { Vec::new() };
    clock::run_frame(world, board, ticks, inputs);
}
