//! What tells a person's play from a machine's: the spread of their times, their clears, their stack and their errors.

use minowell::{
    coach::{self, Cores},
    game::Lock,
    record::{Record, Simulation},
    rules::{Bitboard, BoardIndex, Spin},
};

use super::boards;

/// The figures of some games, each with its name.
pub struct Habits(Vec<(&'static str, f64)>);

/// One piece of a game.
struct Piece {
    lock: Lock,
    /// Its time, as a share of the mean of its game.
    time: f64,
    /// The rows of the stack that it landed on, and whether any were garbage.
    height: f64,
    is_digging: bool,
}

fn pieces_of(record: &Record, board: BoardIndex) -> Vec<Piece> {
    let locks = Simulation::played(record).locks.swap_remove(board.0);
    let usual = f64::from(locks.last().map_or(0, |last| last.tick)) / locks.len() as f64;
    let mut game = Simulation::new(record);
    let mut pieces = Vec::new();
    for lock in locks {
        let time = f64::from(lock.tick - game.now()) / usual;
        game.run_to(lock.tick);
        let blocks = game.world.get::<Bitboard>(game.boards[board.0]).expect("it is a board");
        let is_digging = blocks.garbage_rows().count() > 0;
        pieces.push(Piece { lock, time, height: blocks.stack_height().into(), is_digging });
    }
    pieces
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

impl Habits {
    /// The habits of every board of some rounds. The coach reviews the start of each, up to `reviewed` pieces in all.
    pub fn of(rounds: &[Record], reviewed: usize) -> Self {
        const REVIEWED_A_GAME: usize = 60;
        let pieces: Vec<Piece> = boards(rounds).flat_map(|(round, board)| pieces_of(round, board)).collect();
        let mut times: Vec<f64> = pieces.iter().map(|piece| piece.time).collect();
        times.sort_by(f64::total_cmp);
        let percentile = |percent: usize| times[times.len() * percent / 100];
        let time_of =
            |is_digging| mean(pieces.iter().filter(|piece| piece.is_digging == is_digging).map(|piece| piece.time));
        let clears = || pieces.iter().map(|piece| piece.lock.clear).filter(|clear| clear.lines > 0);
        let share = |spin: Spin, lines: &[u32]| {
            100.0 * mean(clears().map(|clear| f64::from(clear.spin == spin && lines.contains(&clear.lines))))
        };
        let reviews = boards(rounds).filter_map(|(round, board)| coach::review(round, board, Cores::One).ok());
        let judgements: Vec<_> = reviews
            .flat_map(|review| review.take(REVIEWED_A_GAME))
            .take(reviewed)
            .map(|piece| piece.judgement)
            .collect();
        let seconds: f64 = boards(rounds).map(|(round, _)| f64::from(round.until) / 1000.0).sum();
        Self(vec![
            ("pieces", pieces.len() as f64),
            ("PPS", pieces.len() as f64 / seconds),
            ("APP", mean(pieces.iter().map(|piece| piece.lock.attack.into()))),
            ("seconds a round", seconds / boards(rounds).count() as f64),
            ("time: 10th percentile", percentile(10)),
            ("time: median", percentile(50)),
            ("time: 90th percentile", percentile(90)),
            ("time: standard deviation", mean(times.iter().map(|time| (time - 1.0).powi(2))).sqrt()),
            ("time on garbage, to time without", time_of(true) / time_of(false)),
            ("% singles", share(Spin::None, &[1])),
            ("% doubles and triples", share(Spin::None, &[2, 3])),
            ("% quads", share(Spin::None, &[4])),
            ("% T-spins", share(Spin::Full, &[1, 2, 3])),
            ("% mini spins", share(Spin::Mini, &[1, 2, 3, 4])),
            ("stack height", mean(pieces.iter().map(|piece| piece.height))),
            ("accuracy", coach::accuracy(&judgements).map_or(f64::NAN, |accuracy| accuracy as f64)),
        ])
    }

    pub fn print_beside(people: &Self, partner: &Self) {
        println!("| | people | partner |\n|---|---|---|");
        for ((name, theirs), (_, its)) in people.0.iter().zip(&partner.0) {
            println!("| {name} | {theirs:.2} | {its:.2} |");
        }
    }
}
