//! Gravity, the lock delay and losing.

use minowell::rules::End;

use super::{marathon, sonic};
use crate::helpers::{Game, Picture};

fn first_lock(game: Game) -> u32 {
    game.at(6000).locks[0].time
}

#[test]
fn a_row_takes_the_time_of_the_formula_at_every_level() {
    let speed = marathon("").record().rules().speed.clone();
    for level in 1..=25 {
        let steps = level.min(20) - 1;
        let micros = (1e6 * (0.8 - 0.007 * f64::from(steps)).powi(steps as i32)).round() as u64;
        assert_eq!(speed.row_micros(1, level, 0), micros, "level {level}");
    }
}

#[test]
fn level_20_drops_a_piece_within_milliseconds() {
    assert_eq!(marathon("O").with("level", 20).at(10).corner(), (4, 0));
}

#[test]
fn turning_in_the_air_does_not_hold_gravity_back() {
    let turns: String = (0..34).map(|turn| format!("{}:cw ", 50 + 100 * turn)).collect();
    assert_eq!(marathon("O").inputs(&turns).at(3500).corner(), (4, 16));
}

#[test]
fn the_lock_delay_starts_on_contact() {
    assert_eq!(first_lock(sonic("O").inputs("100:soft")), 599);
}

#[test]
fn a_move_restarts_the_lock_delay() {
    assert_eq!(first_lock(sonic("O").inputs("0:soft 400:left")), 899);
}

#[test]
fn a_blocked_move_does_not_restart_the_lock_delay() {
    assert_eq!(first_lock(sonic("O").board("...X......").inputs("0:soft 400:left")), 499);
}

#[test]
fn the_fifteenth_move_locks_a_resting_piece() {
    let slides: String = (1..=18).map(|slide| format!(" {}:{}", 300 * slide, ["left", "right"][slide % 2])).collect();
    assert_eq!(first_lock(sonic("O").inputs(&format!("0:soft{slides}"))), 15 * 300);
}

#[test]
fn the_guard_ignores_a_hard_drop_just_after_a_piece_locks_by_itself() {
    let game = sonic("OO").inputs("0:soft 520:hard");
    assert_eq!(game.play().locks.len(), 2);
    assert_eq!(game.handling("drop_guard", 100).play().locks.len(), 1);
}

#[test]
fn a_piece_partly_above_the_field_is_no_loss() {
    let end = marathon("OT").stack("XX........", 19).inputs("0:left 0:left 0:left 20:hard").play();
    assert_eq!((end.board.len(), end.end), (21, None));
}

#[test]
fn a_piece_wholly_above_the_field_is_a_lock_out() {
    let end = marathon("OT").stack("XXXXXX....", 20).inputs("0:left 0:left 0:left 20:hard").play();
    assert_eq!((end.end, end.active), (Some(End::LockOut), None));
}

#[test]
fn no_room_to_appear_is_a_block_out() {
    let end = marathon("OT").stack("....XX....", 19).inputs("0:hard").at(50);
    assert_eq!((end.end, end.time, end.sounds.last()), (Some(End::BlockOut), 1, Some(&"game-over")));
}
