//! A data folder with format 1 of everything, and what the version that wrote it made of it.

use std::fs;

use bevy::input::keyboard::KeyCode;
use minowell::{
    files::modes::{self, Catalogue, FIRST_RELEASED},
    record::{Driver, Simulation},
    rules::{Action, BoardIndex, Side, Within},
    store::{
        GameId, Progress,
        settings::{Command, KeyPosition, PadInput, Settings, SettingsFile},
    },
    text::player::Player,
};
use serde_json::json;

use super::json_lines;
use crate::helpers::{Home, assert_holds, parse_record, project_file};

/// Between them, these use every key and every keyword of format 1.
const OWN_MODES: [&str; 7] = ["calm", "console", "fair", "oddments", "quarry", "stiff", "thawed"];
const UNFINISHED_ROUND: GameId = GameId(7);

fn fixture(name: &str) -> Vec<u8> {
    fs::read(project_file(&format!("tests/fixtures/data-1/{name}"))).unwrap()
}

fn data_folder() -> Home {
    let home = Home::new();
    let modes = OWN_MODES.into_iter().chain(["pieces/trinkets"]).map(|mode| format!("modes/{mode}.toml"));
    for name in modes.chain(["settings.toml".into(), "minowell.db".into()]) {
        home.write(&name, fixture(&name));
    }
    home
}

#[test]
fn its_mode_files_play_as_they_did() {
    let (home, games) = (data_folder(), json_lines("data-1/mode-games.jsonl"));
    assert_eq!(games.len(), OWN_MODES.len());
    for game in games {
        home.write("game.json", game["record"].to_string());
        assert_holds(&home.json("sim game.json"), &game["result"], &game["record"]["mode"].to_string());
    }
}

#[test]
fn its_scores_and_saves_are_listed_as_they_were_but_a_score_of_0_has_no_rank() {
    let (home, mut listed) = (data_folder(), json_lines("data-1/listings.json").remove(0));
    let nothing = &mut listed["scores"][3];
    assert_eq!((&nothing["score"], &nothing["rank"]), (&json!(0), &json!(2)));
    nothing["rank"] = json!(null);
    home.database().check().unwrap();
    for command in ["scores", "saves"] {
        assert_holds(&home.json(&format!("{command} --json")), &listed[command], command);
    }
}

#[test]
fn its_games_play_as_they_did_finished_or_not() {
    let home = data_folder();
    for game in json_lines("data-1/stored-games.jsonl") {
        let played = Simulation::played(&parse_record(home.run(&format!("export {}", game["id"]))).unwrap());
        assert_holds(&json!(played.report()), &game["result"], &format!("game {}", game["id"]));
        let saved = home.database().saved_game(GameId(game["id"].as_i64().unwrap())).unwrap();
        assert_eq!(saved.snapshot, played.snapshot());
    }
}

#[test]
fn its_unfinished_round_goes_on_under_the_old_rules() {
    let home = data_folder();
    let database = home.database();
    let saved = database.saved_game(UNFINISHED_ROUND).unwrap();
    let record = &saved.game.record;
    let boards: Vec<_> = record.boards.iter().map(|board| (board.driver, board.start.hole_stream.get())).collect();
    assert_eq!(boards, [(Driver::Person, 0), (Driver::Bot(Within::clamped(9)), 0)]);

    let mut resumed = Simulation::new(record);
    resumed.restore(&saved.snapshot);
    resumed.run_to(record.until + 60_000);
    let progress =
        Progress { inputs: vec![Vec::new(); 2], snapshot: resumed.snapshot(), finished: true, rewound: false };
    database.add_progress(&database.claim(UNFINISHED_ROUND).unwrap(), &saved.game, &progress).unwrap();
    let replayed = Simulation::played(&database.record(UNFINISHED_ROUND).unwrap());
    assert_eq!(replayed.snapshot(), resumed.snapshot());
    assert_eq!(minowell::game::winner(&replayed.world, replayed.round), Some(BoardIndex(1)));
}

#[test]
fn a_new_game_of_a_mode_goes_in_the_table_of_its_old_scores() {
    let home = data_folder();
    let catalogue = Catalogue::with_folder(&home.path("modes"));
    for id in ["marathon", "classic", "console", "fair", "stiff"] {
        let leaders = home.database().leaders(id, &catalogue.find(id).unwrap().rules, None, 1).unwrap();
        assert_eq!(leaders.len(), 1, "{id}");
    }
    // A table is found by its rules, and each of these records carries its mode's as they were released.
    for id in FIRST_RELEASED.into_iter().chain([modes::VERSUS]) {
        let path = project_file(&format!("tests/fixtures/records-1/{id}.json"));
        assert_eq!(parse_record(fs::read(path).unwrap()).unwrap().rules(), &catalogue.find(id).unwrap().rules, "{id}");
    }
}

fn settings() -> Settings {
    let file = SettingsFile::open(&data_folder().path("settings.toml"));
    assert!(file.problems().is_empty());
    file.settings()
}

#[test]
fn its_settings_keep_every_value() {
    let settings = settings();
    let mut written: toml::Table = String::from_utf8(fixture("settings.toml")).unwrap().parse().unwrap();
    written.retain(|key, _| !["format", "players"].contains(&key));
    assert_holds(&json!(toml::Table::try_from(&settings).unwrap()), &json!(written), "settings");
    let own = &settings.controls_of(&Player::named("Mei").unwrap()).handling;
    assert_eq!([own.das.get(), own.arr.get()], [90, 10]);
}

#[test]
fn a_key_that_it_bound_does_not_also_pick_a_target() {
    let settings = settings();
    let key = KeyPosition(KeyCode::KeyT);
    for commands in [
        settings.shared.keys.commands(key),
        settings.versus.keys(Side::Left).commands(key),
        settings.shared.buttons.commands(PadInput::RightThumb),
    ] {
        assert_eq!(commands, [Command::Act(Action::Hold)]);
    }
    let semicolon = settings.versus.keys(Side::Right).commands(KeyPosition(KeyCode::Semicolon));
    assert_eq!(semicolon, [Command::Act(Action::Target)]);
}
