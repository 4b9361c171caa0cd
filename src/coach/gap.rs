//! The cells that a placement has covered, and what later pieces make of them.

use super::{harm, loss::is_spin_clear};
use crate::{
    position::{CEILING, LockOutcome, Position, Spot, Stack},
    rules::{GridPos, Rows, Spin},
};

/// The empty cells that a placement covered, followed through later clears and garbage.
#[derive(Clone)]
pub(super) struct Gap {
    /// The cells that are still empty.
    cells: Vec<GridPos>,
    /// The number of cells that the placement covered.
    size: usize,
}

impl Gap {
    pub fn left_by(stack: &Stack, spot: Spot) -> Self {
        let cells = harm::newly_covered(stack, spot);
        Self { size: cells.len(), cells }
    }

    fn cells_filled_by(&self, spot: Spot) -> usize {
        spot.cells().iter().filter(|cell| self.cells.contains(cell)).count()
    }

    /// Whether this clear is what the gap was left for.
    pub fn is_used_by(&self, spot: Spot, outcome: &LockOutcome, full_rows: Rows) -> bool {
        let is_entered = outcome.clear.spin != Spin::None && self.cells_filled_by(spot) > 0;
        let is_cleared = is_spin_clear(outcome) && self.cells.iter().any(|cell| full_rows.contains(cell.y));
        (is_entered && outcome.clear.lines > 0) || is_cleared
    }

    /// Whether a line of the search shows that the gap is a slot: a T-spin double or triple fills all of it, or three
    /// cells of it. The search finds some use for a cell or two of almost any gap.
    pub fn is_spun_into(&self, position: &Position, line: &[Spot]) -> bool {
        let enough = self.size.min(3);
        let mut gap = self.clone();
        let mut playfield = position.playfield;
        for &spot in line {
            if gap.cells.is_empty() {
                break;
            }
            let full_rows = playfield.stack.rows_filled_by(spot);
            let outcome = playfield.lock(spot, &position.rules);
            if is_spin_clear(&outcome) && outcome.clear.lines >= 2 && gap.cells_filled_by(spot) >= enough {
                return true;
            }
            gap.follow(spot, full_rows, 0);
        }
        false
    }

    /// Moves on to the position after a lock, and after the rows of garbage that it let in.
    pub fn follow(&mut self, spot: Spot, full_rows: Rows, risen: u32) {
        self.cells.retain(|cell| !spot.cells().contains(cell));
        for cell in &mut self.cells {
            cell.y += risen as i32 - full_rows.count_below(cell.y);
        }
        self.cells.retain(|cell| cell.y < CEILING);
    }

    /// Whether there was a gap, and all of it has been filled or uncovered.
    pub fn is_mended_in(&self, stack: &Stack) -> bool {
        let columns = stack.columns();
        self.size > 0 && self.cells.iter().all(|cell| columns[cell.x as usize] >> cell.y == 0)
    }
}
