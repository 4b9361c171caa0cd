//! The real binary's commands, with no display.

mod scores;

use std::{fs::File, process::Stdio};

use serde_json::{Value, json};

use crate::helpers::{Home, assert_holds, assert_mentions, game};

#[test]
fn sim_prints_one_result_a_line_from_a_file_or_standard_input() {
    let home = Home::new();
    let first = game("marathon").board("XXX....XXX").queue("ITOSZJLI").inputs("0:hard 5:hold");
    let path = home.write("games.json", first.json() + "\n" + &game("classic").json());
    let printed = home.run("sim games.json");
    assert_eq!(home.command("sim -").stdin(File::open(path).unwrap()).output().unwrap().stdout, printed.as_bytes());

    let results: Vec<Value> = printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let expected = json!({
        "board": [], "active": {"piece": "O", "cells": [[4, 19], [4, 20], [5, 19], [5, 20]]},
        "hold": "T", "next": "SZJLI", "score": 938, "lines": 1, "level": 1, "time": 7, "end": null,
        "locks": [{"time": 0, "piece": "I", "cells": [[3, 0], [4, 0], [5, 0], [6, 0]], "lines": 1, "spin": "none", "attack": 10}],
        "sounds": ["begin", "hard-drop", "fix", "line-cleared", "perfect-clear", "hold"],
    });
    assert_holds(&results[0], &expected, "result");
    assert_eq!(results.len(), 2);
}

#[test]
fn bad_usage_or_input_exits_2_and_names_the_cause() {
    let home = Home::new();
    home.write("second.json", game("zen").json() + &game("zen").queue("Q").json());
    home.write("empty.json", "\n");
    let cases = [
        ("sim second.json", "second.json: record 2: queue"),
        ("sim empty.json", "empty.json: it is empty"),
        ("sim missing.json", "missing.json"),
        ("sim .", "directory"),
        ("watch empty.json", "empty.json"),
        ("play marathn", "unknown mode `marathn`"),
        ("play missing.toml", "missing.toml"),
        ("play sprint --level 2", "--level"),
        ("play sprint --seed 9007199254740993", "--seed"),
        ("play sprint --record nowhere/game.json", "--record"),
        ("scores --mode marathn", "unknown mode"),
        ("scores --json --csv", "--csv"),
        ("export 7", "no game 7"),
        ("resume", "no unfinished game"),
        ("resume 7", "no game 7"),
        ("dance", "dance"),
    ];
    for (line, cause) in cases {
        assert_mentions(&home.refusal(line), &[cause]);
    }
}

#[test]
fn modes_lists_each_with_its_field() {
    let modes = Home::new().json("modes --json");
    assert_eq!(modes.as_array().unwrap().len(), 24);
    assert_holds(&modes[8], &json!({"id": "wide", "width": 15, "height": 25}), "mode");
}

#[test]
fn listing_nothing_succeeds_and_makes_no_files() {
    let home = Home::new();
    assert_eq!([home.json("scores --json"), home.json("saves --json")], [json!([]), json!([])]);
    assert_eq!(home.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let home = Home::new();
    home.write("game.json", game("zen").json());
    for line in ["sim game.json", "modes", "modes --json", "scores", "scores --csv", "saves", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(line).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_gives_one_plain_sentence() {
    let message = Home::new().refusal("play marathon");
    assert_mentions(&message, &["no display", "DISPLAY"]);
    assert_eq!(message.lines().count(), 1, "{message}");
}
