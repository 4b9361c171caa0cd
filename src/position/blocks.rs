//! A stack's blocks with their colours, as a snapshot lists them and as pictures draw them.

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
    let piece = spot.cells().map(|cell| (cell, spot.kind.letter()));
    without_full_rows(&[blocks, &piece[..]].concat())
}

/// The sorted blocks after every full row has cleared.
pub fn without_full_rows(blocks: &[(GridPos, Letter)]) -> Vec<(GridPos, Letter)> {
    let full = Stack::from_blocks(blocks).full_rows();
    let kept = blocks.iter().filter(|(pos, _)| !full.contains(pos.y));
    let fallen = kept.map(|&(pos, letter)| (GridPos::new(pos.x, pos.y - full.count_below(pos.y)), letter));
    let mut blocks: Vec<_> = fallen.collect();
    blocks.sort();
    blocks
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
