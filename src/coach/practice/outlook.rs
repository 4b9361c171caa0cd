//! Finds whether a perfect clear is still possible on the practice board.

use crate::{
    app::jobs::{Job, JobOutput},
    coach::{Advice, MOST_CLEAR_PIECES, MOST_CLEAR_ROWS, Moment, PerfectClears, SolverLimit, Supply},
    position::{Kind, Moveset, Spot},
};

/// What the solver has made of a position.
pub enum PerfectOutlook {
    /// There is no perfect clear of up to this many rows.
    Impossible {
        rows: i32,
    },
    Undecided(SolverLimit),
    Possible {
        pieces: usize,
        /// It needs no piece from beyond the previews.
        is_in_sight: bool,
        first: Advice,
    },
}

/// The job that looks for a perfect clear with the pieces that will really come.
pub struct FindPerfectClear {
    pub moment: Moment,
    pub moveset: Moveset,
}

impl Job for FindPerfectClear {
    type Output = PerfectOutlook;

    fn run(self, output: &JobOutput<PerfectOutlook>) {
        output.send(solve(&self.moment, self.moveset, &|| output.is_cancelled()));
    }
}

fn solve(moment: &Moment, moveset: Moveset, is_cancelled: &dyn Fn() -> bool) -> PerfectOutlook {
    let mut search =
        PerfectClears { moveset, is_cancelled, ..PerfectClears::new(moment.stack(), coming_pieces(moment)) };
    // Only every other height takes a whole number of pieces, and a stack may be one row short of such a height.
    if (search.stack.height()..=search.most_rows).all(|rows| search.pieces_to_fill(rows).is_none()) {
        search.most_rows = (search.most_rows + 1).min(MOST_CLEAR_ROWS);
    }
    if search.stack.height() > MOST_CLEAR_ROWS {
        return PerfectOutlook::Undecided(SolverLimit::Rows);
    }
    match search.first() {
        Ok(Some(line)) => describe_solution(moment, &search, &line),
        Ok(None) => PerfectOutlook::Impossible { rows: search.most_rows },
        Err(limit) => PerfectOutlook::Undecided(limit),
    }
}

/// The pieces that will really come, those beyond the previews too.
fn coming_pieces(moment: &Moment) -> Supply {
    let state = &moment.snapshot.state;
    let mut dealer = state.dealer.clone();
    let dealt = (0..MOST_CLEAR_PIECES).map(|_| dealer.deal(&moment.start).letter);
    let letters = state.hold.piece.into_iter().chain([moment.piece]).chain(dealt);
    Supply::new(letters.map_while(Kind::of), moment.start.rules.moves.hold)
}

fn describe_solution(moment: &Moment, search: &PerfectClears, line: &[Spot]) -> PerfectOutlook {
    let seen = moment.queue().len() + usize::from(moment.snapshot.state.hold.piece.is_some());
    let in_sight = Supply::new(search.supply.pieces().take(seen), search.supply.has_hold());
    let first = line[0];
    PerfectOutlook::Possible {
        pieces: line.len(),
        is_in_sight: line.iter().try_fold(in_sight, |supply, spot| supply.after(spot.kind)).is_some(),
        first: Advice::for_spot(&search.stack, first, search.moveset, first.kind.letter() != moment.piece),
    }
}
