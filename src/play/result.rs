//! Ends a game, and finds where its result stands among the stored ones.

use std::time::Duration;

use bevy::prelude::*;
use jiff::Timestamp;

use super::{CurrentRound, Game, RoundClock, RoundSystems, Saved, record_file, saving};
use crate::{
    app::{states::RoundState, tasks::BackgroundTask},
    game::{self, Boards, Phase, Snapshot},
    record::Outcome,
    rules::BoardIndex,
    store::{NewGame, Store},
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

/// Where a finished game stands in its mode's table. A game gets this a moment after its [`RoundResult`].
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
    let (winner, ended) = (game::winner(world, round), Timestamp::now());
    commands.run_system_cached_with(saving::save, saving::Occasion::Finished);
    commands.run_system_cached(record_file::write);
    commands.run_system_cached_with(saving::keep_match, plan.clone().after_round(winner));
    commands.entity(round).insert(RoundResult { since: time.elapsed(), winner, outcome });
    let (store, stored) = (store.clone(), stored.clone());
    let query = move || (round, Some(placing(&store, &stored, &outcome, ended)));
    commands.spawn(BackgroundTask::new(query, add_to_round::<Placing>).on_io_pool());
}

/// Only games stored before this one ended count, so it makes no difference whether this one has been written yet.
fn placing(
    store: &Store,
    NewGame { player, record, rankable }: &NewGame,
    outcome: &Outcome,
    ended: Timestamp,
) -> Placing {
    let (mode, rules) = (&record.mode, record.rules());
    if !(*rankable && outcome.counts_for(rules.ranked_by)) {
        return Placing::Unranked;
    }
    let placing = store.read(|database| {
        let mut own_bests = database.leaders(mode, rules, Some(player), 2)?;
        own_bests.retain(|best| best.date.as_millisecond() < ended.as_millisecond());
        let standing = |outcome: &Outcome| outcome.standing(rules.ranked_by);
        // A first game is a best too, unless it came to nothing.
        let mut to_beat = own_bests.iter().map(|best| best.outcome).chain([Outcome::default()]);
        let is_own_best = to_beat.all(|best| standing(outcome) < standing(&best));
        Ok(Placing::Ranked { place: database.place_for(mode, rules, outcome, ended)?, is_own_best })
    });
    placing.unwrap_or(Placing::Unranked)
}
