//! A game as a player looks through it: its record, one cursor, and the verdicts on each board as they arrive.

use super::{Judgement, MOST_SHOWN, Reviewed, errors_by_cost};
use crate::{
    record::{Outcome, Record},
    rules::{BoardIndex, Ticks},
};

/// What the review job has found out about one board. A board's findings come in this order.
#[derive(Clone, Debug)]
pub enum ReviewFinding {
    /// This is the player's own board. It is sent only if the job was left to choose.
    IsOwnBoard,
    /// The board has been played through, and its verdicts will follow from the first piece on.
    Played {
        outcome: Option<Outcome>,
        placed: usize,
    },
    /// The verdicts on its next pieces.
    Judged(Vec<Reviewed>),
    Complete {
        recent_accuracies: Vec<u32>,
    },
}

/// What is known so far of one board.
#[derive(Clone, Default)]
pub struct BoardVerdicts {
    /// None until the board has been played through, and for an imported game that has no result.
    pub outcome: Option<Outcome>,
    /// How many pieces the board placed.
    pub placed: usize,
    /// The pieces that have been judged, from the first on. A game that the coach cannot review has none.
    pub pieces: Vec<Reviewed>,
    pub is_complete: bool,
    /// The accuracies of the same player's latest other games of this kind.
    pub recent_accuracies: Vec<u32>,
}

impl BoardVerdicts {
    pub fn judgements(&self) -> impl Iterator<Item = &Judgement> {
        self.pieces.iter().map(|piece| &piece.judgement)
    }

    /// The mean of [`Self::recent_accuracies`], if there are any.
    pub fn recent_accuracy(&self) -> Option<u32> {
        let recent = &self.recent_accuracies;
        (!recent.is_empty()).then(|| (recent.iter().sum::<u32>() as f32 / recent.len() as f32).round() as u32)
    }

    /// The indexes of the mistakes and blunders, in the order of play.
    fn errors(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.pieces.len()).filter(|&index| self.pieces[index].verdict().is_error())
    }

    /// The few errors that a player is led through, the costliest first.
    fn main_errors(&self) -> Vec<usize> {
        errors_by_cost(&self.pieces).into_iter().take(MOST_SHOWN).collect()
    }
}

/// A way in which the player moves the cursor along the board that is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CursorMove {
    /// Keeps it where it is, even if a costlier error is found.
    Stay,
    EarlierPiece,
    LaterPiece,
    /// This and `LaterError` go round at the ends of the game.
    EarlierError,
    LaterError,
    /// To the next of the few costliest errors.
    NextMainError,
    /// To the piece that lies this share of the way through the game, from 0 to 1.
    ToShare(f32),
}

/// A record with one cursor, and the verdicts on its boards.
///
/// The cursor is a board and a time, and not the number of a piece, because a time means the same on every board
/// and in a replay.
#[derive(Clone)]
pub struct GameReview {
    record: Record,
    boards: Vec<BoardVerdicts>,
    board: BoardIndex,
    tick: Ticks,
    /// Until the player moves the cursor, it goes to the costliest error by itself.
    is_cursor_placed: bool,
}

impl GameReview {
    pub fn new(record: Record) -> Self {
        Self {
            boards: vec![BoardVerdicts::default(); record.boards.len()],
            board: record.first_person(),
            tick: 0,
            is_cursor_placed: false,
            record,
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The board that the cursor is on.
    pub fn board(&self) -> BoardIndex {
        self.board
    }

    /// What is known of the board that the cursor is on.
    pub fn shown(&self) -> &BoardVerdicts {
        &self.boards[self.board.0]
    }

    /// The index of the piece that is in play at the cursor, or of the last one that has been judged.
    pub fn piece_index(&self) -> usize {
        let pieces = &self.shown().pieces;
        let locked_earlier = pieces.partition_point(|piece| piece.lock.tick < self.tick);
        locked_earlier.min(pieces.len().saturating_sub(1))
    }

    /// The piece at the cursor. None until the board's first verdict has come.
    pub fn piece(&self) -> Option<&Reviewed> {
        self.shown().pieces.get(self.piece_index())
    }

    pub fn add(&mut self, board: BoardIndex, finding: ReviewFinding) {
        let Some(review) = self.boards.get_mut(board.0) else { return };
        match finding {
            ReviewFinding::IsOwnBoard => self.board = board,
            // A review that was cut short starts again, so its earlier verdicts go.
            ReviewFinding::Played { outcome, placed } => {
                *review = BoardVerdicts { outcome, placed, ..BoardVerdicts::default() };
            }
            ReviewFinding::Judged(pieces) => review.pieces.extend(pieces),
            ReviewFinding::Complete { recent_accuracies } => {
                review.is_complete = true;
                review.recent_accuracies = recent_accuracies;
            }
        }
        if !self.is_cursor_placed {
            self.lead_to_error();
        }
    }

    /// Puts the cursor on another board, at its costliest error. A board that the record lacks is ignored.
    pub fn show_board(&mut self, board: BoardIndex) {
        if board.0 < self.boards.len() {
            self.board = board;
            self.is_cursor_placed = false;
            self.lead_to_error();
        }
    }

    /// The cursor stops at the first piece, and at the last that has been judged.
    pub fn move_cursor(&mut self, by: CursorMove) {
        let review = self.shown();
        let here = self.piece_index();
        let wanted = match by {
            CursorMove::Stay => None,
            CursorMove::EarlierPiece => here.checked_sub(1),
            CursorMove::LaterPiece => Some(here + 1),
            CursorMove::EarlierError => review.errors().rfind(|&index| index < here).or(review.errors().next_back()),
            CursorMove::LaterError => review.errors().find(|&index| index > here).or(review.errors().next()),
            CursorMove::NextMainError => self.next_main_error(),
            CursorMove::ToShare(share) => Some((share * review.placed as f32) as usize),
        };
        self.go_to_piece(wanted.unwrap_or(here));
        self.is_cursor_placed = true;
    }

    /// The piece to which [`CursorMove::NextMainError`] leads. None if it would lead nowhere else.
    pub fn next_main_error(&self) -> Option<usize> {
        let errors = self.shown().main_errors();
        let here = self.piece_index();
        let next = errors.iter().position(|&index| index == here).map_or(0, |place| (place + 1) % errors.len());
        errors.get(next).copied().filter(|&index| index != here)
    }

    /// The cursor moves at most twice, so that the page can be read: to the first error, and at last to the costliest.
    fn lead_to_error(&mut self) {
        let review = self.shown();
        let error = if review.is_complete { review.main_errors().first().copied() } else { review.errors().next() };
        self.go_to_piece(error.unwrap_or(0));
    }

    fn go_to_piece(&mut self, index: usize) {
        let pieces = &self.shown().pieces;
        self.tick = pieces.get(index).or(pieces.last()).map_or(0, |piece| piece.lock.tick);
    }
}
