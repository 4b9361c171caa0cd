//! Turns a frame's time and presses into ticks and queued inputs.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::pace::Pace,
    controls::{Hands, Seating},
    game::{self, ActionQueue, Clock},
    rules::{BoardIndex, Handling, HandlingKey, Input, Ticks, Timed},
    store::settings::Settings,
};

/// The HUD shows time in tenths of a second.
const SHOWN_TICKS: Ticks = 100;

/// Counts whole ticks, and keeps the part of one that is left over.
#[derive(Default)]
pub struct FrameClock(Duration);

impl FrameClock {
    pub fn ticks_in(&mut self, elapsed: Duration) -> Ticks {
        self.0 += elapsed;
        let ticks = self.0.as_millis() as Ticks;
        self.0 -= Duration::from_millis(ticks.into());
        ticks
    }
}

pub fn now(world: &World, board: Entity) -> Ticks {
    world.get::<Clock>(board).map_or(0, |clock| clock.0)
}

/// A frame's inputs carry no time, so they take its last ticks, and any surplus waits:
/// in the first ticks they would be backdated, and auto-shift would fire early.
pub fn enqueue_frame(world: &mut World, board: Entity, ticks: Ticks, inputs: Vec<Input>) {
    let first = now(world, board) + ticks.saturating_sub(inputs.len() as Ticks);
    enqueue(world, board, first, inputs);
}

/// Runs a frame's ticks on every running board, with these inputs for one of them.
pub fn run_frame(world: &mut World, board: Entity, ticks: Ticks, inputs: Vec<Input>) {
    enqueue_frame(world, board, ticks, inputs);
    game::advance(world, ticks);
    wake_for_next_change(world, board, 1.0);
}

/// Gives each edge a tick of its own, so that the queue says exactly when it is taken.
pub fn enqueue(world: &mut World, board: Entity, from: Ticks, inputs: impl IntoIterator<Item = Input>) {
    let taken = world.get::<game::InputState>(board).map_or(0, |input| input.taken);
    let Some(mut queue) = world.get_mut::<ActionQueue>(board) else { return };
    for input in inputs {
        let free = queue[taken..].last().map_or(0, |last| last.tick + Ticks::from(last.input.is_edge()));
        queue.push(Timed { tick: from.max(free), input });
    }
}

/// Brings a board's handling into line with the settings, by inputs, so that the record has the change.
pub fn sync_handling(world: &mut World, seat: BoardIndex, board: Entity) {
    let wanted = world.resource::<Seating>().controls(seat, world.resource::<Settings>()).handling;
    let Some(&current) = world.get::<Handling>(board) else { return };
    let changed = HandlingKey::ALL.iter().filter(|&&key| wanted.get(key) != current.get(key));
    enqueue(world, board, now(world, board), changed.map(|&key| Input::Set(key, wanted.get(key))));
}

/// Tells a board what is down now, whatever happened while it was not listening.
pub fn sync_hands(world: &mut World, seat: BoardIndex, board: Entity) {
    let held = world.resource::<Hands>().held(seat, world.resource::<Time<Real>>().elapsed());
    enqueue(world, board, now(world, board), [Input::Held(held.into())]);
}

pub fn wake_for_next_change(world: &mut World, board: Entity, speed: f32) {
    let ticks = game::quiet_ticks(world).saturating_add(1).min(SHOWN_TICKS - now(world, board) % SHOWN_TICKS);
    world.resource_mut::<Pace>().wake_in(Duration::from_millis(ticks.into()).div_f32(speed));
}
