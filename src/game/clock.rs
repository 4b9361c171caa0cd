//! Runs ticks, and jumps over those in which no timer is due.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    ActionQueue, Board, FrameInput, Grading, InputState, Phase, Running, Tally, Tick, Twister,
    auto_shift::{AutoShift, Shifting},
    collision::Moves,
    game_over,
    gravity::{GravityInputs, GravityTimer},
    lock::{LockDelay, LockTimer},
};
use crate::rules::{Bitboard, Ticks};

/// The number of ticks run, which is also the number of the tick in progress.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock(pub Ticks);

impl Clock {
    /// What the game's clock shows. An arcade climb keeps a time of its own.
    pub fn time(self, grading: Option<&Grading>) -> Ticks {
        grading.and_then(|grading| grading.time).unwrap_or(self.0)
    }
}

/// Ends the tick, and stops the boards whose game has ended in it.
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
        ticks -= world.run_system_cached_with(skip_quiet_ticks, ticks).expect("it needs only queries");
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

/// Everything on a board that can fall due.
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
    lock: &'static mut LockTimer,
    has_lock_delay: Has<LockDelay>,
    twister: Option<&'static Twister>,
    frames: Option<&'static FrameInput>,
    grading: Option<&'static Grading>,
    auto_shift: Option<&'static mut AutoShift>,
    gravity: Option<&'static mut GravityTimer>,
}

type RunningTimers<'w, 's> = Query<'w, 's, (Timers, Shifting, GravityInputs), With<Running>>;

/// Whether a board's piece is waiting out a lock delay in milliseconds.
fn is_resting(has_lock_delay: bool, board: &Board, blocks: &Bitboard, phase: &Phase) -> bool {
    has_lock_delay && phase.piece().is_some_and(|piece| board.field(blocks).rests(piece))
}

fn quiet_on_all(boards: &RunningTimers) -> Ticks {
    let mut quiet = Ticks::MAX;
    for (timers, shifting, gravity) in boards {
        let now = timers.clock.0;
        let rules = &timers.board.rules;
        let of_the_piece = match *timers.phase {
            Phase::Waiting { until, .. } => until.saturating_sub(now),
            Phase::Falling(_) if !timers.moves.is_empty() => 0,
            Phase::Falling(_) if is_resting(timers.has_lock_delay, timers.board, timers.blocks, timers.phase) => {
                timers.lock.ticks_left(rules, timers.tally, timers.input)
            }
            Phase::Falling(_) => Ticks::MAX,
            _ => 0,
        };
        let of_every_board = [
            of_the_piece,
            timers.input.quiet_ticks(timers.queue, now),
            timers.tally.quiet_ticks(timers.board, now),
            game_over::quiet_ticks(rules, now),
        ];
        let by_the_rules = [
            timers.auto_shift.map(|auto_shift| shifting.quiet_ticks(auto_shift)),
            timers.gravity.map(|timer| gravity.quiet_ticks(timer)),
            timers.frames.map(|frames| frames.rate.ticks_to_frame(now)),
            timers.twister.map(|twister| twister.quiet_ticks(now)),
            timers.grading.map(|grading| grading.quiet_ticks(rules, timers.tally)),
        ];
        for ticks in of_every_board {
            quiet = quiet.min(ticks);
        }
        for ticks in by_the_rules {
            quiet = quiet.min(ticks.unwrap_or(Ticks::MAX));
        }
    }
    quiet
}

/// Moves the timers and the clocks over the ticks in which nothing is due, and says how many those were.
fn skip_quiet_ticks(
    In(at_most): In<Ticks>,
    mut boards: ParamSet<(RunningTimers, Query<&mut Clock, With<Running>>)>,
) -> Ticks {
    let ticks = quiet_on_all(&boards.p0()).min(at_most);
    if ticks == 0 {
        return 0;
    }
    for (mut timers, shifting, gravity) in &mut boards.p0() {
        if let Some(auto_shift) = &mut timers.auto_shift {
            shifting.charge(auto_shift, ticks);
        }
        if let Some(timer) = &mut timers.gravity {
            gravity.skip(timer, ticks);
        }
        if is_resting(timers.has_lock_delay, timers.board, timers.blocks, timers.phase) {
            timers.lock.rest(ticks);
        }
    }
    for mut clock in &mut boards.p1() {
        clock.0 += ticks;
    }
    ticks
}
