//! `minowell bot tbp` and `minowell bot perft`, as another program meets them.

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};

pub fn bot(args: &[&str], input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minowell"));
    command.arg("bot").args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

/// The replies that follow `info`, and the warnings.
fn talk(input: &str) -> (Vec<Value>, String) {
    let output = bot(&["tbp"], input);
    assert!(output.status.success());
    let mut replies: Vec<Value> = serde_json::Deserializer::from_slice(&output.stdout).into_iter().flatten().collect();
    let info = replies.remove(0);
    assert_eq!((&info["type"], &info["name"], &info["features"]), (&json!("info"), &json!("Minowell"), &json!([])));
    (replies, String::from_utf8(output.stderr).unwrap())
}

pub fn start(rows: &[&str], queue: &[&str]) -> Value {
    let cells = |row: &&str| row.chars().map(|cell| (cell != '.').then_some("G")).collect::<Vec<_>>();
    let board: Vec<_> = rows.iter().rev().chain(std::iter::repeat(&"..........")).take(40).map(cells).collect();
    json!({"type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": false, "board": board})
}

pub fn lines(messages: &[Value]) -> String {
    messages.iter().map(|message| format!("{message}\n")).collect()
}

fn placed(kind: &str, orientation: &str, x: i32, y: i32, spin: &str) -> Value {
    json!({"location": {"type": kind, "orientation": orientation, "x": x, "y": y}, "spin": spin})
}

#[test]
fn it_suggests_a_spin_by_the_centre_of_the_piece() {
    let slot = start(&["XXXX......", "XXX...XXXX", "XXXX.XXXXX"], &["T"]);
    let (replies, _) = talk(&lines(&[json!({"type": "rules"}), slot, json!({"type": "suggest"})]));
    assert_eq!(replies[0], json!({"type": "ready"}));
    assert_eq!(replies[1]["moves"][0], placed("T", "south", 4, 1, "full"));
}

#[test]
fn it_follows_a_move_whichever_way_the_piece_faces() {
    // Each leaves the room for one O that clears the field.
    let squares = [("north", 0, 0), ("east", 0, 1), ("south", 1, 1), ("west", 1, 0)];
    let squares = squares.map(|(facing, x, y)| (&["..XXXXXX.."; 2][..], placed("O", facing, x, y, "none")));
    let under = &["XXXXXXXX..", "XXXXXXXX..", "....XXXXXX"][..];
    let beside = &["XXXXXXXX..", "XXXXXXXX..", ".XXXXXXXXX", ".XXXXXXXXX", ".XXXXXXXXX", ".XXXXXXXXX"][..];
    let bars = [(under, "north", 1, 0), (under, "south", 2, 0), (beside, "east", 0, 2), (beside, "west", 0, 1)];
    for (rows, played) in squares.into_iter().chain(bars.map(|(rows, to, x, y)| (rows, placed("I", to, x, y, "none"))))
    {
        let (replies, warnings) = talk(&lines(&[
            start(rows, &[played["location"]["type"].as_str().unwrap()]),
            json!({"type": "play", "move": played}),
            json!({"type": "new_piece", "piece": "O"}),
            json!({"type": "suggest"}),
        ]));
        assert_eq!((&replies[0]["moves"][0], &*warnings), (&placed("O", "north", 8, 0, "none"), ""), "{played}");
    }
}

#[test]
fn it_ignores_what_it_does_not_know_and_names_lines_that_it_cannot_read() {
    let mut start = start(&[], &["L", "J"]);
    (start["colour"], start["randomizer"]) = (json!("red"), json!({"type": "general_bag", "current_bag": {}}));
    let rules = json!({"type": "rules", "randomizer": "general_bag", "speed": 3});
    let (long, deep) = ("x".repeat(2 << 20), "[".repeat(5000));
    let suggest = json!({"type": "suggest", "soon": true});
    let (replies, warnings) =
        talk(&format!("\u{feff}{rules}\r\n\r\n{{\"type\":\"dance\"}}\nhello\n{long}\n{deep}\n{start}\r\n{suggest}"));
    assert_eq!(replies.len(), 2);
    assert!(!replies[1]["moves"].as_array().unwrap().is_empty());
    assert_eq!(warnings.lines().count(), 3, "{warnings}");
    assert!(warnings.contains("line 4 is ignored") && warnings.contains("line 5 is ignored: it is longer"));
}

#[test]
fn it_answers_even_with_no_position_and_says_nothing_after_quit() {
    let [suggest, stop, quit] = ["suggest", "stop", "quit"].map(|kind| json!({"type": kind}));
    let outside = json!({"type": "play", "move": placed("T", "north", 100, 100, "none")});
    let messages = [suggest.clone(), start(&[], &["T"]), outside, stop, suggest.clone(), quit, suggest];
    let (replies, warnings) = talk(&lines(&messages));
    assert_eq!(replies, vec![json!({"type": "suggestion", "moves": []}); 2]);
    assert!(warnings.contains("no room"));
}

#[test]
fn perft_prints_the_count_alone_and_refuses_a_bad_queue() {
    assert_eq!(bot(&["perft", "i, o L"], "").stdout, b"5266\n");
    for (queue, cause) in [("IOX", "`X` is not one of"), ("", "1 to 10"), ("IIIIIIIIIII", "1 to 10")] {
        let output = bot(&["perft", queue], "");
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause));
    }
}
