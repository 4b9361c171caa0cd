//! The NES rules. A frame is 16.64 ms.

use minowell::rules::End;

use crate::helpers::{Game, Picture, game, rows};

fn classic(queue: &str) -> Game {
    game("classic").queue(queue)
}

#[test]
fn a_t_appears_flat_side_up() {
    let start = classic("T").play();
    let piece = "....TTT
                 .....T.";
    assert_eq!(start.piece(), rows(piece));
    assert_eq!((start.corner(), start.next.len(), start.level), ((4, 18), 1, 0));
}

#[test]
fn s_z_and_i_have_only_two_states() {
    for letter in ["S", "Z", "I"] {
        assert_eq!(classic(letter).inputs("0:cw").play().active, classic(letter).inputs("0:ccw").play().active);
        assert_eq!(classic(letter).inputs("0:cw 0:cw").play().active, classic(letter).play().active);
    }
}

#[test]
fn level_0_falls_a_row_in_48_frames() {
    assert_eq!([795, 802].map(|tick| classic("O").at(tick).corner().1), [18, 17]);
}

#[test]
fn there_is_no_hard_drop_hold_or_half_turn() {
    assert_eq!(classic("TO").inputs("0:hard 50:hold 100:flip").at(200), classic("TO").at(200));
}

#[test]
fn a_turn_may_reach_above_the_field_but_never_kicks() {
    let end = classic("I").inputs("0:cw 30:+left 650:-left 700:cw").play();
    assert_eq!(end.piece(), ["I"; 4]);
    assert_eq!(end.corner(), (0, 18));
}

#[test]
fn auto_shift_is_16_frames_and_then_6_whatever_the_handling() {
    let game = classic("O").handling("das", 50).handling("arr", 0).inputs("0:+right");
    assert_eq!([260, 272, 360, 372].map(|tick| game.at(tick).corner().0), [5, 6, 6, 7]);
}

#[test]
fn a_double_at_level_18_scores_1900() {
    let end = classic("OT").with("level", 18).stack("XXXX..XXXX", 2).at(1500);
    assert_eq!((end.lines, end.score), (2, 1900));
}

#[test]
fn soft_drop_locks_scores_its_rows_and_must_be_pressed_again() {
    let end = classic("OO").inputs("0:+soft").at(1200);
    assert_eq!((end.locks.len(), end.score, end.corner()), (1, 18, (4, 18)));
}

#[test]
fn the_next_piece_waits_ten_frames_at_the_floor_and_18_more_after_a_clear() {
    for (board, wait) in [("", 166), ("XXXX..XXXX", 466)] {
        let game = classic("OO").board(board).inputs("0:+soft");
        let appears = game.at(1000).locks[0].time + wait;
        assert_eq!([appears - 3, appears + 3].map(|tick| game.at(tick).active.is_some()), [false, true]);
    }
}

#[test]
fn a_high_start_puts_off_the_first_level_up() {
    let levels = classic("").record().rules().levels.clone();
    assert_eq!([0, 9, 12, 18, 19].map(|start| levels.first_rise(start).unwrap()), [10, 100, 100, 130, 140]);
    assert_eq!([129, 130, 139, 140].map(|lines| levels.level(18, lines)), [18, 19, 19, 20]);
}

#[test]
fn the_game_is_lost_when_a_piece_locks_on_a_block() {
    let game = classic("O").stack("....XX....", 19);
    assert_eq!([700, 900].map(|tick| game.at(tick).end), [None, Some(End::BlockOut)]);
}
