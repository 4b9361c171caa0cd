//! Opens a round in front of any others, and starts and stops it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Countdown, CountdownKind, Game, OnlineRound, Person, PlayOptions, RoundClock, RoundSystems, drivers};
use crate::{
    app::states::{RoundPresence, RoundState},
    game::{self, RoundSnapshot, Running},
    record::Record,
    rules::BoardIndex,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(cover_other_round)
        .add_observer(uncover_round)
        .add_observer(pause)
        .add_observer(go_on)
        .add_systems(OnEnter(RoundState::Running), start_boards.in_set(RoundSystems::Follow))
        .add_systems(OnExit(RoundState::Running), stop_boards);
}

/// Marks the round that [`RoundState`] describes. Only this round runs.
#[derive(Component)]
#[require(RoundClock)]
pub struct CurrentRound;

/// A round that waits behind another, as a paused game does behind the board of the handling settings.
#[derive(Component)]
pub(super) struct Covered {
    pub state: RoundState,
    /// How many rounds lie behind this one.
    depth: usize,
}

/// Pauses the current round, unless it is played online.
#[derive(Event, Clone, Copy)]
pub struct Pause;

/// Goes on with a paused round. Only a game counts down first, because nothing is at stake on the other boards.
#[derive(Event, Clone, Copy)]
pub struct GoOn;

/// The command that spawns a record's boards, gives each its driver, and makes them the current round.
pub struct OpenRound<B> {
    pub record: Record,
    /// Where the boards stand, if not at their start.
    pub snapshot: Option<RoundSnapshot>,
    /// Who plays the boards that people play. None makes every board play the record's inputs.
    pub people: Option<Vec<(BoardIndex, Person)>>,
    pub state: RoundState,
    /// What else the round's entity has.
    pub bundle: B,
}

impl<B: Bundle> Command for OpenRound<B> {
    type Out = ();

    fn apply(self, world: &mut World) {
        let round = self.record.spawn(world);
        if let Some(snapshot) = &self.snapshot {
            snapshot.restore(world, round);
        }
        for (index, board) in game::boards(world, round) {
            drivers::add_driver(world.entity_mut(board), &self.record, index, self.people.as_deref());
        }
        world.entity_mut(round).insert((CurrentRound, self.bundle));
        world.commands().set_state(RoundPresence::Present);
        world.commands().set_state(self.state);
        world.flush();
    }
}

/// The state of the current round, with any change that has been asked for in this frame.
#[derive(SystemParam)]
pub struct RoundStatus<'w> {
    state: Option<Res<'w, State<RoundState>>>,
    next: Res<'w, NextState<RoundState>>,
}

impl RoundStatus<'_> {
    pub fn get(&self) -> Option<RoundState> {
        match *self.next {
            NextState::Pending(next) | NextState::PendingIfNeq(next) => Some(next),
            NextState::Unchanged => self.state.as_deref().map(|state| *state.get()),
        }
    }
}

pub(super) fn is_running(status: RoundStatus) -> bool {
    status.get() == Some(RoundState::Running)
}

fn cover_other_round(
    opened: On<Add, CurrentRound>,
    current: Query<Entity, With<CurrentRound>>,
    covered: Query<(), With<Covered>>,
    status: RoundStatus,
    mut commands: Commands,
) {
    for round in current.iter().filter(|&round| round != opened.entity) {
        let covered = Covered { state: status.get().unwrap_or_default(), depth: covered.count() };
        commands.entity(round).remove::<CurrentRound>().insert(covered).queue(game::run_round(false));
    }
}

fn uncover_round(_: On<Despawn, CurrentRound>, covered: Query<(Entity, &Covered)>, mut commands: Commands) {
    match covered.iter().max_by_key(|(_, covered)| covered.depth) {
        Some((round, covered)) => {
            commands.entity(round).try_remove::<Covered>().try_insert(CurrentRound);
            commands.set_state(covered.state);
        }
        None => commands.set_state(RoundPresence::Absent),
    }
}

fn pause(
    _: On<Pause>,
    online: Query<(), (With<OnlineRound>, With<CurrentRound>)>,
    status: RoundStatus,
    mut commands: Commands,
) {
    if online.is_empty() && matches!(status.get(), Some(RoundState::CountingDown | RoundState::Running)) {
        commands.set_state(RoundState::Paused);
    }
}

fn go_on(
    _: On<GoOn>,
    round: Single<(Entity, Has<Game>), With<CurrentRound>>,
    status: RoundStatus,
    options: Res<PlayOptions>,
    mut commands: Commands,
) {
    let (round, is_game) = *round;
    if status.get() == Some(RoundState::Paused) {
        commands.entity(round).insert(Countdown::new(CountdownKind::GoOn));
        commands.set_state(if is_game { options.first_state() } else { RoundState::Running });
    }
}

impl PlayOptions {
    /// The state in which a game starts, or goes on after a pause.
    pub(super) fn first_state(&self) -> RoundState {
        if self.skip_countdown { RoundState::Running } else { RoundState::CountingDown }
    }
}

fn start_boards(round: Single<Entity, With<CurrentRound>>, mut commands: Commands) {
    commands.entity(*round).queue(game::run_round(true));
}

fn stop_boards(boards: Query<Entity, With<Running>>, mut commands: Commands) {
    for board in &boards {
        commands.entity(board).try_remove::<Running>();
    }
}
