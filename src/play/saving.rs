//! Hands a game to the store as it is played.

use bevy::prelude::*;

use super::{CurrentRound, Game, GamePlan, RoundClock, RoundResult, RoundSystems, record_file::WriteRecordFile};
use crate::{
    app::states::RoundState,
    controls::{Intent, Intents},
    game::{self, ActionQueue, InputState, RoundSnapshot},
    platform::Abilities,
    record::{Record, Simulation},
    rules::{Ticks, Timed},
    store::{Progress, SaverOrder, Store, settings::Settings},
};

/// How often a round in play is saved. With the time that a write takes, or a room's log to come back, this keeps any
/// loss under a second.
pub(super) const SAVE_EVERY: Ticks = 400;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(RoundState::Running), open_in_store.in_set(RoundSystems::Follow))
        .add_systems(OnExit(RoundState::Running), save_on_stop)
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

/// The command that hands what is new in a game to the store. It does nothing before the game has begun, or once it
/// has its result.
pub(super) struct SaveGame {
    pub round: Entity,
    pub occasion: SaveOccasion,
}

/// Why a game is saved.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SaveOccasion {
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
        store.send(SaverOrder::Discard);
    }
    store.send(SaverOrder::Open(game.stored.clone().into(), None));
    commands.entity(round).insert(Saved::default());
    if game.plan.continues_match {
        commands.queue(SaveGame { round, occasion: SaveOccasion::InPlay });
    }
}

/// Saves a running game at intervals. Where the process can end with no last frame, it saves each press at once.
fn save_if_due(
    round: Single<(Entity, &RoundClock, &Saved), With<CurrentRound>>,
    abilities: Res<Abilities>,
    intents: Res<Intents>,
    mut commands: Commands,
) {
    let (round, clock, saved) = *round;
    let is_urgent = !abilities.can_delay_quit && intents.iter().any(|intent| matches!(intent, Intent::Play(..)));
    if is_urgent || clock.now >= saved.tick.unwrap_or(0) + SAVE_EVERY {
        commands.queue(SaveGame { round, occasion: SaveOccasion::InPlay });
    }
    if is_urgent {
        commands.queue(WriteRecordFile { round });
    }
}

fn save_on_stop(round: Single<Entity, With<Saved>>, mut commands: Commands) {
    commands.queue(SaveGame { round: *round, occasion: SaveOccasion::InPlay });
}

impl Command for SaveGame {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Self { round, occasion } = self;
        let Some(saved) = world.get::<Saved>(round) else { return };
        let has_news = occasion != SaveOccasion::InPlay || Some(game::now(world, round)) > saved.tick;
        if !has_news || world.get::<RoundResult>(round).is_some() {
            return;
        }
        let progress = Progress {
            inputs: inputs_since(world, round, saved),
            snapshot: RoundSnapshot::of(world, round),
            finished: occasion == SaveOccasion::Finished,
            rewound: occasion == SaveOccasion::Undone,
        };
        world.entity_mut(round).insert(Saved::up_to(&progress.snapshot));
        world.resource::<Store>().send(SaverOrder::Save(progress.into()));
    }
}

/// Stores a match that is between two rounds as its next round, so that neither leaving nor a crash can lose it.
pub(super) fn keep_match(next: &GamePlan, settings: &Settings, store: &Store) {
    if next.continues_match {
        let mut game = next.next_game(settings);
        let snapshot = Simulation::new(&game.record).snapshot();
        let inputs = game.record.take_inputs();
        store.send(SaverOrder::Open(game.into(), None));
        store.send(SaverOrder::Save(Progress { inputs, snapshot, finished: false, rewound: false }.into()));
    }
}
