//! Plays a record on a board in the window, at any speed and from any moment.

use bevy::prelude::*;

use super::{
    Plan,
    clock::{self, FrameClock},
};
use crate::{
    game::{self, Phase, RoundSnapshot},
    record::{Record, Replay},
    rules::Ticks,
};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED: usize = 2;

#[derive(Resource)]
pub struct Viewer {
    pub round: Entity,
    pub board: Entity,
    pub replay: Replay,
    pub is_playing: bool,
    speed: usize,
    clock: FrameClock,
    /// Playing began in this frame, whose time was spent before it.
    is_fresh: bool,
}

impl Viewer {
    pub fn open(world: &mut World, record: Record) {
        let round = record.spawn(world);
        let board = super::entering::first_board(world, round);
        super::entering::mark_bots(world, round, &record);
        let mut replay = Replay::new(record.clone());
        Replay::load(&record, |part| {
            replay.add(part);
            true
        });
        world.insert_resource(Self {
            round,
            board,
            replay,
            is_playing: true,
            speed: NORMAL_SPEED,
            clock: default(),
            is_fresh: true,
        });
        Self::seek(world, 0);
    }

    pub fn close(world: &mut World) {
        if let Some(viewer) = world.remove_resource::<Self>() {
            world.despawn(viewer.round);
        }
    }

    pub fn now(&self, world: &World) -> Ticks {
        game::now(world, self.round)
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    /// Past the fastest comes the slowest.
    pub fn speed_up(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    /// The way there is played in another world, so that it makes no sound and no effects.
    pub fn seek(world: &mut World, tick: Ticks) {
        let mut viewer = world.resource_mut::<Self>();
        let (round, Some(snapshot)) = (viewer.round, viewer.replay.snapshot_at(tick)) else { return };
        snapshot.restore(world, round);
    }

    pub fn toggle(world: &mut World) {
        let viewer = world.resource::<Self>();
        if !viewer.is_playing && viewer.now(world) >= viewer.replay.length() {
            Self::seek(world, 0);
        }
        let mut viewer = world.resource_mut::<Self>();
        (viewer.is_playing, viewer.is_fresh) = (!viewer.is_playing, true);
    }

    /// Stops, at the moment that `choose` picks from the present one.
    pub fn step(world: &mut World, choose: fn(&Replay, Ticks) -> Option<Ticks>) {
        let now = world.resource::<Self>().now(world);
        let tick = choose(&world.resource::<Self>().replay, now).unwrap_or(now);
        Self::seek(world, tick);
        world.resource_mut::<Self>().is_playing = false;
    }

    /// A game that has ended is taken over at its last piece.
    pub fn take_over(world: &mut World) -> Plan {
        if world.get::<Phase>(world.resource::<Self>().board).is_some_and(|phase| phase.end().is_some()) {
            Self::step(world, Replay::piece_before);
        }
        let viewer = world.resource::<Self>();
        Plan::taking_over(&viewer.replay.record, RoundSnapshot::of(world, viewer.round))
    }
}

pub(super) fn play_frame(world: &mut World) {
    let delta = world.resource::<Time<Real>>().delta();
    let now = world.resource::<Viewer>().now(world);
    let mut viewer = world.resource_mut::<Viewer>();
    viewer.is_playing &= now < viewer.replay.length();
    if !viewer.is_playing {
        return;
    }
    let (round, board, speed) = (viewer.round, viewer.board, viewer.speed());
    let elapsed = if std::mem::take(&mut viewer.is_fresh) { default() } else { delta.mul_f32(speed) };
    let ticks = viewer.clock.ticks_in(elapsed).min(viewer.replay.length() - now);
    game::set_running(world, round, true);
    game::advance(world, ticks);
    clock::wake_for_next_change(world, board, speed);
    game::set_running(world, round, false);
}
