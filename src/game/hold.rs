//! Puts the falling piece aside, once for each locked piece.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Clock, GameEventKind, InputState, Phase, Running, cells::PieceCells, events::GameEvents};
use crate::rules::{Action, Letter};

/// The piece that has been put aside, and whether hold has been used since the last lock.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hold {
    pub piece: Option<Letter>,
    pub used: bool,
}

pub(super) fn any_is_pressed(boards: Query<&InputState, With<Running>>) -> bool {
    boards.iter().any(|input| input.pressed == Some(Action::Hold))
}

/// Swaps the falling piece out. The other one appears in this tick's spawn step.
pub(super) fn hold_piece(
    mut boards: Query<(Entity, &Clock, &InputState, &mut Hold, &mut Phase), With<Running>>,
    mut cells: PieceCells,
    mut events: GameEvents,
) {
    for (board, clock, input, mut hold, mut phase) in &mut boards {
        if input.pressed == Some(Action::Hold)
            && !hold.used
            && let Some(piece) = phase.piece()
        {
            *phase = Phase::Waiting { until: clock.0, unheld: hold.piece };
            *hold = Hold { piece: Some(piece.letter), used: true };
            cells.despawn(board);
            events.report(board, GameEventKind::Held);
        }
    }
}
