//! The commands that take a replay.

use std::fs;

use minowell::rules::Within;
use serde_json::{Value, json};

use super::{Game, new_match, two_rounds};
use crate::helpers::{Home, assert_mentions, game};

fn home() -> Home {
    let home = Home::new();
    home.write("match.ttrm", new_match(&two_rounds()));
    home
}

#[test]
fn a_dry_run_lists_the_games_and_stores_nothing() {
    let home = home();
    let games = home.json("import match.ttrm --dry-run --json")["games"].clone();
    let column = |field: &str| json!(Vec::from_iter(games.as_array().unwrap().iter().map(|game| &game[field])));
    assert_eq!([column("round"), column("player")], [json!([0, 0, 1, 1]), json!([0, 1, 0, 1])]);
    assert_eq!(
        [column("name"), column("verified")],
        [json!(["ann", "bo", "bo", "ann"]), json!([true, false, false, true])]
    );
    assert_eq!(games[0]["placements"][0]["garbage"], json!([0, 0, 0, 0]));
    assert!(!home.database_path().exists());
}

#[test]
fn the_same_game_is_stored_once_and_is_never_ranked() {
    let home = home();
    home.write("part.ttrm", new_match(&[vec![Game::loser(), Game::winner()]]));
    home.write("own.json", game("sprint").inputs("0:hard").json());
    assert_mentions(&home.run("import part.ttrm"), &["stored: 2, already there: 0", "(bo): the totals differ"]);
    assert_mentions(
        &home.run("import match.ttrm own.json"),
        &["stored: 2, already there: 2", "own.json: games stored: 1"],
    );
    assert_mentions(
        &home.run("import match.ttrm own.json"),
        &["stored: 0, already there: 4", "own.json: games stored: 0"],
    );
    let matches = home.database().imported_matches().unwrap();
    let mut rounds = Vec::from_iter(matches.iter().map(|found| found.rounds.len()));
    rounds.sort();
    assert_eq!((rounds, home.json("scores --json")), (vec![1, 2], json!([])));
}

#[test]
fn a_game_that_differs_in_anything_that_was_played_is_another_game() {
    let (home, plain) = (Home::new(), || game("arcade").inputs("0:+left 400:hard"));
    let mut tall = (**plain().record().rules()).clone();
    tall.field.height = Within::clamped(24);
    let mut slow = Game::winner();
    slow.options["handling"]["das"] = json!(12);
    let games = [
        plain().json(),
        plain().handling("das", 300).json(),
        plain().with("held", json!({"right": 90})).json(),
        plain().with("items", json!(["bomb"])).json(),
        plain().rules(&tall).json(),
        json!({"boards": [{"inputs": "0:hard"}, {}]}).to_string(),
        json!({"boards": [{}, {"inputs": "0:hard"}]}).to_string(),
        json!({"boards": [{"inputs": "0:hard", "handicap": 50}, {}]}).to_string(),
        Game::winner().solo(),
        slow.solo(),
    ];
    for is_new in [true, false] {
        for text in &games {
            home.write("game", text);
            assert_eq!(home.json("import game --json")["games"][0]["stored"], is_new, "{text}");
        }
    }
    home.write("game", plain().with("name", "Ann").json());
    assert_mentions(&home.run("import game"), &["stored: 0, already there: 1"]);
}

#[test]
fn a_bad_file_stores_nothing_and_does_not_stop_the_others() {
    let home = home();
    home.write(
        "tall.ttrm",
        new_match(&[vec![Game::winner().with("seed", 5)], vec![Game::loser().with("boardheight", 50)]]),
    );
    fs::File::create(home.path("huge.ttr")).unwrap().set_len(65 << 20).unwrap();
    let message = home.refusal("import tall.ttrm huge.ttr missing.ttr match.ttrm");
    assert_mentions(&message, &["tall.ttrm: round 1", "`boardheight`", "limit of 64 MiB", "missing.ttr", "3 of 4"]);
    assert_eq!(home.database().imported_matches().unwrap().len(), 1);
}

#[test]
fn review_and_fumen_take_each_board_of_a_replay() {
    let home = home();
    home.write("short.ttrm", new_match(&[vec![Game::winner(), Game::new("bo", "hardDrop")]]));
    let reviews: Vec<Value> = home.run("review short.ttrm --json").lines().map(|line| line.parse().unwrap()).collect();
    let who = |review: &Value| json!([review["round"], review["player"], review["name"]]);
    assert_eq!(Vec::from_iter(reviews.iter().map(who)), [json!([0, 0, "ann"]), json!([0, 1, "bo"])]);
    for piece in reviews[0]["pieces"].as_array().unwrap() {
        assert_eq!(piece["line"][0]["cells"], piece["best"]["cells"]);
        assert_eq!(piece["theme"].is_null(), piece["loss"] == 0.0);
    }
    assert_eq!(home.json("review short.ttrm --json --board 1"), reviews[1]);
    assert_mentions(&home.refusal("review short.ttrm --board 2"), &["short.ttrm", "--board", "0 to 1"]);
    assert_eq!(home.run("fumen match.ttrm").matches("v115@").count(), 4);
    assert_mentions(&home.refusal("watch match.ttrm --round 2"), &["--round", "0 to 1"]);
}
