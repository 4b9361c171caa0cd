//! Clearing lines, and what they score and send.

use minowell::rules::{Chain, Clear, Scoring, Spin};

use super::{marathon, sonic};
use crate::helpers::rows;

/// Stands an I in the rightmost column.
fn down_the_well(tick: u32) -> String {
    ["cw", "right", "right", "right", "right", "hard"].map(|action| format!("{tick}:{action} ")).concat()
}

#[test]
fn four_touching_rows_all_clear() {
    let board = "X.........
                 XXXXXXXXX.
                 XXXXXXXXX.
                 XXXXXXXXX.
                 XXXXXXXXX.";
    let end = marathon("I").board(board).inputs(&down_the_well(0)).play();
    assert_eq!(end.board, ["X........."]);
    assert_eq!((end.lines, end.score, end.locks[0].attack), (4, 800 + 2 * 17, 4));
}

#[test]
fn rows_that_do_not_touch_clear_and_the_rest_keeps_its_shape() {
    let board = "XXXXXXXXX.
                 XX.XXXXXX.
                 XXXXXXXXX.
                 X.XXXXXXX.";
    let left = "XX.XXXXXXI
                X.XXXXXXXI";
    assert_eq!(marathon("I").board(board).inputs(&down_the_well(0)).play().board, rows(left));
}

#[test]
fn a_back_to_back_four_line_perfect_clear_is_worth_4400_and_sends_ten() {
    let end = marathon("II").stack("XXXXXXXXX.", 8).inputs(&(down_the_well(0) + &down_the_well(50))).play();
    let (combo, drops) = (50, 2 * 2 * 17);
    assert_eq!(end.score, 800 + 4400 + combo + drops);
    assert_eq!(end.locks[1].attack, 10);
    assert!(end.board.is_empty());
}

#[test]
fn a_t_spin_double() {
    let board = "XXXX......
                 XXX...XXXX
                 XXXX.XXXXX";
    let end = sonic("T").board(board).inputs("0:cw 10:soft 20:cw 30:hard").play();
    assert_eq!((end.locks[0].spin, end.lines, end.locks[0].attack, end.score), (Spin::Full, 2, 4, 1200 + 18));
}

#[test]
fn a_t_spin_triple() {
    let board = "XX........
                 X.........
                 X.XXXXXXXX
                 X..XXXXXXX
                 X.XXXXXXXX";
    let end = sonic("T").board(board).inputs("0:soft 10:left 20:left 30:cw 40:hard").play();
    assert_eq!((end.locks[0].spin, end.lines, end.locks[0].attack, end.score), (Spin::Full, 3, 6, 1600 + 16));
}

#[test]
fn a_t_spin_with_an_open_corner_beside_its_stem_is_a_mini() {
    let end = sonic("T").board(".XXXXXXXXX").inputs("0:left 0:left 0:left 10:soft 20:cw 30:hard").play();
    let left = "T.........
                TT........";
    assert_eq!(end.board, rows(left));
    assert_eq!((end.locks[0].spin, end.score), (Spin::Mini, 200 + 18));
}

#[test]
fn a_t_dropped_between_three_corners_is_no_spin() {
    let end = marathon("T").board(".XXXXXXXXX").inputs("0:cw 0:left 0:left 0:left 0:left 20:hard").play();
    assert_eq!((end.locks[0].spin, end.lines), (Spin::None, 1));
}

#[test]
fn a_lock_scores_at_the_level_before_it() {
    let inputs = [0, 50, 100].map(down_the_well).concat();
    let game = marathon("III").stack("XXXXXXXXX.", 13).inputs(&inputs);
    let (before, after) = (game.at(99), game.play());
    assert_eq!((before.level, after.level), (1, 2));
    assert_eq!(after.score - before.score, 1200 + 100 + 2 * 17);
    assert!(after.sounds.contains(&"level-up"));
}

#[test]
fn a_lock_that_clears_nothing_ends_a_combo_but_not_a_back_to_back() {
    let mut chain = Chain::default();
    let clears = [4, 0, 4, 1, 4].map(|lines| chain.add(lines, Spin::None, false));
    assert_eq!(clears.map(|clear| clear.back_to_back), [0, 0, 1, 0, 0]);
    assert_eq!(clears.map(|clear| clear.combo), [0, 0, 0, 1, 2]);
}

#[test]
fn a_combo_adds_fifty_points_a_step_and_up_to_five_rows() {
    let single = |combo| Clear { combo, ..Clear::plain(1) };
    let attacks: Vec<u32> = (0..14).map(|combo| minowell::rules::AttackTable::default().rows(&single(combo))).collect();
    assert_eq!(attacks, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    assert_eq!(Scoring::Modern.points(&single(3), 2, 2), (100 + 150) * 2);
}

#[test]
fn a_game_sounds_its_beginning_each_lock_and_each_clear() {
    let end = marathon("IO").board("X......... XXX....XXX").inputs("0:hard 10:hard").play();
    assert_eq!(end.sounds, ["begin", "hard-drop", "fix", "line-cleared", "hard-drop", "fix"]);
}
