//! Takes pieces back, in the modes that allow it.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{CurrentRound, Game, RoundClock, RoundSystems, drivers, saving};
use crate::{
    app::states::RoundState,
    controls::{Intent, Intents},
    game::{self, ActionQueue, AudioEvent, Boards, RoundSnapshot, Sound, Tally},
    rules::Ticks,
    store::settings::Command,
};

/// Snapshots are kept in memory, and a game may last for hours.
const MOST_PIECES: usize = 500;

pub(super) fn plugin(app: &mut App) {
    let remember = || snapshot_of_new_piece.pipe(remember);
    app.add_observer(allow_undo)
        .add_systems(OnEnter(RoundState::Running), remember().in_set(RoundSystems::Follow))
        .add_systems(Update, (remember(), take_back).chain().in_set(RoundSystems::Follow));
}

/// The round as each recent piece came. Only a game that has undo has this.
#[derive(Component, Default)]
pub struct UndoHistory(VecDeque<RoundSnapshot>);

fn allow_undo(added: On<Add, Game>, games: Query<&Game>, mut commands: Commands) {
    if games.get(added.entity).is_ok_and(|game| game.stored.record.rules().allows_undo() && !game.is_versus()) {
        commands.entity(added.entity).insert(UndoHistory::default());
    }
}

fn snapshot_of_new_piece(
    world: &World,
    rounds: Query<(Entity, &Boards, &UndoHistory), With<CurrentRound>>,
    tallies: Query<&Tally>,
) -> Option<RoundSnapshot> {
    let (round, boards, history) = rounds.single().ok()?;
    let remembered = history.0.back().map(|snapshot| snapshot.first().state.tally.pieces);
    (remembered != Some(tallies.get(boards[0]).ok()?.pieces)).then(|| RoundSnapshot::of(world, round))
}

fn remember(In(snapshot): In<Option<RoundSnapshot>>, mut histories: Query<&mut UndoHistory, With<CurrentRound>>) {
    if let (Some(snapshot), Ok(mut history)) = (snapshot, histories.single_mut()) {
        history.0.push_back(snapshot);
        if history.0.len() > MOST_PIECES + 1 {
            history.0.pop_front();
        }
    }
}

fn take_back(
    round: Single<(Entity, &Boards, &mut UndoHistory), With<CurrentRound>>,
    intents: Res<Intents>,
    mut commands: Commands,
) {
    let (round, boards, mut history) = round.into_inner();
    if !intents.contains(&Intent::Command(Command::Undo)) || history.0.len() < 2 {
        return;
    }
    history.0.pop_back();
    let Some(snapshot) = history.0.back() else { return };
    // The store is told where to cut its inputs, so it must first have all that come before the cut.
    commands.run_system_cached_with(saving::save, saving::Occasion::InPlay);
    commands.entity(round).queue(game::restore_round(snapshot.clone()));
    commands.run_system_cached_with(cut_inputs, (boards[0], snapshot.first().state.input.taken, snapshot.now()));
    commands.run_system_cached_with(saving::save, saving::Occasion::Undone);
    commands.run_system_cached(drivers::catch_up_with_people);
    commands.write_message(AudioEvent { board: Some(boards[0]), sound: Sound::MenuBack });
}

fn cut_inputs(
    In((board, kept, now)): In<(Entity, usize, Ticks)>,
    round: Single<(&mut Game, &mut RoundClock)>,
    mut queues: Query<&mut ActionQueue>,
) {
    let (mut game, mut clock) = round.into_inner();
    (game.stored.record.assisted, game.stored.rankable, clock.now) = (true, false, now);
    queues.get_mut(board).into_iter().for_each(|mut queue| queue.truncate(kept));
}
