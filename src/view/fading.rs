//! How much of a block is seen, in a mode whose blocks fade.

use std::time::Duration;

use bevy::prelude::*;

use super::cells::PartOf;
use crate::{
    app::pace::Pace,
    game::{Board, CellOf, Cells, Clock, Grading, Locked, Running},
    rules::Ticks,
};

/// A block takes this long to go, so that even one that is never to be seen shows where it locked.
const FADE: Ticks = 300;

/// The tick in which a block was seen to lock. One that was never seen falling has none, and has faded already.
#[derive(Component, Clone, Copy)]
pub(super) struct LockedAt(Ticks);

impl LockedAt {
    pub fn opacity(self, fade_after: Ticks, now: Ticks) -> f32 {
        1.0 - now.saturating_sub(self.0 + fade_after).min(FADE) as f32 / FADE as f32
    }
}

pub(super) fn time_locks(
    blocks: Query<(Entity, &CellOf), (Added<Locked>, With<PartOf>)>,
    clocks: Query<&Clock>,
    mut commands: Commands,
) {
    for (block, board) in &blocks {
        if let Ok(clock) = clocks.get(board.0) {
            commands.entity(block).insert(LockedAt(clock.0));
        }
    }
}

/// Blocks fade by the board's clock, which has no timer for them.
pub(super) fn wake_for_fades(
    boards: Query<(&Board, Option<&Grading>, &Clock, &Cells), With<Running>>,
    locks: Query<&LockedAt>,
    mut pace: ResMut<Pace>,
) {
    for (board, grading, &Clock(now), cells) in &boards {
        let Some(fade_after) = board.fade_after(grading) else { continue };
        let starts = locks.iter_many(cells.iter()).map(|locked| locked.0 + fade_after);
        if let Some(start) = starts.filter(|start| now < start + FADE).min() {
            pace.wake_in(Duration::from_millis(start.saturating_sub(now).into()));
        }
    }
}
