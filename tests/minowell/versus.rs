//! Attacks, garbage and the end of a round.

use minowell::{
    game::Tally,
    record::{Record, Simulation},
};
use serde_json::{Value, json};

use crate::helpers::parse_record;

/// An I piece that is turned and dropped at the right wall clears four of these rows, and sends four.
pub const WELL: [&str; 5] = ["X.........", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."];

pub fn quad_at(time: u32) -> String {
    ["cw", "right", "right", "right", "right", "hard"].map(|action| format!("{time}:{action} ")).concat()
}

pub fn attacker(time: u32) -> Value {
    json!({"board": WELL, "queue": "I", "inputs": quad_at(time)})
}

fn read(round: &Value) -> Result<Record, String> {
    parse_record(round.to_string())
}

fn play(boards: [Value; 2], until: u32) -> Value {
    let record = read(&json!({"mode": "versus", "seed": 3, "boards": boards, "until": until})).unwrap();
    serde_json::to_value(Simulation::played(&record).report()).unwrap()
}

pub fn garbage_rows(board: &Value) -> Vec<&str> {
    board["board"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(Value::as_str)
        .filter(|row| row.matches('X').count() == 9)
        .collect()
}

#[test]
fn both_boards_get_the_same_pieces_whatever_garbage_comes() {
    let round = play([attacker(0), json!({"queue": "I", "inputs": "900:hard"})], 1000);
    assert_eq!(round["boards"][0]["next"], round["boards"][1]["next"]);
}

#[test]
fn an_attack_rises_with_one_hole_on_a_lock_333_ms_after_it() {
    // The attacker's piece locks in tick 10.
    for (drop, waiting, risen) in [(342, 4, 0), (343, 0, 4)] {
        let target = &play([attacker(0), json!({"inputs": format!("{drop}:hard")})], 400)["boards"][1];
        let rows = garbage_rows(target);
        assert_eq!((&target["incoming"], rows.len()), (&json!(waiting), risen));
        assert!(rows.iter().all(|row| *row == rows[0]));
    }
}

#[test]
fn an_attack_cancels_waiting_garbage_first_and_a_handicap_multiplies_it() {
    let mut stronger = attacker(100);
    stronger["handicap"] = json!(150);
    let round = play([attacker(0), stronger], 200);
    assert_eq!([&round["boards"][0]["incoming"], &round["boards"][1]["incoming"]], [2, 0]);
}

#[test]
fn attacks_of_one_tick_pass_each_other() {
    let round = play([attacker(0), attacker(0)], 200);
    assert_eq!([&round["boards"][0]["incoming"], &round["boards"][1]["incoming"]], [4, 4]);
}

#[test]
fn at_most_eight_rows_rise_at_a_lock_and_none_at_a_clear() {
    let mut strong = attacker(0);
    strong["handicap"] = json!(300);
    let dropped = &play([strong.clone(), json!({"inputs": "500:hard"})], 600)["boards"][1];
    assert_eq!((&dropped["incoming"], garbage_rows(dropped).len()), (&json!(4), 8));
    let single = json!({"board": ["X.........", "XXX....XXX"], "queue": "I", "inputs": "500:hard"});
    assert_eq!(play([strong, single], 600)["boards"][1]["incoming"], 12);
}

#[test]
fn garbage_that_pushes_a_block_out_loses_the_round() {
    let tower = json!({"board": vec!["X........."; 38], "inputs": "500:hard"});
    let round = play([attacker(0), tower], 9000);
    assert_eq!([&round["boards"][0]["end"], &round["boards"][1]["end"]], ["goal", "garbage-out"]);
    assert_eq!([&round["winner"], &round["time"]], [0, 501]);
}

#[test]
fn two_losses_in_one_tick_are_a_draw() {
    let reckless = json!({"inputs": "0:hard ".repeat(30)});
    let round = play([reckless.clone(), reckless], 1000);
    assert!(
        round["winner"].is_null() && round["boards"][0]["end"].is_string() && round["boards"][1]["end"].is_string()
    );
}

#[test]
fn from_the_second_minute_the_level_rises_every_15_seconds() {
    let mut round = Simulation::new(&read(&json!({"boards": [{}, {}]})).unwrap());
    for (time, level) in [(59_999, 1), (60_000, 2), (74_999, 2), (75_000, 3), (90_000, 4)] {
        round.run_to(time);
        assert_eq!(round.get::<Tally>().level, level, "at {time}");
    }
}

#[test]
fn a_written_round_reads_back_the_same() {
    let contest = json!({"first_to": 3, "wins": [2, 1], "players": ["person", {"bot": 7}]});
    let second = json!({"mode": "versus", "handicap": 50, "held": {"left": 20}, "handling": {"das": 80}});
    let record = read(&json!({"seed": 9, "match": contest, "boards": [attacker(5), second]})).unwrap();
    assert_eq!(read(&serde_json::from_str(&record.to_json()).unwrap()).unwrap(), record);
}

#[test]
fn a_bad_round_is_refused_with_its_cause() {
    for (round, cause) in [
        (json!({"boards": []}), "1 to 8"),
        (json!({"boards": [{}, {"inputs": "0:jump"}]}), "boards[1].inputs"),
        (json!({"boards": [{}, {"mode": "wide"}]}), "same mode"),
        (json!({"boards": [{"boards": []}, {}]}), "boards of its own"),
        (json!({"inputs": "0:hard", "boards": [{}, {}]}), "inside one of"),
    ] {
        let message = format!("{:#}", read(&round).unwrap_err());
        assert!(message.contains(cause), "{message}");
    }
}
