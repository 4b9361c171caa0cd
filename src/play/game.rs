//! Puts a game in the window, new or saved, and takes it away again.

use bevy::prelude::*;

use super::{
    Countdown, CountdownKind, CurrentRound, GamePlan, OpenRound, Pause, PlayOptions, RoundClock, RoundResult,
    RoundSystems, Saved, record_file, saving,
};
use crate::{
    app::states::RoundState,
    controls::{Intent, Intents, PluggedPads},
    game::RoundSnapshot,
    store::{Job, NewGame, SaveLock, SavedGame, Store, settings::Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave_game)
        .add_systems(Update, pause_on_request.in_set(RoundSystems::Interrupt))
        .add_systems(Last, (|mut commands: Commands| commands.trigger(LeaveGame)).run_if(on_message::<AppExit>));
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
}

/// Saves the game, if there is one, and takes its round away.
#[derive(Event, Clone, Copy)]
pub struct LeaveGame;

/// Starts a game with its countdown. There must be no other game.
pub fn start_game(
    In((mut plan, countdown)): In<(GamePlan, CountdownKind)>,
    (settings, options): (Res<Settings>, Res<PlayOptions>),
    pads: PluggedPads,
    mut commands: Commands,
) {
    plan.seat_people(&settings.player, &pads);
    let (stored, snapshot) = (plan.next_game(&settings), plan.snapshot.clone());
    commands.queue(game_round(Game { stored, plan }, snapshot, options.first_state(), Countdown::new(countdown)));
}

/// Opens a saved game, paused, as its player. There must be no other game.
pub fn resume_game(
    In((SavedGame { game: mut stored, snapshot }, lock)): In<(SavedGame, SaveLock)>,
    mut settings: ResMut<Settings>,
    store: Res<Store>,
    pads: PluggedPads,
    mut commands: Commands,
) {
    settings.reborrow().map_unchanged(|settings| &mut settings.player).set_if_neq(stored.player.clone());
    store.send(Job::Open(stored.clone().into(), Some(lock)));
    stored.record.resume_at(&snapshot);
    let mut plan = GamePlan::again(&stored);
    plan.seat_people(&stored.player, &pads);
    let saved = Saved::up_to(&snapshot);
    commands.queue(game_round(Game { stored, plan }, Some(snapshot), RoundState::Paused, saved));
}

fn game_round(
    mut game: Game,
    snapshot: Option<RoundSnapshot>,
    state: RoundState,
    bundle: impl Bundle,
) -> OpenRound<impl Bundle> {
    let (record, people) = (game.stored.record.clone(), Some(game.plan.people.clone()));
    game.stored.record.take_inputs();
    let clock = RoundClock::at(snapshot.as_ref().map_or(0, RoundSnapshot::now));
    OpenRound { record, snapshot, people, state, bundle: (game, clock, bundle) }
}

fn leave_game(_: On<LeaveGame>, round: Single<(Entity, Has<RoundResult>), With<Game>>, mut commands: Commands) {
    let (round, is_over) = *round;
    if !is_over {
        commands.run_system_cached_with(saving::save, saving::Occasion::InPlay);
        commands.run_system_cached(record_file::write);
    }
    // After a round that leaves its match open, this closes the next round, which waits in the store.
    commands.run_system_cached(|store: Res<Store>| store.send(Job::Close));
    commands.entity(round).despawn();
}

fn pause_on_request(_: Single<(), (With<Game>, With<CurrentRound>)>, intents: Res<Intents>, mut commands: Commands) {
    if intents.iter().any(Intent::pauses) {
        commands.trigger(Pause);
    }
}
