//! Ends a game that is won or lost.

use bevy::prelude::*;

use super::{
    Board, Clock, GameEventKind, Grading, Phase, Rivals, Running, Stretch, Tally,
    cells::{LockedCells, PieceCells},
    events::GameEvents,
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

fn has_reached_limit(tally: &Tally) -> bool {
    tally.pieces >= MAX_PIECES || tally.blocks_handled >= MAX_BLOCKS
}

/// Whether any game may end in this tick, by itself or through its rivals.
pub(super) fn any_may_end(
    boards: Query<(&Board, &Clock, &Tally, Option<&Grading>, &Phase, &Rivals), With<Running>>,
) -> bool {
    boards.iter().any(|(board, clock, tally, grading, phase, rivals)| {
        matches!(phase, Phase::Lost { .. } | Phase::Over(_))
            || has_reached_goal(&board.rules, tally, grading, clock.0)
            || has_reached_limit(tally)
            || rivals.has_news()
    })
}

/// Ends each game that is won, lost or at a limit. A mode that is never lost empties its field.
pub(super) fn end_games(
    mut boards: Query<(Entity, &Board, &Clock, &mut Tally, Option<&Grading>, &mut Phase, &mut Bitboard), With<Running>>,
    mut stack: LockedCells,
    mut cells: PieceCells,
    mut events: GameEvents,
) {
    for (entity, board, clock, mut tally, grading, mut phase, mut blocks) in &mut boards {
        let end = match *phase {
            _ if has_reached_goal(&board.rules, &tally, grading, clock.0) => End::Goal,
            _ if has_reached_limit(&tally) => End::Limit,
            Phase::Lost { end, unheld } if end != End::Forfeit && board.rules.field.losing().empties => {
                let removed = stack.rearrange(entity, &mut blocks, |_| None);
                tally.blocks_handled += removed.len() as u32;
                events.report(entity, GameEventKind::Vanished(removed));
                events.report(entity, GameEventKind::FieldEmptied);
                *phase = Phase::Waiting { until: clock.0, unheld };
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

/// Takes the boards whose game has ended in this tick out of the later ones.
pub(super) fn stop_ended_boards(boards: Query<(Entity, &Phase), With<Running>>, mut commands: Commands) {
    for (board, phase) in &boards {
        if phase.end().is_some() {
            commands.entity(board).remove::<Running>();
        }
    }
}
