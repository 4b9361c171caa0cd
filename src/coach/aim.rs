//! What a mode asks of the player, and so what the bot's search looks for.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use crate::{
    bot::{self, Budget, Choice, Network, Position, Spot, Weights},
    files::assets,
    rules::{Measure, Rules},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    /// Points or attack, which come from the same clears. The bot's own network judges it.
    Score,
    /// Lines of any kind.
    Lines,
    Dig,
}

static WEIGHTS: LazyLock<BTreeMap<Aim, Weights>> = LazyLock::new(|| assets::data("coach/aims.toml"));

impl Aim {
    pub fn of(rules: &Rules) -> Self {
        match rules.ranked_by {
            _ if rules.garbage.showing.get() > 0 => Self::Dig,
            Measure::Time | Measure::Lines => Self::Lines,
            Measure::Score | Measure::Nothing if rules.scoring.has_spins() => Self::Score,
            Measure::Score | Measure::Nothing => Self::Lines,
        }
    }

    /// Every placement, best first.
    pub fn rank(self, position: &Position, nodes: u32) -> Vec<Choice> {
        match self {
            Self::Score => bot::search(position, Network::built_in(), Budget::nodes(nodes)),
            Self::Lines | Self::Dig => bot::search(position, &WEIGHTS[&self], Budget::nodes(nodes)),
        }
    }

    pub(super) fn follow(self, position: &Position, spot: Spot, nodes: u32) -> Choice {
        match self {
            Self::Score => bot::value_of(position, Network::built_in(), spot, Budget::nodes(nodes)),
            Self::Lines | Self::Dig => bot::value_of(position, &WEIGHTS[&self], spot, Budget::nodes(nodes)),
        }
    }
}
