//! The patterns that matter where any piece can spin and a chain charges a surge.

use super::{Family, HEIGHTS, PIECES, PatternSink, RowFacts, piece_number};
use crate::{
    bot::{Outlook, State},
    position::COLUMNS,
};

/// Chains from this length up count as one.
pub(super) const CHAIN_LENGTHS: usize = 20;
/// Only the highest slots are shown, since the others are out of reach for now.
const SLOTS_SHOWN: usize = 3;
/// The slots that are shown with the pieces at hand too.
const SLOTS_AT_HAND: usize = 2;

/// The cells of one row that are read around a gap.
#[derive(Clone, Copy)]
struct Window {
    /// How many columns left of the gap it starts.
    left: u32,
    width: u32,
}

/// What is read around a gap of one width.
struct SlotShape {
    /// The number of its first pattern.
    first: usize,
    above: Window,
    two_above: Window,
    below: Window,
}

const fn window(left: u32, width: u32) -> Window {
    Window { left, width }
}

/// For gaps of one, two and three cells.
const SHAPES: [SlotShape; 3] = [
    SlotShape { first: 0, above: window(2, 5), two_above: window(1, 3), below: window(1, 3) },
    SlotShape { first: 2048, above: window(1, 4), two_above: window(1, 4), below: window(1, 4) },
    SlotShape { first: 6144, above: window(1, 5), two_above: window(0, 3), below: window(0, 3) },
];
pub(super) const SLOTS: usize = 8192;
/// An outline is a gap's width, the window above it, and whether anything is open under it.
pub(super) const OUTLINES: usize = SHAPES.len() * 32 * 2;

#[inline(always)]
pub(super) fn show_chain_and_garbage(state: &State, sink: &mut impl PatternSink) {
    let playfield = &state.playfield;
    let danger = (playfield.height().saturating_add(playfield.waiting) as usize).min(HEIGHTS - 1) / 4;
    let length = (playfield.chain.difficult as usize).min(CHAIN_LENGTHS - 1);
    sink.show(Family::ChainLength, length * HEIGHTS / 4 + danger);

    let rows = playfield.stack.rows();
    let garbage = (playfield.garbage_rows as usize).min(rows.len());
    sink.show(Family::Garbage, garbage.min(12) * 16 + (rows.len() - garbage).min(15));
    if let Some(&highest) = rows[..garbage].last() {
        let x = (highest.trailing_ones() as usize).min(COLUMNS - 1);
        let column = state.columns[x];
        let depth = ((column << (64 - garbage)).leading_zeros() as usize).min(garbage).clamp(1, 5) - 1;
        let cover = usize::from(state.heights[x]).saturating_sub(garbage).min(7);
        sink.show(Family::GarbageHole, (x * 5 + depth) * 8 + cover);
    }
}

/// Shows the highest rows that one piece could clear. Whether it would be stuck there, and so spin, shows in the cells
/// around the gap.
#[inline(always)]
pub(super) fn show_slots(state: &State, outlook: &Outlook, facts: &RowFacts, sink: &mut impl PatternSink) {
    let stack = &state.playfield.stack;
    let mut rows_left = facts.slotted_rows;
    for index in 0..SLOTS_SHOWN {
        let Some(y) = rows_left.checked_ilog2() else { return };
        rows_left ^= 1 << y;
        let y = y as usize;
        let x = stack.row(y).trailing_ones();
        let width = facts.gap(y).min(SHAPES.len() - 1);
        let shape = &SHAPES[width];
        let above = shape.above.read(stack.row(y + 1), x);
        let two_above = shape.two_above.read(stack.row(y + 2), x);
        let below = shape.below.read(if y > 0 { stack.row(y - 1) } else { u16::MAX }, x);
        sink.show(
            Family::Slot,
            shape.first + ((above << shape.two_above.width | two_above) << shape.below.width | below),
        );
        if index < SLOTS_AT_HAND {
            let is_open_below = below != (1 << shape.below.width) - 1;
            let outline = (width * 32 + above) * 2 + usize::from(is_open_below);
            sink.show(Family::SlotAndPiece, outline * 2 * PIECES + piece_number(state.spare));
            sink.show(Family::SlotAndPiece, (outline * 2 + 1) * PIECES + piece_number(outlook.next));
        }
    }
}

impl Window {
    /// The cells of `row` around a gap that starts in column `x`. The walls are solid.
    #[inline(always)]
    fn read(self, row: u16, x: u32) -> usize {
        let walled = (usize::from(row) | usize::MAX << COLUMNS) << 2 | 3;
        walled >> (x + 2 - self.left) & ((1 << self.width) - 1)
    }
}
