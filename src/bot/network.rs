//! The judge of the higher levels: a small neural network over the patterns of a field, learned by `examples/tune`.

use std::sync::LazyLock;

use wide::i16x16;

use super::{
    Judge, Outlook, State,
    features::{PatternSink, show_patterns},
};
use crate::{
    files::assets,
    position::{LockOutcome, LockRules},
};

/// Each pattern adds to every unit. The positive part of the first half counts for a state, and of the rest against.
pub const UNITS: usize = 32;
/// The weight that stands for one row of attack.
pub const ONE_ROW: f32 = 1024.0;
/// Taken from every reward, so that an ordinary field is worth about nothing.
const USUAL_ATTACK: f32 = 0.7;
/// The share of a surge that counts as earned while it charges. Were it none, the discount would have the bot break
/// every chain early. Were it all, nothing would ever make it send one.
const EARNED_BY_CHARGING: f32 = 0.7;

/// The kind of rules that a network has learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Training {
    /// Only the T spins, or a chain charges nothing.
    Versus,
    /// Every piece spins, and a chain charges a surge.
    League,
}

impl Training {
    pub fn for_rules(rules: &LockRules) -> Self {
        if rules.has_surges() && rules.attack.all_spins && rules.has_spins { Self::League } else { Self::Versus }
    }
}

/// A number for each unit, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Units {
    good: i16x16,
    bad: i16x16,
}

/// The weights of a network, by pattern.
#[derive(Clone)]
pub struct Network {
    training: Training,
    weights: Box<[Units]>,
}

impl Network {
    /// The built-in network that has learned rules like these.
    pub fn for_rules(rules: &LockRules) -> &'static Self {
        static LEAGUE: LazyLock<Network> = LazyLock::new(|| Network::from_asset("bot/league.bin"));
        match Training::for_rules(rules) {
            Training::Versus => Self::versus(),
            Training::League => &LEAGUE,
        }
    }

    /// The built-in network that has learned the rules of `versus`.
    pub fn versus() -> &'static Self {
        static VERSUS: LazyLock<Network> = LazyLock::new(|| Network::from_asset("bot/versus.bin"));
        &VERSUS
    }

    fn from_asset(path: &str) -> Self {
        assets::bytes(path).and_then(Self::from_bytes).expect("a test reads the built-in weights")
    }

    /// Little-endian 16-bit weights, pattern by pattern. Their number tells the training. None if it fits neither.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let fits = |training: &Training| training.pattern_count() * UNITS * 2 == bytes.len();
        let training = [Training::Versus, Training::League].into_iter().find(fits)?;
        let half = |bytes: &[u8]| i16x16::new(std::array::from_fn(|i| i16::from_le_bytes(bytes.as_chunks().0[i])));
        let units = |bytes: &[u8]| Units { good: half(&bytes[..UNITS]), bad: half(&bytes[UNITS..]) };
        Some(Self { training, weights: bytes.chunks(UNITS * 2).map(units).collect() })
    }

    pub fn training(&self) -> Training {
        self.training
    }
}

impl Judge for Network {
    const DISCOUNT: f32 = 0.97;

    /// Cancelling earns nothing by itself: it is worth what the field is spared.
    #[inline(always)]
    fn reward(&self, outcome: &LockOutcome) -> f32 {
        let sent = outcome.sent as f32 - USUAL_ATTACK;
        match self.training {
            Training::Versus => sent,
            Training::League => sent + EARNED_BY_CHARGING * (outcome.charged as f32 - outcome.surge as f32),
        }
    }

    #[inline(never)]
    fn worth(&self, state: &State, outlook: &Outlook) -> f32 {
        // With the length known here, most patterns need no check of their bounds.
        let weights = &self.weights[..];
        assert!(weights.len() >= Training::Versus.pattern_count());
        let mut sums = UnitSums { weights, sums: Units { good: i16x16::ZERO, bad: i16x16::ZERO } };
        show_patterns(state, outlook, self.training, &mut sums);
        let Units { good, bad } = sums.sums;
        (good.max(i16x16::ZERO) - bad.max(i16x16::ZERO)).dot(i16x16::ONE).reduce_add() as f32 / ONE_ROW
    }
}

/// What the patterns so far have added to each unit.
struct UnitSums<'a> {
    weights: &'a [Units],
    sums: Units,
}

impl PatternSink for UnitSums<'_> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn take(&mut self, pattern: usize) {
        let Units { good, bad } = self.weights[pattern];
        self.sums = Units { good: self.sums.good.saturating_add(good), bad: self.sums.bad.saturating_add(bad) };
    }
}
