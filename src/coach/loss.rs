//! How much worse a placement leaves the player than the best that they could do.
//!
//! The best line uses only what the player could see. The placement is credited with the better of the search's own
//! line after it and the player's real next placements, so that a set-up which pays beyond the previews loses
//! nothing. What came later can thus excuse a placement, and never count against it.

use std::iter;

use super::{Analysis, harm};
use crate::{
    position::{CEILING, LockOutcome, Spot, Stack},
    rules::{GridPos, Rows, Spin},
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

fn is_spin_clear(outcome: &LockOutcome) -> bool {
    outcome.clear.spin == Spin::Full && outcome.clear.lines > 0
}

/// Only a line that ends so is a plan. Any other would excuse an error by the luck of the pieces that came later.
fn pays_off(outcome: &LockOutcome) -> bool {
    outcome.clear.perfect || is_spin_clear(outcome) || outcome.clear.lines >= 4 || outcome.attack() >= BIG_ATTACK
}

/// The empty cells that the judged placement covered, followed through later clears and garbage.
struct Gap(Vec<GridPos>);

impl Gap {
    /// Whether this clear is what the gap was left for.
    fn is_used_by(&self, spot: Spot, outcome: &LockOutcome, full_rows: Rows) -> bool {
        let is_entered = outcome.clear.spin != Spin::None && self.0.iter().any(|cell| spot.cells().contains(cell));
        let is_cleared = is_spin_clear(outcome) && self.0.iter().any(|cell| full_rows.contains(cell.y));
        (is_entered && outcome.clear.lines > 0) || is_cleared
    }

    /// Moves on to the next position.
    fn follow(&mut self, spot: Spot, full_rows: Rows, risen: u32) {
        self.0.retain(|cell| !spot.cells().contains(cell));
        for cell in &mut self.0 {
            cell.y += risen as i32 - full_rows.count_below(cell.y);
        }
        self.0.retain(|cell| cell.y < CEILING);
    }

    fn is_covered_in(&self, stack: &Stack) -> bool {
        self.0.iter().any(|cell| stack.columns()[cell.x as usize] >> cell.y != 0)
    }
}

/// What the player's next placements show about the judged one.
struct Hindsight {
    /// The value of the best line of their own that paid off.
    best_plan: f32,
    is_mended: bool,
}

impl Analysis {
    /// `later` holds the analyses of the placements that followed, in order.
    pub(super) fn loss(&self, later: &[Self]) -> f32 {
        let Hindsight { best_plan, is_mended } = self.hindsight(later);
        let risk = if is_mended { 0.0 } else { self.played.risk };
        let loss = self.best.value() - best_plan.max(self.played.choice.value - risk);
        let plain_loss = self.best_at_a_glance - (self.played.at_a_glance - risk);
        let most = if self.played.is_lost() { MOST_LOSS } else { plain_loss.max(0.0) + MOST_HIDDEN_LOSS };
        loss.min(most).clamp(0.0, MOST_LOSS)
    }

    fn hindsight(&self, later: &[Self]) -> Hindsight {
        let (evaluation, rewards_spins) = (self.situation.evaluation(), self.situation.aim().rewards_spins());
        let mut gap = Gap(harm::newly_covered(&self.situation.position.stack, self.played.choice.spot));
        let (has_gap, mut found) = (!gap.0.is_empty(), Hindsight { best_plan: f32::MIN, is_mended: false });
        let (mut earned, mut discount, mut risk) = (0.0, 1.0, self.played.risk);
        for (index, step) in iter::once(self).chain(later).take(HINDSIGHT).enumerate() {
            let (spot, next) = (step.played.choice.spot, later.get(index));
            let (after, outcome) = step.situation.after(spot);
            let (reward, expected) = (evaluation.reward(&outcome), step.played.choice.value);
            // A game's last placement has no position after it, and the search's line from it stands in.
            let from_here = next.map_or(expected, |next| reward + evaluation.discount() * next.highest_value);
            let next_position = next.map(|next| &next.situation.position);
            let risen = next_position.map_or(0, |position| position.garbage_rows.saturating_sub(after.garbage_rows));
            if next_position.is_some_and(|position| position.waiting + risen > after.waiting + after.unseen) {
                // The player could not know of this attack, and the best line does not pay for it either.
                earned += discount * (expected - from_here).clamp(0.0, MOST_LOSS);
            }

            let full_rows = step.situation.position.stack.rows_filled_by(spot);
            let is_set_up = outcome.clear.perfect || gap.is_used_by(spot, &outcome, full_rows);
            if is_set_up {
                risk = 0.0;
            }
            if rewards_spins && pays_off(&outcome) {
                let credit = if is_set_up || (index == 0 && is_spin_clear(&outcome)) { SURE_THING } else { 0.0 };
                found.best_plan = found.best_plan.max(earned + discount * from_here + credit - risk);
            }
            gap.follow(spot, full_rows, risen);
            let is_open = || !gap.is_covered_in(next_position.map_or(&after.stack, |position| &position.stack));
            found.is_mended |= has_gap && index <= MENDING_PIECES && is_open();
            earned += discount * reward;
            discount *= evaluation.discount();
        }
        found
    }
}
