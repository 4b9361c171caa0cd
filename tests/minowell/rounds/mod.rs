//! Rounds of up to eight boards: targets, places, forfeits and garbage as an input.

mod behind;

use minowell::{
    record::{Record, Simulation},
    rules::BoardIndex,
};
use serde_json::{Value, json};

use crate::{
    helpers::{assert_mentions, game, parse_record, record},
    versus::{attacker, garbage_rows, quad_at},
};

fn round(boards: Vec<Value>, until: u32) -> Record {
    record(json!({"seed": 3, "boards": boards, "until": until}))
}

fn report(record: &Record) -> Value {
    json!(Simulation::played(record).report())
}

fn each(report: &Value, field: &str) -> Value {
    report["boards"].as_array().unwrap().iter().map(|board| board[field].clone()).collect()
}

fn plays(inputs: &str) -> Value {
    json!({"inputs": inputs})
}

/// A board that sends 4, 5 and 6 rows, at 100, 200 and 300 ms, after the inputs `first`.
fn three_quads(first: &str) -> Value {
    let rows = [vec!["X........."], vec!["XXXXXXXXX."; 12]].concat();
    json!({"board": rows, "queue": "III", "inputs": format!("{first} {}", [100, 200, 300].map(quad_at).concat())})
}

#[test]
fn attacks_go_to_the_rivals_in_turn_from_the_next_board() {
    let boards = vec![plays(""), three_quads(""), plays("")];
    assert_eq!(each(&report(&round(boards, 400)), "incoming"), json!([5, 0, 4 + 6]));
}

#[test]
fn the_target_key_picks_the_next_rival_and_keeps_it() {
    let boards = vec![three_quads("0:target"), plays(""), plays(""), plays("")];
    assert_eq!(each(&report(&round(boards, 400)), "incoming"), json!([0, 0, 15, 0]));
}

#[test]
fn when_the_chosen_rival_loses_attacks_go_in_turn_again() {
    let boards = vec![three_quads("0:target"), plays(""), plays("150:forfeit"), plays("")];
    assert_eq!(each(&report(&round(boards, 400)), "incoming"), json!([0, 6, 4, 5]));
}

#[test]
fn the_target_key_is_no_key_of_the_game() {
    let [with, without] = ["0:target 50:hard", "50:hard"].map(|inputs| game("sprint").inputs(inputs).record());
    let tally = |record| Simulation::played(record).snapshot().first().state.tally.clone();
    assert_eq!(tally(&with), tally(&without));
}

#[test]
fn the_last_of_eight_boards_wins_and_the_others_are_placed_by_when_they_lost() {
    let forfeits = [30, 10, 50, 30, 0, 70, 60].map(|tick| plays(&format!("{tick}:forfeit")));
    let mut boards = forfeits.to_vec();
    boards.insert(2, plays(""));
    let report = report(&round(boards, 1000));
    assert_eq!([&report["winner"], &report["time"]], [2, 71]);
    assert_eq!(report["places"], json!([6, 7, 1, 4, 6, 8, 2, 3]));
    assert_eq!(each(&report, "time"), json!([31, 11, 71, 51, 31, 1, 71, 61]));
    assert_eq!([&report["boards"][2]["end"], &report["boards"][3]["end"]], ["goal", "forfeit"]);
}

#[test]
fn a_round_that_goes_on_has_places_only_for_those_that_are_out() {
    let report = report(&round(vec![plays(""), plays("5:forfeit"), plays("")], 100));
    assert_eq!([&report["winner"], &report["places"]], [&json!(null), &json!([null, 3, null])]);
}

#[test]
fn a_forfeit_ends_even_a_game_that_cannot_be_lost() {
    assert_eq!(json!(game("zen").inputs("70:forfeit").play().end), "forfeit");
}

#[test]
fn garbage_as_an_input_has_the_hole_and_the_delay_that_it_names() {
    let board = json!(game("sprint").inputs("0:garbage=2/7/0 0:garbage=1/0/10 0:garbage=3 20:hard").play());
    assert_eq!(garbage_rows(&board), ["XXXXXXX.XX", "XXXXXXX.XX", ".XXXXXXXXX"]);
    assert_eq!(board["incoming"], 3);
}

#[test]
fn bad_garbage_and_rivals_are_refused_with_their_cause() {
    for (word, cause) in [
        ("0:garbage=0", "from 1 to 1000"),
        ("0:garbage=1/10", "last column is 9"),
        ("0:garbage=1/x", "`x`"),
        ("0:garbage=1/2/3/4", "`3/4`"),
        ("0:lost=8", "from 0 to 7"),
    ] {
        assert_mentions(&parse_record(game("sprint").inputs(word).json()).unwrap_err(), &["inputs", cause]);
    }
    let uneven = json!({"boards": [{}, {}, {}], "match": {"wins": [0, 1]}});
    assert_mentions(&parse_record(uneven.to_string()).unwrap_err(), &["match.wins", "3 boards"]);
}

#[test]
fn a_new_round_gives_each_board_its_own_holes_and_an_old_one_does_not() {
    let mut board = attacker(0);
    board["inputs"] = json!(format!("{} 500:hard", quad_at(0)));
    let old = round(vec![board; 8], 600);
    let kinds_of_row = |record: &Record| {
        let report = report(record);
        let rows = report["boards"].as_array().unwrap().iter().map(|board| garbage_rows(board)[0]);
        rows.collect::<std::collections::BTreeSet<_>>().len()
    };
    let mut new = old.clone();
    new.reseed(3);
    assert_eq!(kinds_of_row(&old), 1);
    assert!(kinds_of_row(&new) >= 4);
    assert_ne!(new.bot_seed(BoardIndex(0)), new.bot_seed(BoardIndex(1)));
}

#[test]
fn a_written_round_of_eight_reads_back_the_same() {
    let mut boards = vec![plays("1:garbage=4 2:garbage=1/3 3:garbage=2//90 4:lost=2 5:target 9:forfeit"); 8];
    boards[3]["name"] = json!("小明");
    let players = [vec![json!("person"); 4], vec![json!({"bot": 3}); 3], vec![json!("program")]].concat();
    let standing = json!({"first_to": 3, "wins": [0, 1, 2, 0, 0, 0, 0, 1], "players": players});
    let mut record = record(json!({"rival_link": "inputs", "match": standing, "boards": boards}));
    record.reseed(9);
    assert_eq!(parse_record(record.to_json()), Ok(record));
}
