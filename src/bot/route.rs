//! Finds the presses that take a falling piece to a spot, by asking the game's own rules.

use std::collections::{HashMap, HashSet};

use super::Spot;
use crate::rules::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gravity {
    /// The piece stays in its row from one press to the next.
    Slow,
    /// The piece has landed before each press.
    Instant,
}

struct Step {
    placement: Placement,
    last_move: LastMove,
    /// The step before, and the press that led here from it.
    before: Option<(usize, Action)>,
}

/// The shortest way to every spot from one place. Among equals, a piece shifts and turns before it drops.
pub struct Routes {
    steps: Vec<Step>,
    /// The first step from which a hard drop locks the piece in each spot.
    drops: HashMap<Spot, usize>,
}

impl Routes {
    /// From a piece that may have just turned. Looks no further once it has found `goal`.
    pub fn new(
        goal: Option<Spot>,
        field: Field,
        turning: Turning,
        from: (Placement, LastMove),
        gravity: Gravity,
    ) -> Self {
        const PRESSES: [Action; 6] = [Action::Cw, Action::Ccw, Action::Flip, Action::Left, Action::Right, Action::Soft];
        let landed = |(placement, last_move)| match field.landing(placement) {
            landing if landing == placement => (placement, last_move),
            landing => (landing, LastMove::Straight),
        };
        let settled = |moved| if gravity == Gravity::Instant { landed(moved) } else { moved };
        let (placement, last_move) = settled(from);
        let mut routes = Self { steps: vec![Step { placement, last_move, before: None }], drops: HashMap::new() };
        let mut seen = HashSet::from([(placement, last_move)]);
        let mut index = 0;
        while let Some(&Step { placement, last_move, before }) = routes.steps.get(index) {
            // After a soft drop, a hard drop ends as it would have without it.
            if !matches!(before, Some((_, Action::Soft))) {
                let (landing, last_move) = landed((placement, last_move));
                if let Some(spot) = Spot::of(landing, field.spin(landing, last_move)) {
                    routes.drops.entry(spot).or_insert(index);
                    if goal == Some(spot) {
                        break;
                    }
                }
            }
            for action in PRESSES.into_iter().filter(|&action| field.rules.allows(action)) {
                let step = action.side().map_or(GridPos::DOWN, Side::step);
                let moved = match action.turn() {
                    Some(turn) => field.turn(placement, turn, turning),
                    None => field.step(placement, step).map(|moved| (moved, LastMove::Straight)),
                };
                // How the piece came matters only where it rests.
                let plain = |(to, last_move)| (to, if field.rests(to) { last_move } else { LastMove::Straight });
                if let Some((placement, last_move)) = moved.map(settled).map(plain).filter(|&new| seen.insert(new)) {
                    routes.steps.push(Step { placement, last_move, before: Some((index, action)) });
                }
            }
            index += 1;
        }
        routes
    }

    /// Taps that end in a hard drop, each with where the piece is before it. A soft drop is one row.
    pub fn stages(&self, spot: Spot) -> Option<Vec<(Placement, Action)>> {
        let last = (*self.drops.get(&spot)?, Action::Hard);
        let backwards = std::iter::successors(Some(last), |&(index, _)| self.steps[index].before);
        let mut stages: Vec<_> = backwards.map(|(index, action)| (self.steps[index].placement, action)).collect();
        stages.reverse();
        Some(stages)
    }
}
