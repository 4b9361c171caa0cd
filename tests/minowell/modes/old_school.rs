//! The wide fields, the drill and the odd pieces.

use minowell::rules::{End, Facing, GridPos};

use crate::helpers::{Picture, game, rows};

const TO_THE_WALL_AND_TURN: &str = "0:arr=0 0:cw 10:+left 220:-left 230:cw";

#[test]
fn each_mode_has_its_field_and_its_speed() {
    let modes = [
        ("retro", 10, 20, 1000),
        ("wide", 15, 25, 400),
        ("tower", 12, 22, 600),
        ("odd", 10, 20, 800),
        ("arcade", 15, 25, 500),
    ];
    for (mode, width, height, row) in modes {
        let game = game(mode).queue("I");
        let corners = [0, row - 1, row + 1].map(|tick| game.at(tick).corner());
        assert_eq!(corners, [1, 1, 2].map(|depth| ((width - 4) / 2, height - depth)), "{mode}");
    }
}

#[test]
fn speed_ups_compound() {
    let micros = |mode, start, level, lines| game(mode).record().rules().speed.row_micros(start, level, lines);
    assert_eq!(micros("retro", 1, 3, 20), 722_500);
    assert_eq!(micros("wide", 3, 3, 0), 324_000);
    assert_eq!(micros("tower", 1, 1, 2), 582_135);
    assert_eq!(micros("tower", 2, 2, 0), micros("tower", 1, 2, 10));
}

#[test]
fn wall_correction_moves_a_turning_piece_sideways() {
    assert_eq!(game("wide").queue("I").inputs(TO_THE_WALL_AND_TURN).play().piece(), ["IIII"]);
    assert_eq!(game("tower").queue("I").inputs(TO_THE_WALL_AND_TURN).play().piece(), ["I"; 4]);
}

#[test]
fn points_double_with_the_lines_whatever_the_level() {
    for (lines, points) in [(1, 100), (2, 300), (3, 700), (4, 1500)] {
        let game = game("tower").with("level", 5).stack("XXXXXX.XXXXX", lines).queue("I").inputs("0:cw 10:hard");
        assert_eq!(game.play().score, points);
    }
}

#[test]
fn a_piece_locks_when_a_fall_fails() {
    assert_eq!(game("wide").queue("I").at(11_000).locks[0].time, 25 * 400 - 1);
}

#[test]
fn a_block_left_in_the_top_row_loses() {
    let ends = [17, 18].map(|height| game("retro").stack("....XX....", height).queue("OI").inputs("0:hard").play().end);
    assert_eq!(ends, [None, Some(End::LockOut)]);
}

#[test]
fn the_drill_fills_the_lowest_hole_of_its_column() {
    let board = "XXXXXXXXX.
                 XXXX.XXXX.
                 XXXXXXXXX.
                 XXXX.XXXXX";
    let end = game("retro").board(board).queue("*").inputs("0:hard").play();
    assert_eq!(end.board, rows(board)[..3]);
    assert_eq!(end.score, 100);
}

#[test]
fn the_drill_shifts_only_into_a_column_with_room_below() {
    let board = "..XXXXXX..
                 ..XX.X.X..";
    let game = game("retro").board(board).queue("*").handling("sdf", 0);
    assert_eq!(game.clone().inputs("0:soft 10:right 20:left").play().corner(), (4, 0));
    assert_eq!(game.inputs("0:right 0:right 10:hard").play().board[1], "..XX.X*X..");
}

#[test]
fn the_odd_set_has_small_pieces_and_four_that_are_not_joined() {
    let rules = game("odd").record().rules().clone();
    let shapes: Vec<&[GridPos]> = rules.pieces.set.iter().map(|piece| piece.cells(Facing::North)).collect();
    let joins = |cells: &[GridPos]| {
        let neighbours = cells.iter().flat_map(|&cell| [cell + GridPos::UP, cell + GridPos::new(1, 0)]);
        neighbours.filter(|neighbour| cells.contains(neighbour)).count()
    };
    let count = |size, joined| {
        shapes.iter().filter(|cells| cells.len() == size && (joins(cells) >= size - 1) == joined).count()
    };
    assert_eq!([count(1, true), count(2, true), count(3, true), count(4, true), count(4, false)], [1, 1, 2, 7, 4]);
}

#[test]
fn an_odd_piece_turns_about_its_pivot() {
    let upright = "...Y.Y
                  ....Y.
                  ....Y.";
    assert_eq!(game("odd").queue("Y").play().piece(), rows(upright));
    let turned = ".....Y
                  ...YY.
                  .....Y";
    assert_eq!(game("odd").queue("Y").inputs("0:cw").play().piece(), rows(turned));
    for letter in ["A", "B", "C", "V", "G", "D", "U", "Y"] {
        let game = game("odd").queue(letter);
        assert_eq!(game.clone().inputs("0:cw 0:cw 0:cw 0:cw").play().active, game.play().active);
    }
}

#[test]
fn a_piece_with_a_gap_falls_around_a_block_and_clears_with_it() {
    let board = "XXX.X.XXXX
                 XXX.X.XXX.";
    assert_eq!(game("odd").board(board).queue("G").inputs("0:hard").play().board, ["XXXGXGXXX."]);
}
