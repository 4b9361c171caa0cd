//! The challenge modes, and races between boards.

use minowell::{
    record::Simulation,
    rules::{BoardIndex, Rules, Spin},
};
use serde_json::json;

use crate::helpers::{game, record};

#[test]
fn each_sprint_and_dig_has_its_own_goal() {
    let goal = |mode| game(mode).record().rules().goal.clone();
    assert_eq!(["sprint-20", "sprint-100", "sprint-1000"].map(|mode| goal(mode).lines().unwrap()), [20, 100, 1000]);
    assert_eq!(goal("dig-100").garbage(), Some(100));
}

#[test]
fn in_survival_the_rows_that_are_due_rise_at_the_next_lock_and_come_ever_faster() {
    let garbage = |lock: u32| {
        let end = game("survival").queue("OO").inputs(&format!("{lock}:hard")).at(lock + 5);
        end.board.iter().filter(|row| row.contains('X')).count()
    };
    assert_eq!([5990, 6010, 11_870, 11_890].map(garbage), [0, 1, 1, 2]);
}

#[test]
fn in_all_spin_an_s_that_turns_into_a_slot_scores_as_a_spin() {
    let spin = |mode| {
        let board = "XXXX..XXXX
                     XXX..XXXXX";
        let game = game(mode).board(board).queue("S").handling("sdf", 0);
        let end = game.inputs("0:cw 5:left 10:+soft 20:-soft 30:cw 40:hard").play();
        (end.lines, end.locks[0].spin)
    };
    assert_eq!(["ultra", "all-spin"].map(spin), [(2, Spin::None), (2, Spin::Mini)]);
}

#[test]
fn a_race_for_points_sends_no_garbage_and_is_won_by_the_score_even_of_a_board_that_has_lost() {
    let mut rules = Rules::clone(game("marathon").record().rules());
    rules.attack.race = true;
    let scorer = json!({"board": ["XXXX..XXXX", "XXXX..XXXX"], "queue": "O", "inputs": "0:hard 50:forfeit"});
    let plodder = json!({"inputs": "100:hard 300:forfeit"});
    let race = |until| {
        let boards = [&scorer, &plodder];
        Simulation::played(&record(json!({"mode": "marathon", "rules": rules, "boards": boards, "until": until})))
    };
    let (early, late) = (race(200), race(400));
    assert_eq!((early.has_ended(), early.board_result(BoardIndex(1)).incoming), (false, 0));
    assert_eq!(minowell::game::winner(&late.world, late.round), Some(BoardIndex::FIRST));
}
