//! Makes a record into a game that goes on live. An imported one needs more than its inputs cut: its rules only stand
//! in for the other game's, and let no piece lock until the replay says so.

use std::sync::Arc;

use super::{Figures, Imported, Record, Simulation, following, jstris, tetrio};
use crate::{game::RoundSnapshot, rules::*};

impl Record {
    /// The record up to a moment, ready for live inputs, and the round as it then stands.
    pub fn taken_over(&self, mut snapshot: RoundSnapshot) -> (Self, RoundSnapshot) {
        let mut record = Self { assisted: true, ..self.clone().cut_at(&snapshot) };
        if self.has_stand_in_rules() && !self.assisted {
            // No stated placement depends on these rules, but where the falling piece has got to does.
            record.set_rules(self.live_rules().applied_to(self.rules()));
            record.keep_level(&snapshot);
            snapshot = Simulation::played(&record).snapshot();
        }
        let scores = snapshot.boards.iter().zip(0..).map(|(board, index)| {
            let imported = Imported::of(self, BoardIndex(index));
            Figures::of(&board.state.tally, board.state.clock.0, imported.as_ref()).score.unwrap_or(0)
        });
        record.let_pieces_lock(&snapshot, scores.collect());
        if record.has_separate_boards() {
            record.bring_together(&snapshot);
        }
        (record, snapshot)
    }

    /// Readies a saved game, which ends at `snapshot`, to go on. One that was taken over from an import and saved
    /// without a `take-over` input gets it now. A save holds only what has been played, so a rival who was sending
    /// their real attacks goes on live.
    pub fn resume_at(&mut self, snapshot: &RoundSnapshot) {
        self.let_pieces_lock(snapshot, snapshot.boards.iter().map(|board| board.state.tally.score).collect());
        if self.assisted && self.has_separate_boards() {
            self.bring_together(snapshot);
        }
    }

    /// A game like this one that has not begun, and is played live from its start.
    pub fn restarted(&self) -> Self {
        let mut record = Self { until: 0, ..self.clone() };
        if self.has_stand_in_rules() {
            let mut rules = self.live_rules().applied_to(self.rules());
            rules.locking.delay = self.live_rules().lock_delay;
            record.set_rules(rules);
        }
        for board in &mut record.boards {
            board.inputs.clear();
            board.original = None;
            Arc::make_mut(&mut board.start).rival_link = RivalLink::Direct;
        }
        record
    }

    fn has_stand_in_rules(&self) -> bool {
        [tetrio::MODE, jstris::MODE].contains(&self.mode.as_str())
            && self.rules().locking.delay == following::stand_in_lock_delay()
    }

    /// Renumbers the levels of a solo game, so that it goes on from the level that was shown. Its speeds stay the same.
    fn keep_level(&mut self, snapshot: &RoundSnapshot) {
        let state = &snapshot.first().state;
        let mut rules = Rules::clone(self.rules());
        let shown = Figures::of(&state.tally, state.clock.0, Imported::of(self, BoardIndex::FIRST).as_ref()).level;
        let (Some(shown), 1, Rise::Lines) = (shown, self.boards.len(), rules.levels.rise) else { return };
        rules.speed.first_level = Within::clamped(shown.saturating_sub(state.tally.lines / LINES_PER_LEVEL).max(1));
        let first = rules.speed.first_level.get();
        rules.levels.lowest = Within::clamped(first);
        rules.levels.highest = Within::clamped(first);
        rules.levels.first_rise_by = Within::clamped(LINES_PER_LEVEL);
        self.set_rules(rules);
        Arc::make_mut(&mut self.boards[0].start).level = first;
    }

    fn set_rules(&mut self, rules: Rules) {
        let rules = Arc::new(rules);
        for board in &mut self.boards {
            Arc::make_mut(&mut board.start).rules = rules.clone();
        }
    }

    /// Gives a `take-over` input to each board that still plays by the stand-in rules, with its score from then on.
    fn let_pieces_lock(&mut self, snapshot: &RoundSnapshot, scores: Vec<u64>) {
        if !self.has_stand_in_rules() {
            return;
        }
        let lock_delay = self.live_rules().lock_delay;
        for ((board, own), score) in self.boards.iter_mut().zip(&snapshot.boards).zip(scores) {
            if own.state.phase.end().is_none() && board.taken_over_at().is_none() {
                let input = Input::Stated(Stated::TakeOver { lock_delay, score: score.min(MAX_SEED) });
                board.inputs.push(Timed { tick: snapshot.now(), input });
            }
        }
    }

    /// Makes separate boards reach each other directly from the moment of a snapshot, at which the record must end.
    pub fn bring_together(&mut self, snapshot: &RoundSnapshot) {
        let mut inputs = vec![Input::Direct];
        let rules = self.rules();
        // Word of a board that has just ended may not have reached the others yet.
        for (index, state) in snapshot.boards.iter().map(|board| &board.state).enumerate() {
            if state.phase.end().is_some() {
                inputs.extend(rules.is_scored_race().then(|| Input::RivalResult(state.tally.result(rules.ranked_by))));
                inputs.push(Input::RivalLost(BoardIndex(index)));
            }
        }
        let standing =
            self.boards.iter_mut().zip(&snapshot.boards).filter(|(_, board)| board.state.phase.end().is_none());
        for (board, _) in standing {
            if !board.inputs.iter().any(|timed| timed.input == Input::Direct) {
                board.inputs.extend(inputs.iter().map(|input| Timed { tick: snapshot.now(), input: input.clone() }));
            }
        }
    }
}
