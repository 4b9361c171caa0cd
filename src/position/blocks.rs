//! A stack's blocks with their colours, as a snapshot lists them and as pictures draw them.

use std::collections::BTreeMap;

use super::{Spot, Stack};
use crate::rules::{GridPos, Letter, Rows, drawn_cells};

/// The sorted blocks of rows that are parted by white space, top row first.
pub fn drawn_blocks(drawing: &str) -> Vec<(GridPos, Letter)> {
    let rows: Vec<&str> = drawing.split_whitespace().collect();
    let mut blocks: Vec<_> = drawn_cells(&rows).map(|(pos, mark)| (pos, Letter::from(mark))).collect();
    blocks.sort();
    blocks
}

/// The sorted blocks after a lock and its clear.
pub fn blocks_after(blocks: &[(GridPos, Letter)], spot: Spot) -> Vec<(GridPos, Letter)> {
    with_cells_locked(blocks, spot.cells().map(|cell| (cell, spot.kind.letter())))
}

/// The sorted blocks after these cells have been filled, and every full row has cleared.
pub fn with_cells_locked(
    blocks: &[(GridPos, Letter)],
    cells: impl IntoIterator<Item = (GridPos, Letter)>,
) -> Vec<(GridPos, Letter)> {
    let all: BTreeMap<GridPos, Letter> = blocks.iter().copied().chain(cells).collect();
    let full = Stack::from_fn(|pos| all.contains_key(&pos)).full_rows();
    let kept = all.into_iter().filter(|(pos, _)| !full.contains(pos.y));
    kept.map(|(pos, letter)| (GridPos::new(pos.x, pos.y - full.count_below(pos.y)), letter)).collect()
}

/// The number that each row of a stack had before some lines cleared. A line of several placements is drawn on the
/// field that it starts from, where those lines are still there.
#[derive(Clone, Copy, Debug, Default)]
pub struct RowNumbers {
    /// A bit for each row of the first field that has cleared.
    cleared: u128,
}

impl RowNumbers {
    /// The number that row `y` had on the first field.
    pub fn first(self, y: i32) -> i32 {
        let mut left = !self.cleared;
        for _ in 0..y {
            left &= left - 1;
        }
        left.trailing_zeros() as i32
    }

    pub fn after_clearing(self, rows: Rows) -> Self {
        Self { cleared: rows.iter().fold(self.cleared, |cleared, y| cleared | 1 << self.first(y)) }
    }
}
