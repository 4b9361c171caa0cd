//! How much worse a placement leaves the player than the best that they could do.
//!
//! The best line uses only what the player could see. The placement is credited with the best of the search's own
//! line after it and of the player's real next placements, so that a set-up which pays beyond the previews loses
//! nothing. What came later can thus excuse a placement, and never count against it.

use super::{Analysis, harm};
use crate::{
    bot::{LockOutcome, Spot, Stack, State},
    rules::Spin,
};

/// The most placements of the player's own that are followed, the judged one included: two bags.
pub const HINDSIGHT: usize = 14;
/// What each of the player's own placements costs a line that does not end by paying off. Each shows the search a
/// new piece, and without this cost a lucky piece would excuse any error.
const LUCK: f32 = 0.75;
/// Losing the game counts as this much.
const MOST_LOSS: f32 = 12.0;

fn is_spin_clear(outcome: &LockOutcome) -> bool {
    outcome.clear.spin == Spin::Full && outcome.clear.lines > 0
}

fn pays_off(outcome: &LockOutcome) -> bool {
    let LockOutcome { clear, sent, cancelled, .. } = *outcome;
    clear.perfect || is_spin_clear(outcome) || clear.lines >= 4 || sent + cancelled >= 4
}

/// Where these rows are once a placement has cleared its lines and garbage has risen. Cleared ones are gone.
fn moved_rows(rows: &[i32], stack: &Stack, spot: Spot, risen: u32) -> Vec<i32> {
    let full = harm::full_rows(stack, spot);
    let kept = rows.iter().filter(|&&y| full.unbounded_shr(y as u32) & 1 == 0);
    kept.map(|&y| y - (full & !u64::MAX.unbounded_shl(y as u32)).count_ones() as i32 + risen as i32).collect()
}

impl Analysis {
    /// `later` holds the analyses of the placements that followed, in order.
    pub(super) fn loss(&self, later: &[Self]) -> f32 {
        (self.best.value() - self.played.value().max(self.best_own_line(later))).clamp(0.0, MOST_LOSS)
    }

    /// The best value of playing one, two or more of the player's own placements, and then as well as possible.
    fn best_own_line(&self, later: &[Self]) -> f32 {
        let (evaluation, rewards_spins) = (self.situation.evaluation(), self.situation.aim().rewards_spins());
        let covered = harm::newly_covered(&self.situation.position.stack, self.played.choice.spot);
        let mut covered_rows: Vec<i32> = covered.iter().map(|cell| cell.y).collect();
        // Garbage that came later is left out, so an attack that cancelled it counts as sent.
        let (mut waiting, mut lines) = (self.situation.position.waiting, 0);
        let (mut earned, mut discount, mut luck, mut risk, mut best) = (0.0, 1.0, 0.0, self.played.risk, f32::MIN);
        for (index, step) in std::iter::once(self).chain(later).take(HINDSIGHT).enumerate() {
            let (position, spot, next) = (&step.situation.position, step.played.choice.spot, later.get(index));
            let mut state = State { waiting, lines, ..State::of(position) };
            let outcome = step.situation.play(&mut state, spot);
            let reward = evaluation.reward(&outcome);
            // A game's last placement has no position after it, and the search's line from it stands in.
            let from_here = next.map_or(step.played.choice.value, |next| {
                reward + evaluation.discount() * next.best.choice.value.max(next.played.choice.value)
            });
            let uses_the_gap =
                is_spin_clear(&outcome) && spot.cells().iter().any(|cell| covered_rows.contains(&cell.y));
            if outcome.clear.perfect || (rewards_spins && uses_the_gap) {
                risk = 0.0;
            }
            luck += discount * LUCK;
            let has_paid = rewards_spins && pays_off(&outcome);
            best = best.max(earned + discount * from_here - risk - if has_paid { 0.0 } else { luck });

            let risen = next.map_or(0, |next| next.situation.position.garbage_rows.saturating_sub(state.garbage_rows));
            covered_rows = moved_rows(&covered_rows, &position.stack, spot, risen);
            (waiting, lines) = (state.waiting, state.lines);
            earned += discount * reward;
            discount *= evaluation.discount();
        }
        best
    }
}
