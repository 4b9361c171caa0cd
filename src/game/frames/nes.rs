//! One frame of the NES: shift, turn and drop, in that order.

use serde::{Deserialize, Serialize};

use super::{FrameState, FramedItem, Reading};
use crate::{
    game::collision::{FallCause, Move, Moves},
    rules::{Action, FrameRules, Side},
};

pub(super) const FULL_CHARGE: u32 = 16;
const CHARGE_AFTER_REPEAT: u32 = 10;
/// The first piece hangs for this many frames, unless Down is pressed.
const HANG_FRAMES: i32 = 96;
/// Soft drop moves the piece when its counter comes to this.
const SOFT_DROP_DUE: i32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Counters {
    /// The frames since the piece last dropped.
    fall: u32,
    /// It is below 0 while the first piece hangs, and above 0 during a soft drop.
    soft: i32,
    /// The drops of the soft drop that is in force.
    pub pushes: u32,
}

impl Counters {
    pub fn start_piece(&mut self, is_first: bool) {
        (self.fall, self.soft) = (0, if is_first { -HANG_FRAMES } else { 0 });
    }

    fn drop(&mut self, reading: Reading, frames_a_row: u32) -> Option<FallCause> {
        let is_sideways = reading.is_down(Action::Left) || reading.is_down(Action::Right);
        match self.soft {
            ..0 if !reading.is_new(Action::Soft) => {
                self.soft += 1;
                return None;
            }
            ..=0 => self.soft = (reading.is_new(Action::Soft) && !is_sideways).into(),
            _ if is_sideways || !reading.is_down(Action::Soft) => (self.soft, self.pushes) = (0, 0),
            _ => self.soft += 1,
        }
        if self.soft == SOFT_DROP_DUE {
            (self.soft, self.pushes) = (1, self.pushes + 1);
            return Some(FallCause::SoftDrop);
        }
        (self.fall >= frames_a_row).then_some(FallCause::Gravity)
    }
}

pub(super) fn play(
    board: &FramedItem,
    frames: &FrameRules,
    reading: Reading,
    state: &mut FrameState,
    moves: &mut Moves,
) {
    let Some(piece) = board.phase.piece() else { return };
    state.nes.fall += 1;
    if let Some(side) = shift(reading, &mut state.charge) {
        match board.board.field(board.blocks).step(piece, side.step()) {
            Some(_) => moves.push(Move::Tap(side)),
            None => state.charge = FULL_CHARGE,
        }
    }
    moves.extend(reading.new_turn());
    let micros = board.board.rules.speed.row_micros(board.board.level, board.tally.level, board.tally.lines);
    if let Some(cause) = state.nes.drop(reading, frames.rate.frames_of_micros(micros)) {
        state.nes.fall = 0;
        moves.push(Move::Fall(1, cause));
    }
}

fn shift(reading: Reading, charge: &mut u32) -> Option<Side> {
    let held = [Action::Right, Action::Left].into_iter().find(|&action| reading.is_down(action));
    let side = held.filter(|_| !reading.is_down(Action::Soft))?.side();
    if reading.is_new(Action::Left) || reading.is_new(Action::Right) {
        *charge = 0;
        return side;
    }
    *charge += 1;
    if *charge < FULL_CHARGE {
        return None;
    }
    *charge = CHARGE_AFTER_REPEAT;
    side
}
