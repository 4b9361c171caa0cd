//! Times a resting piece, and turns its cells into blocks.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Board, Clock, GameEventKind, Incoming, InputState, Phase, Running, Start, Tally,
    cells::{ActiveCells, LockedCells},
    events::{GameEvents, PieceLanded},
};
use crate::rules::*;

/// Marks a board on which a resting piece locks after a delay in milliseconds.
#[derive(Component)]
pub(super) struct LockDelay;

impl LockDelay {
    /// The arcade's controls count their own delay, in frames.
    pub(super) fn for_board(start: &Start) -> Option<Self> {
        let rules = &start.rules;
        (rules.locking.when == LockWhen::Delay && !rules.has_arcade_controls()).then_some(Self)
    }
}

/// How near a board's piece is to locking.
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

/// What locks a piece: a hard drop, or its own timer or fall.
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
            self.lowest = lowest;
            self.rested = 0;
            self.moves = None;
        }
    }

    /// Sets a lock delay in place of the rules' own. The falling piece gets the whole of the new delay, however long it
    /// has rested.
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
    pub(super) fn ticks_left(&self, rules: &Rules, tally: &Tally, input: &InputState) -> Ticks {
        if rules.locking.waits_for_soft_drop && !input.is_down(Action::Soft) {
            return Ticks::MAX;
        }
        let is_pushed =
            rules.obeys(Override::SoftDropLocks) && rules.moves.handling().soft_drop_locks && input.is_soft_dropping();
        let out_of_moves = self.moves.is_some_and(|moves| moves >= rules.locking.moves.get());
        let delay = self.delay.unwrap_or_else(|| rules.locking.delay_at(tally.level));
        if out_of_moves || is_pushed { 0 } else { delay.saturating_sub(self.rested + 1) }
    }
}

/// Counts a tick of the lock delay of each piece that rests, and has the piece lock when that runs out.
pub(super) fn count_lock_delay(
    mut boards: Query<
        (&Board, &Bitboard, &Phase, &Tally, &InputState, &mut LockTimer),
        (With<Running>, With<LockDelay>),
    >,
) {
    for (board, blocks, phase, tally, input, mut timer) in &mut boards {
        if phase.piece().is_some_and(|piece| board.field(blocks).rests(piece)) {
            if timer.ticks_left(&board.rules, tally, input) == 0 {
                timer.forced.get_or_insert(LockCause::Itself);
            }
            timer.rest(1);
        }
    }
}

/// Whether any board has more to do in this tick than to move its piece: to lock one, to bring one in, or to take garbage.
pub(super) fn any_is_between_pieces(boards: Query<(&Phase, &LockTimer, &Incoming), With<Running>>) -> bool {
    boards
        .iter()
        .any(|(phase, timer, incoming)| phase.piece().is_none() || timer.forced.is_some() || incoming.has_arriving())
}

/// A board whose piece may lock.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Resting {
    entity: Entity,
    board: &'static Board,
    clock: &'static Clock,
    input: &'static InputState,
    blocks: &'static mut Bitboard,
    phase: &'static mut Phase,
    timer: &'static mut LockTimer,
}

/// Makes blocks of each piece that is due to lock.
pub(super) fn lock_pieces(
    mut boards: Query<Resting, With<Running>>,
    mut stack: LockedCells,
    cells: ActiveCells,
    mut events: GameEvents,
    mut commands: Commands,
) {
    for RestingItem { entity, board, clock, input, mut blocks, mut phase, mut timer } in &mut boards {
        let Phase::Falling(piece) = *phase else { continue };
        let Some(cause) = timer.forced.take() else { continue };
        timer.last_locked_by_itself = (cause == LockCause::Itself).then_some(clock.0);

        let field = board.field(&blocks);
        let placement = piece.placement;
        let on_a_block = !field.fits(placement);
        let spin = field.spin(placement, piece.last_move);
        let finesse = field.finesse(placement, input.presses);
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
                events.report(entity, GameEventKind::Vanished(removed));
                events.report(entity, GameEventKind::Exploded(placement.origin));
            }
        }
        let top = if board.rules.field.losing().cells_above_vanish { board.rules.height() } else { blocks.ceiling() };
        stack.absorb(entity, &mut blocks, &cells, |pos| !is_bomb && pos.y < top);
        commands.trigger(PieceLanded { board: entity });
    }
}
