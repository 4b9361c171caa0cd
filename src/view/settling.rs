//! Lets the stack be seen to move: it settles after a clear, rises on garbage, and gives under a hard drop.
//!
//! The game has already moved the blocks. Only their sprites lag, and by less than a fifth of a second unless
//! the mode has a clear delay.

use std::time::Duration;

use bevy::prelude::*;

use super::effects::strength;
use crate::{
    app::pace::{Animating, Scenery},
    game::{Board, Cells, GameEvent, GameEventKind, Locked},
    rules::GridPos,
    store::settings::Settings,
};

/// The stack hangs for this long while the cleared rows burst, and then falls.
const HANG: f32 = 0.07;
const FALL: f32 = 0.11;
const RISE: f32 = 0.09;
/// How far blocks give under a hard drop, in cells. It is less than the margin under the floor.
const DENT: f32 = 0.1;

/// The row in which a block of the stack was last seen.
#[derive(Component)]
pub(super) struct LastRow(i32);

/// A block's sprite on its way to the block.
#[derive(Component)]
#[require(Animating)]
pub struct BlockSlide {
    /// How far above the block the sprite began, in cells.
    from: f32,
    since: Duration,
    /// The seconds before it starts to fall.
    hang: f32,
}

impl BlockSlide {
    /// In cells, and in whole pixels, which keep a moving block sharp.
    pub(super) fn sharp_lift(&self, now: Duration, cell: u32) -> f32 {
        (self.lift(now) * cell as f32).round() / cell as f32
    }

    fn lift(&self, now: Duration) -> f32 {
        let age = (now - self.since).as_secs_f32();
        let progress = if self.from > 0.0 {
            EaseFunction::QuadraticIn.sample_clamped((age - self.hang) / FALL)
        } else {
            EaseFunction::QuadraticOut.sample_clamped(age / RISE)
        };
        self.from * (1.0 - progress)
    }
}

pub(super) fn slide_blocks(
    mut events: MessageReader<GameEvent>,
    boards: Query<(Entity, &Board, &Cells)>,
    mut blocks: Query<(Entity, &GridPos, Option<&mut LastRow>, Option<&BlockSlide>), With<Locked>>,
    settings: Res<Settings>,
    scenery: Res<Scenery>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let (events, now) = (events.read().collect::<Vec<_>>(), time.elapsed());
    for (entity, board, cells) in &boards {
        let (mut cleared, mut dropped, mut has_cleared) = (Vec::new(), Vec::new(), false);
        let mut full_hang = HANG;
        for event in events.iter().filter(|event| event.board == entity) {
            match &event.kind {
                GameEventKind::Locked(lock) => {
                    has_cleared = lock.clear.lines > 0;
                    // The stack lands as the mode's clear delay ends.
                    let delay = board.rules.locking.clear_ticks(lock.clear.lines, lock.clear.perfect);
                    full_hang = HANG.max(delay as f32 / 1000.0 - FALL);
                }
                GameEventKind::Vanished(gone) if has_cleared => cleared = gone.iter().map(|(pos, _)| pos.y).collect(),
                // Where frames are cheap, the whole board gives instead.
                GameEventKind::HardDropped { to, .. } if *scenery == Scenery::Still => {
                    dropped = board.rules.cells(*to).collect()
                }
                _ => {}
            }
        }
        cleared.sort_unstable();
        cleared.dedup();
        let mut own = blocks.iter_many_mut(cells.iter());
        while let Some((block, &pos, last, slide)) = own.fetch_next() {
            let row_before = match last {
                Some(mut last) => std::mem::replace(&mut last.0, pos.y),
                None => {
                    commands.entity(block).insert(LastRow(pos.y));
                    cleared.iter().fold(pos.y, |row, &gone| row + i32::from(gone <= row))
                }
            };
            let lift = slide.map_or(0.0, |slide| slide.lift(now));
            let is_dented = !has_cleared && dropped.iter().any(|cell| cell.x == pos.x && cell.y >= pos.y);
            if strength(&settings.video) > 0.0 && (row_before != pos.y || is_dented) {
                let from = if row_before == pos.y { -DENT } else { (row_before - pos.y) as f32 };
                // In a fast combo a block that is still falling does not hang again, or it would lag ever further.
                let hang = if lift > 0.0 { 0.0 } else { full_hang };
                commands.entity(block).insert(BlockSlide { from: from + lift.clamp(-1.0, 1.0), since: now, hang });
            } else if slide.is_some() && lift == 0.0 {
                commands.entity(block).remove_with_requires::<BlockSlide>();
            }
        }
    }
}
