//! The patterns of columns: their tops, the steps between them, and their holes.

use wide::{i16x8, u8x16};

use super::{Family, HEIGHTS, PatternSink, RowFacts, STEPS};
use crate::{
    bot::State,
    position::{COLUMNS, unrolled},
};

#[inline(always)]
pub(super) fn show_tops(state: &State, rows: &RowFacts, sink: &mut impl PatternSink) {
    let unseen = state.playfield.unseen as usize;
    unrolled!(x in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
        let top = usize::from(state.heights[x]) % 64;
        sink.show(Family::Height, x * HEIGHTS + (top + unseen).min(HEIGHTS - 1));
        let (left, right) = neighbours(state, x);
        let sides = (left >> top & 15) << 4 | right >> top & 15;
        sink.show(Family::Nook, sides as usize * 16 + rows.gap(top) * 4 + rows.gap(top + 1));
    });
}

#[inline(always)]
pub(super) fn show_steps(state: &State, sink: &mut impl PatternSink) {
    const BASE: i16x8 = i16x8::splat(STEPS as i16);
    let [first, second, third] = [heights_from::<0>(state), heights_from::<1>(state), heights_from::<2>(state)];
    let next_steps = steps_between(second, third);
    let [_, b, c, d, e, f, g, h] = next_steps.to_array();
    let last_steps = i16x8::new([b, c, d, e, f, g, h, 0]);
    let surfaces = ((steps_between(first, second) * BASE + next_steps) * BASE + last_steps).to_array();
    unrolled!(x in [0, 1, 2, 3, 4, 5, 6] {
        sink.show(Family::Surface, x * STEPS.pow(3) + surfaces[x] as usize % 512);
    });
}

/// The heights of eight columns in a row.
#[inline(always)]
fn heights_from<const X: usize>(state: &State) -> i16x8 {
    let mut bytes = [[0; 8]; 2];
    bytes[0] = *state.heights[X..].first_chunk().expect("the field has eight columns from there");
    i16x8::from_u8x16_low(u8x16::new(*bytes.as_flattened().first_chunk().expect("there are sixteen")))
}

/// The step from each column to the next, with 0 for three or more down.
#[inline(always)]
fn steps_between(left: i16x8, right: i16x8) -> i16x8 {
    const LEVEL: i16x8 = i16x8::splat(STEPS as i16 / 2);
    (right - left + LEVEL).max(i16x8::ZERO).min(LEVEL + LEVEL)
}

/// Shows the highest hole of each column that has one.
#[inline(always)]
pub(super) fn show_holes(state: &State, rows: &RowFacts, sink: &mut impl PatternSink) {
    const RANKS: [usize; 7] = [0, 1, 1, 2, 2, 2, 3];
    let mut columns_left = rows.holed_columns;
    while columns_left != 0 {
        let x = columns_left.trailing_zeros() as usize;
        columns_left &= columns_left - 1;
        let column = state.columns[x];
        let top = usize::from(state.heights[x]) % 64;
        let y = (!column & ((1 << top) - 1) | 1).ilog2() as usize;
        let rank = RANKS[usize::from(rows.holed_above[y]).min(6)];
        sink.show(Family::HoleDepth, (x * 12 + (top - y - 2).min(11)) * 4 + rank);
        // Four cells of a column, from two rows under the hole upwards. The floor counts as solid.
        let near = |column: u64| ((column << 2 | 3) >> y & 15) as usize;
        let (left, right) = neighbours(state, x);
        let shape = near(left) << 6 | near(right) << 2 | near(column) & 3;
        sink.show(Family::HoleShape, shape * 3 + rows.gap(y).min(2));
    }
}

/// The columns to the left and the right of one. A wall is a full column.
#[inline(always)]
fn neighbours(state: &State, x: usize) -> (u64, u64) {
    let left = if x > 0 { state.columns[x - 1] } else { u64::MAX };
    let right = if x + 1 < COLUMNS { state.columns[x + 1] } else { u64::MAX };
    (left, right)
}
