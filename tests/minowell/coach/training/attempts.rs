//! Solving one puzzle, with no window: wrong moves, taking back, hints, and which try counts.

use minowell::{
    coach::{FirstTry, Puzzle, PuzzleAttempt, PuzzleGoal, PuzzleStage, SolverLimit},
    position::{Kind, Moveset, Spot, drawn_blocks},
    rules::{Facing, Spin},
};

use super::supply;

fn o_at(x: u8, y: u8) -> Spot {
    Spot { kind: Kind::of('O'.into()).unwrap(), facing: Facing::North, x, y, spin: Spin::None }
}

/// Three O pieces fill the gap, in any order. The puzzle's own solution goes from left to right.
fn attempt() -> PuzzleAttempt {
    let field = drawn_blocks("XXXX...... XXXX......");
    PuzzleAttempt::new(Puzzle::new(
        field,
        PuzzleGoal::PerfectClear,
        supply("OOO"),
        vec![o_at(4, 0), o_at(6, 0), o_at(8, 0)],
    ))
}

/// Plays a piece, and gives the attempt the solver's answer if it asks for one.
fn play(attempt: &mut PuzzleAttempt, spot: Spot) {
    if let Some(challenge) = attempt.play(spot, false) {
        assert_eq!(attempt.take_search(challenge, challenge.solution(Moveset::default())), None);
    }
}

#[test]
fn any_solution_counts_and_only_one_that_is_not_the_puzzles_own_is_searched() {
    assert!(attempt().play(o_at(4, 0), false).is_none());
    assert!(attempt().play(o_at(8, 0), false).is_some());
    let mut attempt = attempt();
    for x in [8, 4, 6] {
        assert_eq!((attempt.stage(), attempt.first_try()), (PuzzleStage::Trying, None));
        play(&mut attempt, o_at(x, 0));
    }
    assert_eq!((attempt.stage(), attempt.first_try()), (PuzzleStage::Solved, Some(FirstTry::Solved)));
}

#[test]
fn a_wrong_move_is_a_miss_that_taking_back_and_solving_do_not_undo() {
    let mut attempt = attempt();
    play(&mut attempt, o_at(4, 0));
    play(&mut attempt, o_at(7, 0));
    assert_eq!(attempt.stage(), PuzzleStage::Missed);
    attempt.take_back();
    assert_eq!((attempt.stage(), attempt.position().played), (PuzzleStage::Trying, 1));
    play(&mut attempt, o_at(6, 0));
    play(&mut attempt, o_at(8, 0));
    assert_eq!((attempt.stage(), attempt.first_try()), (PuzzleStage::Solved, Some(FirstTry::Missed)));
}

#[test]
fn undo_takes_back_one_piece_and_stops_at_the_start() {
    let mut attempt = attempt();
    for x in [4, 6, 8] {
        play(&mut attempt, o_at(x, 0));
    }
    for played in [2, 1, 0, 0] {
        attempt.take_back();
        assert_eq!(attempt.position().played, played);
    }
}

#[test]
fn a_hint_counts_as_help_only_when_there_is_one_to_give() {
    let mut attempt = attempt();
    let challenge = attempt.play(o_at(8, 0), false).unwrap();
    assert!(!attempt.give_hint(Moveset::default()));
    assert_eq!(attempt.take_search(challenge, Err(SolverLimit::Positions)), Some(SolverLimit::Positions));
    assert_eq!((attempt.stage(), attempt.first_try()), (PuzzleStage::Trying, None));

    attempt.start_again();
    assert!(attempt.give_hint(Moveset::default()));
    assert_eq!((attempt.hint().unwrap().spot, attempt.first_try()), (o_at(4, 0), Some(FirstTry::Helped)));
}

#[test]
fn the_solution_plays_from_the_start_and_solves_nothing_for_the_player() {
    let mut attempt = attempt();
    play(&mut attempt, o_at(8, 0));
    assert!(attempt.show_solution().is_some());
    for x in [4, 6, 8] {
        assert_eq!(attempt.stage(), PuzzleStage::ShowingSolution);
        play(&mut attempt, o_at(x, 0));
    }
    assert_eq!((attempt.stage(), attempt.first_try()), (PuzzleStage::SolutionShown, Some(FirstTry::Helped)));
}
