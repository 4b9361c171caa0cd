//! The patterns of rows, and what the rows tell the other patterns.

use wide::u16x8;

use super::{Family, PatternSink};
use crate::position::{COLUMNS, Stack};

/// The rows that one vector holds.
const LANES: usize = 8;
const FULL_ROW: u16x8 = u16x8::splat((1 << COLUMNS) - 1);
// Constants, because `splat` is a loop at the lower levels of optimisation.
const ZERO: u16x8 = u16x8::splat(0);
const ONE: u16x8 = u16x8::splat(1);
const THREE: u16x8 = u16x8::splat(3);
const SIX: u16x8 = u16x8::splat(6);

/// A number for each row of a column's word, and for the row above those, so that no height is out of bounds.
type ByRow = [u16; u64::BITS as usize + LANES];

/// What going through the rows finds out for the other patterns.
pub(super) struct RowFacts {
    /// The blocks past the sixth, up to 3.
    fullness: ByRow,
    /// The number of rows with holes above each row.
    pub holed_above: ByRow,
    /// A bit for each column that has a hole.
    pub holed_columns: usize,
    /// A bit for each row whose empty cells lie side by side, and are no more than three.
    pub slotted_rows: u64,
    /// The number of blocks in each of the lowest rows.
    lowest_blocks: u16x8,
}

impl RowFacts {
    /// The facts before any row has been seen.
    #[inline(always)]
    pub fn new() -> Self {
        Self { fullness: [0; _], holed_above: [0; _], holed_columns: 0, slotted_rows: 0, lowest_blocks: ZERO }
    }

    /// Shows each row from the top down, and fills these facts in.
    #[inline(always)]
    pub fn show_rows(&mut self, stack: &Stack, sink: &mut impl PatternSink) {
        let height = stack.rows().len();
        let mut patterns: ByRow = [0; _];
        let mut covered = ZERO;
        let mut holed_from_here = ZERO;
        let mut holed_columns = ZERO;
        for chunk in (0..height.div_ceil(LANES)).rev() {
            let y = chunk * LANES;
            let rows = u16x8::new(stack.eight_rows(y));
            let above = u16x8::new(stack.eight_rows(y + 1));
            covered = gathered_downwards(above | carried_down(covered), |a, b| a | b);
            let empty = rows ^ FULL_ROW;
            let holes = covered & empty;
            let is_holed = is_any(holes);
            store(&mut patterns, y, rows + rows + rows + is_holed + is_any(holes & above));
            holed_columns |= holes;

            holed_from_here = gathered_downwards(is_holed + carried_down(holed_from_here), |a, b| a + b);
            store(&mut self.holed_above, y, holed_from_here - is_holed);

            let blocks = count_bits(rows);
            let past_six = blocks.saturating_sub(SIX);
            store(&mut self.fullness, y, past_six - past_six.saturating_sub(THREE));
            self.lowest_blocks = blocks;

            // Adding its lowest bit to one run of bits leaves none of the run standing.
            let later_runs = (empty + (empty & (ZERO - empty))) & empty;
            let is_slotted = (later_runs | past_six.simd_eq(ZERO)).simd_eq(ZERO);
            self.slotted_rows = self.slotted_rows << LANES | u64::from(is_slotted.to_bitmask());
        }
        self.holed_columns = gathered_downwards(holed_columns, |a, b| a | b).as_array()[0].into();
        for &pattern in patterns[..height].iter().rev() {
            sink.show(Family::Row, pattern.into());
        }
    }

    /// 0 for a row with one empty cell, up to 3 for four or more.
    #[inline(always)]
    pub fn gap(&self, y: usize) -> usize {
        usize::from(!self.fullness[y] & 3)
    }

    /// The number of blocks in the lowest eight rows.
    #[inline(always)]
    pub fn low_blocks(&self) -> usize {
        gathered_downwards(self.lowest_blocks, |a, b| a + b).as_array()[0].into()
    }
}

#[inline(always)]
fn store(by_row: &mut ByRow, y: usize, lanes: u16x8) {
    by_row.as_chunks_mut().0[y / LANES] = lanes.to_array();
}

/// The first lane of the rows above, in the last lane.
#[inline(always)]
fn carried_down(lanes: u16x8) -> u16x8 {
    let [a, ..] = lanes.to_array();
    u16x8::new([0, 0, 0, 0, 0, 0, 0, a])
}

/// 1 in each lane that has a bit, and 0 in the others.
#[inline(always)]
fn is_any(lanes: u16x8) -> u16x8 {
    lanes.simd_eq(ZERO) + ONE
}

/// Each lane, joined with all those after it.
#[inline(always)]
fn gathered_downwards(lanes: u16x8, join: impl Fn(u16x8, u16x8) -> u16x8) -> u16x8 {
    let [_, b, c, d, e, f, g, h] = lanes.to_array();
    let twos = join(lanes, u16x8::new([b, c, d, e, f, g, h, 0]));
    let [_, _, c, d, e, f, g, h] = twos.to_array();
    let fours = join(twos, u16x8::new([c, d, e, f, g, h, 0, 0]));
    let [_, _, _, _, e, f, g, h] = fours.to_array();
    join(fours, u16x8::new([e, f, g, h, 0, 0, 0, 0]))
}

/// The number of set bits in each lane.
#[inline(always)]
fn count_bits(lanes: u16x8) -> u16x8 {
    let by_pair = lanes - (lanes >> 1_u32 & const { u16x8::splat(0x5555) });
    let by_nibble = (by_pair & const { u16x8::splat(0x3333) }) + (by_pair >> 2_u32 & const { u16x8::splat(0x3333) });
    (by_nibble * const { u16x8::splat(0x1111) }) >> 12_u32
}
