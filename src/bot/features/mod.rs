//! Describes a state as the few dozen patterns that it shows, out of many thousands.
//!
//! The numbers of the patterns are worked out eight rows or columns to a vector.

mod columns;
mod rows;
mod surges;

use self::rows::RowFacts;
use super::{Outlook, State, Training, Wait};
use crate::position::{COLUMNS, Kind};

/// Heights from here up count as one.
const HEIGHTS: usize = 24;
/// Steps between columns count from three down to three up.
const STEPS: usize = 7;
const PIECES: usize = Kind::ALL.len() + 1;
const WAITS: usize = 18;

/// A kind of pattern. Only the league's network sees those from `ChainLength` on.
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
    /// The length of the back-to-back chain, and how near the field is to the top.
    ChainLength,
    /// The rows of garbage, and the rows above them.
    Garbage,
    /// The hole of the highest garbage row: its column, its depth and the blocks over it.
    GarbageHole,
    /// What lies over and under the one gap of a row that a single piece could clear.
    Slot,
    /// The outline of that slot, with the spare piece or with the next.
    SlotAndPiece,
}

/// The number of patterns in each family.
const SIZES: [usize; 19] = [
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
    surges::CHAIN_LENGTHS * HEIGHTS / 4,
    13 * 16,
    COLUMNS * 5 * 8,
    surges::SLOTS,
    surges::OUTLINES * 2 * PIECES,
];

const STARTS: [usize; SIZES.len() + 1] = {
    let (mut starts, mut family) = ([0; SIZES.len() + 1], 0);
    while family < SIZES.len() {
        starts[family + 1] = starts[family] + SIZES[family];
        family += 1;
    }
    starts
};

impl Training {
    /// The number of patterns that a network has weights for. Those of versus are the first of the league's.
    pub const fn pattern_count(self) -> usize {
        match self {
            Self::Versus => STARTS[Family::ChainLength as usize],
            Self::League => STARTS[SIZES.len()],
        }
    }
}

/// Takes the patterns that a state shows, one after another.
pub(super) trait PatternSink {
    /// Takes a pattern by its number among all.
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
pub fn patterns(state: &State, outlook: &Outlook, training: Training) -> Vec<u16> {
    struct Numbers(Vec<u16>);

    impl PatternSink for Numbers {
        fn take(&mut self, pattern: usize) {
            self.0.push(pattern as u16);
        }
    }

    let mut numbers = Numbers(Vec::with_capacity(128));
    show_patterns(state, outlook, training, &mut numbers);
    numbers.0
}

/// Gives `sink` every pattern of a state. The network's sums saturate, so the order is part of its values.
#[inline(always)]
pub(super) fn show_patterns(state: &State, outlook: &Outlook, training: Training, sink: &mut impl PatternSink) {
    let mut rows = RowFacts::new();
    rows.show_rows(&state.playfield.stack, sink);
    columns::show_tops(state, &rows, sink);
    columns::show_steps(state, sink);
    columns::show_holes(state, &rows, sink);

    let playfield = &state.playfield;
    let height = playfield.stack.rows().len();
    let unseen = playfield.unseen as usize;
    let is_low = height < 7 && unseen == 0;
    sink.show(Family::Low, if is_low { height * 32 + (height * COLUMNS - rows.low_blocks()) / 2 } else { 7 * 32 });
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

    if training == Training::League {
        surges::show_chain_and_garbage(state, sink);
        surges::show_slots(state, outlook, &rows, sink);
    }
}

#[inline(always)]
fn piece_number(kind: Option<Kind>) -> usize {
    match kind {
        Some(kind) => kind as usize,
        None => PIECES - 1,
    }
}

#[inline(always)]
fn wait_number(wait: Wait) -> usize {
    match wait {
        Wait::Exactly(pieces) => usize::from(pieces).min(5),
        Wait::About(pieces) => (6 + usize::from(pieces)).min(WAITS - 1),
    }
}
