//! The modern controls: a press acts in the millisecond in which it arrives.

use bevy::prelude::*;

use crate::{
    game::{
        ActionQueue, Board, Clock, InputState, Running,
        auto_shift::AutoShift,
        collision::{Move, Moves},
        events::{GameBegan, PieceSpawned},
        gravity::GravityTimer,
        input::{Controlled, ControlledItem, KeyChange},
    },
    rules::{Action, Handling, Held, LockWhen, Rules, Side},
};

/// Takes each board's inputs, and asks at once for the move of a press.
pub fn take_input(mut boards: Query<(&ActionQueue, Controlled, &mut AutoShift, &mut GravityTimer), With<Running>>) {
    for (queue, mut board, mut auto_shift, mut gravity) in &mut boards {
        board.take_inputs(queue, |board, change| match change {
            KeyChange::Pressed(action) => press(board, action, &mut auto_shift, &mut gravity),
            KeyChange::Released(action) => release(board, action, &mut auto_shift),
            KeyChange::Restored(held) => restore(held, &board.board.rules, &mut board.input, &mut auto_shift),
        });
    }
}

fn press(board: &mut ControlledItem, action: Action, auto_shift: &mut AutoShift, gravity: &mut GravityTimer) {
    if let Some(side) = action.side() {
        press_side(board, side, auto_shift);
    } else if let Some(rotation) = action.rotation() {
        board.moves.push(Move::Rotate(rotation));
    } else if action == Action::Soft {
        press_soft_drop(board, gravity);
    } else if action == Action::Hard && !board.lock.guards_hard_drop(board.clock.0, &board.handling) {
        board.moves.push(Move::HardDrop);
    }
}

fn press_side(board: &mut ControlledItem, side: Side, auto_shift: &mut AutoShift) {
    let mode = board.board.rules.moves.handling();
    let inherits_charge = !mode.charge_between_pieces && board.phase.piece().is_none();
    auto_shift.press(side, inherits_charge);
    if !(mode.soft_drop_stops_shifts && board.input.is_soft_dropping()) {
        board.moves.push(Move::Tap(side));
    }
}

fn press_soft_drop(board: &mut ControlledItem, gravity: &mut GravityTimer) {
    board.input.soft_rows = Some(0);
    let Some(piece) = board.phase.piece() else { return };
    let rules = &board.board.rules;
    let soft_drop_locks = rules.moves.handling().soft_drop_locks;
    // Restarting the timer of a resting piece would let taps put off its lock for ever.
    if soft_drop_locks || !board.board.field(board.blocks).rests(piece) {
        gravity.restart();
        board.moves.push(Move::Fall { rows: 1, locks: soft_drop_locks && rules.locking.when == LockWhen::Fall });
    }
}

fn release(board: &mut ControlledItem, action: Action, auto_shift: &mut AutoShift) {
    if let Some(side) = action.side() {
        let keeps_charge = board.handling.keep_charge && !board.board.rules.moves.handling().fixes_auto_shift();
        auto_shift.release(side, keeps_charge);
    } else if action == Action::Soft {
        board.input.soft_rows = None;
    }
}

fn restore(held: &Held, rules: &Rules, input: &mut InputState, auto_shift: &mut AutoShift) {
    auto_shift.restore(held);
    // A piece that waits for its player must not be brought down by the press that finished the last exercise.
    input.set_soft_dropping(held.contains_key(&Action::Soft) && !rules.locking.waits_for_soft_drop);
}

/// Takes in the keys that are down as a game begins. The keys that are down when the countdown ends act on the first
/// piece.
pub(super) fn begin(
    began: On<GameBegan>,
    mut boards: Query<(&Board, &Handling, &mut InputState, &mut AutoShift, &mut Moves)>,
) {
    let Ok((board, handling, mut input, mut auto_shift, mut moves)) = boards.get_mut(began.board) else { return };
    restore(&began.held, &board.rules, &mut input, &mut auto_shift);
    // Where every piece can appear rotated, spawning sees to it.
    if !board.rules.moves.initial_turn && !handling.irs {
        let allowed = began.held.keys().filter(|&&action| board.rules.allows(action));
        moves.extend(allowed.filter_map(|action| action.rotation()).map(Move::Rotate));
    }
}

/// Restarts gravity, and the wait that auto-shift makes for a new piece.
pub(super) fn start_piece(
    spawned: On<PieceSpawned>,
    mut boards: Query<(&Board, &Clock, &Handling, &mut InputState, &mut AutoShift, &mut GravityTimer)>,
) {
    let Ok((board, clock, handling, mut input, mut auto_shift, mut gravity)) = boards.get_mut(spawned.board) else {
        return;
    };
    gravity.restart();
    // The first piece neither delays auto-shift nor needs soft drop pressed again.
    if spawned.begins_game {
        return;
    }
    auto_shift.cut(clock.0, &board.rules, handling);
    if !board.rules.moves.handling().soft_drop_carries_over {
        input.soft_rows = None;
    }
}
