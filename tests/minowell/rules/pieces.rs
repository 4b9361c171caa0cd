//! Turning and holding.

use super::{marathon, sonic};
use crate::helpers::{Picture, rows};

#[test]
fn four_quarter_turns_or_two_half_turns_bring_every_piece_back() {
    for letter in ["I", "O", "T", "S", "Z", "J", "L"] {
        for turns in ["0:cw 0:cw 0:cw 0:cw", "0:ccw 0:ccw 0:ccw 0:ccw", "0:flip 0:flip", "0:cw 0:flip 0:cw"] {
            assert_eq!(marathon(letter).inputs(turns).play().active, marathon(letter).play().active, "{turns}");
        }
    }
}

#[test]
fn an_upright_i_at_the_wall_kicks_out_of_it() {
    assert_eq!(marathon("I").handling("arr", 0).inputs("0:cw 10:+left 300:-left 320:cw").play().piece(), ["IIII"]);
}

#[test]
fn a_turn_with_no_room_does_nothing() {
    let game = sonic("I").stack("XXXXXXXXX.", 9).inputs("0:cw 0:right 0:right 0:right 0:right 20:soft 40:cw 50:ccw");
    assert_eq!(game.play().active, game.at(30).active);
    assert_eq!(game.play().corner(), (9, 0));
}

#[test]
fn srs_plus_kicks_an_i_right_where_srs_kicks_it_left() {
    let game = sonic("I").stack(".....X....", 4).inputs("0:soft 10:cw");
    assert_eq!(game.play().corner().0, 3);
    assert_eq!(game.handling("srs_plus", true).play().corner().0, 6);
}

#[test]
fn a_half_turn_on_the_floor_kicks_up() {
    let end = sonic("T").inputs("0:soft 10:flip").play();
    let flipped = "...TTT
                   ....T.";
    assert_eq!(end.piece(), rows(flipped));
    assert_eq!(end.corner(), (3, 0));
}

#[test]
fn hold_works_once_for_each_piece() {
    let end = marathon("TIO").inputs("0:hold 10:hold").play();
    assert_eq!((end.letter(), end.hold), ('I', Some('T'.into())));
}

#[test]
fn a_held_piece_returns_unturned() {
    let end = marathon("TIO").inputs("0:cw 10:hold 20:hard 30:hold").play();
    assert_eq!(end.active, marathon("T").play().active);
    assert_eq!(end.hold, Some('O'.into()));
}
