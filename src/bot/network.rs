//! The versus judge: a small neural network over the patterns of a field, learned by `examples/tune`.

use std::sync::LazyLock;

use wide::i16x8;

use super::{
    Judge, Outlook, State,
    features::{PATTERNS, PatternSink, show_patterns},
};
use crate::{
    files::assets,
    position::{LockOutcome, unrolled},
};

/// Each pattern adds to every unit. The positive part of the first half counts for a state, and of the rest against.
pub const UNITS: usize = 32;
/// The weight that stands for one row of attack.
pub const ONE_ROW: f32 = 1024.0;
/// Taken from every reward, so that an ordinary field is worth about nothing.
const USUAL_ATTACK: f32 = 0.7;

/// What one pattern adds, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Units(pub [i16; UNITS]);

/// The weights of the network, by pattern.
#[derive(Clone)]
pub struct Network {
    pub weights: Box<[Units; PATTERNS]>,
}

impl Network {
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Network> = LazyLock::new(|| {
            assets::bytes("bot/versus.bin").and_then(Network::from_bytes).expect("a test reads the built-in weights")
        });
        &BUILT_IN
    }

    /// Little-endian 16-bit weights, pattern by pattern. None if their number is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (patterns, []) = bytes.as_chunks::<{ UNITS * 2 }>() else { return None };
        let units =
            |bytes: &[u8; UNITS * 2]| Units(std::array::from_fn(|i| i16::from_le_bytes(bytes.as_chunks().0[i])));
        Some(Self { weights: patterns.iter().map(units).collect::<Vec<_>>().try_into().ok()? })
    }

    #[cfg(feature = "internals")]
    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights.iter().flat_map(|units| units.0).flat_map(i16::to_le_bytes).collect()
    }
}

impl Judge for Network {
    const DISCOUNT: f32 = 0.97;

    /// Cancelling earns nothing by itself: it is worth what the field is spared.
    fn reward(&self, outcome: &LockOutcome) -> f32 {
        outcome.sent as f32 - USUAL_ATTACK
    }

    fn worth(&self, state: &State, outlook: &Outlook) -> f32 {
        let mut sums = UnitSums { weights: &self.weights, sums: [i16x8::ZERO; _] };
        show_patterns(state, outlook, &mut sums);
        let [good, more_good, bad, more_bad] = sums.sums;
        (net_sum(good, bad) + net_sum(more_good, more_bad)) as f32 / ONE_ROW
    }
}

/// The positive parts of eight units, less those of eight others.
#[inline(always)]
fn net_sum(good: i16x8, bad: i16x8) -> i32 {
    (good.max(i16x8::ZERO) - bad.max(i16x8::ZERO)).dot(i16x8::ONE).reduce_add()
}

/// What the patterns so far have added to each unit, eight units to a vector.
struct UnitSums<'a> {
    weights: &'a [Units; PATTERNS],
    sums: [i16x8; UNITS / 8],
}

impl PatternSink for UnitSums<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take(&mut self, pattern: usize) {
        let (weights, _) = self.weights[pattern].0.as_chunks::<8>();
        unrolled!(part in [0, 1, 2, 3] {
            self.sums[part] = self.sums[part].saturating_add(i16x8::new(weights[part]));
        });
    }
}
