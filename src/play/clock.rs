//! Turns a frame's time into ticks, and runs them.

use std::time::Duration;

use bevy::prelude::*;

use super::{CurrentRound, Game, Pause, RemoteBoard, RoundSystems};
use crate::{
    app::{pace::Pace, states::RoundState},
    game::{self, Boards, Clock},
    rules::{MAX_TICKS, Ticks},
};

/// A frame that comes this much later than intended gives the round no time, and pauses a game.
const STALL: Duration = Duration::from_millis(250);
/// The HUD shows time in tenths of a second.
const SHOWN_TICKS: Ticks = 100;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(RoundState::CountingDown), restart_clock)
        .add_systems(OnEnter(RoundState::Running), restart_clock)
        .add_systems(Update, measure_frame.in_set(RoundSystems::Measure))
        .add_systems(Update, (run_ticks, read_boards).chain().in_set(RoundSystems::Tick));
}

/// How far a round has come, and how much of the window's time it is given.
#[derive(Component)]
pub struct RoundClock {
    /// The tick that the round has reached. A board that is out stops before it.
    pub now: Ticks,
    /// The round's time to one unit of real time.
    pub speed: f32,
    /// The tick past which the round does not run.
    pub(super) limit: Ticks,
    /// The real time that this frame gives to the round.
    pub(super) elapsed: Duration,
    /// The whole ticks that this frame runs.
    pub(super) ticks: Ticks,
    /// The part of a tick that earlier frames left over.
    remainder: Duration,
    /// The window's time up to which the round has been given its share.
    measured: Duration,
}

impl Default for RoundClock {
    fn default() -> Self {
        let zero = Duration::ZERO;
        Self { now: 0, speed: 1.0, limit: MAX_TICKS, elapsed: zero, ticks: 0, remainder: zero, measured: zero }
    }
}

impl RoundClock {
    pub(super) fn at(now: Ticks) -> Self {
        Self { now, ..default() }
    }
}

/// Measures from now on. The time before a round began is not the round's, however long the game slept.
fn restart_clock(
    mut clock: Single<&mut RoundClock, With<CurrentRound>>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
) {
    clock.measured = time.elapsed();
    pace.animate();
}

fn measure_frame(
    round: Single<(&mut RoundClock, Has<Game>), With<CurrentRound>>,
    state: If<Res<State<RoundState>>>,
    time: Res<Time<Real>>,
    pace: Res<Pace>,
    mut commands: Commands,
) {
    let (mut clock, is_game) = round.into_inner();
    let elapsed = time.elapsed() - std::mem::replace(&mut clock.measured, time.elapsed());
    let has_stalled = elapsed > pace.intended + STALL && !pace.is_warming_up();
    clock.elapsed = if has_stalled || pace.is_warming_up() { Duration::ZERO } else { elapsed };
    clock.ticks = 0;
    if *state.get() != RoundState::Running {
        return;
    }
    // The frame that first draws a game can be slow, and a game that has not moved loses nothing by waiting.
    if has_stalled && is_game && clock.now > 0 {
        commands.trigger(Pause);
    }
    let time = clock.remainder + clock.elapsed.mul_f64(clock.speed.into());
    let ticks = time.as_millis() as Ticks;
    clock.remainder = time - Duration::from_millis(ticks.into());
    clock.ticks = ticks.min(clock.limit.saturating_sub(clock.now));
}

fn run_ticks(world: &mut World, rounds: &mut QueryState<&RoundClock, With<CurrentRound>>) {
    let Ok(&RoundClock { now, ticks, speed, .. }) = rounds.single(world) else { return };
    game::advance_each(world, |board| board.get::<RemoteBoard>().map_or(ticks, |remote| remote.ticks));
    let [next_change, next_tenth] =
        [game::quiet_ticks(world).saturating_add(1), SHOWN_TICKS - (now + ticks) % SHOWN_TICKS]
            .map(|ticks| Duration::from_millis(ticks.into()).div_f32(speed));
    // Among rivals the clock's frames also show garbage turning red, and send an online board's reports.
    world.resource_mut::<Pace>().wake_in(next_change.min(next_tenth));
}

fn read_boards(round: Single<(&mut RoundClock, &Boards), With<CurrentRound>>, clocks: Query<&Clock>) {
    let (mut clock, boards) = round.into_inner();
    clock.now = clocks.iter_many(boards.iter()).map(|clock| clock.0).max().unwrap_or(0);
}
