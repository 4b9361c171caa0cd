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
/// More than the longest game has ticks, so that the time only parts graded games of one score.
const A_GRADE_SCORE: i64 = 1 << 27;

impl Outcome {
    pub fn of(snapshot: &Snapshot) -> Self {
        let state = &snapshot.state;
        let reached_goal = state.phase.end() == Some(End::Goal);
        let time = state.time();
        Self { score: state.tally.score, lines: state.tally.lines, time, reached_goal }
    }

    pub fn counts_for(&self, measure: Measure) -> bool {
        match measure {
            Measure::Score | Measure::Lines | Measure::Grade | Measure::Survival => true,
            Measure::Time => self.reached_goal,
            Measure::Nothing => false,
        }
    }

    /// Whether it can take a place in a table. A game that came to nothing cannot, however empty the table is.
    pub fn earns_a_place(&self, measure: Measure) -> bool {
        match measure {
            Measure::Score | Measure::Grade => self.score > 0,
            // Time passes for one who does nothing at all.
            Measure::Lines | Measure::Survival => self.lines > 0,
            Measure::Time | Measure::Nothing => self.counts_for(measure),
        }
    }

    /// This outcome with the time that is shown. A graded game is timed by its own clock, which a stored game keeps
    /// only in its standing.
    pub fn with_time_of(self, standing: i64, measure: Measure) -> Self {
        if measure == Measure::Grade {
            Self { time: standing.rem_euclid(A_GRADE_SCORE) as Ticks, ..self }
        } else {
            self
        }
    }

    /// The key that a score table is sorted by. A smaller one is better.
    pub fn standing(&self, measure: Measure) -> i64 {
        match measure {
            Measure::Score | Measure::Nothing => -(self.score as i64),
            Measure::Lines => -i64::from(self.lines),
            Measure::Grade => i64::from(self.time) - self.score as i64 * A_GRADE_SCORE,
            Measure::Survival => -i64::from(self.time),
            Measure::Time if self.reached_goal => self.time.into(),
            Measure::Time => UNFINISHED_RACE - i64::from(self.lines),
        }
    }
}
