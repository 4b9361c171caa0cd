//! Ends a game, and finds where its result stands among the stored ones.

use std::time::Duration;

use bevy::prelude::*;

use super::{CurrentRound, Game, RoundClock, RoundSystems, Saved, record_file, saving};
use crate::{
    app::{states::RoundState, tasks::BackgroundTask},
    game::{self, Boards, Phase, Snapshot},
    record::Outcome,
    rules::BoardIndex,
    store::{NewGame, Place, Store},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(end_game).add_observer(load_best).add_systems(Update, end_if_over.in_set(RoundSystems::Follow));
}

/// Finishes the game where it stands.
#[derive(Event, Clone, Copy)]
pub struct EndGame;

/// A game has this once it is over.
#[derive(Component, Clone, Copy)]
pub struct RoundResult {
    /// When the game ended, on the window's clock.
    pub since: Duration,
    pub winner: Option<BoardIndex>,
    /// The figures of the first person's board.
    pub outcome: Outcome,
}

/// Where a finished game stands in its mode's table. A game gets this a moment after its [`RoundResult`],
/// unless it could not be saved: then the table lacks it, and perhaps better games too.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    Unranked,
    Ranked { place: u32, is_own_best: bool },
}

/// The best ranked result in a game's mode when the game began.
#[derive(Component, Clone, Copy)]
pub struct Best(pub Outcome);

fn load_best(added: On<Add, Game>, games: Query<&Game>, store: Res<Store>, mut commands: Commands) {
    let Ok(game) = games.get(added.entity) else { return };
    let (round, store, record) = (added.entity, store.clone(), &game.stored.record);
    let (mode, rules) = (record.mode.clone(), record.rules().clone());
    let query = move || {
        let leaders = store.read(|database| database.leaders(&mode, &rules, None, 1)).unwrap_or_default();
        (round, leaders.first().map(|entry| Best(entry.outcome)))
    };
    commands.spawn(BackgroundTask::new(query, add_to_round::<Best>).on_io_pool());
}

fn add_to_round<C: Component>(In((round, component)): In<(Entity, Option<C>)>, mut commands: Commands) {
    if let (Ok(mut round), Some(component)) = (commands.get_entity(round), component) {
        round.try_insert(component);
    }
}

fn end_if_over(
    round: Single<(&Boards, &RoundClock), (With<Game>, With<CurrentRound>)>,
    phases: Query<&Phase>,
    mut commands: Commands,
) {
    let (boards, clock) = *round;
    if phases.iter_many(boards.iter()).all(|phase| phase.end().is_some()) || clock.now == clock.limit {
        commands.trigger(EndGame);
    }
}

fn end_game(
    _: On<EndGame>,
    round: Single<Entity, (With<Saved>, With<CurrentRound>, Without<RoundResult>)>,
    mut commands: Commands,
) {
    commands.run_system_cached_with(finish, *round);
    commands.set_state(RoundState::Over);
}

fn finish(
    In(round): In<Entity>,
    world: &World,
    games: Query<(&Game, &Boards)>,
    (store, time): (Res<Store>, Res<Time<Real>>),
    mut commands: Commands,
) {
    let Ok((Game { stored, plan }, boards)) = games.get(round) else { return };
    let outcome = Outcome::of(&Snapshot::of(world, boards[stored.record.first_person().0]));
    let winner = game::winner(world, round);
    commands.run_system_cached_with(saving::save, saving::Occasion::Finished);
    commands.run_system_cached(record_file::write);
    commands.run_system_cached_with(saving::keep_match, plan.clone().after_round(winner));
    commands.entity(round).insert(RoundResult { since: time.elapsed(), winner, outcome });
    let (store, stored) = (store.clone(), stored.clone());
    let query = move || (round, placing(&store, &stored, &outcome));
    commands.spawn(BackgroundTask::new(query, add_to_round::<Placing>).on_io_pool());
}

fn placing(store: &Store, NewGame { player, record, rankable }: &NewGame, outcome: &Outcome) -> Option<Placing> {
    if !(*rankable && outcome.counts_for(record.rules().ranked_by)) {
        return Some(Placing::Unranked);
    }
    let place = store.read(|database| database.latest_place(&record.mode, record.rules(), player));
    match place {
        Ok(Some(Place { number, is_own_best })) if store.problem().is_none() => {
            Some(Placing::Ranked { place: number, is_own_best })
        }
        _ => None,
    }
}
