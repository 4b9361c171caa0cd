//! The controls of the arcade. A frame rotates, shifts, applies gravity and counts towards the lock, in that order.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::frames::{Frame, FrameInput, Framed, FramedItem, gravity_level};
use crate::{
    game::{
        Board, Clock, InputState, Inventory, Phase, Running, Start, Tally,
        cells::ActiveCells,
        collision::Move,
        events::{LockScored, PieceSpawned},
        lock::{LockCause, LockTimer},
    },
    rules::*,
};

/// Marks a board that is played as in the arcade, and holds that game's counters.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArcadeControls {
    /// The direction that shifts: of two that are down, the one pressed last.
    side: Option<Side>,
    /// How far the piece has fallen beyond its own row, in [`FINE_PARTS_A_ROW`].
    fallen: u64,
    /// The lowest row that the piece has reached, and the frames for which it has rested since.
    lowest: i32,
    rested: u32,
    /// The moves that have restarted the lock delay in that row.
    restarts: u32,
    /// Where the last frame left the piece.
    last_place: Option<Placement>,
    /// Down has been held since the last piece, and does not lock this one.
    is_soft_drop_stale: bool,
    /// Auto-shift does not charge in these frames.
    clear_frames_left: u32,
}

/// Asks for the moves of each frame.
pub fn play_frames(mut boards: Query<(Framed, &mut ArcadeControls), With<Running>>) {
    for (mut board, mut arcade) in &mut boards {
        let Some(frame) = board.begin_frame() else { continue };
        let shift = arcade.follow_directions(&mut board, &frame);
        arcade.is_soft_drop_stale &= frame.is_down(Action::Soft);
        let Some(piece) = board.phase.piece() else { continue };
        board.ask_for_rotation(&frame);
        if let Some((side, cells)) = shift {
            board.moves.push(Move::Repeat(side, cells));
            if frame.handling.wall_charge && board.field().step(piece, side.step()).is_none() {
                // The next frame then shifts again.
                board.frames.charge = (frame.handling.das + frame.handling.arr.frames - 1) as i32;
            }
        }
        arcade.drop_piece(&mut board, &frame, piece);
        board.ask_for_hard_drop(&frame);
    }
}

impl ArcadeControls {
    pub fn for_board(start: &Start) -> Option<Self> {
        start.rules.has_arcade_controls().then(Self::default)
    }

    /// Charges auto-shift, and gives the direction and the cells of the shift that is due in this frame.
    fn follow_directions(&mut self, board: &mut FramedItem, frame: &Frame) -> Option<(Side, u32)> {
        let is_clearing = self.clear_frames_left > 0;
        self.clear_frames_left = self.clear_frames_left.saturating_sub(1);
        let waits_for_piece = !frame.handling.charge_between_pieces && board.phase.piece().is_none();
        let is_stopped = frame.is_shift_stopped();

        let down = || [Action::Right, Action::Left].into_iter().filter(|&action| frame.is_down(action));
        let new = down().find(|&action| frame.is_new(action));
        if new.is_none() && down().any(|action| action.side() == self.side) {
            if !is_clearing && !waits_for_piece && !is_stopped {
                board.frames.charge += 1;
            }
            let arr = frame.handling.arr;
            let past_das = board.frames.charge - frame.handling.das as i32;
            let is_due = past_das >= 0 && past_das % arr.frames as i32 == 0 && !is_stopped;
            return if is_due { Some((self.side?, arr.steps)) } else { None };
        }

        self.side = new.or(down().next()).and_then(Action::side);
        if !waits_for_piece {
            board.frames.charge = 0;
        }
        // A direction that was down before the game began has not been pressed, and only charges.
        if frame.has_changed() && !is_stopped { Some((self.side?, 1)) } else { None }
    }

    fn drop_piece(&mut self, board: &mut FramedItem, frame: &Frame, piece: Placement) {
        let field = board.field();
        let speeds = frame.timing.arcade_speeds(board.gravity_level(), &frame.handling);
        let locks_by_falling = field.rules.locking.when == LockWhen::Fall;
        let may_push_to_lock = frame.handling.soft_drop_locks && !self.is_soft_drop_stale;
        let would_lock = locks_by_falling && field.rests(piece);
        let is_soft_dropping = frame.is_down(Action::Soft) && (may_push_to_lock || !would_lock);
        board.count_soft_rows(is_soft_dropping);

        let gravity = speeds.gravity.unwrap_or(0);
        let rows = self.fall(if is_soft_dropping { gravity.max(speeds.soft_drop) } else { gravity });
        board.ask_for_fall(rows, locks_by_falling);
    }

    /// Adds a frame's fall, and gives the whole rows that this comes to.
    fn fall(&mut self, fine_parts: u64) -> u32 {
        let fallen = self.fallen + fine_parts;
        self.fallen = fallen % FINE_PARTS_A_ROW;
        (fallen / FINE_PARTS_A_ROW).try_into().unwrap_or(u32::MAX)
    }

    /// Restarts the lock delay if the piece has fallen, or has made one of the moves that the mode allows for that.
    fn follow_piece(&mut self, piece: Placement, most_restarts: u32) {
        let has_moved = self.last_place.replace(piece) != Some(piece);
        if piece.origin.y < self.lowest {
            self.lowest = piece.origin.y;
            self.rested = 0;
            self.restarts = 0;
        } else if has_moved && self.rested > 0 && self.restarts < most_restarts {
            self.rested = 0;
            self.restarts += 1;
        }
    }
}

/// Counts the frames in which a piece rests, and locks it when they run out or Down pushes it.
pub fn count_rest(
    mut boards: Query<
        (&Board, &Bitboard, &Clock, &Phase, &Tally, &FrameInput, &mut ArcadeControls, &mut LockTimer),
        With<Running>,
    >,
) {
    for (board, blocks, clock, phase, tally, frames, mut arcade, mut lock) in &mut boards {
        let rules = &board.rules;
        if !frames.is_frame(clock.0) || rules.locking.when != LockWhen::Delay {
            continue;
        }
        let (Some(piece), Some(timing)) = (phase.piece(), rules.frame_timing()) else { continue };
        arcade.follow_piece(piece, timing.lock_moves());
        if !board.field(blocks).rests(piece) {
            continue;
        }
        arcade.rested += 1;
        let is_pushed =
            frames.saw(Action::Soft) && rules.moves.handling().soft_drop_locks && !arcade.is_soft_drop_stale;
        if is_pushed || arcade.rested >= timing.lock_frames(tally.level) {
            lock.forced.get_or_insert(LockCause::Itself);
        }
    }
}

/// A board whose piece has just appeared.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Starting {
    board: &'static Board,
    blocks: &'static Bitboard,
    clock: &'static Clock,
    tally: &'static Tally,
    handling: &'static Handling,
    frames: &'static FrameInput,
    inventory: Option<&'static Inventory>,
    phase: &'static mut Phase,
    input: &'static mut InputState,
    lock: &'static mut LockTimer,
    arcade: &'static mut ArcadeControls,
}

/// Restarts the counters for a new piece. Gravity acts in the frame in which a piece appears, so at 20G the piece is
/// first seen on the stack.
pub(super) fn start_piece(spawned: On<PieceSpawned>, mut boards: Query<Starting>, mut cells: ActiveCells) {
    let Ok(mut starting) = boards.get_mut(spawned.board) else { return };
    let field = starting.board.field(starting.blocks);
    let (Some(piece), Some(timing)) = (starting.phase.piece(), field.rules.frame_timing()) else { return };
    let handling = timing.handling(starting.tally.level, starting.handling);
    let level = gravity_level(starting.board, starting.tally, starting.clock, starting.inventory);
    *starting.arcade = ArcadeControls {
        side: starting.arcade.side,
        lowest: piece.origin.y,
        is_soft_drop_stale: starting.frames.saw(Action::Soft) && !handling.soft_drop_carries_over,
        ..default()
    };
    starting.input.soft_rows = None;

    let rows = starting.arcade.fall(timing.arcade_speeds(level, &handling).gravity.unwrap_or(0));
    let (fallen, _) = field.slide(piece, GridPos::DOWN, rows);
    cells.move_to(spawned.board, field.rules, fallen);
    starting.lock.note_depth(field.rules, fallen);
    *starting.phase = Phase::falling(fallen);
}

/// Stops auto-shift from charging while lines clear.
pub(super) fn start_clear_delay(scored: On<LockScored>, mut boards: Query<(&Board, &mut ArcadeControls)>) {
    if scored.lines > 0
        && let Ok((board, mut arcade)) = boards.get_mut(scored.board)
        && let Some(timing) = board.rules.frame_timing()
    {
        arcade.clear_frames_left = timing.clear_frames(scored.level_before + scored.lines);
    }
}
