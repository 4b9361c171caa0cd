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

/// Ends the tick.
pub(super) fn count_tick(mut boards: Query<(&mut Clock, &mut InputState), With<Running>>) {
    for (mut clock, mut input) in &mut boards {
        clock.0 += 1;
        input.pressed = None;
    }
}

/// Moves every running board on by `ticks`, with the same result as running [`Tick`] that many times.
pub fn advance(world: &mut World, mut ticks: Ticks) {
    world.resource_scope(|world, mut queries: Mut<TimerQueries>| {
        world.schedule_scope(Tick, |world, tick| {
            while ticks > 0 {
                ticks -= queries.skip_quiet_ticks(world, ticks);
                if ticks > 0 {
                    tick.run(world);
                    ticks -= 1;
                }
            }
        });
    });
}

/// Moves each running board on by its own number of ticks. Boards whose numbers differ should have
/// `RivalLink::Inputs`: a board that waits gets no attack.
pub fn advance_each(world: &mut World, ticks_of: impl Fn(EntityRef) -> Ticks) {
    let boards = running_boards(world);
    let shares = boards.into_iter().map(|board| (board, ticks_of(world.entity(board)))).collect();
    advance_by_shares(world, shares);
}

fn running_boards(world: &mut World) -> Vec<Entity> {
    world.resource_scope(|world, mut queries: Mut<TimerQueries>| {
        queries.clocks.iter(world).map(|(board, _)| board).collect()
    })
}

/// Runs the boards together, and stops each for the while when it has had its ticks.
fn advance_by_shares(world: &mut World, mut shares: Vec<(Entity, Ticks)>) {
    shares.sort_by_key(|&(_, ticks)| ticks);
    let Some(&(_, most)) = shares.last() else { return };
    let mut played = 0;
    let mut waiting = Vec::new();
    for (board, ticks) in shares {
        if ticks > played {
            advance(world, ticks - played);
            played = ticks;
        }
        if ticks < most
            && let Some(running) = world.entity_mut(board).take::<Running>()
        {
            waiting.push((board, running));
        }
    }
    world.insert_batch(waiting);
}

/// Moves one running board on by itself, while the others wait.
pub fn advance_board(world: &mut World, board: Entity, ticks: Ticks) {
    advance_each(world, |each| if each.id() == board { ticks } else { 0 });
}

/// The ticks for which nothing will happen on any running board unless more input arrives.
pub fn quiet_ticks(world: &mut World) -> Ticks {
    world.resource_scope(|world, mut queries: Mut<TimerQueries>| queries.quiet_ticks(world))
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

/// Whether a board's piece is waiting out a lock delay in milliseconds.
fn is_resting(has_lock_delay: bool, board: &Board, blocks: &Bitboard, phase: &Phase) -> bool {
    has_lock_delay && phase.piece().is_some_and(|piece| board.field(blocks).rests(piece))
}

/// The queries by which [`advance`] looks at the boards between ticks. They hold nothing of a game.
#[derive(Resource)]
pub(super) struct TimerQueries {
    timers: QueryState<(Timers, Shifting, GravityInputs), With<Running>>,
    clocks: QueryState<(Entity, &'static mut Clock), With<Running>>,
}

impl FromWorld for TimerQueries {
    fn from_world(world: &mut World) -> Self {
        Self { timers: world.query_filtered(), clocks: world.query_filtered() }
    }
}

impl TimerQueries {
    /// The ticks until a timer is due on any board.
    fn quiet_ticks(&mut self, world: &World) -> Ticks {
        let mut quiet = Ticks::MAX;
        for (timers, shifting, gravity) in self.timers.iter(world) {
            let now = timers.clock.0;
            let rules = &timers.board.rules;
            quiet = quiet.min(timers.input.quiet_ticks(timers.queue, now));
            // A press is often followed by its release at once, and then no other timer matters.
            if quiet == 0 {
                break;
            }
            let of_the_piece = match *timers.phase {
                Phase::Waiting { until, .. } => until.saturating_sub(now),
                Phase::Falling(_) if !timers.moves.is_empty() => 0,
                Phase::Falling(_) if is_resting(timers.has_lock_delay, timers.board, timers.blocks, timers.phase) => {
                    timers.lock.ticks_left(rules, timers.tally, timers.input)
                }
                Phase::Falling(_) => Ticks::MAX,
                _ => 0,
            };
            quiet = quiet.min(of_the_piece);
            quiet = quiet.min(timers.tally.quiet_ticks(timers.board, now));
            quiet = quiet.min(game_over::quiet_ticks(rules, now));
            let by_the_rules = [
                timers.auto_shift.map(|auto_shift| shifting.quiet_ticks(auto_shift)),
                timers.gravity.map(|timer| gravity.quiet_ticks(timer)),
                timers.frames.map(|frames| frames.rate.ticks_to_frame(now)),
                timers.twister.map(|twister| twister.quiet_ticks(now)),
                timers.grading.map(|grading| grading.quiet_ticks(rules, timers.tally)),
            ];
            for ticks in by_the_rules {
                quiet = quiet.min(ticks.unwrap_or(Ticks::MAX));
            }
        }
        quiet
    }

    /// Moves the timers and the clocks over the ticks in which nothing is due, and says how many those were.
    fn skip_quiet_ticks(&mut self, world: &mut World, at_most: Ticks) -> Ticks {
        let ticks = self.quiet_ticks(world).min(at_most);
        if ticks == 0 {
            return 0;
        }
        for (mut timers, shifting, gravity) in self.timers.iter_mut(world) {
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
        for (_, mut clock) in self.clocks.iter_mut(world) {
            clock.0 += ticks;
        }
        ticks
    }
}
