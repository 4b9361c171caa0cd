//! Puts the falling piece aside, once for each locked piece.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Clock, GameEventKind, InputState, Phase, Running, cells::PieceCells, events::GameEvents};
use crate::rules::{Action, Letter, Ticks};

/// The piece that has been put aside, and whether hold has been used since the last lock.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hold {
    pub piece: Option<Letter>,
    pub used: bool,
}

impl Hold {
    /// Puts a piece aside, and gives the phase in which the board awaits the other one.
    pub(super) fn swap(&mut self, piece: Letter, now: Ticks) -> Phase {
        self.used = true;
        Phase::Waiting { until: now, unheld: self.piece.replace(piece) }
    }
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
            *phase = hold.swap(piece.letter, clock.0);
            cells.despawn(board);
            events.report(board, GameEventKind::Held);
        }
    }
}
