//! Finds perfect clears: first every way to tile the empty cells, then an order in which the pieces can be played.

mod layout;
mod presses;
mod supply;
mod tiling;

use std::ops::ControlFlow;

pub use layout::{Layout, Tile};
pub use presses::{keys_for_line, keys_to};
pub use supply::Supply;

use crate::position::{COLUMNS, Moveset, Spot, Stack};

/// The most rows that a perfect clear may have.
pub const PERFECT_CLEAR_ROWS: i32 = 4;
/// The pieces that fill those rows.
pub const PERFECT_CLEAR_PIECES: usize = 10;

/// The search for the perfect clears of a position.
#[derive(Clone, Copy)]
pub struct PerfectClears {
    pub stack: Stack,
    pub supply: Supply,
    pub moveset: Moveset,
    pub most_pieces: usize,
}

impl PerfectClears {
    /// With SRS quarter turns, and as many pieces as it takes.
    pub fn new(stack: Stack, supply: Supply) -> Self {
        Self { stack, supply, moveset: Moveset::default(), most_pieces: PERFECT_CLEAR_PIECES }
    }

    /// Gives `visit` each solution, shortest first, with one order that plays it. Orders that put the same pieces on
    /// the same cells are one solution.
    pub fn for_each(&self, mut visit: impl FnMut(Layout, Vec<Spot>) -> ControlFlow<()>) {
        let blocks = self.stack.block_count();
        let _ = (self.stack.height().max(1)..=PERFECT_CLEAR_ROWS).try_for_each(|rows| {
            let empty = rows as usize * COLUMNS - blocks;
            if !empty.is_multiple_of(4) || !(1..=self.most_pieces.min(self.supply.count())).contains(&(empty / 4)) {
                return ControlFlow::Continue(());
            }
            tiling::for_each(&self.stack, rows, self.supply.within_reach(empty / 4), &mut |tiles| {
                let layout = Layout::new(self.stack, tiles);
                layout.order(self.supply, self.moveset).map_or(ControlFlow::Continue(()), |line| visit(layout, line))
            })
        });
    }

    pub fn first(&self) -> Option<Vec<Spot>> {
        let mut first = None;
        self.for_each(|_, line| {
            first = Some(line);
            ControlFlow::Break(())
        });
        first
    }

    pub fn all(&self) -> Vec<(Layout, Vec<Spot>)> {
        let mut all = Vec::new();
        self.for_each(|layout, line| {
            all.push((layout, line));
            ControlFlow::Continue(())
        });
        all
    }
}
