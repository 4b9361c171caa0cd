//! A judge made of a few named measures of the field, for plain stacking and for aims other than versus.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Judge, Outlook, State};
use crate::{
    files::assets,
    position::{COLUMNS, LockOutcome, unrolled},
};

/// Above this many rows, `danger` counts.
const SAFE_HEIGHT: u32 = 10;
/// Blocks over a hole, and rows of a well, count up to this many.
const MOST_COVER: u32 = 6;
const MOST_WELL: u32 = 4;

/// What one unit of each measure is worth.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Weights {
    /// Empty cells with a block somewhere above.
    pub holes: f32,
    pub holed_rows: f32,
    /// Blocks over the highest hole of each column.
    pub cover: f32,
    /// Steps in height between columns, leaving out the lowest column.
    pub bumpiness: f32,
    /// Places where a block or a wall lies beside an empty cell, besides the two of every row.
    pub row_transitions: f32,
    pub height: f32,
    /// The square of the rows over ten.
    pub danger: f32,
    /// Rows that are full but for the lowest column.
    pub well_depth: f32,
    pub back_to_back: f32,
    /// Rows sent or cancelled.
    pub attack: f32,
    /// Clears of one to four lines.
    pub clears: [f32; 4],
}

impl Weights {
    /// Stacks flat and clean, and likes to clear four lines.
    pub fn plain() -> &'static Self {
        static PLAIN: LazyLock<Weights> = LazyLock::new(|| assets::data("bot/plain.toml"));
        &PLAIN
    }
}

impl Judge for Weights {
    #[inline(always)]
    fn reward(&self, outcome: &LockOutcome) -> f32 {
        let clear = outcome.clear.lines.checked_sub(1).map_or(0.0, |index| self.clears[index.min(3) as usize]);
        clear + self.attack * outcome.attack() as f32
    }

    fn worth(&self, state: &State, _: &Outlook) -> f32 {
        let heights = &state.heights;
        let mut well = 0;
        unrolled!(x in [1, 2, 3, 4, 5, 6, 7, 8, 9] {
            if heights[x] < heights[well] {
                well = x;
            }
        });
        let mut sums = ColumnSums::new();
        unrolled!(x in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
            sums.add(state.columns[x], heights[x].into(), x == well);
        });
        let ColumnSums { holes, holed_rows, cover, bumpiness, beside_well, .. } = sums;
        let transitions = transitions(&state.columns).saturating_sub(2 * u64::BITS);
        let height = state.playfield.height() + state.rising();
        self.holes * holes as f32
            + self.holed_rows * holed_rows.count_ones() as f32
            + self.cover * cover as f32
            + self.bumpiness * bumpiness as f32
            + self.row_transitions * transitions as f32
            + self.height * height as f32
            + self.danger * height.saturating_sub(SAFE_HEIGHT).pow(2) as f32
            + self.well_depth * (beside_well >> heights[well]).trailing_ones().min(MOST_WELL) as f32
            + self.back_to_back * f32::from(state.playfield.chain.difficult > 0)
    }
}

/// The places in all 64 rows where a block or a wall lies beside an empty cell.
#[inline(always)]
fn transitions(columns: &[u64; COLUMNS]) -> u32 {
    // The eleven words of edges are first added bit by bit, which leaves four words whose bits are to be counted.
    let edge = |x: usize| columns[x] ^ columns[x + 1];
    let (ones, twos_a) = add_bits(!columns[0], !columns[COLUMNS - 1], edge(0));
    let (ones, twos_b) = add_bits(ones, edge(1), edge(2));
    let (ones, twos_c) = add_bits(ones, edge(3), edge(4));
    let (ones, twos_d) = add_bits(ones, edge(5), edge(6));
    let (ones, twos_e) = add_bits(ones, edge(7), edge(8));
    let (twos, fours_a) = add_bits(twos_a, twos_b, twos_c);
    let (twos, fours_b) = add_bits(twos, twos_d, twos_e);
    ones.count_ones() + 2 * twos.count_ones() + 4 * (fours_a.count_ones() + fours_b.count_ones())
}

/// Adds three words in each bit by itself, and gives the sums' low bits and their carries.
#[inline(always)]
fn add_bits(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, a & b | (a ^ b) & c)
}

/// The measures of the columns so far, from the left wall on.
#[derive(Default)]
struct ColumnSums {
    holes: u32,
    /// A bit for each row that has a hole.
    holed_rows: u64,
    cover: u32,
    bumpiness: u32,
    /// A bit for each row that is full but for the well.
    beside_well: u64,
    /// The height of the last column that is not the well.
    last_height: Option<u32>,
}

impl ColumnSums {
    #[inline(always)]
    fn new() -> Self {
        Self { beside_well: u64::MAX, ..Self::default() }
    }

    #[inline(always)]
    fn add(&mut self, column: u64, height: u32, is_well: bool) {
        let holes = !column & ((1 << height) - 1);
        if holes != 0 {
            self.holes += holes.count_ones();
            self.holed_rows |= holes;
            self.cover += (height - 1 - holes.ilog2()).min(MOST_COVER);
        }
        if !is_well {
            self.beside_well &= column;
            self.bumpiness += self.last_height.unwrap_or(height).abs_diff(height);
            self.last_height = Some(height);
        }
    }
}
