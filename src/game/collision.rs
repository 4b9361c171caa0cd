//! Grants the moves that fit, in the order asked, and moves the piece's cells.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Board, Clock, Falling, GameEventKind, InputState, Phase, Running, Tally,
    auto_shift::AutoShift,
    cells::ActiveCells,
    events::GameEvents,
    gravity::GravityTimer,
    lock::{LockCause, LockTimer},
};
use crate::rules::*;

/// What has been asked of the falling piece in this tick.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Deref, DerefMut, Serialize, Deserialize)]
pub struct Moves(Vec<Move>);

/// A request to move the falling piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Tap(Side),
    /// An auto-shift of up to this many cells.
    Repeat(Side, u32),
    Rotate(Rotation),
    Twist,
    /// A fall of up to this many rows. If `locks`, the piece locks when it has no room for them all.
    Fall {
        rows: u32,
        locks: bool,
    },
    HardDrop,
}

/// A board, as the moves of its piece act on it.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Moving {
    entity: Entity,
    board: &'static Board,
    blocks: &'static Bitboard,
    clock: &'static Clock,
    handling: &'static Handling,
    input: &'static mut InputState,
    auto_shift: Option<&'static mut AutoShift>,
    gravity: Option<&'static mut GravityTimer>,
    lock: &'static mut LockTimer,
    tally: &'static mut Tally,
}

/// Tries each move that has been asked for. Nothing moves a piece that is about to lock.
pub(super) fn grant_moves(
    mut boards: Query<(Moving, &mut Phase, &mut Moves), With<Running>>,
    mut cells: ActiveCells,
    mut events: GameEvents,
) {
    for (mut board, mut phase, mut moves) in &mut boards {
        let asked = moves.drain(..);
        let Phase::Falling(before) = *phase else { continue };
        let mut piece = before;
        for request in asked {
            if board.lock.forced.is_none()
                && let Some(kind) = board.grant(request, &mut piece)
            {
                events.report(board.entity, kind);
            }
        }
        let rules = &board.board.rules;
        if piece != before {
            cells.move_to(board.entity, rules, piece.placement);
            *phase = Phase::Falling(piece);
        }
        if let Some(gravity) = &mut board.gravity
            && rules.locking.when == LockWhen::Delay
            && board.board.field(board.blocks).rests(piece.placement)
        {
            gravity.restart();
        }
    }
}

impl MovingItem<'_, '_> {
    fn grant(&mut self, request: Move, piece: &mut Falling) -> Option<GameEventKind> {
        let field = self.board.field(self.blocks);
        let from = piece.placement;
        match request {
            Move::Tap(side) => self.shift(piece, side, 1),
            Move::Repeat(..) if self.auto_shift.as_ref().is_some_and(|shift| shift.is_cut(self.clock.0)) => None,
            Move::Repeat(side, cells) => self.shift(piece, side, cells),
            Move::Rotate(rotation) => {
                self.rotate(piece, rotation)?;
                if let Some(auto_shift) = &mut self.auto_shift {
                    auto_shift.cut(self.clock.0, field.rules, self.handling);
                }
                Some(GameEventKind::Rotated { to: piece.placement, spin: field.spin(piece.placement, piece.last_move) })
            }
            Move::Twist => self.rotate(piece, Rotation::Clockwise).map(|()| GameEventKind::Twisted(piece.placement)),
            Move::Fall { rows, locks } => {
                let fallen = self.fall(piece, rows);
                if let Some(soft_rows) = &mut self.input.soft_rows {
                    *soft_rows += fallen;
                    self.tally.score += u64::from(fallen) * field.rules.scoring.drop_points().0;
                }
                if locks && fallen < rows {
                    self.lock.forced = Some(LockCause::Itself);
                }
                None
            }
            Move::HardDrop => {
                let fallen = self.fall(piece, u32::MAX);
                self.tally.score += u64::from(fallen) * field.rules.scoring.drop_points().1;
                let locks = !field.rules.moves.sonic_drop;
                self.lock.forced = locks.then_some(LockCause::HardDrop);
                (locks || fallen > 0).then_some(GameEventKind::HardDropped { from, to: piece.placement })
            }
        }
    }

    fn shift(&mut self, piece: &mut Falling, side: Side, cells: u32) -> Option<GameEventKind> {
        let from = piece.placement;
        let (to, moved) = self.board.field(self.blocks).slide(from, side.step(), cells);
        if moved == 0 {
            if let Some(auto_shift) = &mut self.auto_shift {
                auto_shift.note_blocked_shift(&self.board.rules, self.handling);
            }
            return None;
        }
        self.lock.spend_move();
        self.arrive(piece, to, LastMove::Straight);
        Some(GameEventKind::Shifted { from, to })
    }

    fn rotate(&mut self, piece: &mut Falling, rotation: Rotation) -> Option<()> {
        let system = self.board.rules.rotation_system(self.handling);
        let (to, last_move) = self.board.field(self.blocks).rotate(piece.placement, rotation, system)?;
        self.lock.spend_move();
        self.arrive(piece, to, last_move);
        Some(())
    }

    fn fall(&mut self, piece: &mut Falling, rows: u32) -> u32 {
        let (to, fallen) = self.board.field(self.blocks).slide(piece.placement, GridPos::DOWN, rows);
        if fallen > 0 {
            self.arrive(piece, to, LastMove::Straight);
        }
        fallen
    }

    fn arrive(&mut self, piece: &mut Falling, placement: Placement, last_move: LastMove) {
        *piece = Falling { placement, last_move };
        self.lock.note_depth(&self.board.rules, placement);
    }
}
