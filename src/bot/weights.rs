//! A judge made of a few named measures of the field, for plain stacking and for aims other than versus.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Judge, Outlook, State};
use crate::{files::assets, position::LockOutcome};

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
    fn reward(&self, outcome: &LockOutcome) -> f32 {
        let clear = outcome.clear.lines.checked_sub(1).map_or(0.0, |index| self.clears[index.min(3) as usize]);
        clear + self.attack * outcome.attack() as f32
    }

    fn worth(&self, state: &State, _: &Outlook) -> f32 {
        let columns = &state.columns;
        let heights = columns.map(|column| u64::BITS - column.leading_zeros());
        let well = (0..heights.len()).min_by_key(|&x| heights[x]).unwrap_or(0);
        let (mut holes, mut holed_rows, mut cover, mut bumpiness, mut transitions) = (0, 0, 0, 0, 0);
        let (mut beside_well, mut left, mut left_height) = (u64::MAX, u64::MAX, None);
        for (x, (&column, &height)) in columns.iter().zip(&heights).enumerate() {
            let empty = !column & ((1 << height) - 1);
            if empty != 0 {
                holes += empty.count_ones();
                holed_rows |= empty;
                cover += (height - 1 - empty.ilog2()).min(MOST_COVER);
            }
            if x != well {
                beside_well &= column;
                bumpiness += left_height.replace(height).map_or(0, |left: u32| left.abs_diff(height));
            }
            transitions += (std::mem::replace(&mut left, column) ^ column).count_ones();
        }
        let transitions = (transitions + left.count_zeros()).saturating_sub(2 * u64::BITS);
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
