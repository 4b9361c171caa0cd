//! What the search values under each aim.

use std::{collections::BTreeMap, sync::LazyLock};

use super::{Aim, Situation, aim::POINTS_A_ROW};
use crate::{
    bot::{self, Budget, Choice, Judge, Network, Outlook, State, Training, Weights},
    files::assets,
    position::{LockOutcome, Position, Spot},
    rules::{AttackFormula, Scoring},
};

/// The network values a cancelled row only by what the field is spared. A person, who digs less well, gains more.
const CANCELLED_ROW: f32 = 0.5;
/// The share of a charged surge that is counted before it has been sent.
const CHARGED_ROW: f32 = 0.8;
/// The search plays for the end of the game once no more lines than this are left.
const GOAL_IN_SIGHT: u32 = 8;
/// The pieces that fill a line, and so the pieces that are wasted on one which is never cleared.
const PIECES_A_LINE: f32 = 2.5;

static WEIGHTS: LazyLock<BTreeMap<Aim, Weights>> = LazyLock::new(|| assets::data("coach/aims.toml"));

/// The searches of one situation, by the judge of its aim and as far as its game goes on.
pub(super) struct Evaluation {
    judge: AimJudge,
    pieces_left: u32,
}

enum AimJudge {
    Network(ByNetwork),
    Weights(ByWeights),
}

/// The bot's network says what a field promises, and the game's own rules what a clear earns.
struct ByNetwork {
    network: &'static Network,
    aim: Aim,
    /// The formula of a surge that the network knows nothing of.
    formula: Option<AttackFormula>,
    /// Nothing is earned after this many lines, since the game has reached its goal.
    lines_left: u32,
}

/// Named measures say how tidy a field is.
struct ByWeights {
    weights: &'static Weights,
    aim: Aim,
    /// The lines that are left to the goal, once that is in sight.
    lines_left: Option<u32>,
    /// What a line earns as the time runs out. Until then, one that is not cleared now is cleared later.
    last_minute_line: f32,
}

impl Evaluation {
    pub fn of(situation: &Situation) -> Self {
        let Situation { lines_left, pieces_left, .. } = *situation;
        let aim = situation.aim();
        let judge = if aim.rewards_spins() {
            let rules = &situation.position.rules;
            // The league's network has learned what a surge earns, which is attack and not points.
            let network = if aim == Aim::Attack { Network::for_rules(rules) } else { Network::versus() };
            let has_unlearned_surge = aim == Aim::Attack && network.training() == Training::Versus;
            let formula = rules.attack.formula().copied().filter(|_| has_unlearned_surge);
            AimJudge::Network(ByNetwork { network, aim, formula, lines_left })
        } else {
            AimJudge::Weights(ByWeights {
                weights: &WEIGHTS[&aim],
                aim,
                lines_left: (lines_left <= GOAL_IN_SIGHT).then_some(lines_left),
                last_minute_line: PIECES_A_LINE * (1.0 - situation.future_share()),
            })
        };
        Self { judge, pieces_left }
    }

    /// Every placement, best first.
    pub fn rank(&self, position: &Position, budget: Budget) -> Vec<Choice> {
        let budget = Budget { pieces_left: self.pieces_left, ..budget };
        match &self.judge {
            AimJudge::Network(judge) => bot::search(position, judge, budget),
            AimJudge::Weights(judge) => bot::search(position, judge, budget),
        }
    }

    /// The best line that starts with this placement.
    pub fn follow(&self, position: &Position, spot: Spot, budget: Budget) -> Choice {
        let budget = Budget { pieces_left: self.pieces_left, ..budget };
        match &self.judge {
            AimJudge::Network(judge) => bot::value_of(position, judge, spot, budget),
            AimJudge::Weights(judge) => bot::value_of(position, judge, spot, budget),
        }
    }

    /// What a lock earns at once.
    pub fn reward(&self, outcome: &LockOutcome) -> f32 {
        match &self.judge {
            AimJudge::Network(judge) => judge.reward(outcome),
            AimJudge::Weights(judge) => judge.reward(outcome),
        }
    }

    /// What a reward is multiplied by for each piece that comes before it.
    pub fn discount(&self) -> f32 {
        match self.judge {
            AimJudge::Network(_) => ByNetwork::DISCOUNT,
            AimJudge::Weights(_) => ByWeights::DISCOUNT,
        }
    }
}

impl Judge for ByNetwork {
    const DISCOUNT: f32 = Network::DISCOUNT;

    fn reward(&self, outcome: &LockOutcome) -> f32 {
        let earned = match self.aim {
            _ if outcome.lines_before >= self.lines_left => 0.0,
            Aim::Points => Scoring::Modern.points(&outcome.clear, 1, 1) as f32 / POINTS_A_ROW,
            _ => outcome.sent as f32 + CANCELLED_ROW * outcome.cancelled as f32,
        };
        earned + self.network.reward(&LockOutcome { sent: 0, ..*outcome })
    }

    fn worth(&self, state: &State, outlook: &Outlook) -> f32 {
        if state.playfield.lines >= self.lines_left {
            return 0.0;
        }
        let surge = self.formula.map_or(0, |formula| formula.surge(state.playfield.chain));
        self.network.worth(state, outlook) + CHARGED_ROW * surge as f32
    }
}

impl Judge for ByWeights {
    /// With the goal in sight, each piece costs one until the goal is reached.
    fn reward(&self, outcome: &LockOutcome) -> f32 {
        let lines = if self.aim == Aim::Dig { outcome.garbage_lines } else { outcome.clear.lines };
        match self.lines_left {
            None => self.weights.reward(outcome) + self.last_minute_line * lines as f32,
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
