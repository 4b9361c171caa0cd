//! Times a resting piece, and turns its cells into blocks.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Board, Clock, FrameState, GameEventKind, InputState, Phase, Running, Tally,
    cells::{LockedCells, PieceCells},
    events::Reporter,
};
use crate::rules::*;

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LockTimer {
    rested: Ticks,
    /// The moves made since touching down; none before that.
    moves: Option<u32>,
    /// The lowest row that the piece has reached.
    lowest: i32,
    /// The piece locks in this tick, whatever the timer says.
    pub forced: Option<LockCause>,
    last_locked_by_itself: Option<Ticks>,
    /// The lock delay that holds in place of the rules' own, once an imported game has been taken over.
    delay: Option<Ticks>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LockCause {
    HardDrop,
    Itself,
}

impl LockTimer {
    pub(super) fn start(&mut self, rules: &Rules, piece: Placement) {
        self.lowest = i32::MAX;
        self.note_depth(rules, piece);
    }

    pub(super) fn note_depth(&mut self, rules: &Rules, piece: Placement) {
        let lowest = rules.cells(piece).map(|cell| cell.y).min().unwrap_or_default();
        if lowest < self.lowest {
            (self.lowest, self.rested, self.moves) = (lowest, 0, None);
        }
    }

    /// The falling piece gets the whole of the new delay, however long it has rested.
    pub(super) fn replace_delay(&mut self, delay: Ticks) {
        self.delay = Some(delay);
        self.rested = 0;
    }

    pub(super) fn spend_move(&mut self) {
        if let Some(moves) = &mut self.moves {
            *moves += 1;
            self.rested = 0;
        }
    }

    /// Whether a hard drop now was probably meant for the piece that has just locked by itself.
    pub(super) fn guards_hard_drop(&self, now: Ticks, handling: &Handling) -> bool {
        self.last_locked_by_itself.is_some_and(|tick| now <= tick + handling.drop_guard.get())
    }

    pub(super) fn rest(&mut self, ticks: Ticks) {
        self.rested += ticks;
        self.moves.get_or_insert(0);
    }

    /// The ticks that the piece may still rest before the one that locks it.
    pub(super) fn ticks_left(&self, rules: &Rules, tally: &Tally) -> Ticks {
        let out_of_moves = self.moves.is_some_and(|moves| moves >= rules.locking.moves.get());
        let delay = self.delay.unwrap_or_else(|| rules.locking.delay_at(tally.level));
        if out_of_moves { 0 } else { delay.saturating_sub(self.rested + 1) }
    }
}

/// Whether the lock timer is counting milliseconds.
pub(super) fn is_timed(field: Field, phase: &Phase) -> bool {
    field.rules.locking.when == LockWhen::Delay
        && field.rules.frames.is_none()
        && phase.piece().is_some_and(|piece| field.rests(piece))
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Resting {
    entity: Entity,
    board: &'static Board,
    clock: &'static Clock,
    tally: &'static Tally,
    input: &'static InputState,
    blocks: &'static mut Bitboard,
    phase: &'static mut Phase,
    timer: &'static mut LockTimer,
    frames: &'static mut FrameState,
}

pub(super) fn lock_pieces(
    mut boards: Query<Resting, With<Running>>,
    mut stack: LockedCells,
    cells: PieceCells,
    mut reporter: Reporter,
) {
    for RestingItem { entity, board, clock, tally, input, mut blocks, mut phase, mut timer, mut frames } in &mut boards
    {
        let Phase::Falling(piece) = *phase else { continue };
        let (field, placement) = (board.field(&blocks), piece.placement);
        if is_timed(field, &phase) {
            if timer.ticks_left(&board.rules, tally) == 0 {
                timer.forced.get_or_insert(LockCause::Itself);
            }
            timer.rest(1);
        } else if frames.count_rest(field, placement, tally.level, clock.0) {
            timer.forced.get_or_insert(LockCause::Itself);
        }
        let Some(cause) = timer.forced.take() else { continue };
        timer.last_locked_by_itself = (cause == LockCause::Itself).then_some(clock.0);

        let on_a_block = !field.fits(placement);
        let (spin, finesse) = (field.spin(placement, piece.last_move), field.finesse(placement, input.presses));
        *phase = Phase::Landed { placement, spin, finesse, on_a_block, is_stated: false };
        let is_bomb = placement.letter == Letter::BOMB;
        if is_bomb || on_a_block {
            let GridPos { x, y } = placement.origin;
            let is_hit = |pos: GridPos| match is_bomb {
                true => pos.x.abs_diff(x) <= 1 && pos.y.abs_diff(y) <= 1,
                false => board.rules.cells(placement).any(|cell| cell == pos),
            };
            let removed = stack.rearrange(entity, &mut blocks, |pos| (!is_hit(pos)).then_some(pos));
            if is_bomb {
                reporter.tell(entity, GameEventKind::Vanished(removed));
                reporter.tell(entity, GameEventKind::Exploded(placement.origin));
            }
        }
        let top = if board.rules.field.losing().cells_above_vanish { board.rules.height() } else { blocks.ceiling() };
        stack.absorb(entity, &mut blocks, &cells, |pos| !is_bomb && pos.y < top);
    }
}
