//! Takes one edge a tick from a board's queue, and keeps track of what is down.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Board, Clock, Incoming, Phase, Rivals, Tally, collision::Moves, lock::LockTimer};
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

/// What a board has taken of its queue, and what is down.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InputState {
    /// How many inputs of the queue have been taken.
    pub taken: usize,
    pub(super) down: Buttons,
    /// What was down as the game began, or last went on after a pause.
    pub(super) down_at_first: Buttons,
    /// The rows fallen under the soft drop that is in force, if one is.
    pub(super) soft_rows: Option<u32>,
    /// The shifts and rotations pressed for the piece in play.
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

    /// Starts or ends a soft drop. One that is in force keeps its rows.
    pub(super) fn set_soft_dropping(&mut self, is_soft_dropping: bool) {
        self.soft_rows = is_soft_dropping.then_some(self.soft_rows.unwrap_or(0));
    }

    /// Replaces what is down. A key that the mode lacks never is.
    pub(super) fn restore(&mut self, held: &Held, rules: &Rules) {
        self.down = Buttons::default();
        for &action in held.keys().filter(|&&action| rules.allows(action)) {
            self.down.insert(action);
        }
        self.down_at_first = self.down;
    }

    pub(super) fn quiet_ticks(&self, queue: &ActionQueue, now: Ticks) -> Ticks {
        queue.get(self.taken).map_or(Ticks::MAX, |next| next.tick.saturating_sub(now))
    }
}

/// A change in what is down, on which a board's controls act.
pub(super) enum KeyChange<'a> {
    Pressed(Action),
    Released(Action),
    /// Exactly these keys are down now, with no press or release.
    Restored(&'a Held),
}

/// A board, as its inputs act on it.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Controlled {
    pub board: &'static Board,
    pub blocks: &'static Bitboard,
    pub clock: &'static Clock,
    pub phase: &'static mut Phase,
    pub lock: &'static LockTimer,
    pub input: &'static mut InputState,
    pub handling: &'static mut Handling,
    pub moves: &'static mut Moves,
    tally: &'static mut Tally,
    incoming: &'static mut Incoming,
    rivals: &'static mut Rivals,
}

impl ControlledItem<'_, '_> {
    /// Takes the inputs that are due, of which at most one is an edge. What a key does is left to `react`.
    pub fn take_inputs(&mut self, queue: &ActionQueue, mut react: impl FnMut(&mut Self, KeyChange)) {
        let mut took_an_edge = false;
        while let Some(Timed { tick, input }) = queue.get(self.input.taken)
            && *tick <= self.clock.0
            && !matches!(input, Input::Stated(_))
            && !(took_an_edge && input.is_edge())
        {
            self.input.taken += 1;
            took_an_edge |= input.is_edge();
            match *input {
                Input::Press(Action::Target) => self.rivals.choose_next(),
                Input::Press(action) if !self.board.rules.allows(action) => {}
                Input::Press(action) => {
                    self.count_press(action);
                    react(self, KeyChange::Pressed(action));
                }
                Input::Release(action) => {
                    self.input.down.remove(action);
                    react(self, KeyChange::Released(action));
                }
                Input::Held(ref held) => {
                    self.input.restore(held, &self.board.rules);
                    react(self, KeyChange::Restored(held));
                }
                Input::Set(key, value) => {
                    *self.handling = self.handling.with(key, value.into()).unwrap_or(*self.handling);
                }
                Input::Forfeit => *self.phase = Phase::Lost { end: End::Forfeit, unheld: None },
                Input::Garbage(garbage) => self.incoming.receive(garbage),
                Input::RivalLost(rival) => self.rivals.note_loss(rival),
                Input::RivalResult(result) => self.rivals.note_result(result),
                Input::Outrun => self.rivals.note_outrun(),
                Input::Direct => self.rivals.link = RivalLink::Direct,
                // These have a system of their own.
                Input::Stated(_) => {}
            }
        }
    }

    fn count_press(&mut self, action: Action) {
        self.input.down.insert(action);
        self.input.pressed = Some(action);
        self.tally.keys += 1;
        // A 180 is never a fault, and on a piece that looks the same upside down it could only be one.
        let pieces = &self.board.rules.pieces.set;
        let is_free = action == Action::Flip
            && self.phase.piece().is_some_and(|piece| pieces.get(piece.letter).looks_the_same_upside_down());
        if (action.side().is_some() || action.rotation().is_some()) && !is_free {
            self.input.presses += 1;
        }
    }
}
