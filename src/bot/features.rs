//! Describes a state as the few dozen patterns that it shows, out of some fourteen thousand.

use super::{Outlook, State, Wait};
use crate::position::{COLUMNS, Kind, unrolled};

/// Heights from here up count as one.
const HEIGHTS: usize = 24;
/// Steps between columns count from three down to three up.
const STEPS: usize = 7;
const PIECES: usize = Kind::ALL.len() + 1;
const WAITS: usize = 18;

/// A kind of pattern.
#[derive(Clone, Copy)]
pub(super) enum Family {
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

/// The number of patterns in all.
pub const PATTERNS: usize = STARTS[SIZES.len()];

/// The number of empty cells of each possible row. Not every processor counts bits in one step.
static EMPTY_CELLS: [u8; 1024] = {
    let mut empty = [0; 1024];
    let mut row = 0;
    while row < empty.len() {
        empty[row] = COLUMNS as u8 - row.count_ones() as u8;
        row += 1;
    }
    empty
};

/// Takes the patterns that a state shows, one after another.
pub(super) trait PatternSink {
    /// Takes a pattern by its number, which is under [`PATTERNS`].
    fn take(&mut self, pattern: usize);

    /// Takes a pattern by its number within its family.
    #[inline(always)]
    fn show(&mut self, family: Family, pattern: usize) {
        debug_assert!(pattern < SIZES[family as usize]);
        self.take(STARTS[family as usize] + pattern);
    }
}

/// The numbers of the patterns that a state shows, for the tuner.
#[cfg(feature = "internals")]
pub fn patterns(state: &State, outlook: &Outlook) -> Vec<u16> {
    struct Numbers(Vec<u16>);

    impl PatternSink for Numbers {
        fn take(&mut self, pattern: usize) {
            self.0.push(pattern as u16);
        }
    }

    let mut numbers = Numbers(Vec::with_capacity(128));
    show_patterns(state, outlook, &mut numbers);
    numbers.0
}

/// Gives `sink` every pattern of a state. The network's sums saturate, so the order is part of its values.
#[inline(always)]
pub(super) fn show_patterns(state: &State, outlook: &Outlook, sink: &mut impl PatternSink) {
    let mut rows = RowFacts { gaps: [3; 64], holed_above: [0; 64], holed_columns: 0, empty_cells: 0 };
    rows.show_rows(state, sink);
    rows.show_surface(state, sink);
    rows.show_holes(state, sink);

    let playfield = &state.playfield;
    let height = playfield.stack.rows().len();
    let unseen = playfield.unseen as usize;
    let is_low = height < 7 && unseen == 0;
    sink.show(Family::Low, if is_low { height * 32 + rows.empty_cells / 2 } else { 7 * 32 });
    let waiting = (playfield.waiting as usize).min(15);
    sink.show(Family::Waiting, waiting * HEIGHTS / 2 + (height + unseen).min(HEIGHTS - 1) / 2);
    sink.show(Family::Unseen, unseen.min(16));
    let chain = playfield.chain;
    sink.show(Family::Chain, (chain.clears as usize).min(12) * 2 + usize::from(chain.difficult > 0));
    let spare = piece_number(state.spare);
    sink.show(Family::WaitForT, wait_number(outlook.t) * PIECES + spare);
    sink.show(Family::WaitForI, wait_number(outlook.i) * PIECES + spare);
    sink.show(Family::Next, piece_number(outlook.next) * PIECES + spare);
    sink.show(Family::AfterNext, piece_number(outlook.after_next));
}

#[inline(always)]
fn piece_number(kind: Option<Kind>) -> usize {
    kind.map_or(PIECES - 1, |kind| kind as usize)
}

#[inline(always)]
fn wait_number(wait: Wait) -> usize {
    match wait {
        Wait::Exactly(pieces) => usize::from(pieces).min(5),
        Wait::About(pieces) => (6 + usize::from(pieces)).min(WAITS - 1),
    }
}

/// The columns to the left and the right of one. A wall is a full column.
#[inline(always)]
fn neighbours(state: &State, x: usize) -> (u64, u64) {
    let left = if x > 0 { state.columns[x - 1] } else { u64::MAX };
    let right = if x + 1 < COLUMNS { state.columns[x + 1] } else { u64::MAX };
    (left, right)
}

/// What going through the rows finds out for the other patterns.
struct RowFacts {
    /// By row: 0 for one empty cell, up to 3 for four or more.
    gaps: [u8; 64],
    /// By row: the number of rows with holes above it.
    holed_above: [u8; 64],
    /// A bit for each column that has a hole.
    holed_columns: usize,
    /// The empty cells up to the highest block's row.
    empty_cells: usize,
}

impl RowFacts {
    /// Shows each row from the top down, and fills these facts in.
    #[inline(always)]
    fn show_rows(&mut self, state: &State, sink: &mut impl PatternSink) {
        let rows = state.playfield.stack.rows();
        let mut covered = 0;
        let mut above = 0;
        let mut holed_rows = 0;
        for y in (0..rows.len()).rev() {
            let row = usize::from(rows[y]) % 1024;
            let holes = covered & !row;
            sink.show(Family::Row, row * 3 + usize::from(holes != 0) + usize::from(holes & above != 0));
            let empty = EMPTY_CELLS[row];
            self.gaps[y % 64] = empty.saturating_sub(1).min(3);
            self.holed_above[y % 64] = holed_rows;
            self.holed_columns |= holes;
            self.empty_cells += usize::from(empty);
            holed_rows += u8::from(holes != 0);
            covered |= row;
            above = row;
        }
    }

    #[inline(always)]
    fn show_surface(&self, state: &State, sink: &mut impl PatternSink) {
        let unseen = state.playfield.unseen as usize;
        unrolled!(x in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
            let top = usize::from(state.heights[x]) % 64;
            sink.show(Family::Height, x * HEIGHTS + (top + unseen).min(HEIGHTS - 1));
            let (left, right) = neighbours(state, x);
            let sides = (left >> top & 15) << 4 | right >> top & 15;
            sink.show(Family::Nook, sides as usize * 16 + usize::from(self.gaps[top] * 4 + self.gaps[(top + 1) % 64]));
        });
        let mut steps = [0; COLUMNS - 1];
        unrolled!(x in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
            let raised = usize::from(state.heights[x + 1]) + STEPS / 2;
            steps[x] = raised.saturating_sub(state.heights[x].into()).min(STEPS - 1);
        });
        unrolled!(x in [0, 1, 2, 3, 4, 5, 6] {
            sink.show(Family::Surface, ((x * STEPS + steps[x]) * STEPS + steps[x + 1]) * STEPS + steps[x + 2]);
        });
    }

    /// Shows the highest hole of each column that has one.
    #[inline(always)]
    fn show_holes(&self, state: &State, sink: &mut impl PatternSink) {
        const RANKS: [usize; 7] = [0, 1, 1, 2, 2, 2, 3];
        let mut columns_left = self.holed_columns;
        while columns_left != 0 {
            let x = columns_left.trailing_zeros() as usize;
            columns_left &= columns_left - 1;
            let column = state.columns[x];
            let top = usize::from(state.heights[x]);
            let y = (!column & ((1 << top) - 1) | 1).ilog2() as usize;
            let rank = RANKS[usize::from(self.holed_above[y]).min(6)];
            sink.show(Family::HoleDepth, (x * 12 + (top - y - 2).min(11)) * 4 + rank);
            // Four cells of a column, from two rows under the hole upwards. The floor counts as solid.
            let near = |column: u64| ((column << 2 | 3) >> y & 15) as usize;
            let (left, right) = neighbours(state, x);
            let shape = near(left) << 6 | near(right) << 2 | near(column) & 3;
            sink.show(Family::HoleShape, shape * 3 + usize::from(self.gaps[y].min(2)));
        }
    }
}
