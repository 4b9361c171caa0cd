//! Takes one edge a tick from each board's queue, and turns it into requests.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Board, Clock, FrameState, GravityTimer, Incoming, Phase, Rivals, Running, Tally,
    auto_shift::AutoShift,
    collision::{FallCause, Move, Moves},
    lock::LockTimer,
};
use crate::rules::*;

/// Every input of the game, past and future. What has been taken stays, and is the record.
#[derive(Component, Default, Deref, DerefMut)]
pub struct ActionQueue(pub Vec<Timed>);

/// A set of actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Buttons(u16);

impl Buttons {
    pub fn of(held: &Held) -> Self {
        Self(held.keys().map(|&action| 1 << action as u16).sum())
    }

    pub fn contains(self, action: Action) -> bool {
        self.0 >> action as u16 & 1 == 1
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn insert(&mut self, action: Action) {
        self.0 |= 1 << action as u16;
    }

    fn remove(&mut self, action: Action) {
        self.0 &= !(1 << action as u16);
    }
}

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InputState {
    /// How many inputs of the queue have been taken.
    pub taken: usize,
    pub(super) down: Buttons,
    /// The rows fallen under the soft drop that is in force, if one is.
    pub(super) soft_rows: Option<u32>,
    /// The shifts and turns pressed for the piece in play.
    pub(super) presses: u32,
    /// The action pressed in this tick, for the systems that follow.
    pub(super) pressed: Option<Action>,
}

impl InputState {
    pub fn is_down(&self, action: Action) -> bool {
        self.down.contains(action)
    }

    pub(super) fn is_soft_dropping(&self) -> bool {
        self.soft_rows.is_some()
    }

    pub(super) fn restore(&mut self, held: &Held, rules: &Rules) {
        self.down = Buttons::of(held);
        if rules.frames.is_some() {
            // Frames act on what is down, so a key that the mode lacks must not be.
            held.keys().filter(|&&action| !rules.allows(action)).for_each(|&action| self.down.remove(action));
        } else {
            self.soft_rows = held.contains_key(&Action::Soft).then(|| self.soft_rows.unwrap_or(0));
        }
    }

    pub(super) fn quiet_ticks(&self, queue: &ActionQueue, now: Ticks) -> Ticks {
        queue.get(self.taken).map_or(Ticks::MAX, |next| next.tick.saturating_sub(now))
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Controlled {
    board: &'static Board,
    blocks: &'static Bitboard,
    clock: &'static Clock,
    phase: &'static mut Phase,
    lock: &'static LockTimer,
    input: &'static mut InputState,
    handling: &'static mut Handling,
    auto_shift: &'static mut AutoShift,
    gravity: &'static mut GravityTimer,
    frames: &'static mut FrameState,
    moves: &'static mut Moves,
    tally: &'static mut Tally,
    incoming: &'static mut Incoming,
    rivals: &'static mut Rivals,
}

pub(super) fn take_input(mut boards: Query<(&ActionQueue, Controlled), With<Running>>) {
    for (queue, mut board) in &mut boards {
        let mut took_an_edge = false;
        while let Some(Timed { tick, input }) = queue.get(board.input.taken)
            && *tick <= board.clock.0
            && !matches!(input, Input::Stated(_))
            && !(took_an_edge && input.is_edge())
        {
            board.input.taken += 1;
            took_an_edge |= input.is_edge();
            match *input {
                Input::Press(Action::Target) => board.rivals.choose_next(),
                Input::Press(action) => board.press(action),
                Input::Release(action) => board.release(action),
                Input::Set(key, value) => {
                    *board.handling = board.handling.with(key, value.into()).unwrap_or(*board.handling)
                }
                Input::Held(ref held) => {
                    board.input.restore(held, &board.board.rules);
                    board.frames.restore(held);
                    board.auto_shift.restore(held);
                }
                Input::Forfeit => *board.phase = Phase::Lost { end: End::Forfeit, unheld: None },
                Input::Garbage(garbage) => board.incoming.receive(garbage),
                Input::RivalLost(rival) => board.rivals.note_loss(rival),
                Input::RivalResult(result) => board.rivals.note_result(result),
                Input::Outrun => board.rivals.note_outrun(),
                Input::Direct => board.rivals.link = RivalLink::Direct,
                // These have a system of their own.
                Input::Stated(_) => {}
            }
        }
    }
}

impl ControlledItem<'_, '_> {
    fn press(&mut self, action: Action) {
        let rules = &self.board.rules;
        if !rules.allows(action) {
            return;
        }
        self.input.down.insert(action);
        self.input.pressed = Some(action);
        self.tally.keys += 1;
        // A half turn is never a fault, and on a piece that looks the same upside down it could only be one.
        let is_free = action == Action::Flip
            && self.phase.piece().is_some_and(|piece| rules.pieces.set.get(piece.letter).looks_the_same_upside_down());
        self.input.presses += u32::from((action.side().is_some() || action.turn().is_some()) && !is_free);
        if rules.frames.is_some() {
            self.frames.note_press(action);
        } else if let Some(side) = action.side() {
            let mode = rules.moves.handling();
            self.auto_shift.press(side, !mode.charge_between_pieces && self.phase.piece().is_none());
            if !(mode.soft_drop_stops_shifts && self.input.is_soft_dropping()) {
                self.moves.push(Move::Tap(side));
            }
        } else if let Some(turn) = action.turn() {
            self.moves.push(Move::Turn(turn));
        } else if action == Action::Soft {
            self.press_soft_drop();
        } else if action == Action::Hard && !self.lock.guards_hard_drop(self.clock.0, &self.handling) {
            self.moves.push(Move::HardDrop);
        }
    }

    fn press_soft_drop(&mut self) {
        self.input.soft_rows = Some(0);
        let Some(piece) = self.phase.piece() else { return };
        // Restarting the timer of a resting piece would let taps put off its lock for ever.
        if self.board.rules.moves.handling().soft_drop_locks || !self.board.field(self.blocks).rests(piece) {
            self.gravity.restart();
            self.moves.push(Move::Fall(1, FallCause::SoftDrop));
        }
    }

    fn release(&mut self, action: Action) {
        self.input.down.remove(action);
        if let Some(side) = action.side() {
            let keep_charge = self.handling.keep_charge && !self.board.rules.moves.handling().fixes_auto_shift();
            self.auto_shift.release(side, keep_charge);
        } else if action == Action::Soft {
            self.input.soft_rows = None;
        }
    }
}
