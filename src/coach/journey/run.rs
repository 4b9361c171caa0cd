//! One try at a stage, from its first field to its stars.

use std::{collections::VecDeque, sync::Arc};

use super::{Stage, StageField};
use crate::{
    game::Tally,
    record::{Record, Simulation},
    rules::{Action, End, GridPos, Input, Placement, Ticks, Timed},
};

/// How long a solution holds soft drop: enough for the longest fall in a puzzle, and too little to lock the piece.
const SOFT_DROP_TICKS: Ticks = 680;

/// A try at a stage.
pub struct StageRun {
    pub stage: &'static Stage,
    /// The field that is being played, by its place in the stage.
    pub field_index: usize,
    /// The failed tries at its puzzles.
    pub misses: u32,
    /// The round of that field.
    pub record: Record,
    /// Whether a puzzle's solution is shown. It is on a stage's first puzzle, after a miss, and on request.
    pub is_guided: bool,
    /// What is left of the solution. It is empty once the player has gone another way.
    steps: VecDeque<SolutionStep>,
}

/// What a puzzle's solution does with one piece.
pub struct SolutionStep {
    /// Where the piece locks. It is empty if an item alone reaches the goal.
    pub cells: Vec<GridPos>,
    pub presses: &'static [Action],
}

/// How play on a field has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldEnd {
    /// A puzzle is solved, and another follows.
    Solved,
    /// A puzzle has failed, and comes again. So no stage of puzzles is ever lost.
    Missed,
    Won {
        stars: u32,
    },
    /// The field has filled up.
    ToppedOut,
    /// The rival has reached its goal first.
    Outrun,
}

impl StageRun {
    pub fn new(stage: &'static Stage) -> Self {
        let record = stage.record(0);
        let steps = solution_steps(&stage.fields[0], &record);
        Self { stage, field_index: 0, misses: 0, record, is_guided: true, steps }
    }

    /// The same try with pieces that fall at half the speed, for a player whose field has just filled up.
    pub fn gentle(mut self) -> Self {
        let start = Arc::make_mut(&mut self.record.boards[0].start);
        start.rules = Arc::new(start.rules.gentle(true));
        self
    }

    pub fn field(&self) -> &'static StageField {
        &self.stage.fields[self.field_index]
    }

    /// The figure that the stars go by, as it stands.
    pub fn star_figure(&self, tally: &Tally, time: Ticks) -> u32 {
        self.stage.stars.figure(tally, time, self.misses)
    }

    /// What the solution does with the piece in play, if that is to be shown.
    pub fn guide(&self) -> Option<&SolutionStep> {
        if self.is_guided { self.steps.front() } else { None }
    }

    /// Moves on through the solution, or gives it up if the piece has gone elsewhere.
    pub fn follow_lock(&mut self, placement: Placement) {
        let cells: Vec<GridPos> = self.record.rules().cells(placement).collect();
        if self.steps.pop_front().is_some_and(|step| step.cells != cells) {
            self.steps.clear();
        }
    }

    /// How the field has ended, if it has, by the player's board as it stands.
    pub fn judge(&self, tally: &Tally, time: Ticks, end: Option<End>) -> Option<FieldEnd> {
        let field = self.field();
        let has_count = field.goal.target().is_some_and(|target| field.goal.count(tally, time) >= target);
        let is_reached = has_count || end == Some(End::Goal);
        match (field.pieces(), end) {
            _ if is_reached && self.field_index + 1 < self.stage.fields.len() => Some(FieldEnd::Solved),
            _ if is_reached => Some(FieldEnd::Won { stars: self.stage.stars.stars(self.star_figure(tally, time)) }),
            (Some(given), _) => (tally.pieces >= given || end.is_some()).then_some(FieldEnd::Missed),
            (None, Some(End::Outrun)) => Some(FieldEnd::Outrun),
            (None, Some(_)) => Some(FieldEnd::ToppedOut),
            (None, None) => None,
        }
    }

    /// Goes on to the puzzle after one that is solved.
    pub fn next_puzzle(&mut self) {
        self.field_index += 1;
        self.record = self.stage.record(self.field_index);
        self.steps = solution_steps(self.field(), &self.record);
        self.is_guided = false;
    }

    /// Counts a miss, and starts the puzzle again with its solution shown.
    pub fn repeat_puzzle(&mut self) {
        self.misses += 1;
        self.steps = solution_steps(self.field(), &self.record);
        self.is_guided = true;
    }
}

/// Plays a puzzle's solution, to find where each piece goes.
fn solution_steps(field: &'static StageField, record: &Record) -> VecDeque<SolutionStep> {
    if field.solution.is_empty() {
        return VecDeque::new();
    }
    let mut solved = record.clone();
    for &action in field.solution.iter().flat_map(|presses| &presses.0) {
        let pressed = solved.until;
        let released = pressed + if action == Action::Soft { SOFT_DROP_TICKS } else { 1 };
        solved.boards[0].inputs.push(Timed { tick: pressed, input: Input::Press(action) });
        solved.boards[0].inputs.push(Timed { tick: released, input: Input::Release(action) });
        solved.until = released + 1;
    }
    let mut locks = Simulation::played(&solved).locks.swap_remove(0).into_iter();
    let steps = field.solution.iter().map(|presses| {
        let cells = locks.next().map(|lock| record.rules().cells(lock.placement).collect());
        SolutionStep { cells: cells.unwrap_or_default(), presses: &presses.0 }
    });
    steps.collect()
}
