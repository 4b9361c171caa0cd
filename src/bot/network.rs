//! The versus judge: a small neural network over the patterns of a field, learned by `examples/tune`.

use std::sync::LazyLock;

use super::{
    Judge, Outlook, State,
    features::{PATTERNS, patterns},
};
use crate::{files::assets, position::LockOutcome};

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
        let mut sums = [0i16; UNITS];
        for &pattern in patterns(state, outlook).iter() {
            let Units(weights) = self.weights[usize::from(pattern)];
            sums = std::array::from_fn(|unit| sums[unit].saturating_add(weights[unit]));
        }
        let (good, bad) = sums.split_at(UNITS / 2);
        good.iter().zip(bad).map(|(&good, &bad)| i32::from(good.max(0) - bad.max(0))).sum::<i32>() as f32 / ONE_ROW
    }
}
