//! Marks the boards whose stacks are near the top.

use bevy::prelude::*;

use crate::{
    app::{frame::FrameSystems, states::RoundState},
    game::{AudioEvent, Board, Phase, Sound},
    rules::Bitboard,
};

/// The stack is high when this few rows are free, and low again at one more.
const DANGER_ROWS: i32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, watch_danger.in_set(FrameSystems::Receive));
}

/// Marks a board whose stack is near the top.
#[derive(Component)]
pub struct Danger;

fn watch_danger(
    boards: Query<(Entity, &Board, &Bitboard, &Phase, Has<Danger>)>,
    status: super::RoundStatus,
    mut sounds: MessageWriter<AudioEvent>,
    mut commands: Commands,
) {
    let is_running = status.get() == Some(RoundState::Running);
    for (entity, board, blocks, phase, was_high) in &boards {
        let free_rows = board.rules.height() - blocks.stack_height();
        let is_high =
            phase.end().is_none() && free_rows <= DANGER_ROWS.min(board.rules.height() / 4) + i32::from(was_high);
        if is_high && !was_high {
            commands.entity(entity).try_insert(Danger);
            sounds.write_batch(is_running.then_some(AudioEvent { board: Some(entity), sound: Sound::Danger }));
        } else if was_high && !is_high {
            commands.entity(entity).try_remove::<Danger>();
        }
    }
}
