//! Asks for the falling piece to move down as time passes.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Board, Clock, InputState, Phase, Running, Tally,
    collision::{FallCause, Move, Moves},
};
use crate::rules::*;

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GravityTimer {
    /// Progress towards the next row.
    micros: u64,
    /// Gravity is halved before this tick.
    pub slow_until: Ticks,
}

impl GravityTimer {
    /// For how long gravity stays halved.
    pub fn slow_left(&self, clock: &Clock) -> Ticks {
        self.slow_until.saturating_sub(clock.0)
    }

    pub(super) fn restart(&mut self) {
        self.micros = 0;
    }
}

/// How gravity acts on a piece in the present tick.
struct Pull {
    micros_per_tick: u64,
    micros_per_row: u64,
    cause: FallCause,
    to_the_floor: bool,
    /// The piece rests and waits out its lock delay, so the timer stays at 0.
    is_grounded: bool,
}

#[derive(QueryData)]
pub(super) struct GravityInputs {
    board: &'static Board,
    blocks: &'static Bitboard,
    clock: &'static Clock,
    phase: &'static Phase,
    handling: &'static Handling,
    input: &'static InputState,
    tally: &'static Tally,
}

impl GravityInputsItem<'_, '_> {
    fn pull(&self, timer: &GravityTimer) -> Option<Pull> {
        let rules = &self.board.rules;
        let rests = self.board.field(self.blocks).rests(self.phase.piece().filter(|_| rules.frames.is_none())?);
        let plain = Pull {
            micros_per_tick: if timer.slow_left(self.clock) > 0 { MICROS_PER_TICK / 2 } else { MICROS_PER_TICK },
            micros_per_row: rules.speed.row_micros(self.board.level, self.tally.level, self.tally.lines),
            cause: FallCause::Gravity,
            to_the_floor: false,
            is_grounded: rests && rules.locking.when == LockWhen::Delay,
        };
        let mode = rules.moves.handling();
        let would_lock = rests && rules.locking.when == LockWhen::Fall;
        if !self.input.is_soft_dropping() || (would_lock && !mode.soft_drop_locks) {
            return Some(plain);
        }
        let soft = Pull { cause: FallCause::SoftDrop, ..plain };
        Some(match (mode.soft_drop_micros, u64::from(self.handling.sdf.get())) {
            (Some(micros), _) => Pull { micros_per_row: soft.micros_per_row.min(micros), ..soft },
            (None, 0) => Pull { to_the_floor: true, ..soft },
            (None, factor) => Pull { micros_per_tick: soft.micros_per_tick * factor, ..soft },
        })
    }

    pub fn quiet_ticks(&self, timer: &GravityTimer) -> Ticks {
        let Some(pull) = self.pull(timer).filter(|pull| !pull.is_grounded) else { return Ticks::MAX };
        let to_next_row = pull.micros_per_row.saturating_sub(timer.micros + 1) / pull.micros_per_tick;
        let to_full_speed = timer.slow_until.checked_sub(self.clock.0 + 1).unwrap_or(Ticks::MAX);
        if pull.to_the_floor { 0 } else { to_next_row.min(to_full_speed.into()) as Ticks }
    }

    pub fn skip(&self, timer: &mut GravityTimer, ticks: Ticks) {
        if let Some(pull) = self.pull(timer) {
            timer.micros = if pull.is_grounded { 0 } else { timer.micros + pull.micros_per_tick * u64::from(ticks) };
        }
    }
}

pub(super) fn advance_gravity_timer(mut boards: Query<(GravityInputs, &mut GravityTimer, &mut Moves), With<Running>>) {
    for (board, mut timer, mut moves) in &mut boards {
        // A grounded piece is pulled too, because a move in this tick may take it off its ledge.
        let Some(pull) = board.pull(&timer) else { continue };
        timer.micros += pull.micros_per_tick;
        let rows = if pull.to_the_floor { u32::MAX } else { (timer.micros / pull.micros_per_row) as u32 };
        timer.micros %= pull.micros_per_row;
        if rows > 0 {
            moves.push(Move::Fall(rows, pull.cause));
        }
    }
}
