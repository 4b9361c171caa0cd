//! Describes a state as the few dozen patterns that it shows, out of some fourteen thousand.

use std::{array, ops::Deref};

use super::{Outlook, State, Wait};
use crate::position::{COLUMNS, Kind};

/// Heights from here up count as one.
const HEIGHTS: usize = 24;
/// Steps between columns count from three down to three up.
const STEPS: usize = 7;
const PIECES: usize = Kind::ALL.len() + 1;
const WAITS: usize = 18;

#[derive(Clone, Copy)]
enum Family {
    /// A column and its height.
    Height,
    /// The steps between four columns in a row.
    Surface,
    /// What lies beside the top of a column, and how full those rows are. Spin slots show here.
    Nook,
    /// The cells of a row, and whether it has holes that are new or go on from the row above.
    Row,
    /// A column's highest hole: how deep it lies, and how many rows with holes are above it.
    HoleDepth,
    /// What lies around that hole.
    HoleShape,
    /// The height and cells of a low stack, which decide a perfect clear.
    Low,
    Waiting,
    Unseen,
    Chain,
    WaitForT,
    WaitForI,
    Next,
    AfterNext,
}

/// The number of patterns in each family.
const SIZES: [usize; 14] = [
    COLUMNS * HEIGHTS,
    (COLUMNS - 3) * STEPS.pow(3),
    256 * 16,
    1024 * 3,
    COLUMNS * 12 * 4,
    1024 * 3,
    8 * 32,
    16 * HEIGHTS / 2,
    17,
    2 * 13,
    WAITS * PIECES,
    WAITS * PIECES,
    PIECES * PIECES,
    PIECES,
];

const STARTS: [usize; SIZES.len() + 1] = {
    let (mut starts, mut family) = ([0; SIZES.len() + 1], 0);
    while family < SIZES.len() {
        starts[family + 1] = starts[family] + SIZES[family];
        family += 1;
    }
    starts
};

pub const PATTERNS: usize = STARTS[SIZES.len()];

/// By row: 0 for one empty cell, up to 3 for four or more. Not every processor counts bits in one step.
static GAPS: [u8; 1024] = {
    let (mut gaps, mut row) = ([0; 1024], 0);
    while row < gaps.len() {
        let cells = row.count_ones() as u8;
        gaps[row] = if cells > 6 { 9u8.saturating_sub(cells) } else { 3 };
        row += 1;
    }
    gaps
};

/// The patterns that a state shows.
pub struct Patterns {
    /// There is room for a pattern for each row, five for each column, and the single ones.
    numbers: [u16; 128],
    count: usize,
}

impl Deref for Patterns {
    type Target = [u16];

    fn deref(&self) -> &[u16] {
        &self.numbers[..self.count]
    }
}

#[inline(always)]
pub fn patterns(state: &State, outlook: &Outlook) -> Patterns {
    let (mut numbers, mut count) = ([0; 128], 0);
    let mut show = |family: Family, pattern: usize| {
        debug_assert!(pattern < SIZES[family as usize]);
        numbers[count % 128] = (STARTS[family as usize] + pattern) as u16;
        count += 1;
    };
    let playfield = &state.playfield;
    let rows = playfield.stack.rows();
    let height = rows.len();
    let unseen = playfield.unseen as usize;

    // By row: its empty cells, counted from one to four, and the rows with holes above it.
    let (mut gaps, mut holed_above) = ([3u8; 64], [0u8; 64]);
    let (mut covered, mut above, mut holed, mut holed_columns) = (0, 0, 0, 0);
    for (y, &row) in rows.iter().enumerate().rev() {
        let row = usize::from(row) % 1024;
        let holes = covered & !row;
        show(Family::Row, row * 3 + usize::from(holes != 0) + usize::from(holes & above != 0));
        (gaps[y % 64], holed_above[y % 64]) = (GAPS[row], holed);
        holed += u8::from(holes != 0);
        holed_columns |= holes;
        (covered, above) = (covered | row, row);
    }

    let walled: [u64; COLUMNS + 2] = array::from_fn(|x| *state.columns.get(x.wrapping_sub(1)).unwrap_or(&u64::MAX));
    let heights: [usize; COLUMNS] = array::from_fn(|x| (state.columns[x] << 1 | 1).ilog2() as usize);
    for (x, &top) in heights.iter().enumerate() {
        show(Family::Height, x * HEIGHTS + (top + unseen).min(HEIGHTS - 1));
        let sides = (walled[x] >> top & 15) << 4 | walled[x + 2] >> top & 15;
        show(Family::Nook, sides as usize * 16 + usize::from(gaps[top % 64] * 4 + gaps[(top + 1) % 64]));
    }
    let steps: [usize; COLUMNS - 1] =
        array::from_fn(|x| (heights[x + 1] + STEPS / 2).saturating_sub(heights[x]).min(STEPS - 1));
    for x in 0..COLUMNS - 3 {
        show(Family::Surface, ((x * STEPS + steps[x]) * STEPS + steps[x + 1]) * STEPS + steps[x + 2]);
    }

    while holed_columns != 0 {
        let x = holed_columns.trailing_zeros() as usize;
        holed_columns &= holed_columns - 1;
        let y = (!walled[x + 1] & ((1 << heights[x]) - 1) | 1).ilog2() as usize;
        let rank = [0, 1, 1, 2, 2, 2, 3][usize::from(holed_above[y]).min(6)];
        show(Family::HoleDepth, (x * 12 + (heights[x] - y - 2).min(11)) * 4 + rank);
        // Four cells of a column, from two rows under the hole upwards. The floor counts as solid.
        let near = |column: u64| ((column << 2 | 3) >> y & 15) as usize;
        let shape = near(walled[x]) << 6 | near(walled[x + 2]) << 2 | near(walled[x + 1]) & 3;
        show(Family::HoleShape, shape * 3 + usize::from(gaps[y].min(2)));
    }

    let is_low = height < 7 && unseen == 0;
    let empty = || rows.iter().map(|row| COLUMNS - row.count_ones() as usize).sum::<usize>();
    show(Family::Low, if is_low { height * 32 + empty() / 2 } else { 7 * 32 });
    show(Family::Waiting, (playfield.waiting as usize).min(15) * HEIGHTS / 2 + (height + unseen).min(HEIGHTS - 1) / 2);
    show(Family::Unseen, unseen.min(16));
    show(Family::Chain, (playfield.chain.clears as usize).min(12) * 2 + usize::from(playfield.chain.difficult > 0));
    let piece = |kind: Option<Kind>| kind.map_or(PIECES - 1, |kind| kind as usize);
    let wait = |wait| match wait {
        Wait::Exactly(pieces) => usize::from(pieces).min(5),
        Wait::About(pieces) => (6 + usize::from(pieces)).min(WAITS - 1),
    };
    show(Family::WaitForT, wait(outlook.t) * PIECES + piece(state.spare));
    show(Family::WaitForI, wait(outlook.i) * PIECES + piece(state.spare));
    show(Family::Next, piece(outlook.next) * PIECES + piece(state.spare));
    show(Family::AfterNext, piece(outlook.after_next));
    Patterns { numbers, count }
}
