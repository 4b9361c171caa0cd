//! Takes a game through countdown, play, pause and its end.

use std::time::Duration;

use bevy::prelude::*;

use super::{Automatic, Placing, PlayOptions, Session, Sitting, bots, clock, entering, saving, undo};
use crate::{
    app::pace::Pace,
    controls::{Hands, Intent, Intents},
    game::{self, AudioEvent, Phase, Sound},
    rules::{BoardIndex, MAX_TICKS, Ticks},
    store::{Job, settings::Command},
};

/// A frame that comes this much later than intended pauses the game, which does not catch up.
const STALL: Duration = Duration::from_millis(250);
/// After this much play, a slip of the finger would throw away too much.
const GUARDED_AFTER: Ticks = 60_000;
const RETRY_HOLD: Duration = Duration::from_millis(500);
const BEATS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Counting(Countdown, Duration),
    Playing,
    Paused,
    /// `since` is on the window's clock.
    Over {
        since: Duration,
        placing: Placing,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Countdown {
    NewGame,
    Retry,
    GoOn,
}

impl Countdown {
    fn length(self) -> Duration {
        Duration::from_millis(match self {
            Self::NewGame => 3000,
            Self::Retry => 1000,
            Self::GoOn => 1500,
        })
    }
}

impl Stage {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Over { .. })
    }

    /// The number that the countdown shows.
    pub fn beat(self) -> Option<u32> {
        let Self::Counting(countdown, left) = self else { return None };
        Some((left * BEATS).as_nanos().div_ceil(countdown.length().as_nanos()) as u32)
    }
}

impl Session {
    pub fn retry_needs_holding(&self, world: &World) -> bool {
        clock::now(world, self.board) >= GUARDED_AFTER && !self.stage.is_over()
    }

    /// How far holding the retry key has got, from 0 to 1.
    pub fn retry_progress(&self, world: &World) -> Option<f32> {
        let held = world.resource::<Hands>().down_for(
            BoardIndex::FIRST,
            Command::Retry,
            world.resource::<Time<Real>>().elapsed(),
        );
        held.filter(|_| self.retry_needs_holding(world) && self.has_retry_key())
            .map(|held| held.div_duration_f32(RETRY_HOLD))
    }

    /// In versus it would be a way out of a lost round.
    pub fn has_retry_key(&self) -> bool {
        self.game.record.versus.is_none()
    }
}

pub(super) fn play_frame(world: &mut World) {
    let is_timed =
        !std::mem::take(&mut world.resource_mut::<Session>().is_fresh) && !world.resource::<Pace>().is_warming_up();
    let delta = if is_timed { world.resource::<Time<Real>>().delta() } else { Duration::ZERO };
    let has_stalled = delta > world.resource::<Pace>().intended + STALL;
    let intents = world.resource::<Intents>().to_vec();

    let &Session { stage, board, .. } = world.resource();
    match stage {
        Stage::Paused | Stage::Over { .. } => {}
        // The frame that first draws a game can be slow, and a game that has not moved loses nothing by waiting.
        Stage::Counting(countdown, left) if has_stalled => count(world, countdown, left),
        Stage::Playing if has_stalled && clock::now(world, board) == 0 => play(world, Duration::ZERO),
        Stage::Counting(countdown, left) => count(world, countdown, left.saturating_sub(delta)),
        Stage::Playing if has_stalled => pause(world),
        Stage::Playing => play(world, delta),
    }
    if intents.iter().any(Intent::pauses) {
        pause(world);
    }
    if wants_retry(world, &intents) {
        retry(world);
    }
}

fn wants_retry(world: &mut World, intents: &[Intent]) -> bool {
    let session = world.resource::<Session>();
    if matches!(session.stage, Stage::Paused | Stage::Over { .. }) || !session.has_retry_key() {
        return false;
    }
    if !session.retry_needs_holding(world) {
        return intents.contains(&Intent::Command(Command::Retry));
    }
    let progress = session.retry_progress(world);
    if progress.is_some() {
        world.resource_mut::<Pace>().animate();
    }
    progress.is_some_and(|progress| progress >= 1.0)
}

pub(super) fn count_down(world: &mut World, countdown: Countdown) {
    let left = if world.resource::<PlayOptions>().skip_countdown { Duration::ZERO } else { countdown.length() };
    world.resource_mut::<Session>().is_fresh = true;
    count(world, countdown, left);
}

fn count(world: &mut World, countdown: Countdown, left: Duration) {
    if left.is_zero() {
        return set_going(world);
    }
    let stage = Stage::Counting(countdown, left);
    if std::mem::replace(&mut world.resource_mut::<Session>().stage, stage).beat() != stage.beat() {
        world.write_message(AudioEvent { board: None, sound: Sound::Countdown });
    }
    let next_beat = countdown.length() * (stage.beat().unwrap_or(1) - 1) / BEATS;
    world.resource_mut::<Pace>().wake_in(left - next_beat);
}

fn set_going(world: &mut World) {
    let round = world.resource::<Session>().round;
    for (seat, board) in game::boards(world, round) {
        let is_person = world.get::<Automatic>(board).is_none();
        if world.get::<Phase>(board) == Some(&Phase::Ready) {
            let held = world.resource::<Hands>().held(seat, world.resource::<Time<Real>>().elapsed());
            game::begin(world, board, &held);
            world.resource_mut::<Session>().game.record.boards[seat.0].held = held;
        } else if is_person {
            clock::sync_hands(world, seat, board);
        }
        if is_person { clock::sync_handling(world, seat, board) } else { bots::seat(world, seat, board) }
    }
    game::set_running(world, round, true);
    undo::remember(world);
    saving::open(world);
    world.resource_mut::<Session>().stage = Stage::Playing;
    world.resource_mut::<Pace>().animate();
}

fn play(world: &mut World, delta: Duration) {
    bots::drive(world);
    let mut session = world.resource_mut::<Session>();
    let (round, board, ticks) = (session.round, session.board, session.clock.ticks_in(delta));
    let ticks = ticks.min(MAX_TICKS - clock::now(world, board));
    let [inputs, rival_inputs] = [0, 1].map(BoardIndex).map(|seat| world.resource::<Intents>().inputs(seat));
    if let Some((_, rival)) = game::boards(world, round).nth(1) {
        clock::enqueue_frame(world, rival, ticks, rival_inputs);
    }
    clock::run_frame(world, board, ticks, inputs);
    world.resource_mut::<Sitting>().unrested += delta;
    if game::has_ended(world, round) || clock::now(world, board) == MAX_TICKS {
        end_game(world);
        return;
    }
    undo::remember(world);
    if world.resource::<Intents>().contains(&Intent::Command(Command::Undo)) {
        undo::take_back(world);
    }
    saving::save_if_due(world);
}

pub fn pause(world: &mut World) {
    let mut session = world.resource_mut::<Session>();
    if matches!(session.stage, Stage::Counting(..) | Stage::Playing) {
        session.stage = Stage::Paused;
        let round = session.round;
        game::set_running(world, round, false);
        bots::rest(world);
        saving::save(world, saving::Moment::InPlay);
    }
}

pub fn go_on(world: &mut World) {
    count_down(world, Countdown::GoOn);
}

/// Finishes the game where it stands.
pub fn end_game(world: &mut World) {
    let (since, placing) = (world.resource::<Time<Real>>().elapsed(), saving::finish(world));
    let mut session = world.resource_mut::<Session>();
    session.stage = Stage::Over { since, placing };
    let round = session.round;
    game::set_running(world, round, false);
    bots::rest(world);
}

/// The same game again, or a match's next round. An unfinished game leaves no save behind.
pub fn retry(world: &mut World) {
    let session = world.resource::<Session>();
    let countdown = if session.has_retry_key() { Countdown::Retry } else { Countdown::NewGame };
    if session.stage.is_over() {
        Sitting::pass_reminder(world);
    } else {
        saving::put_away(world, Job::Discard);
    }
    if let Some(plan) = entering::clear_away(world) {
        entering::enter_afresh(world, plan);
        count_down(world, countdown);
    }
}
