//! A beginner's review of a game: what went well, and one thing to try. It needs no search, so it serves every mode.

mod landing;
mod praise;
mod tip;
mod turn;

use std::sync::Arc;

pub use praise::Praise;
pub use tip::{Tip, TipMoment};

use self::{tip::PressCounts, turn::PlayedGame};
use crate::{
    app::jobs::{Job, JobOutput},
    record::Record,
    rules::{BoardIndex, Rules},
};

/// What a beginner is told of one board's game. All of it is true of that game.
#[derive(Clone, Debug, PartialEq)]
pub struct BeginnerReview {
    pub rules: Arc<Rules>,
    /// The best first. It is empty only if no piece was placed.
    pub praise: Vec<Praise>,
    pub tip: Tip,
    /// The moment that shows the tip. None if no piece was placed.
    pub moment: Option<TipMoment>,
}

impl BeginnerReview {
    pub fn of(record: &Record, board: BoardIndex) -> Self {
        let game = PlayedGame::of(record, board);
        let (tip, example) = tip::choose(&game, PressCounts::of(&record.boards[board.0].inputs));
        Self {
            rules: game.rules.clone(),
            praise: praise::of(&game),
            tip,
            moment: example.map(|example| TipMoment::of(record, board, example)),
        }
    }
}

/// The job that makes a [`BeginnerReview`].
pub struct ReviewForBeginner {
    pub record: Record,
    pub board: BoardIndex,
}

impl Job for ReviewForBeginner {
    type Output = (BoardIndex, BeginnerReview);

    fn run(self, output: &JobOutput<Self::Output>) {
        output.send((self.board, BeginnerReview::of(&self.record, self.board)));
    }
}
