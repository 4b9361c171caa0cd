//! Puts a game in the window, new or saved, and takes it away again.

use bevy::prelude::*;

use super::{
    Countdown, CountdownKind, CurrentRound, GamePlan, OpenRound, Pause, PlayOptions, PluggedDevices, RoundClock,
    RoundResult, RoundSystems, Saved,
    record_file::WriteRecordFile,
    saving::{SaveGame, SaveOccasion},
};
use crate::{
    app::states::RoundState,
    controls::{Intent, Intents},
    game::RoundSnapshot,
    record::RoundFigures,
    store::{NewGame, SaveLock, SavedGame, SaverOrder, Store, settings::Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_new_game)
        .add_observer(open_saved_game)
        .add_observer(leave_game)
        .add_observer(close_save)
        .add_systems(Update, pause_on_request.in_set(RoundSystems::Interrupt))
        .add_systems(Last, leave_on_exit.run_if(on_message::<AppExit>));
}

/// Marks a round that is saved as it is played, and has a result.
#[derive(Component)]
pub struct Game {
    /// The game as the store knows it, with no inputs: those are in the boards' queues.
    pub stored: NewGame,
    /// What a retry starts.
    pub(super) plan: GamePlan,
}

impl Game {
    pub fn is_versus(&self) -> bool {
        self.stored.record.boards.len() > 1
    }

    /// Whether it began at a moment of a replay, and has not been left since.
    pub fn is_over_replay(&self) -> bool {
        self.plan.snapshot.is_some()
    }

    /// The figures of each round of the match, ending with those of this game's own `round`.
    pub fn rounds_so_far(&self, world: &World, round: Entity) -> Vec<RoundFigures> {
        self.stored.versus.earlier_rounds.iter().cloned().chain([RoundFigures::of(world, round)]).collect()
    }
}

/// Saves the game, if there is one, and takes its round away.
#[derive(Event, Clone, Copy)]
pub struct LeaveGame;

/// Puts a new game in the window, with its countdown. There must be no other game.
#[derive(Event)]
pub struct OpenNewGame {
    pub plan: GamePlan,
    pub countdown: CountdownKind,
}

/// Puts a saved game in the window, paused, as its player. There must be no other game.
#[derive(Event)]
pub struct OpenSavedGame {
    saved: SavedGame,
    /// The observer passes it on to the store.
    lock: Option<SaveLock>,
}

impl OpenSavedGame {
    pub fn new(saved: SavedGame, lock: SaveLock) -> Self {
        Self { saved, lock: Some(lock) }
    }
}

fn open_new_game(
    open: On<OpenNewGame>,
    settings: Res<Settings>,
    options: Res<PlayOptions>,
    plugged: PluggedDevices,
    mut commands: Commands,
) {
    let mut plan = open.plan.clone();
    plan.seat_people(&settings.player, &plugged);
    let snapshot = plan.snapshot.clone();
    let game = Game { stored: plan.next_game(&settings), plan };
    commands.queue(game_round(game, snapshot, options.first_state(), Countdown::new(open.countdown)));
}

fn open_saved_game(
    mut open: On<OpenSavedGame>,
    mut settings: ResMut<Settings>,
    store: Res<Store>,
    plugged: PluggedDevices,
    mut commands: Commands,
) {
    let mut stored = open.saved.game.clone();
    let snapshot = open.saved.snapshot.clone();
    settings.reborrow().map_unchanged(|settings| &mut settings.player).set_if_neq(stored.player.clone());
    store.send(SaverOrder::Open(stored.clone().into(), open.event_mut().lock.take()));
    stored.record.resume_at(&snapshot);
    let mut plan = GamePlan::again(&stored);
    plan.seat_people(&stored.player, &plugged);
    let saved = Saved::up_to(&snapshot);
    commands.queue(game_round(Game { stored, plan }, Some(snapshot), RoundState::Paused, saved));
}

fn game_round(
    mut game: Game,
    snapshot: Option<RoundSnapshot>,
    state: RoundState,
    bundle: impl Bundle,
) -> OpenRound<impl Bundle> {
    let record = game.stored.record.clone();
    let people = Some(game.plan.people.clone());
    game.stored.record.take_inputs();
    let clock = RoundClock::at(snapshot.as_ref().map_or(0, RoundSnapshot::now));
    OpenRound { record, snapshot, people, state, bundle: (Name::new("Game"), game, clock, bundle) }
}

fn leave_game(_: On<LeaveGame>, round: Single<(Entity, Has<RoundResult>), With<Game>>, mut commands: Commands) {
    let (round, is_over) = *round;
    if !is_over {
        commands.queue(SaveGame { round, occasion: SaveOccasion::InPlay });
        commands.queue(WriteRecordFile { round });
    }
    commands.trigger(CloseSave);
    commands.entity(round).despawn();
}

/// Closes the game in the store, after its last save. After a round that leaves its match open, that is the next
/// round, which waits there.
#[derive(Event)]
struct CloseSave;

fn close_save(_: On<CloseSave>, store: Res<Store>) {
    store.send(SaverOrder::Close);
}

fn leave_on_exit(mut commands: Commands) {
    commands.trigger(LeaveGame);
}

fn pause_on_request(_: Single<(), (With<Game>, With<CurrentRound>)>, intents: Res<Intents>, mut commands: Commands) {
    if intents.iter().any(Intent::pauses) {
        commands.trigger(Pause);
    }
}
