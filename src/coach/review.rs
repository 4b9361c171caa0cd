//! Goes through a game piece by piece.

use std::{iter, num::NonZero, panic, thread};

use super::{Moment, Verdict, harm, verdict::Judgement};
use crate::{
    bot::{Kind, Spot},
    game::Lock,
    record::{Record, Simulation},
    rules::{Finesse, GridPos, quoted},
};

/// More than one, so that no core waits while another judges an error, which takes twice as long.
const PLACEMENTS_A_CORE: usize = 4;

#[derive(Debug, thiserror::Error)]
#[error("a game of {} cannot be reviewed: the coach knows the modern modes and versus", quoted(.0))]
pub struct Unreviewable(String);

/// One placement, and what the coach makes of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Reviewed {
    pub moment: Moment,
    pub lock: Lock,
    pub judgement: Judgement,
    /// The empty cells that it covered.
    pub covered: Vec<GridPos>,
    /// The field after it, from 0 to 100.
    pub standing: u8,
}

impl Reviewed {
    /// None for a piece that is no tetromino.
    pub fn new(moment: Moment, lock: Lock) -> Option<Self> {
        let (spot, sight) = (Spot::of(lock.placement, lock.clear.spin)?, moment.sight());
        let mut after = sight.position.stack;
        let covered = harm::newly_covered(&after, spot);
        after.place(spot);
        Some(Self { judgement: sight.judge(spot), covered, standing: harm::standing(&after), moment, lock })
    }

    pub fn verdict(&self) -> Verdict {
        self.judgement.verdict
    }
}

/// The placements of the first board that a person played. They are judged a few at a time, as they are asked for.
pub fn review(record: &Record) -> Result<impl Iterator<Item = Reviewed> + use<>, Unreviewable> {
    let board = record.first_person();
    let start = record.boards[board.0].start.clone();
    let are_tetrominoes = start.queue.iter().all(|&letter| Kind::of(letter).is_some());
    if !super::can_review(&start.rules) || !are_tetrominoes {
        return Err(Unreviewable(record.mode.clone()));
    }
    let mut simulation = Simulation::new(record);
    let mut placements = Simulation::played(record).locks.swap_remove(board.0).into_iter().map(move |lock| {
        let moment = Moment::new(start.clone(), simulation.board_snapshot(board));
        simulation.run_to(lock.tick + 1);
        (moment, lock)
    });
    let at_once = PLACEMENTS_A_CORE * thread::available_parallelism().map_or(1, NonZero::get);
    let batches = iter::repeat_with(move || placements.by_ref().take(at_once).collect::<Vec<_>>());
    Ok(batches.take_while(|batch| !batch.is_empty()).flat_map(judge_together))
}

fn judge_together(placements: Vec<(Moment, Lock)>) -> Vec<Reviewed> {
    let start = |(moment, lock)| thread::spawn(move || Reviewed::new(moment, lock));
    let judges: Vec<_> = placements.into_iter().map(start).collect();
    judges.into_iter().filter_map(|judge| judge.join().unwrap_or_else(|fault| panic::resume_unwind(fault))).collect()
}

/// A game in four figures. The first two are percentages, and None where nothing was judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Summary {
    pub accuracy: Option<usize>,
    pub finesse: Option<usize>,
    pub mistakes: usize,
    pub blunders: usize,
}

impl Summary {
    pub fn of(pieces: &[Reviewed]) -> Self {
        let given = |verdict| pieces.iter().filter(|piece| piece.verdict() == verdict).count();
        let pressed = |finesse| pieces.iter().filter(|piece| piece.lock.finesse == finesse).count();
        let (mistakes, clean) = (given(Verdict::Mistake), pressed(Finesse::Clean));
        Self {
            accuracy: (100 * given(Verdict::Best) + 90 * given(Verdict::Good) + 30 * mistakes)
                .checked_div(pieces.len()),
            finesse: (100 * clean).checked_div(clean + pressed(Finesse::Fault)),
            mistakes,
            blunders: given(Verdict::Blunder),
        }
    }
}
