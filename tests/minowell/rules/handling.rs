//! Presses, auto-shift and soft drop. An O appears in columns 4 and 5, on row 19.

use serde_json::json;

use super::marathon;
use crate::helpers::{Game, Picture, game, parse_record, rows};

fn columns<const N: usize>(game: &Game, ticks: [u32; N]) -> [i32; N] {
    ticks.map(|tick| game.at(tick).corner().0)
}

#[test]
fn a_tap_shifts_one_cell() {
    assert_eq!(columns(&marathon("O").inputs("0:+left 150:-left"), [0, 1, 400]), [4, 3, 3]);
}

#[test]
fn auto_shift_starts_after_das_and_repeats_at_arr() {
    assert_eq!(columns(&marathon("O").inputs("0:+right"), [167, 168, 200, 201, 234]), [5, 6, 6, 7, 8]);
}

#[test]
fn arr_zero_slides_to_the_wall() {
    assert_eq!(columns(&marathon("O").handling("arr", 0).inputs("0:+left"), [167, 168]), [3, 0]);
}

#[test]
fn the_direction_pressed_last_wins() {
    assert_eq!(columns(&marathon("O").inputs("0:+right 100:+left"), [600]), [0]);
}

#[test]
fn a_held_direction_charges_again_after_the_other_is_tapped() {
    let game = marathon("O").inputs("0:+right 50:+left 80:-left");
    assert_eq!(columns(&game, [240, 255]), [4, 5]);
    assert!(columns(&game.handling("keep_charge", true), [240])[0] > 4);
}

#[test]
fn the_charge_carries_to_the_next_piece() {
    assert_eq!(columns(&marathon("TO").handling("arr", 0).inputs("0:+left 300:hard"), [302]), [0]);
}

#[test]
fn dcd_holds_auto_shift_back_after_a_spawn() {
    let game = marathon("TO").handling("arr", 0).handling("dcd", 100).inputs("0:+left 300:hard");
    assert_eq!(columns(&game, [395, 405]), [4, 0]);
}

#[test]
fn a_direction_held_through_the_countdown_is_charged() {
    assert_eq!(columns(&marathon("O").handling("arr", 0).with("held", json!({"left": 500})), [1]), [0]);
}

#[test]
fn a_turn_or_hold_held_through_the_countdown_acts_on_the_first_piece() {
    let turned = "....T.
                  ....TT
                  ....T.";
    assert_eq!(marathon("T").with("held", json!({"cw": 300})).at(1).piece(), rows(turned));
    assert_eq!(marathon("TO").with("held", json!({"hold": 300})).at(1).letter(), 'O');
}

#[test]
fn edges_that_arrive_together_land_on_consecutive_ticks() {
    assert_eq!(columns(&marathon("O").inputs("0:left 0:left 0:left"), [1, 2, 3, 4, 5]), [3, 3, 2, 2, 1]);
}

#[test]
fn a_move_in_the_millisecond_of_a_hard_drop_goes_to_the_next_piece() {
    let end = marathon("OO").inputs("10:hard 10:left").play();
    assert_eq!(end.board, ["....OO...."; 2]);
    assert_eq!(end.corner(), (3, 19));
}

#[test]
fn a_setting_changes_in_the_middle_of_a_game() {
    assert_eq!(columns(&marathon("O").inputs("0:das=50 0:+left"), [50, 51]), [3, 2]);
}

#[test]
fn a_tap_of_soft_drop_moves_one_row_and_scores_it() {
    let end = marathon("O").inputs("0:+soft 20:-soft").at(100);
    assert_eq!((end.corner(), end.score), ((4, 18), 1));
}

#[test]
fn soft_drop_multiplies_gravity() {
    assert_eq!(marathon("O").handling("sdf", 10).inputs("0:+soft").at(550).corner(), (4, 19 - 1 - 5));
}

#[test]
fn with_irs_the_rotation_keys_that_are_down_rotate_each_new_piece() {
    let next_piece = |irs: bool, keys: &str| {
        game("league").queue("OT").handling("irs", irs).inputs(&format!("{keys} 10:hard")).at(11).piece()
    };
    assert_eq!(next_piece(false, "0:+cw"), ["....T.", "...TTT"]);
    assert_eq!(next_piece(true, "0:+cw"), ["....T.", "....TT", "....T."]);
    assert_eq!(next_piece(true, "0:+cw 1:+flip"), ["....T", "...TT", "....T"]);
    assert_eq!(next_piece(true, "0:+cw 1:+ccw"), ["....T.", "...TTT"]);
    assert_eq!(next_piece(true, "0:cw"), ["....T.", "...TTT"]);
    // A key that is held through the countdown rotates the first piece once.
    let first = game("league").queue("T").handling("irs", true).with("held", json!({"cw": 50}));
    assert_eq!(first.at(5).piece(), ["....T.", "....TT", "....T."]);
}

#[test]
fn with_ihs_a_piece_that_appears_under_the_hold_key_is_held_once() {
    let pieces = |ihs: bool| {
        let played = game("console").queue("OTI").handling("ihs", ihs).inputs("0:hard 50:+hold").at(400);
        (played.letter(), played.hold.map(char::from))
    };
    assert_eq!([pieces(false), pieces(true)], [('T', None), ('I', Some('T'))]);
}

#[test]
fn a_record_names_irs_and_ihs_only_while_they_are_on() {
    let plain = game("sprint").record().to_json();
    assert!(plain.starts_with(r#"{"format":2,"#) && !plain.contains("irs\"") && !plain.contains("ihs"));
    for own in [game("sprint").handling("ihs", true), game("sprint").inputs("5:irs=1")] {
        let text = own.record().to_json();
        assert!(text.starts_with(r#"{"format":3,"#));
        assert_eq!(parse_record(text), Ok(own.record()));
    }
}
