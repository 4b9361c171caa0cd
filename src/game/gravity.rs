//! Asks for the falling piece to move down as time passes.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Board, Clock, InputState, Inventory, Phase, Running, Start, Tally,
    collision::{Move, Moves},
};
use crate::rules::*;

/// The gravity of a board that runs by milliseconds.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GravityTimer {
    /// Progress towards the next row.
    micros: u64,
}

impl GravityTimer {
    pub(super) fn for_board(start: &Start) -> Option<Self> {
        start.rules.frames.is_none().then(Self::default)
    }

    pub(super) fn restart(&mut self) {
        self.micros = 0;
    }
}

/// How gravity acts on a piece in the present tick.
struct Pull {
    micros_per_tick: u64,
    micros_per_row: u64,
    /// A fall that fails locks the piece.
    locks: bool,
    to_the_floor: bool,
    /// The piece rests and waits out its lock delay, so the timer stays at 0.
    is_grounded: bool,
}

/// What gravity reads of a board.
#[derive(QueryData)]
pub(super) struct GravityInputs {
    board: &'static Board,
    blocks: &'static Bitboard,
    clock: &'static Clock,
    phase: &'static Phase,
    handling: &'static Handling,
    input: &'static InputState,
    tally: &'static Tally,
    inventory: Option<&'static Inventory>,
}

impl GravityInputsItem<'_, '_> {
    fn slow_left(&self) -> Ticks {
        self.inventory.map_or(0, |inventory| inventory.slow_left(self.clock))
    }

    /// How gravity acts now. None while nothing pulls: there is no piece, or the mode has no gravity and soft drop is
    /// up.
    fn pull(&self) -> Option<Pull> {
        let rules = &self.board.rules;
        let rests = self.board.field(self.blocks).rests(self.phase.piece()?);
        let locks_by_falling = rules.locking.when == LockWhen::Fall;
        let micros_per_row = rules.speed.row_micros(self.board.level, self.tally.level, self.tally.lines);
        let pace = if self.slow_left() > 0 { MICROS_PER_TICK / SLOW_DIVISOR } else { MICROS_PER_TICK };
        // Gravity that has grown makes the timer run faster, so the part of a row that it has counted stays counted.
        let speed_up = rules.speed.speed_up(micros_per_row, self.clock.0);
        let plain = Pull {
            micros_per_tick: pace * speed_up / 1000,
            micros_per_row,
            locks: locks_by_falling,
            to_the_floor: false,
            is_grounded: rests && !locks_by_falling,
        };
        let mode = rules.moves.handling();
        let would_lock = rests && locks_by_falling;
        if !self.input.is_soft_dropping() || (would_lock && !mode.soft_drop_locks) {
            let micros_per_tick = self.board.help.slowed(plain.micros_per_tick);
            return rules.speed.gravity.then_some(Pull { micros_per_tick, ..plain });
        }
        let soft = Pull { locks: locks_by_falling && mode.soft_drop_locks, ..plain };
        Some(match (mode.soft_drop_micros, u64::from(self.handling.sdf.get())) {
            (Some(micros), _) => {
                Pull { micros_per_row: micros_per_row.min(micros.saturating_mul(speed_up) / 1000), ..soft }
            }
            (None, 0) => Pull { to_the_floor: true, ..soft },
            (None, factor) => Pull { micros_per_tick: soft.micros_per_tick * factor, ..soft },
        })
    }

    pub fn quiet_ticks(&self, timer: &GravityTimer) -> Ticks {
        let Some(pull) = self.pull().filter(|pull| !pull.is_grounded) else { return Ticks::MAX };
        let to_next_row = pull.micros_per_row.saturating_sub(timer.micros + 1) / pull.micros_per_tick;
        let to_full_speed = self.slow_left().checked_sub(1).unwrap_or(Ticks::MAX);
        let to_new_speed = to_full_speed.min(self.board.rules.speed.ticks_to_growth(self.clock.0));
        if pull.to_the_floor { 0 } else { to_next_row.min(to_new_speed.into()) as Ticks }
    }

    pub fn skip(&self, timer: &mut GravityTimer, ticks: Ticks) {
        if let Some(pull) = self.pull() {
            timer.micros = if pull.is_grounded { 0 } else { timer.micros + pull.micros_per_tick * u64::from(ticks) };
        }
    }
}

/// Counts this tick, and asks for the rows that it brings due.
pub(super) fn advance_gravity_timer(mut boards: Query<(GravityInputs, &mut GravityTimer, &mut Moves), With<Running>>) {
    for (board, mut timer, mut moves) in &mut boards {
        // A grounded piece is pulled too, because a move in this tick may take it off its ledge.
        let Some(pull) = board.pull() else { continue };
        timer.micros += pull.micros_per_tick;
        let rows = if pull.to_the_floor { u32::MAX } else { (timer.micros / pull.micros_per_row) as u32 };
        timer.micros %= pull.micros_per_row;
        if rows > 0 {
            moves.push(Move::Fall { rows, locks: pull.locks });
        }
    }
}
