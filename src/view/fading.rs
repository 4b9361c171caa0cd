//! How much of a block is seen, in a mode whose blocks fade.

use bevy::prelude::*;

use super::cells::PartOf;
use crate::{
    game::{CellOf, Clock, Locked},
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
