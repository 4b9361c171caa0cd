//! The model of a game under review, and the job that fills it, with no window.

use minowell::{
    app::jobs::run_to_end,
    coach::{self, Cores, CursorMove, GameReview, ReviewFinding, Reviewed, Verdict},
    record::Record,
    rules::BoardIndex,
    store::{BoardToReview, ReviewBoards, ReviewUpdate, Store},
    text::player::Player,
};
use serde_json::json;

use super::{keys, with_keys};
use crate::helpers::record;

const FIRST: BoardIndex = BoardIndex::FIRST;

/// Five O pieces, side by side.
fn game() -> Record {
    let start = record(json!({"mode": "sprint", "queue": "OOOOO"}));
    with_keys(start, keys("far-left hard left left hard hard right right hard far-right hard"))
}

/// The game's pieces, with these losses in place of the coach's. Any loss is a mistake.
fn pieces_losing(losses: [f32; 5]) -> Vec<Reviewed> {
    let mut pieces: Vec<Reviewed> = coach::review(&game(), FIRST, Cores::One).unwrap().collect();
    for (piece, loss) in pieces.iter_mut().zip(losses) {
        piece.judgement.loss = loss;
        piece.judgement.verdict = if loss > 0.0 { Verdict::Mistake } else { Verdict::Best };
    }
    pieces
}

fn begun() -> GameReview {
    let mut review = GameReview::new(game());
    review.add(FIRST, ReviewFinding::Played { outcome: None, placed: 5 });
    review
}

fn complete() -> ReviewFinding {
    ReviewFinding::Complete { recent_accuracies: Vec::new() }
}

fn places_after(review: &mut GameReview, moves: &[CursorMove]) -> Vec<usize> {
    let mut places = Vec::new();
    for &by in moves {
        review.move_cursor(by);
        places.push(review.piece_index());
    }
    places
}

#[test]
fn the_cursor_goes_to_the_first_error_and_at_the_end_to_the_costliest() {
    let mut review = begun();
    assert!(review.piece().is_none());
    let mut places = Vec::new();
    for piece in pieces_losing([0.0, 2.0, 0.0, 5.0, 3.0]) {
        review.add(FIRST, ReviewFinding::Judged(vec![piece]));
        places.push(review.piece_index());
    }
    assert_eq!(places, [0, 1, 1, 1, 1]);
    review.add(FIRST, complete());
    assert_eq!(review.piece_index(), 3);
}

#[test]
fn a_cursor_that_the_player_has_moved_stays_while_verdicts_arrive() {
    let mut review = begun();
    let mut early = pieces_losing([0.0, 0.0, 0.0, 5.0, 0.0]);
    let late = early.split_off(2);
    review.add(FIRST, ReviewFinding::Judged(early));
    assert_eq!(places_after(&mut review, &[CursorMove::ToShare(1.0), CursorMove::LaterPiece]), [1, 1]);
    review.add(FIRST, ReviewFinding::Judged(late));
    review.add(FIRST, complete());
    assert_eq!(review.piece_index(), 1);
}

#[test]
fn pieces_stop_at_the_ends_and_errors_go_round() {
    use CursorMove::*;
    let mut review = begun();
    review.add(FIRST, ReviewFinding::Judged(pieces_losing([1.0, 2.0, 0.0, 5.0, 3.0])));
    review.add(FIRST, complete());
    assert_eq!(places_after(&mut review, &[NextMainError; 3]), [4, 1, 3]);
    assert_eq!(places_after(&mut review, &[LaterError; 4]), [4, 0, 1, 3]);
    assert_eq!(places_after(&mut review, &[EarlierError; 3]), [1, 0, 4]);
    assert_eq!(places_after(&mut review, &[LaterPiece, ToShare(0.5), ToShare(0.0), EarlierPiece]), [4, 2, 0, 0]);
}

#[test]
fn a_review_that_starts_again_counts_no_piece_twice() {
    let mut review = begun();
    let pieces = pieces_losing([0.0; 5]);
    review.add(FIRST, ReviewFinding::Judged(pieces[..2].to_vec()));
    review.add(FIRST, ReviewFinding::Played { outcome: None, placed: 5 });
    review.add(FIRST, ReviewFinding::Judged(pieces.clone()));
    assert_eq!(review.shown().pieces, pieces);
    assert_eq!(review.next_main_error(), None);
}

#[test]
fn the_job_sends_stored_reviews_first_and_whole_and_new_verdicts_one_by_one() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("minowell.db"));
    let run = |records: Vec<Record>| {
        let board = |(round, record)| BoardToReview { round, record, board: None };
        let boards = records.into_iter().enumerate().map(board).collect();
        run_to_end(ReviewBoards { store: store.clone(), player: Player::default(), boards })
    };
    let verdicts = |updates: &[ReviewUpdate]| {
        let judged = updates.iter().filter_map(|update| match &update.finding {
            ReviewFinding::Judged(pieces) => Some((update.round, pieces.len())),
            _ => None,
        });
        judged.collect::<Vec<_>>()
    };
    assert_eq!(verdicts(&run(vec![game()])), [(0, 1); 5]);

    let other = with_keys(record(json!({"mode": "sprint", "queue": "II"})), keys("far-left hard far-right hard"));
    let updates = run(vec![other, game()]);
    assert_eq!(verdicts(&updates), [(1, 5), (0, 1), (0, 1)]);
    let mut review = GameReview::new(game());
    for update in updates.into_iter().filter(|update| update.round == 1) {
        review.add(update.board, update.finding);
    }
    assert!(review.shown().is_complete);
    assert_eq!((review.shown().placed, review.shown().pieces.len()), (5, 5));
}
