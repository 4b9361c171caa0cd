//! How much worse a placement leaves the player than the best that they could do.
//!
//! The best line uses only what the player could see. The placement is credited with the better of the search's own
//! line after it and the player's real next placements, so that a set-up which pays beyond the previews loses
//! nothing. A set-up that was never finished is played on by the search. What came later can thus excuse a
//! placement, and never count against it.

use std::iter;

use super::{Analysis, gap::Gap};
use crate::{
    bot::{Budget, Choice},
    position::{Kinds, LockOutcome, Position},
    rules::Spin,
};

/// The most placements of the player's own that are followed, the judged one included: two bags.
pub const HINDSIGHT: usize = 14;
/// A gap that the player has filled or uncovered this many pieces later was no risk to them.
const MENDING_PIECES: usize = 3;
/// What a set-up that worked is credited with. The line that it is compared with still needs exact play.
const SURE_THING: f32 = 1.5;
/// A person judges by the next few pieces. What only a longer line shows adds at most this much to a loss.
const MOST_HIDDEN_LOSS: f32 = 1.5;
/// Losing the game counts as this much.
const MOST_LOSS: f32 = 12.0;
const BIG_ATTACK: u32 = 4;
/// What a sound set-up that was never finished costs, at least. Nobody knows that it would have been.
const UNFINISHED_LOSS: f32 = 1.5;
/// The nodes of the search that plays on where garbage has cut a plan short.
const PLAYING_ON_NODES: u32 = 40_000;

pub(super) fn is_spin_clear(outcome: &LockOutcome) -> bool {
    outcome.clear.spin == Spin::Full && outcome.clear.lines > 0
}

/// Whether a lock is worth a plan. Any other line would excuse an error by the luck of the pieces that came later.
fn pays_off(outcome: &LockOutcome) -> bool {
    outcome.clear.perfect || is_spin_clear(outcome) || outcome.clear.lines >= 4 || outcome.attack() >= BIG_ATTACK
}

/// What the player's next placements show about the judged one.
struct Hindsight<'a> {
    /// The value of the best line of their own that paid off.
    best_plan: f32,
    /// The value of the best line that the search saw on the way, of those that spin into the gap.
    best_unfinished_plan: f32,
    is_mended: bool,
    /// The last placement before the first attack that the player could not have known of.
    cut_short_at: Option<PlanSoFar<'a>>,
}

/// The player's own line, from the judged placement up to a later one.
#[derive(Clone)]
struct PlanSoFar<'a> {
    next: &'a Analysis,
    gap: Gap,
    /// The rewards of the placements before `next`.
    earned: f32,
    /// What a reward of `next` is multiplied by.
    discount: f32,
}

impl PlanSoFar<'_> {
    /// The value of the whole line, if the rest of it from `next` on has this value.
    fn value_with(&self, rest: f32) -> f32 {
        self.earned + self.discount * rest
    }

    /// The value of the whole line if the search's `rest` of it spins into the gap.
    fn value_if_spun(&self, rest: &Choice) -> Option<f32> {
        let is_spun = self.gap.is_spun_into(&self.next.situation.position, &rest.line);
        is_spun.then(|| self.value_with(rest.value) + SURE_THING)
    }

    /// Has the search play on with the pieces that really came, and without the garbage. Gives the value of the whole
    /// line, if that shows a set-up: a spin into the gap, or a clear that takes longer to build than the previews show.
    fn played_on(&self) -> Option<f32> {
        let Analysis { situation, played, unseen_pieces, .. } = self.next;
        let queue = [&situation.position.queue[..], unseen_pieces].concat();
        let position = Position { queue, bag: Kinds::ALL, ..situation.position.clone() };
        let rest = situation.evaluation().follow(&position, played.choice.spot, Budget::nodes(PLAYING_ON_NODES));
        let mut playfield = position.playfield;
        let mut outcomes = rest.line.iter().map(|&spot| playfield.lock(spot, &position.rules));
        let is_long_plan = outcomes.any(|lock| lock.clear.perfect || (is_spin_clear(&lock) && lock.clear.lines >= 3));
        self.value_if_spun(&rest).or(is_long_plan.then(|| self.value_with(rest.value)))
    }
}

impl Analysis {
    /// The loss of this placement. `later` holds the analyses of the placements that followed, in order.
    pub(super) fn loss(&self, later: &[Self]) -> f32 {
        let hindsight = self.hindsight(later);
        let risk = if hindsight.is_mended { 0.0 } else { self.played.risk };
        let mut loss = self.best.value() - hindsight.best_plan.max(self.played.choice.value - risk);
        let plain_loss = self.best_at_a_glance - (self.played.at_a_glance - risk);
        let most = if self.played.is_lost() { MOST_LOSS } else { plain_loss.max(0.0) + MOST_HIDDEN_LOSS };
        loss = loss.min(most).clamp(0.0, MOST_LOSS);

        if loss > UNFINISHED_LOSS && self.situation.aim().rewards_spins() {
            let played_on = hindsight.cut_short_at.and_then(|plan| plan.played_on()).unwrap_or(f32::MIN);
            let unfinished = hindsight.best_unfinished_plan.max(played_on);
            loss = (self.best.value() - unfinished).clamp(UNFINISHED_LOSS, loss);
        }
        match &self.before_late_garbage {
            Some(as_seen) => loss.min(as_seen.loss(later)),
            None => loss,
        }
    }

    fn hindsight<'a>(&'a self, later: &'a [Self]) -> Hindsight<'a> {
        let evaluation = self.situation.evaluation();
        let rewards_spins = self.situation.aim().rewards_spins();
        let gap = Gap::left_by(&self.situation.position.stack, self.played.choice.spot);
        let mut plan = PlanSoFar { next: self, gap, earned: 0.0, discount: 1.0 };
        let mut risk = self.played.risk;
        let mut found =
            Hindsight { best_plan: f32::MIN, best_unfinished_plan: f32::MIN, is_mended: false, cut_short_at: None };
        for (index, step) in iter::once(self).chain(later).take(HINDSIGHT).enumerate() {
            plan.next = step;
            for candidate in [&step.played, &step.best] {
                // The coach's other move in the judged position does not leave the gap.
                let is_on_the_way = index > 0 || candidate.choice.spot == self.played.choice.spot;
                if is_on_the_way && let Some(value) = plan.value_if_spun(&candidate.choice) {
                    found.best_unfinished_plan = found.best_unfinished_plan.max(value);
                }
            }

            let Choice { spot, value: expected, .. } = step.played.choice;
            let (after, outcome) = step.situation.after(spot);
            let reward = evaluation.reward(&outcome);
            let next = later.get(index);
            // A game's last placement has no position after it, and the search's line from it stands in.
            let from_here = next.map_or(expected, |next| reward + evaluation.discount() * next.highest_value);
            let next_position = next.map(|next| &next.situation.position);
            let risen = next_position.map_or(0, |position| position.garbage_rows.saturating_sub(after.garbage_rows));
            if next_position.is_some_and(|position| position.waiting + risen > after.waiting + after.unseen) {
                found.cut_short_at.get_or_insert_with(|| plan.clone());
                // The player could not know of this attack, and the best line does not pay for it either.
                plan.earned += plan.discount * (expected - from_here).clamp(0.0, MOST_LOSS);
            }

            let full_rows = step.situation.position.stack.rows_filled_by(spot);
            let is_set_up = outcome.clear.perfect || plan.gap.is_used_by(spot, &outcome, full_rows);
            if is_set_up {
                risk = 0.0;
            }
            // What the game's last pieces have earned is no luck that a longer line would even out.
            if (rewards_spins && pays_off(&outcome)) || step.situation.pieces_left == 1 {
                let credit = if is_set_up || (index == 0 && is_spin_clear(&outcome)) { SURE_THING } else { 0.0 };
                found.best_plan = found.best_plan.max(plan.value_with(from_here) + credit - risk);
            }
            plan.gap.follow(spot, full_rows, risen);
            let stack = next_position.map_or(&after.stack, |position| &position.stack);
            found.is_mended |= index <= MENDING_PIECES && plan.gap.is_mended_in(stack);
            plan.earned += plan.discount * reward;
            plan.discount *= evaluation.discount();
        }
        found
    }
}
