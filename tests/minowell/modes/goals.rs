//! How the modern modes end, or do not.

use minowell::{record::result::GameResult, rules::End};

use crate::helpers::{Game, Picture, game};

/// Clears two lines with every five O pieces.
fn clearing_with_squares(mode: &str, pieces: usize) -> Game {
    let moves = [("left", 4), ("left", 2), ("left", 0), ("right", 2), ("right", 4)];
    let inputs = moves.iter().cycle().take(pieces).zip(0..).map(|(&(side, cells), piece)| {
        format!("{}:{side} ", 20 * piece).repeat(cells) + &format!("{}:hard ", 20 * piece)
    });
    game(mode).queue(&"O".repeat(pieces)).inputs(&inputs.collect::<String>())
}

#[test]
fn sprint_ends_at_40_lines_and_stays_at_level_1() {
    let end = clearing_with_squares("sprint", 110).play();
    assert_eq!((end.end, end.lines, end.level, end.time), (Some(End::Goal), 40, 1, end.locks[99].time + 1));
}

#[test]
fn marathon_ends_at_150_lines_and_endless_goes_on() {
    let [marathon, endless] = ["marathon", "endless"].map(|mode| clearing_with_squares(mode, 380).play());
    assert_eq!((marathon.end, marathon.lines), (Some(End::Goal), 150));
    assert_eq!((endless.end, endless.lines, endless.level), (None, 152, 16));
}

#[test]
fn past_level_20_the_lock_delay_of_endless_shrinks_to_150() {
    let locking = game("endless").record().rules().locking.clone();
    assert_eq!([20, 21, 33, 34, 99].map(|level| locking.delay_at(level)), [500, 475, 175, 150, 150]);

    let end = clearing_with_squares("endless", 525).at(12_000);
    let waits: Vec<u32> = end.locks[525..].windows(2).map(|pair| pair[1].time - pair[0].time).collect();
    assert_eq!(end.level, 22);
    assert!(!waits.is_empty() && waits.iter().all(|wait| (450..465).contains(wait)), "{waits:?}");
}

#[test]
fn ultra_ends_after_two_minutes() {
    let end = game("ultra").queue(&"I".repeat(12)).at(130_000);
    assert_eq!((end.end, end.time), (Some(End::Goal), 120_000));
}

#[test]
fn in_zen_a_lost_field_empties_and_hold_score_and_queue_stay() {
    let end = game("zen").stack("....XX....", 19).queue("SOTIJ").inputs("0:hold 10:hard").at(50);
    assert_eq!((end.end, end.board.len(), end.hold, end.letter()), (None, 0, Some('S'.into()), 'T'));
    assert!(end.next.starts_with("IJ"));
}

fn garbage_holes(result: &GameResult) -> Vec<usize> {
    result.board.iter().filter(|row| row.contains('X')).filter_map(|row| row.find('.')).collect()
}

#[test]
fn dig_shows_nine_rows_with_no_hole_above_another() {
    for seed in 0..20 {
        let start = game("dig").with("seed", seed).play();
        assert!(start.board.iter().all(|row| row.matches('X').count() == 9));
        assert_eq!(start.board.len(), 9);
        assert!(garbage_holes(&start).windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn dig_refills_after_a_lock_that_clears_nothing() {
    let game = game("dig").board("XXX....XXX XXXXXXXXX.").queue("IO").inputs("0:hard 10:hard");
    assert_eq!([5, 15].map(|tick| garbage_holes(&game.at(tick)).len()), [1, 9]);
    assert_ne!(garbage_holes(&game.play())[1], 9);
}

#[test]
fn dig_refills_at_once_when_no_garbage_is_left() {
    assert_eq!(game("dig").board("XXX....XXX").queue("I").inputs("0:hard").play().board.len(), 9);
}

#[test]
fn dig_ends_when_18_garbage_rows_are_cleared_and_never_shows_more_than_are_left() {
    let mut inputs = String::new();
    let drills = |inputs: &str| game("dig").with("seed", 5).queue(&"*".repeat(20)).inputs(inputs);
    for cleared in 0..18 {
        let holes = garbage_holes(&drills(&inputs).play());
        assert_eq!(holes.len(), 9 - cleared % 9);
        let hole = *holes.last().unwrap();
        let side = if hole < 4 { "left" } else { "right" };
        inputs += &(format!("0:{side} ").repeat(hole.abs_diff(4)) + "0:hard ");
    }
    let end = drills(&inputs).play();
    assert_eq!((end.end, end.lines, end.board.len()), (Some(End::Goal), 18, 0));
}
