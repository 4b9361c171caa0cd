//! Takes pieces back, in the modes that allow it.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    CurrentRound, Game, RoundClock, RoundSystems, drivers,
    saving::{SaveGame, SaveOccasion},
};
use crate::{
    app::states::RoundState,
    controls::{Intent, Intents},
    game::{self, ActionQueue, AudioEvent, Boards, RoundSnapshot, Sound, Tally},
    store::settings::Command,
};

/// Snapshots are kept in memory, and a game may last for hours.
const MOST_PIECES: usize = 500;

pub(super) fn plugin(app: &mut App) {
    let catch_up = drivers::catch_up_with_people.run_if(on_message::<PieceTakenBack>);
    app.add_message::<PieceTakenBack>()
        .add_observer(allow_undo)
        .add_systems(OnEnter(RoundState::Running), remember_new_piece.in_set(RoundSystems::Follow))
        .add_systems(Update, (remember_new_piece, take_back, catch_up).chain().in_set(RoundSystems::Follow));
}

/// The round as each recent piece came. Only a game that has undo has this.
#[derive(Component, Default)]
pub struct UndoHistory(VecDeque<RoundSnapshot>);

impl UndoHistory {
    fn push(&mut self, snapshot: RoundSnapshot) {
        self.0.push_back(snapshot);
        if self.0.len() > MOST_PIECES + 1 {
            self.0.pop_front();
        }
    }
}

/// The board has gone back to an earlier moment, in which other keys may have been down.
#[derive(Message)]
struct PieceTakenBack;

fn allow_undo(added: On<Add, Game>, games: Query<&Game>, mut commands: Commands) {
    if games.get(added.entity).is_ok_and(|game| game.stored.record.rules().allows_undo() && !game.is_versus()) {
        commands.entity(added.entity).insert(UndoHistory::default());
    }
}

fn remember_new_piece(
    round: Single<(Entity, &Boards, &UndoHistory), With<CurrentRound>>,
    world: &World,
    mut commands: Commands,
) {
    let (round, boards, history) = *round;
    let remembered = history.0.back().map(|snapshot| snapshot.first().state.tally.pieces);
    if world.get::<Tally>(boards[0]).is_some_and(|tally| remembered != Some(tally.pieces)) {
        let snapshot = RoundSnapshot::of(world, round);
        commands.entity(round).entry::<UndoHistory>().and_modify(|mut history| history.push(snapshot));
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
    let Some(snapshot) = history.0.back().cloned() else { return };
    let board = boards[0];
    // The store is told where to cut its inputs, so it must first have all that come before the cut.
    commands.queue(SaveGame { round, occasion: SaveOccasion::InPlay });
    commands.entity(round).queue(game::restore_round(snapshot.clone()));
    cut_inputs(&mut commands, round, board, &snapshot);
    commands.queue(SaveGame { round, occasion: SaveOccasion::Undone });
    commands.write_message(PieceTakenBack);
    commands.write_message(AudioEvent { board: Some(board), sound: Sound::MenuBack });
}

/// Forgets all that was played after a snapshot. The game counts as assisted from then on.
fn cut_inputs(commands: &mut Commands, round: Entity, board: Entity, snapshot: &RoundSnapshot) {
    let now = snapshot.now();
    let taken = snapshot.first().state.input.taken;
    commands.entity(round).entry::<Game>().and_modify(|mut game| {
        game.stored.record.assisted = true;
        game.stored.rankable = false;
    });
    commands.entity(round).entry::<RoundClock>().and_modify(move |mut clock| clock.now = now);
    commands.entity(board).entry::<ActionQueue>().and_modify(move |mut queue| queue.truncate(taken));
}
