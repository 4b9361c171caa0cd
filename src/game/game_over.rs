//! Ends a game that is won or lost.

use bevy::prelude::*;

use super::{
    Board, Clock, GameEventKind, Grading, Phase, Running, Stretch, Tally,
    cells::{LockedCells, PieceCells},
    events::GameEvents,
    spawn,
};
use crate::rules::*;

/// Whether a lock lost the game, judged after its lines have cleared.
pub(super) fn loss_after_lock(field: Field, piece: Placement, lines: u32, on_a_block: bool) -> Option<End> {
    let height = field.rules.height();
    match field.rules.field.losing().lock_out {
        _ if on_a_block => Some(End::BlockOut),
        LockOut::Never => None,
        LockOut::TopRow => (field.blocks.stack_height() >= height).then_some(End::LockOut),
        LockOut::AboveField => {
            let left_blocks_above =
                piece.letter != Letter::BOMB && field.rules.cells(piece).all(|cell| cell.y >= height);
            (lines == 0 && left_blocks_above).then_some(End::LockOut)
        }
    }
}

/// The ticks before the one that reaches a timed goal.
pub(super) fn quiet_ticks(rules: &Rules, now: Ticks) -> Ticks {
    rules.goal_ticks().map_or(Ticks::MAX, |ticks| ticks.saturating_sub(now + 1))
}

fn has_reached_goal(rules: &Rules, tally: &Tally, grading: Option<&Grading>, now: Ticks) -> bool {
    let goal = &rules.goal;
    grading.is_some_and(|grading| grading.stretch == Stretch::Finished)
        || goal.lines().is_some_and(|lines| tally.lines >= lines)
        || goal.garbage().is_some_and(|rows| tally.garbage_cleared >= rows)
        || quiet_ticks(rules, now) == 0
}

/// Ends each game that is won, lost or at a limit. A mode that is never lost empties its field.
pub(super) fn end_games(
    mut boards: Query<(Entity, &Board, &Clock, &mut Tally, Option<&Grading>, &mut Phase, &mut Bitboard), With<Running>>,
    mut stack: LockedCells,
    mut cells: PieceCells,
    mut events: GameEvents,
    mut commands: Commands,
) {
    for (entity, board, clock, mut tally, grading, mut phase, mut blocks) in &mut boards {
        let end = match *phase {
            _ if has_reached_goal(&board.rules, &tally, grading, clock.0) => End::Goal,
            _ if tally.pieces >= MAX_PIECES || tally.blocks_handled >= MAX_BLOCKS => End::Limit,
            Phase::Lost { end, unheld } if end != End::Forfeit && board.rules.field.losing().empties => {
                let removed = stack.rearrange(entity, &mut blocks, |_| None);
                tally.blocks_handled += removed.len() as u32;
                events.report(entity, GameEventKind::Vanished(removed));
                events.report(entity, GameEventKind::FieldEmptied);
                // The piece appears in this same tick, so that the next edge finds it.
                *phase = Phase::Waiting { until: clock.0, unheld };
                commands.run_system_cached(spawn::spawn_pieces);
                continue;
            }
            Phase::Lost { end, .. } => end,
            _ => continue,
        };
        cells.despawn(entity);
        *phase = Phase::Over(end);
        events.report(entity, GameEventKind::Ended(end));
    }
}
