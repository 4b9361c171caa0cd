//! Finds a hint for the piece in play, as a job.

use std::sync::Arc;

use super::{Advice, Key, Moment, Situation, Supply, combo_hint, keys_to};
use crate::{
    app::jobs::{Job, JobOutput},
    game::{Snapshot, Start},
    position::{Holding, Moveset, Position, Spot, Stack},
};

impl Advice {
    /// The hint that leads to a spot. It has no keys if the spot takes a move in mid-air.
    pub fn for_spot(stack: &Stack, spot: Spot, moveset: Moveset, needs_hold: bool) -> Self {
        let Some(mut keys) = keys_to(stack, spot, moveset) else { return Self { spot, keys: Vec::new() } };
        if needs_hold {
            keys.insert(0, Key::Hold);
        }
        Self { spot, keys }
    }
}

impl Situation {
    /// The situation of a live board at any time in a piece's turn, when hold may have been used already.
    pub fn in_mid_turn(start: Arc<Start>, snapshot: Snapshot) -> Self {
        let is_hold_used = snapshot.state.hold.used;
        let mut situation = Moment::new(start, snapshot).situation();
        if is_hold_used {
            situation.position.holding = Holding::Used;
        }
        situation
    }
}

/// The job that looks for a hint. It gives None if no placement serves.
pub enum FindHint {
    /// The best placement that a person can make.
    Best(Situation),
    /// The placement that keeps a combo going longest.
    Combo(Situation),
}

impl Job for FindHint {
    type Output = Option<Advice>;

    fn run(self, output: &JobOutput<Self::Output>) {
        output.send(match self {
            Self::Best(situation) => situation.hint(),
            Self::Combo(situation) => combo_advice(&situation.position),
        });
    }
}

fn combo_advice(position: &Position) -> Option<Advice> {
    let can_hold = position.holding == Holding::Allowed;
    let held = if can_hold { position.hold } else { None };
    let supply = Supply::new(held.into_iter().chain(position.queue.iter().copied()), can_hold);
    let spot = combo_hint(position.stack, supply)?;
    let needs_hold = position.queue.first() != Some(&spot.kind);
    Some(Advice::for_spot(&position.stack, spot, position.moveset, needs_hold))
}
