//! Asks for further shifts while a direction is held.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Board, Clock, InputState, Phase, Running, Start,
    collision::{Move, Moves},
};
use crate::rules::*;

/// The delayed auto-shift (DAS) of a board that runs by milliseconds.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct AutoShift {
    /// The direction that shifts: of two that are down, the one pressed last.
    side: Option<Side>,
    /// The ticks for which DAS has been charging. The charge outlasts a release, for modes whose charge stands still
    /// between pieces.
    charge: Ticks,
    /// The charge of the other direction, if that is down too.
    overridden: Option<Ticks>,
    /// Shifts that fall due before this tick are dropped.
    cut_until: Ticks,
}

impl AutoShift {
    pub(super) fn for_board(start: &Start) -> Option<Self> {
        start.rules.frames.is_none().then(Self::default)
    }

    pub(super) fn press(&mut self, side: Side, inherit_charge: bool) {
        if self.side.is_some_and(|winner| winner != side) {
            self.overridden = Some(self.charge);
        }
        self.side = Some(side);
        self.charge = if inherit_charge { self.charge } else { 0 };
    }

    pub(super) fn release(&mut self, side: Side, keep_charge: bool) {
        let overridden = self.overridden.take();
        if self.side == Some(side) {
            self.side = overridden.map(|_| side.opposite());
            self.charge = overridden.map_or(self.charge, |charge| if keep_charge { charge } else { 0 });
        }
    }

    pub(super) fn restore(&mut self, held: &Held) {
        let mut sides: Vec<_> = held.iter().filter_map(|(action, &ticks)| Some((action.side()?, ticks))).collect();
        sides.sort_by_key(|&(_, ticks)| std::cmp::Reverse(ticks));
        self.side = None;
        self.overridden = None;
        for (side, ticks) in sides {
            self.press(side, false);
            self.charge = ticks;
        }
    }

    /// Starts the wait that follows a spawn or a rotation.
    pub(super) fn cut(&mut self, now: Ticks, rules: &Rules, handling: &Handling) {
        if !rules.moves.handling().fixes_auto_shift() {
            self.cut_until = now + handling.dcd.get();
        }
    }

    pub(super) fn is_cut(&self, now: Ticks) -> bool {
        now < self.cut_until
    }

    pub(super) fn note_blocked_shift(&mut self, rules: &Rules, handling: &Handling) {
        let mode = rules.moves.handling();
        if mode.wall_charge {
            self.charge = mode.das(handling);
        }
    }
}

/// What auto-shift reads of a board.
#[derive(QueryData)]
pub(super) struct Shifting {
    board: &'static Board,
    blocks: &'static Bitboard,
    clock: &'static Clock,
    phase: &'static Phase,
    handling: &'static Handling,
    input: &'static InputState,
}

impl ShiftingItem<'_, '_> {
    fn das_and_arr(&self) -> (Ticks, Ticks) {
        let mode = self.board.rules.moves.handling();
        (mode.das(self.handling), mode.arr(self.handling))
    }

    fn charging_side(&self, shift: &AutoShift) -> Option<Side> {
        let side = shift.side?;
        let mode = self.board.rules.moves.handling();
        let waits_for_piece = !mode.charge_between_pieces && self.phase.piece().is_none();
        let waits_for_soft_drop = mode.soft_drop_stops_shifts && self.input.is_soft_dropping();
        (!waits_for_piece && !waits_for_soft_drop).then_some(side)
    }

    fn ticks_to_shift(&self, shift: &AutoShift) -> Ticks {
        match self.das_and_arr() {
            (das, _) if shift.charge <= das => das - shift.charge,
            (_, 0) => 0,
            (das, arr) => (arr - (shift.charge - das) % arr) % arr,
        }
    }

    pub fn quiet_ticks(&self, shift: &AutoShift) -> Ticks {
        let (Some(side), Some(piece)) = (self.charging_side(shift), self.phase.piece()) else { return Ticks::MAX };
        let is_blocked = self.board.field(self.blocks).step(piece, side.step()).is_none();
        if is_blocked && !self.board.rules.moves.handling().wall_charge {
            Ticks::MAX
        } else {
            self.ticks_to_shift(shift).max(if self.das_and_arr().1 == 0 {
                shift.cut_until.saturating_sub(self.clock.0)
            } else {
                0
            })
        }
    }

    pub fn charge(&self, shift: &mut AutoShift, ticks: Ticks) {
        if self.charging_side(shift).is_some() {
            shift.charge += ticks;
            shift.overridden = shift.overridden.map(|charge| charge + ticks);
        }
    }
}

/// Asks for the shift that is due in this tick, and charges DAS.
pub(super) fn repeat_shift(mut boards: Query<(Shifting, &mut AutoShift, &mut Moves), With<Running>>) {
    for (board, mut shift, mut moves) in &mut boards {
        if let Some(side) = board.charging_side(&shift)
            && board.ticks_to_shift(&shift) == 0
        {
            let (_, arr) = board.das_and_arr();
            moves.push(Move::Repeat(side, if arr == 0 { u32::MAX } else { 1 }));
        }
        board.charge(&mut shift, 1);
    }
}
