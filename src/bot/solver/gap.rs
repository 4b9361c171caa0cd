//! The empty cells that a perfect clear must fill, and the counts that show at once that it cannot.

use super::Supply;
use crate::position::{COLUMNS, Kind, Stack};

const ROW_BITS: u32 = 16;
const ROW: u16 = (1 << COLUMNS) - 1;
/// Column 0 of every row. Multiplying a row by it repeats the row.
const COLUMN: u128 = u128::MAX / u16::MAX as u128;
const EVEN_COLUMNS: u128 = 0b01_0101_0101 * COLUMN;

/// The empty cells of up to eight rows, sixteen bits to a row.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct EmptyCells(u128);

impl EmptyCells {
    pub fn of(stack: &Stack, rows: i32) -> Self {
        Self((0..rows as usize).rev().fold(0, |gap, y| gap << ROW_BITS | u128::from(!stack.row(y) & ROW)))
    }

    /// Whether a wall parts off cells that are no whole number of pieces. Two columns have a wall between them when no
    /// row is empty in both, and no clear changes that.
    pub fn has_uneven_part(self) -> bool {
        let joined = in_any_row(self.0 & self.0 >> 1);
        let mut walls = (0..COLUMNS - 1).filter(|x| joined >> x & 1 == 0);
        walls.any(|x| !(self.0 & (((2 << x) - 1) * COLUMN)).count_ones().is_multiple_of(4))
    }

    /// Whether the pieces can make up the difference between the even columns and the odd ones. Counted in pairs of
    /// cells, a J or L always changes it by one, an upright T by one, an upright I by two, and the rest not at all.
    pub fn can_be_balanced_by(self, supply: Supply) -> bool {
        let cells = self.0.count_ones();
        let difference = (self.0 & EVEN_COLUMNS).count_ones().abs_diff(cells / 2);
        let placements = cells as usize / 4;
        let mut counts = [0; Kind::ALL.len()];
        for kind in supply.within_reach(placements) {
            counts[kind as usize] += 1;
        }
        let can_balance = |counts: [u32; Kind::ALL.len()]| {
            let [i, t, j, l] = [Kind::I, Kind::T, Kind::J, Kind::L].map(|kind| counts[kind as usize]);
            difference <= j + l + t + 2 * i && (t > 0 || (difference + j + l).is_multiple_of(2))
        };
        if counts.iter().sum::<u32>() as usize == placements {
            return can_balance(counts);
        }
        // Any one piece may be left in hold.
        (0..counts.len()).filter(|&kind| counts[kind] > 0).any(|kind| {
            let mut played = counts;
            played[kind] -= 1;
            can_balance(played)
        })
    }

    /// How hard the gap looks to fill: by its covered cells, and by the runs that its rows are broken into.
    pub fn untidiness(self, rows: i32) -> u32 {
        let all_rows = (u128::from(ROW) * COLUMN).unbounded_shr(u128::BITS - ROW_BITS * rows as u32);
        let mut roofed = (all_rows & !self.0) >> ROW_BITS;
        for shift in [ROW_BITS, 2 * ROW_BITS, 4 * ROW_BITS] {
            roofed |= roofed >> shift;
        }
        let runs = (self.0 & !(self.0 << 1)).count_ones();
        6 * (roofed & self.0).count_ones() + 2 * runs
    }
}

/// The columns that have a cell in any row.
fn in_any_row(mut cells: u128) -> u16 {
    for shift in [4 * ROW_BITS, 2 * ROW_BITS, ROW_BITS] {
        cells |= cells >> shift;
    }
    cells as u16
}
