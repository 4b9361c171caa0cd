//! Runs ticks, and jumps over those in which no timer is due.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    ActionQueue, Board, GravityTimer, InputState, Phase, Running, Tally, Tick, Twister,
    auto_shift::{AutoShift, Shifting},
    collision::Moves,
    frames, game_over,
    gravity::GravityInputs,
    lock::{self, LockTimer},
};
use crate::rules::{Bitboard, Ticks};

/// The number of ticks run, which is also the number of the tick in progress.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock(pub Ticks);

pub(super) fn count_tick(
    mut boards: Query<(Entity, &mut Clock, &mut InputState, &Phase), With<Running>>,
    mut commands: Commands,
) {
    for (board, mut clock, mut input, phase) in &mut boards {
        clock.0 += 1;
        input.pressed = None;
        if phase.end().is_some() {
            commands.entity(board).remove::<Running>();
        }
    }
}

/// Moves every running board on by `ticks`, with the same result as running [`Tick`] that many times.
pub fn advance(world: &mut World, mut ticks: Ticks) {
    while ticks > 0 {
        let skipped = world.run_system_cached_with(skip_quiet_ticks, ticks).expect("it needs only a query");
        if skipped > 0 {
            world.run_system_cached_with(move_clocks, skipped).expect("it needs only a query");
            ticks -= skipped;
        }
        if ticks > 0 {
            world.run_schedule(Tick);
            ticks -= 1;
        }
    }
}

/// Moves each running board on by its own number of ticks. Boards whose numbers differ should have
/// `RivalLink::Inputs`: a board that waits gets no attack.
pub fn advance_each(world: &mut World, ticks_of: impl Fn(EntityRef) -> Ticks) {
    let mut boards = world.run_system_cached(running_boards).expect("it needs only a query");
    boards.sort_by_key(|&board| ticks_of(world.entity(board)));
    let (mut played, mut waiting) = (0, Vec::new());
    let shares: Vec<Ticks> = boards.iter().map(|&board| ticks_of(world.entity(board))).collect();
    for (&board, &ticks) in boards.iter().zip(&shares) {
        advance(world, ticks - std::mem::replace(&mut played, ticks));
        if shares.last() > Some(&ticks) {
            waiting.extend(world.entity_mut(board).take::<Running>().map(|running| (board, running)));
        }
    }
    world.insert_batch(waiting);
}

fn running_boards(boards: Query<Entity, With<Running>>) -> Vec<Entity> {
    boards.iter().collect()
}

/// Moves one running board on by itself, while the others wait.
pub fn advance_board(world: &mut World, board: Entity, ticks: Ticks) {
    advance_each(world, |each| if each.id() == board { ticks } else { 0 });
}

/// The ticks for which nothing will happen on any running board unless more input arrives.
pub fn quiet_ticks(world: &mut World) -> Ticks {
    world.run_system_cached(|boards: RunningTimers| quiet_on_all(&boards)).unwrap_or(0)
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Timers {
    board: &'static Board,
    blocks: &'static Bitboard,
    clock: &'static Clock,
    phase: &'static Phase,
    tally: &'static Tally,
    queue: &'static ActionQueue,
    input: &'static InputState,
    moves: &'static Moves,
    twister: &'static Twister,
    auto_shift: &'static mut AutoShift,
    gravity: &'static mut GravityTimer,
    lock: &'static mut LockTimer,
}

type RunningTimers<'w, 's> = Query<'w, 's, (Timers, Shifting, GravityInputs), With<Running>>;

fn quiet_on_all(boards: &RunningTimers) -> Ticks {
    let quiet = boards.iter().flat_map(|(timers, shifting, gravity)| {
        let (now, field) = (timers.clock.0, timers.board.field(timers.blocks));
        let phase = match *timers.phase {
            Phase::Waiting { until, .. } => until.saturating_sub(now),
            Phase::Falling(_) if !timers.moves.is_empty() => 0,
            Phase::Falling(_) if lock::is_timed(field, timers.phase) => {
                timers.lock.ticks_left(field.rules, timers.tally)
            }
            Phase::Falling(_) => Ticks::MAX,
            _ => 0,
        };
        [
            phase,
            timers.input.quiet_ticks(timers.queue, now),
            timers.twister.quiet_ticks(now),
            timers.tally.quiet_ticks(timers.board, now),
            shifting.quiet_ticks(timers.auto_shift),
            gravity.quiet_ticks(timers.gravity),
            frames::quiet_ticks(field.rules, now),
            game_over::quiet_ticks(&field.rules.goal, now),
        ]
    });
    quiet.min().unwrap_or(Ticks::MAX)
}

fn skip_quiet_ticks(In(at_most): In<Ticks>, mut boards: RunningTimers) -> Ticks {
    let ticks = quiet_on_all(&boards).min(at_most);
    for (mut timers, shifting, gravity) in boards.iter_mut().filter(|_| ticks > 0) {
        shifting.charge(&mut timers.auto_shift, ticks);
        gravity.skip(&mut timers.gravity, ticks);
        if lock::is_timed(timers.board.field(timers.blocks), timers.phase) {
            timers.lock.rest(ticks);
        }
    }
    ticks
}

fn move_clocks(In(ticks): In<Ticks>, mut clocks: Query<&mut Clock, With<Running>>) {
    for mut clock in &mut clocks {
        clock.0 += ticks;
    }
}
