//! A level's taste: what it likes beyond what its judge thinks best.

use serde::Deserialize;

use super::{Judge, Outlook, State, Weights};
use crate::{position::LockOutcome, rules::Spin};

/// What each thing is worth to the level, in rows of attack, on top of its judge's value.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    weights: Option<Weights>,
    /// Each line that a full spin clears.
    spin: f32,
    /// Each step of a combo, for each clear.
    combo: f32,
    perfect_clear: f32,
    /// Each row of waiting garbage that is cancelled.
    cancel: f32,
}

/// A judge with a style.
pub(super) struct Styled<'a, J>(pub &'a J, pub &'a Style);

impl<J: Judge> Judge for Styled<'_, J> {
    const DISCOUNT: f32 = J::DISCOUNT;

    #[inline(always)]
    fn reward(&self, outcome: &LockOutcome) -> f32 {
        let Self(judge, style) = self;
        let clear = outcome.clear;
        judge.reward(outcome)
            + style.weights.as_ref().map_or(0.0, |weights| weights.reward(outcome))
            + style.spin * if clear.spin == Spin::Full { clear.lines as f32 } else { 0.0 }
            + style.combo * clear.combo as f32
            + style.perfect_clear * f32::from(clear.perfect)
            + style.cancel * outcome.cancelled as f32
    }

    fn worth(&self, state: &State, outlook: &Outlook) -> f32 {
        self.0.worth(state, outlook) + self.1.weights.as_ref().map_or(0.0, |weights| weights.worth(state, outlook))
    }
}
