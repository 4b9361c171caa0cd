//! The job that reviews boards for a player who is waiting, and sends the verdicts as it finds them.

use super::Store;
use crate::{
    app::jobs::{Job, JobOutput},
    coach::{Cores, ReviewFinding},
    record::{Outcome, Record, Simulation},
    rules::BoardIndex,
    text::player::Player,
};

/// Reviews boards and stores the reviews. Those that are stored already come first, and are not searched again.
pub struct ReviewBoards {
    pub store: Store,
    pub player: Player,
    pub boards: Vec<BoardToReview>,
}

pub struct BoardToReview {
    /// The round's place in its match, by which the findings name it.
    pub round: usize,
    pub record: Record,
    /// None for the player's own board: the one with their name in an imported game, or else the first person's.
    pub board: Option<BoardIndex>,
}

/// A finding, and the board that it is about.
pub struct ReviewUpdate {
    pub round: usize,
    pub board: BoardIndex,
    pub finding: ReviewFinding,
}

impl Job for ReviewBoards {
    type Output = ReviewUpdate;

    fn run(self, output: &JobOutput<ReviewUpdate>) {
        let mut unstored = Vec::new();
        for wanted in &self.boards {
            if output.is_cancelled() {
                return;
            }
            let record = &wanted.record;
            let board = wanted.board.unwrap_or_else(|| self.own_board(record));
            let send = move |finding| output.send(ReviewUpdate { round: wanted.round, board, finding });
            if wanted.board.is_none() {
                send(ReviewFinding::IsOwnBoard);
            }
            send(play_through(record, board));
            if let Ok(Some(stored)) = self.store.read(|database| database.stored_review(record, board)) {
                send(ReviewFinding::Judged(stored));
                send(self.completion(record, board));
            } else {
                unstored.push((record, board, send));
            }
        }
        for (record, board, send) in unstored {
            self.store.review(record, board, Cores::All, |piece| {
                send(ReviewFinding::Judged(vec![piece.clone()]));
                !output.is_cancelled()
            });
            if output.is_cancelled() {
                return;
            }
            send(self.completion(record, board));
        }
    }
}

impl ReviewBoards {
    fn own_board(&self, record: &Record) -> BoardIndex {
        let own_name = self.store.read(|database| database.imported_name(&self.player)).unwrap_or_default();
        let named = record.boards.iter().position(|board| board.name.is_some() && board.name == own_name);
        named.map_or(record.first_person(), BoardIndex)
    }

    fn completion(&self, record: &Record, board: BoardIndex) -> ReviewFinding {
        let recent = self.store.read(|database| database.recent_accuracies(record, board));
        ReviewFinding::Complete { recent_accuracies: recent.unwrap_or_default() }
    }
}

fn play_through(record: &Record, board: BoardIndex) -> ReviewFinding {
    let played = Simulation::played(record);
    let outcome = Outcome::of(&played.board_snapshot(board));
    // An imported game has its own score, or none.
    let outcome = match played.figures(board).score {
        Some(score) => Some(Outcome { score, ..outcome }),
        None => record.rules().ranked_by.is_time().then_some(outcome),
    };
    ReviewFinding::Played { outcome, placed: played.locks[board.0].len() }
}
