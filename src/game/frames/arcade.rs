//! One frame of the arcade: turn, shift, gravity and lock, in that order.

use serde::{Deserialize, Serialize};

use super::{FrameState, FramedItem, Reading};
use crate::{
    game::collision::{FallCause, Move, Moves},
    rules::{Action, Field, FrameRules, PARTS_A_ROW, Placement, Side},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Counters {
    /// The direction that shifts: of two that are down, the one pressed last.
    side: Option<Side>,
    /// The parts of a row that the piece has fallen beyond its own.
    parts: u32,
    /// The frames for which the piece has rested in `row`.
    rested: u32,
    row: i32,
    /// Down has been held since the last piece, and does not lock this one.
    is_soft_stale: bool,
    /// Auto-shift does not charge in these frames.
    pub clear_frames_left: u32,
}

impl Counters {
    /// Gives the rows that gravity takes the piece in the frame in which it appears.
    pub fn start_piece(&mut self, piece: Placement, gravity: u32, is_soft_stale: bool) -> u32 {
        *self = Self { side: self.side, row: piece.origin.y, is_soft_stale, ..Self::default() };
        self.fall(gravity)
    }

    fn fall(&mut self, gravity: u32) -> u32 {
        let parts = self.parts + gravity;
        self.parts = parts % PARTS_A_ROW;
        parts / PARTS_A_ROW
    }

    pub fn count_rest(&mut self, field: Field, piece: Placement, lock_delay: u32, is_pushed: bool) -> bool {
        if piece.origin.y < self.row {
            (self.row, self.rested) = (piece.origin.y, 0);
        }
        let rests = field.rests(piece);
        self.rested += u32::from(rests);
        rests && (self.rested >= lock_delay || (is_pushed && !self.is_soft_stale))
    }
}

pub(super) fn play(
    board: &FramedItem,
    frames: &FrameRules,
    reading: Reading,
    state: &mut FrameState,
    moves: &mut Moves,
) {
    let level = board.tally.level;
    let side = shift(reading, frames.delays_at(level).das.get(), state);
    state.arcade.is_soft_stale &= reading.is_down(Action::Soft);
    if board.phase.piece().is_none() {
        return;
    }
    moves.extend(reading.new_turn().into_iter().chain(side.map(Move::Tap)));
    let (least, cause) = match reading.is_down(Action::Soft) {
        true => (PARTS_A_ROW, FallCause::SoftDrop),
        false => (0, FallCause::Gravity),
    };
    moves.push(Move::Fall(state.arcade.fall(frames.gravity_at(level).max(least)), cause));
}

fn shift(reading: Reading, das: u32, FrameState { charge, arcade, .. }: &mut FrameState) -> Option<Side> {
    let is_clearing = arcade.clear_frames_left > 0;
    arcade.clear_frames_left -= u32::from(is_clearing);
    let down = || [Action::Right, Action::Left].into_iter().filter(|&action| reading.is_down(action));
    let new = down().find(|&action| reading.is_new(action));
    if new.is_none() && down().any(|action| action.side() == arcade.side) {
        *charge += u32::from(!is_clearing);
        return arcade.side.filter(|_| *charge >= das);
    }
    (arcade.side, *charge) = (new.or(down().next()).and_then(Action::side), 0);
    // A direction that was down before the game began has not been pressed, and only charges.
    arcade.side.filter(|_| new.is_some() || reading.before != reading.down)
}
