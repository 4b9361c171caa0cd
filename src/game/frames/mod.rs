//! Reads the controls once a frame, in the modes that run by frames, and turns them into requests for moves.

mod arcade;
mod nes;

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Board, Clock, InputState, Phase, Running, Tally,
    collision::{Move, Moves},
    input::Buttons,
};
use crate::rules::*;

/// It stays as it began in a mode that runs by milliseconds.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FrameState {
    /// The presses since the last frame. They count as down in the next, even if they have been released.
    unseen: Buttons,
    /// What was down in the last frame.
    seen: Buttons,
    /// The frames of auto-shift that have been counted.
    charge: u32,
    nes: nes::Counters,
    arcade: arcade::Counters,
}

/// The controls as one frame sees them.
#[derive(Clone, Copy)]
struct Reading {
    down: Buttons,
    before: Buttons,
}

impl Reading {
    fn is_down(self, action: Action) -> bool {
        self.down.contains(action)
    }

    fn is_new(self, action: Action) -> bool {
        self.is_down(action) && !self.before.contains(action)
    }

    fn new_turn(self) -> Option<Move> {
        Action::TURNS.into_iter().find(|&action| self.is_new(action))?.turn().map(Move::Turn)
    }
}

impl FrameState {
    pub(super) fn note_press(&mut self, action: Action) {
        self.unseen.insert(action);
    }

    /// What is down as a game begins, or goes on after a pause, is not new.
    pub(super) fn restore(&mut self, held: &Held) {
        (self.unseen, self.seen) = (default(), Buttons::of(held));
    }

    pub(super) fn saw(&self, action: Action) -> bool {
        self.seen.contains(action)
    }

    /// How full auto-shift is, from 0 to 1.
    pub fn charge_share(&self, frames: &FrameRules, level: u32) -> f32 {
        let full = match frames.controls {
            FrameControls::Nes => nes::FULL_CHARGE,
            FrameControls::Arcade => frames.delays_at(level).das.get(),
        };
        self.charge.min(full) as f32 / full.max(1) as f32
    }

    /// Starts the counters for a new piece, and gives the rows that it falls at once.
    pub(super) fn start_piece(&mut self, rules: &Rules, tally: &Tally, piece: Placement) -> u32 {
        let Some(frames) = &rules.frames else { return 0 };
        match frames.controls {
            FrameControls::Nes => {
                self.nes.start_piece(tally.pieces == 0);
                0
            }
            FrameControls::Arcade => {
                let is_soft_stale = self.saw(Action::Soft) && !rules.moves.handling().soft_drop_carries_over;
                self.arcade.start_piece(piece, frames.gravity_at(tally.level), is_soft_stale)
            }
        }
    }

    /// Counts this tick towards the lock, and says whether the piece locks in it.
    pub(super) fn count_rest(&mut self, field: Field, piece: Placement, level: u32, now: Ticks) -> bool {
        let frames = field.rules.frames.as_ref().filter(|frames| frames.controls == FrameControls::Arcade);
        let Some(frames) = frames.filter(|frames| frames.rate.frame_at(now).is_some()) else { return false };
        let is_pushed = self.saw(Action::Soft) && field.rules.moves.handling().soft_drop_locks;
        self.arcade.count_rest(field, piece, frames.delays_at(level).lock.get(), is_pushed)
    }

    /// Notes a lock, and gives the rows for which the piece was pushed down.
    pub(super) fn end_piece(&mut self, rules: &Rules, level: u32, cleared: bool) -> u32 {
        if let Some(frames) = rules.frames.as_ref().filter(|_| cleared) {
            self.arcade.clear_frames_left = frames.delays_at(level).clear.get();
        }
        std::mem::take(&mut self.nes.pushes)
    }
}

pub(super) fn quiet_ticks(rules: &Rules, now: Ticks) -> Ticks {
    rules.frames.as_ref().map_or(Ticks::MAX, |frames| frames.rate.ticks_to_frame(now))
}

#[derive(QueryData)]
pub(super) struct Framed {
    board: &'static Board,
    blocks: &'static Bitboard,
    clock: &'static Clock,
    phase: &'static Phase,
    tally: &'static Tally,
    input: &'static InputState,
}

pub(super) fn play_frames(mut boards: Query<(Framed, &mut FrameState, &mut Moves), With<Running>>) {
    for (board, mut state, mut moves) in &mut boards {
        let rules = &board.board.rules;
        let Some(frames) = rules.frames.as_ref().filter(|frames| frames.rate.frame_at(board.clock.0).is_some()) else {
            continue;
        };
        let reading = Reading { down: board.input.down.with(std::mem::take(&mut state.unseen)), before: state.seen };
        state.seen = reading.down;
        match frames.controls {
            FrameControls::Nes => nes::play(&board, frames, reading, &mut state, &mut moves),
            FrameControls::Arcade => arcade::play(&board, frames, reading, &mut state, &mut moves),
        }
        let drops = if rules.moves.sonic_drop { reading.is_down(Action::Hard) } else { reading.is_new(Action::Hard) };
        moves.extend(drops.then_some(Move::HardDrop));
    }
}
