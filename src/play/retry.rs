//! Starts a game again, or a match's next round.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    CountdownKind, CurrentRound, Game, OpenNewGame, Person, RoundClock, RoundResult, RoundStatus, RoundSystems, Saved,
    record_file::WriteRecordFile, saving,
};
use crate::{
    app::{pace::Pace, states::RoundState},
    controls::{HeldInputs, Intent, Intents},
    game::Boards,
    record::RoundFigures,
    rules::{BoardIndex, Help, Ticks},
    store::{
        SaverOrder, Store,
        settings::{Command, Settings},
    },
};

/// After this much play, a slip of the finger would throw away too much.
const GUARDED_AFTER: Ticks = 60_000;
const HOLD: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Game, RetryHold>()
        .add_observer(retry)
        .add_observer(retry_with_help)
        .add_systems(Update, retry_on_request.in_set(RoundSystems::Interrupt));
}

/// Starts the game again, or the next round of its match. An unfinished game leaves no save behind.
#[derive(Event, Clone, Copy)]
pub struct Retry;

/// Starts a rematch in which these boards have this help.
#[derive(Event, Clone)]
pub struct RetryWithHelp(pub Vec<(BoardIndex, Help)>);

impl RetryWithHelp {
    /// None for a board whose help stays as it is.
    pub fn help_at(&self, board: BoardIndex) -> Option<Help> {
        self.0.iter().find(|(changed, _)| *changed == board).map(|&(_, help)| help)
    }
}

/// How far holding the retry key has got, from 0 to 1. It is None while the key is up.
#[derive(Component, Default, PartialEq)]
pub struct RetryHold(pub Option<f32>);

/// Whether the game has gone on for so long that one press must not throw it away.
pub fn is_worth_guarding(clock: &RoundClock) -> bool {
    clock.now >= GUARDED_AFTER
}

fn retry_on_request(
    round: Single<(&Game, &RoundClock, &mut RetryHold), With<CurrentRound>>,
    status: RoundStatus,
    intents: Res<Intents>,
    held_inputs: Res<HeldInputs>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (game, clock, mut hold) = round.into_inner();
    // In versus the key would be a way out of a lost round.
    let has_key = !game.is_versus() && matches!(status.get(), Some(RoundState::CountingDown | RoundState::Running));
    let held = held_inputs.down_for(BoardIndex::FIRST, Command::Retry, time.elapsed());
    let must_hold = has_key && is_worth_guarding(clock);
    let progress = if must_hold { held.map(|held| held.div_duration_f32(HOLD)) } else { None };
    hold.set_if_neq(RetryHold(progress));
    let is_pressed = has_key && !must_hold && intents.contains(&Intent::Command(Command::Retry));
    if is_pressed || progress >= Some(1.0) {
        commands.trigger(Retry);
    } else if progress.is_some() {
        pace.animate();
    }
}

fn retry_with_help(retry: On<RetryWithHelp>, mut game: Single<&mut Game>, mut commands: Commands) {
    for &(board, help) in &retry.0 {
        game.plan.set_help(board, help);
    }
    commands.trigger(Retry);
}

fn retry(
    _: On<Retry>,
    round: Single<(Entity, &Game, &Boards, Has<RoundResult>, Has<Saved>)>,
    people: Query<(&BoardIndex, &Person)>,
    store: Res<Store>,
    settings: Res<Settings>,
    world: &World,
    mut commands: Commands,
) {
    let (round, game, boards, is_over, has_begun) = *round;
    // A person may have been given another pad during the round.
    let people = people.iter_many(boards.iter()).map(|(&index, person)| (index, person.clone())).collect();
    let mut plan = game.plan.clone().seated(people);
    if is_over {
        plan = plan.after_round(RoundFigures::of(world, round));
    } else if has_begun {
        commands.queue(WriteRecordFile { round });
        store.send(SaverOrder::Discard);
        saving::keep_match(&plan, &settings, &store);
    }
    commands.entity(round).despawn();
    let countdown = if game.is_versus() { CountdownKind::NewGame } else { CountdownKind::Retry };
    commands.trigger(OpenNewGame { plan, countdown });
}
