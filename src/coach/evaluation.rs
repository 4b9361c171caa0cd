//! What the search values under each aim.

use std::{collections::BTreeMap, sync::LazyLock};

use super::{Aim, aim::POINTS_A_ROW};
use crate::{
    bot::{self, Budget, Choice, Judge, Network, Outlook, State, Weights},
    files::assets,
    position::{LockOutcome, Position, Spot},
    rules::{AttackFormula, AttackScheme, Scoring},
};

/// The network values a cancelled row only by what the field is spared. A person, who digs less well, gains more.
const CANCELLED_ROW: f32 = 0.5;
/// The share of a charged surge that is counted before it has been sent.
const CHARGED_ROW: f32 = 0.8;
/// The search plays for the end of the game once no more lines than this are left.
const GOAL_IN_SIGHT: u32 = 8;

static WEIGHTS: LazyLock<BTreeMap<Aim, Weights>> = LazyLock::new(|| assets::data("coach/aims.toml"));

pub(super) enum Evaluation {
    Network(ByNetwork),
    Weights(ByWeights),
}

/// The bot's network says what a field promises, and the game's own rules what a clear earns.
pub(super) struct ByNetwork {
    network: &'static Network,
    aim: Aim,
    formula: Option<AttackFormula>,
}

pub(super) struct ByWeights {
    weights: &'static Weights,
    lines_left: Option<u32>,
}

impl Evaluation {
    pub fn new(aim: Aim, position: &Position, lines_left: u32) -> Self {
        if aim.rewards_spins() {
            let formula = match position.rules.attack.scheme {
                AttackScheme::Formula(formula) => Some(formula),
                AttackScheme::Table(_) => None,
            };
            Self::Network(ByNetwork { network: Network::built_in(), aim, formula })
        } else {
            let lines_left = Some(lines_left).filter(|&left| left <= GOAL_IN_SIGHT);
            Self::Weights(ByWeights { weights: &WEIGHTS[&aim], lines_left })
        }
    }

    /// Every placement, best first.
    pub fn rank(&self, position: &Position, budget: Budget) -> Vec<Choice> {
        match self {
            Self::Network(judge) => bot::search(position, judge, budget),
            Self::Weights(judge) => bot::search(position, judge, budget),
        }
    }

    /// The best line that starts with this placement.
    pub fn follow(&self, position: &Position, spot: Spot, budget: Budget) -> Choice {
        match self {
            Self::Network(judge) => bot::value_of(position, judge, spot, budget),
            Self::Weights(judge) => bot::value_of(position, judge, spot, budget),
        }
    }

    pub fn reward(&self, outcome: &LockOutcome) -> f32 {
        match self {
            Self::Network(judge) => judge.reward(outcome),
            Self::Weights(judge) => judge.reward(outcome),
        }
    }

    pub fn discount(&self) -> f32 {
        match self {
            Self::Network(_) => ByNetwork::DISCOUNT,
            Self::Weights(_) => ByWeights::DISCOUNT,
        }
    }
}

impl Judge for ByNetwork {
    const DISCOUNT: f32 = Network::DISCOUNT;

    fn reward(&self, outcome: &LockOutcome) -> f32 {
        let earned = match self.aim {
            Aim::Points => Scoring::Modern.points(&outcome.clear, 1, 1) as f32 / POINTS_A_ROW,
            _ => outcome.sent as f32 + CANCELLED_ROW * outcome.cancelled as f32,
        };
        earned + self.network.reward(&LockOutcome { sent: 0, ..*outcome })
    }

    fn worth(&self, state: &State, outlook: &Outlook) -> f32 {
        let surge =
            self.formula.filter(|_| self.aim == Aim::Attack).map_or(0, |formula| formula.surge(state.playfield.chain));
        self.network.worth(state, outlook) + CHARGED_ROW * surge as f32
    }
}

impl Judge for ByWeights {
    /// With the goal in sight, each piece costs one until the goal is reached.
    fn reward(&self, outcome: &LockOutcome) -> f32 {
        match self.lines_left {
            None => self.weights.reward(outcome),
            Some(left) if outcome.lines_before < left => -1.0,
            Some(_) => 0.0,
        }
    }

    fn worth(&self, state: &State, outlook: &Outlook) -> f32 {
        let Some(left) = self.lines_left else { return self.weights.worth(state, outlook) };
        let needed_rows = (1_u64 << left.saturating_sub(state.playfield.lines)) - 1;
        let empty: u32 = state.columns.iter().map(|column| (needed_rows & !column).count_ones()).sum();
        if empty == 0 {
            return 0.0;
        }
        // Cells that are covered above the last rows will never be missed, so they count as filled.
        let filled = |column: u64| column | u64::MAX.unbounded_shr(column.leading_zeros()) & !needed_rows;
        self.weights.worth(&State { columns: state.columns.map(filled), ..*state }, outlook) - empty as f32 / 4.0
    }
}
