//! The NES, frame by frame.

use bevy::prelude::*;
use minowell::{
    game::Statistics,
    record::{Simulation, result::GameResult},
    rules::{End, ModePart, Scoring},
};

use crate::{
    helpers::{Game, Picture, game},
    support::Tester,
};

fn nes(queue: &str) -> Game {
    game("nes").queue(queue)
}

fn tick_of(frame: u32) -> u32 {
    (f64::from(frame) * 1000.0 / 60.0988) as u32
}

fn after(game: &Game, frame: u32) -> GameResult {
    game.at(tick_of(frame) + 1)
}

#[test]
fn a_held_key_shifts_in_its_first_frame_then_after_16_and_then_every_6() {
    let game = nes("O").inputs("1:+right");
    assert_eq!([0, 1, 16, 17, 22, 23].map(|frame| after(&game, frame).corner().0), [4, 5, 5, 6, 6, 7]);
}

#[test]
fn a_blocked_shift_charges_auto_shift_fully() {
    // The wall ends two rows down, so the piece slips under it in the frame after it has fallen that far.
    let wall = format!("{} {}", "...X...... ".repeat(2), ".......... ".repeat(18));
    let game = nes("O").with("level", 29).board(&wall).inputs("1:+soft 20:-soft 20:+left");
    assert_eq!([2, 3].map(|frame| after(&game, frame).corner()), [(4, 16), (3, 15)]);
}

#[test]
fn a_tap_between_two_frames_counts() {
    assert_eq!(after(&nes("O").inputs("20:+left 22:-left"), 2).corner().0, 3);
}

#[test]
fn nothing_shifts_while_down_is_held() {
    assert_eq!(after(&nes("O").inputs("1:+soft 30:left 70:+left"), 30).corner().0, 4);
}

#[test]
fn the_first_piece_hangs_for_96_frames() {
    let game = nes("O").with("level", 29);
    assert_eq!([96, 97, 98].map(|frame| after(&game, frame).corner().1), [18, 17, 16]);
}

#[test]
fn soft_drop_takes_three_frames_for_its_first_row_and_then_two() {
    let game = nes("O").inputs("1:+soft");
    assert_eq!([2, 3, 4, 5].map(|frame| after(&game, frame).corner().1), [18, 17, 17, 16]);
}

#[test]
fn after_a_clear_the_next_piece_waits_for_every_fourth_frame() {
    // The piece locks in frame 39. With the entry delay and the clear, 66 is the first frame that leaves 2.
    for (board, appears) in [("", 49), ("XXXX..XXXX", 66)] {
        let game = nes("OO").board(board).inputs("1:+soft");
        assert_eq!(after(&game, 45).locks[0].time, tick_of(39));
        assert_eq!([appears - 1, appears].map(|frame| after(&game, frame).active.is_some()), [false, true]);
    }
}

#[test]
fn push_down_points_are_added_as_the_console_adds_them() {
    let sums = [(9, 8), (98, 6), (1200, 1), (1234, 4)];
    assert_eq!(sums.map(|(score, rows)| Scoring::NesExact.with_push_down(score, rows)), [10, 100, 1200, 1237]);
}

#[test]
fn a_game_starts_at_0_to_19_or_at_29_which_first_rises_at_200_lines() {
    let levels = nes("").record().rules().levels.clone();
    assert_eq!(levels.starts().collect::<Vec<_>>(), (0..=19).chain([29]).collect::<Vec<_>>());
    assert_eq!([18, 19, 29].map(|start| levels.first_rise(start).unwrap()), [130, 140, 200]);
}

#[test]
fn a_piece_that_appears_on_a_block_loses_only_when_it_locks() {
    let game = nes("O").stack("....XX....", 19);
    assert_eq!([96, 97].map(|frame| after(&game, frame).end), [None, Some(End::BlockOut)]);
}

#[test]
fn practice_begins_four_lines_before_the_transition_whose_score_is_kept() {
    let rules = nes("").record().rules().part(ModePart::Transition);
    let game = nes("IOO").rules(&rules).with("level", 18).stack("XXXXX.XXXX", 4);
    let played = Simulation::played(&game.inputs("1:cw 1:+soft 20:-soft").with("until", 2300).record());
    let (end, figures) = (played.result(), played.get::<Statistics>());
    assert_eq!((end.level, end.score, figures.transitions.clone()), (19, 24_000, vec![(19, 24_000)]));
    assert_eq!((figures.drought, figures.burned), (1, 0));
}

#[test]
fn thirty_taps_a_second_all_count_from_a_key_and_from_a_pad() {
    let mut tester = Tester::playing("nes");
    let pad = tester.plug_pad();
    let start = tester.piece().origin.x;
    for _ in 0..3 {
        tester.set(KeyCode::ArrowLeft, true);
        tester.frame(17);
        tester.set(KeyCode::ArrowLeft, false);
        tester.frame(17);
    }
    assert_eq!(tester.piece().origin.x, start - 3);
    for _ in 0..6 {
        tester.set((pad, GamepadButton::DPadRight), true);
        tester.frame(17);
        tester.set((pad, GamepadButton::DPadRight), false);
        tester.frame(17);
    }
    assert_eq!(tester.piece().origin.x, start + 3);
}
