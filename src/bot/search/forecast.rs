//! Spares a wide search the placements that are all but sure to fall out of its beam.
//!
//! The nodes of a beam are much alike, and a piece that is dropped on the same steps changes the value of each by much
//! the same. So once a drop has been judged on one node, its value on the others can be foretold.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::score::Score;
use crate::{
    bot::State,
    position::{COLUMNS, Spot},
};

/// The table has two to the power of this many entries.
const TABLE_BITS: u32 = 12;
/// A drop is judged if its forecast falls short of the beam by less than this many rows of attack.
const MARGIN: f32 = 0.5;
/// Steps between columns count from this many rows down to as many up.
const STEEPEST: u8 = 3;

/// A hash of a drop, the steps under it and beside it, and the combo and waiting garbage that it meets.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct DropKey(u32);

/// What the keys of all drops on one node are made from.
pub(super) struct Skyline {
    /// The step to each column from the one on its left, in four bits. The walls have none.
    steps: u64,
    combo_and_garbage: u64,
}

impl Skyline {
    #[inline]
    pub fn of(state: &State) -> Self {
        let mut steps = 0;
        for x in 1..COLUMNS {
            let step = (state.heights[x] + STEEPEST).saturating_sub(state.heights[x - 1]).min(2 * STEEPEST);
            steps |= u64::from(step) << (4 * x);
        }
        let playfield = &state.playfield;
        Self { steps, combo_and_garbage: u64::from(playfield.waiting) << 1 | u64::from(playfield.chain.clears > 0) }
    }

    #[inline(always)]
    pub fn key(&self, spot: Spot) -> DropKey {
        /// 2⁶⁴ over the golden ratio, a factor that scatters numbers evenly.
        const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;
        let width = spot.kind.footprint(spot.facing).width;
        let steps = self.steps >> (4 * spot.x) & ((16 << (4 * width)) - 1);
        let piece = (spot.kind as u64 * 4 + spot.facing as u64) * 16 + u64::from(spot.x);
        DropKey(((steps | piece << 20 | self.combo_and_garbage << 29).wrapping_mul(SCATTER) >> 32) as u32)
    }
}

impl DropKey {
    #[inline(always)]
    fn index(self) -> usize {
        (self.0 >> (u32::BITS - TABLE_BITS)) as usize
    }
}

/// What one ply of a search has seen of its placements so far.
pub(super) struct Forecast {
    /// The most that each drop has added to the value of a node.
    gains: Vec<(DropKey, f32)>,
    /// The best values so far, up to `width` of them.
    best: BinaryHeap<Reverse<Score>>,
    width: usize,
    /// The value that a placement needs to be among those.
    bar: f32,
}

impl Forecast {
    /// `width` is the number of placements that the search is expected to go on with.
    pub fn new(width: usize) -> Self {
        let gains = vec![(DropKey::default(), f32::MAX); 1 << TABLE_BITS];
        Self { gains, best: BinaryHeap::new(), width, bar: f32::MIN }
    }

    /// Whether a drop on a node of this value need not be judged.
    #[inline(always)]
    pub fn rules_out(&self, key: DropKey, node_value: f32) -> bool {
        let (known, gain) = self.gains[key.index()];
        known == key && node_value + gain + MARGIN < self.bar
    }

    /// Takes note of what a drop added to the value of a node.
    #[inline(always)]
    pub fn learn(&mut self, key: DropKey, gain: f32) {
        let (known, most) = &mut self.gains[key.index()];
        *most = if *known == key { most.max(gain) } else { gain };
        *known = key;
    }

    /// Takes note of the value of any placement, which may raise the bar.
    #[inline(always)]
    pub fn count(&mut self, value: f32) {
        if value <= self.bar {
            return;
        }
        self.best.push(Reverse(Score::of(value)));
        if self.best.len() > self.width
            && let Some(Reverse(least)) = self.best.pop()
        {
            self.bar = least.value();
        }
    }
}
