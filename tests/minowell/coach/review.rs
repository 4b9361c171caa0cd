//! The review of a whole game, on screen and in the terminal.

use std::{fs, process::Command};

use bevy::prelude::*;
use minowell::{screens::learn, window::Opening};
use serde_json::{Value, json};

use super::{keys, record, with_keys};
use crate::support::Desk;

/// A sound piece in too many presses, and then one over the well.
fn game() -> minowell::record::Record {
    let start = record(json!({"mode": "sprint", "board": vec!["XXXXXXXXX."; 4], "queue": "OOSZSZO"}));
    with_keys(start, keys("left left left left hard far-right hard"))
}

fn reviewing(settings: &str) -> Desk {
    let mut desk = Desk::open(Desk::folder_with(settings), Opening::Title);
    desk.world_mut().run_system_cached_with(learn::open_review, game()).unwrap();
    desk.frame(0);
    desk
}

#[test]
fn the_review_opens_at_the_costliest_error_and_steps_through_the_game() {
    let mut desk = reviewing("");
    for words in
        ["Piece 2 of 2 · cost", "This blocks the well", "The outlined place keeps it open.", "Blocking the well"]
    {
        desk.assert_shows(words);
    }
    desk.tap(KeyCode::ArrowLeft);
    desk.assert_shows("Fewer presses reach your place: all the way left, drop.");
    desk.tap(KeyCode::ArrowUp);
    desk.tap(KeyCode::Enter);
    desk.assert_shows("Piece 2 of 2");
}

#[test]
fn finding_the_better_move_hides_the_answer_and_takes_any_move_that_is_as_good() {
    let mut desk = reviewing("");
    desk.choose("review-retry");
    assert_eq!(desk.sandbox_rows()[..3], ["OO........", "OO........", "XXXXXXXXX."]);
    assert_eq!(
        desk.sandbox().state.dealer.previews().map(|dealt| char::from(dealt.letter)).collect::<String>(),
        "SZSZO"
    );
    desk.play_keys(keys("far-right hard"));
    desk.assert_shows("Not yet.");
    assert!(!desk.shows("Keys:"));
    desk.choose("attempt-answer");
    desk.assert_shows("Keys:");
    for answer in ["left left hard", "hard"] {
        desk.choose("attempt-again");
        desk.play_keys(keys(answer));
        desk.assert_shows("That mends it!");
    }

    desk.choose("attempt-play-on");
    assert_eq!(desk.sandbox_rows()[0], "OO..OO....");
    desk.tap(KeyCode::Escape);
    desk.tap(KeyCode::Escape);
    desk.assert_shows("Piece 2 of 2");
}

#[test]
fn the_better_line_plays_to_its_end_and_a_step_stops_it() {
    let mut desk = reviewing("");
    desk.choose("review-line");
    desk.assert_shows("THE COACH'S LINE: PIECE 1 OF");
    desk.wait(2000);
    assert!(desk.shows("THE COACH'S LINE") && !desk.shows("PIECE 1 OF"));
    desk.wait(12_000);
    desk.assert_shows("This blocks the well");
    desk.choose("review-line");
    desk.tap(KeyCode::ArrowLeft);
    desk.assert_shows("Piece 1 of 2");
}

#[test]
fn the_review_fits_a_small_window_in_both_languages() {
    for language in ["en", "zh-CN"] {
        let mut desk = reviewing(&format!("language = \"{language}\"\n[video]\ninterface_size = 110"));
        desk.resize(800, 600);
        for key in [KeyCode::ArrowLeft, KeyCode::ArrowRight, KeyCode::Enter, KeyCode::KeyH, KeyCode::Space] {
            desk.tap(key);
            assert_eq!(desk.layout_faults(), [""; 0], "after {key:?}");
        }
    }
}

#[test]
fn a_game_that_is_reviewed_from_its_results_gains_its_accuracy() {
    let mut desk = Desk::playing("marathon");
    desk.lose();
    let path = desk.folder().join("minowell.db");
    let accuracy = || {
        let sql = rusqlite::Connection::open(&path).unwrap();
        sql.query_row("SELECT accuracy FROM games", [], |row| row.get::<_, Option<u32>>(0)).unwrap()
    };
    desk.choose("review");
    assert!(accuracy().unwrap() < 30);
}

#[test]
fn the_command_prints_the_same_verdicts_on_every_run() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.json"), game().to_json()).unwrap();
    let run = |flags: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_minowell"));
        let output = command.current_dir(&folder).args(["--data-dir", ".", "review", "game.json"]).args(flags).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let json = run(&["--json"]);
    assert_eq!(json, run(&["--json"]));
    let pieces = &serde_json::from_str::<Value>(&json).unwrap()["pieces"];
    assert_eq!([&pieces[0]["finesse_fault"], &pieces[1]["finesse_fault"]], [true, false]);
    assert_eq!(pieces[1]["best"]["cells"].as_array().unwrap().len(), 4);
    let (verdict, why) = (pieces[1]["verdict"].as_str().unwrap(), pieces[1]["why"].as_str().unwrap());
    assert!(run(&[]).contains(&format!("2  O  {verdict}  {why}")) && why.starts_with("This blocks the well"));
}
