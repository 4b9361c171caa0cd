//! Plays a round from its log, a little at a time, so that its boards are always at hand.

use crate::{
    game::{ActionQueue, Clock, Phase, RoundSnapshot},
    record::{Record, RoundFigures, Simulation},
    rules::{BoardIndex, Ticks},
};

/// The most that one board is played on in one call, whatever the host has sent.
const LONGEST_STEP: Ticks = 10_000;

/// Each board of one round, as far as it has been heard.
pub struct RoundFollower(Simulation);

impl RoundFollower {
    pub fn new(record: &Record) -> Self {
        Self(Simulation::waiting(record))
    }

    /// Plays each board on towards the clock that `known` gives for it, and says whether all have got there.
    pub fn catch_up(&mut self, record: &Record, known: impl Fn(BoardIndex) -> Ticks) -> bool {
        let mut has_caught_up = true;
        for (own, index) in record.boards.iter().zip((0..).map(BoardIndex)) {
            let mut board = self.0.world.entity_mut(self.0.boards[index.0]);
            let ahead = known(index).saturating_sub(board.get::<Clock>().map_or(0, |clock| clock.0));
            let is_waiting = board.get::<Phase>() == Some(&Phase::Ready);
            if ahead == 0 || board.get::<Phase>().is_some_and(|phase| phase.end().is_some()) {
                continue;
            }
            if let Some(mut queue) = board.get_mut::<ActionQueue>() {
                let new = own.inputs.get(queue.len()..).unwrap_or_default();
                queue.extend_from_slice(new);
            }
            if is_waiting {
                self.0.begin(index, &own.held);
            }
            self.0.run_board(index, ahead.min(LONGEST_STEP));
            has_caught_up &= ahead <= LONGEST_STEP;
        }
        self.0.forget_events();
        has_caught_up
    }

    pub fn figures(&self) -> RoundFigures {
        RoundFigures::of(&self.0.world, self.0.round)
    }

    pub fn snapshot(&self) -> RoundSnapshot {
        self.0.snapshot()
    }
}
