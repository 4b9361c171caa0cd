//! Hands a game to the store as it is played.

use bevy::prelude::*;

use super::{CurrentRound, Game, GamePlan, RoundClock, RoundResult, RoundSystems, record_file};
use crate::{
    app::states::RoundState,
    controls::{Intent, Intents},
    game::{self, ActionQueue, InputState, RoundSnapshot},
    platform::Abilities,
    record::{Record, Simulation},
    rules::{Ticks, Timed},
    store::{Job, Progress, Store, settings::Settings},
};

/// With the time that a write takes, this keeps any loss well under a second.
const SAVE_EVERY: Ticks = 400;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(RoundState::Running), open_in_store.in_set(RoundSystems::Follow))
        .add_systems(OnExit(RoundState::Running), (|| Occasion::InPlay).pipe(save))
        .add_systems(Update, save_if_due.in_set(RoundSystems::Follow));
}

/// How far a game has been handed to the store. A game has this once it has begun.
#[derive(Component, Default)]
pub struct Saved {
    tick: Option<Ticks>,
    /// The number of each board's inputs.
    inputs: Vec<usize>,
}

impl Saved {
    pub(super) fn up_to(snapshot: &RoundSnapshot) -> Self {
        Self {
            tick: Some(snapshot.now()),
            inputs: snapshot.boards.iter().map(|board| board.state.input.taken).collect(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Occasion {
    InPlay,
    /// A piece has been taken back.
    Undone,
    Finished,
}

/// The record of a game up to the present tick.
pub fn record_so_far(world: &World, round: Entity, game: &Game) -> Record {
    let mut record = Record { until: game::now(world, round), ..game.stored.record.clone() };
    for (board, inputs) in record.boards.iter_mut().zip(inputs_since(world, round, &Saved::default())) {
        board.inputs = inputs;
    }
    record
}

fn inputs_since(world: &World, round: Entity, saved: &Saved) -> Vec<Vec<Timed>> {
    let unsaved = game::boards(world, round).map(|(index, board)| {
        let (queue, input) = world.get::<ActionQueue>(board).zip(world.get::<InputState>(board))?;
        Some(queue.get(saved.inputs.get(index.0).copied().unwrap_or(0)..input.taken)?.to_vec())
    });
    unsaved.map(Option::unwrap_or_default).collect()
}

fn open_in_store(
    round: Single<(Entity, &Game), (With<CurrentRound>, Without<Saved>)>,
    store: Res<Store>,
    mut commands: Commands,
) {
    let (round, game) = *round;
    if game.plan.continues_match {
        // The round that `keep_match` stored makes way for the one that is played.
        store.send(Job::Discard);
    }
    store.send(Job::Open(game.stored.clone().into(), None));
    commands.entity(round).insert(Saved::default());
    if game.plan.continues_match {
        commands.run_system_cached_with(save, Occasion::InPlay);
    }
}

/// Where the process can end with no last frame, each press is saved at once.
fn save_if_due(
    round: Single<(&RoundClock, &Saved), With<CurrentRound>>,
    (abilities, intents): (Res<Abilities>, Res<Intents>),
    mut commands: Commands,
) {
    let (clock, saved) = *round;
    let is_urgent = !abilities.can_delay_quit && intents.iter().any(|intent| matches!(intent, Intent::Play(..)));
    if is_urgent || clock.now >= saved.tick.unwrap_or(0) + SAVE_EVERY {
        commands.run_system_cached_with(save, Occasion::InPlay);
    }
    if is_urgent {
        commands.run_system_cached(record_file::write);
    }
}

pub(super) fn save(
    In(occasion): In<Occasion>,
    world: &World,
    games: Query<(Entity, &Saved), Without<RoundResult>>,
    store: Res<Store>,
    mut commands: Commands,
) {
    for (round, saved) in &games {
        if occasion != Occasion::InPlay || Some(game::now(world, round)) > saved.tick {
            let (finished, rewound) = (occasion == Occasion::Finished, occasion == Occasion::Undone);
            let (inputs, snapshot) = (inputs_since(world, round, saved), RoundSnapshot::of(world, round));
            commands.entity(round).insert(Saved::up_to(&snapshot));
            store.send(Job::Save(Progress { inputs, snapshot, finished, rewound }.into()));
        }
    }
}

/// Between two rounds a match is stored as its next round, so that neither leaving nor a crash can lose it.
pub(super) fn keep_match(In(next): In<GamePlan>, settings: Res<Settings>, store: Res<Store>) {
    if next.continues_match {
        let mut game = next.next_game(&settings);
        let snapshot = Simulation::new(&game.record).snapshot();
        let inputs = game.record.take_inputs();
        store.send(Job::Open(game.into(), None));
        store.send(Job::Save(Progress { inputs, snapshot, finished: false, rewound: false }.into()));
    }
}
