//! What a mode asks of the player, and so the unit in which a loss is told.

use crate::rules::{Measure, Rules, keywords};

/// The points that count as much as a row of attack. A T-spin double has 1,200 and four rows.
pub(super) const POINTS_A_ROW: f32 = 300.0;

keywords! {
    /// What a mode asks of the player.
    pub enum Aim {
        /// Losses are rows of attack.
        Attack = "attack",
        /// Losses are points, before the level multiplies them.
        Points = "points",
        /// Losses are pieces wasted on the way to a number of lines.
        Lines = "lines",
        /// Losses are pieces wasted on the way through the garbage.
        Dig = "dig",
    }
}

impl Aim {
    pub fn of(rules: &Rules) -> Self {
        match rules.ranked_by {
            _ if rules.garbage.showing.get() > 0 => Self::Dig,
            Measure::Score if rules.scoring.has_spins() => Self::Points,
            Measure::Nothing if rules.scoring.has_spins() => Self::Attack,
            _ => Self::Lines,
        }
    }

    /// Whether spins, back-to-back and combos serve the aim.
    pub fn rewards_spins(self) -> bool {
        matches!(self, Self::Attack | Self::Points)
    }

    /// A loss on the search's own scale, in this aim's unit.
    pub fn in_unit(self, loss: f32) -> f32 {
        if self == Self::Points { loss * POINTS_A_ROW } else { loss }
    }

    /// The smallest loss that is a mistake, on the search's own scale.
    pub fn mistake_loss(self) -> f32 {
        match self {
            Self::Attack | Self::Points => 2.5,
            Self::Lines => 2.0,
            Self::Dig => 1.5,
        }
    }

    /// The loss that takes a placement's marks down to 1/e. Tidy stacks differ by taste, which must cost little.
    pub(super) fn marking_scale(self) -> f32 {
        if self.rewards_spins() { 2.0 } else { 3.0 }
    }

    pub fn blunder_loss(self) -> f32 {
        self.mistake_loss() + 3.0
    }
}
