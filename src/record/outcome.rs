//! The figures that games are ranked by.

use crate::{
    game::Snapshot,
    rules::{End, Measure, Ticks},
};

/// How a game turned out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub score: u64,
    pub lines: u32,
    pub time: Ticks,
    pub reached_goal: bool,
}

/// Puts a race that was not finished behind every one that was.
const UNFINISHED_RACE: i64 = 1 << 40;

impl Outcome {
    pub fn of(snapshot: &Snapshot) -> Self {
        let state = &snapshot.state;
        let reached_goal = state.phase.end() == Some(End::Goal);
        Self { score: state.tally.score, lines: state.tally.lines, time: state.clock.0, reached_goal }
    }

    pub fn counts_for(&self, measure: Measure) -> bool {
        match measure {
            Measure::Score | Measure::Lines => true,
            Measure::Time => self.reached_goal,
            Measure::Nothing => false,
        }
    }

    /// The key that a score table is sorted by. A smaller one is better.
    pub fn standing(&self, measure: Measure) -> i64 {
        match measure {
            Measure::Score | Measure::Nothing => -(self.score as i64),
            Measure::Lines => -i64::from(self.lines),
            Measure::Time if self.reached_goal => self.time.into(),
            Measure::Time => UNFINISHED_RACE - i64::from(self.lines),
        }
    }
}
