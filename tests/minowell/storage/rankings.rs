//! Score tables and players.

use minowell::{
    record::Record,
    rules::Within,
    store::{Database, NewGame, Place, StoreError},
};

use super::{drops, new_game, player, store};
use crate::helpers::{Home, game};

fn leaders(database: &Database, like: &Record, only: Option<&str>) -> Vec<String> {
    let entries = database.leaders(&like.mode, like.rules(), only.map(player).as_ref(), 10).unwrap();
    entries.iter().map(|entry| entry.player.printed().into()).collect()
}

#[test]
fn a_table_is_best_first_and_a_tie_goes_to_the_earlier_game() {
    let home = Home::new();
    let database = home.database();
    for (name, pieces) in [("Ann", 2), ("Bo", 4), ("Cy", 2), ("Ann", 3)] {
        store(&database, &new_game(name, &drops("marathon", pieces)), true);
    }
    let record = drops("marathon", 3);
    assert_eq!(leaders(&database, &record, None), ["Bo", "Ann", "Ann", "Cy"]);
    assert_eq!(leaders(&database, &record, Some("Ann")), ["Ann", "Ann"]);
    let place = |name| database.latest_place("marathon", record.rules(), &player(name)).unwrap().unwrap();
    assert_eq!(place("Ann"), Place { number: 2, is_own_best: true });
    assert_eq!(place("Cy"), Place { number: 4, is_own_best: true });
}

#[test]
fn a_race_ranks_by_time_and_only_games_that_reached_the_goal() {
    let home = Home::new();
    let mut rules = (**drops("sprint", 0).rules()).clone();
    rules.goal.lines = Within::clamped(1);
    let race = game("sprint").rules(&rules).board("XXX....XXX").queue("I");
    for (name, inputs) in [("Slow", "900:hard"), ("Gave up", "10:left"), ("Fast", "899:hard")] {
        store(&home.database(), &new_game(name, &race.clone().inputs(inputs).record()), true);
    }
    assert_eq!(leaders(&home.database(), &race.record(), None), ["Fast", "Slow"]);
    assert_eq!(home.column("scores --json", "player"), ["Fast", "Slow", "Gave up"]);
}

#[test]
fn tower_ranks_by_lines() {
    let home = Home::new();
    let four_at_once = game("tower").stack("XXXXXX.XXXXX", 4).queue("I").inputs("0:cw 10:hard");
    let five_singles = game("tower").stack("XXXX....XXXX", 5).queue("IIIII").inputs(&"0:hard ".repeat(5));
    store(&home.database(), &new_game("Points", &four_at_once.record()), true);
    store(&home.database(), &new_game("Lines", &five_singles.record()), true);
    assert_eq!(home.column("scores --json", "score"), [500, 1500]);
}

#[test]
fn a_game_that_may_not_be_ranked_is_kept_below_those_that_are() {
    let home = Home::new();
    store(&home.database(), &NewGame { rankable: false, ..new_game("Seeded", &drops("marathon", 5)) }, true);
    store(&home.database(), &new_game("Fair", &drops("marathon", 1)), true);
    store(&home.database(), &new_game("Calm", &drops("zen", 1)), true);
    assert_eq!(home.column("scores --json", "player"), ["Fair", "Seeded", "Calm"]);
    assert_eq!(home.column("scores --json", "rank"), [Some(1), None, None].map(serde_json::Value::from));
}

#[test]
fn edited_rules_get_a_table_of_their_own() {
    let (home, usual) = (Home::new(), drops("marathon", 1));
    let edited = game("marathon").rules(&usual.rules().gentle(true)).inputs("0:hard 10:hard").record();
    let database = home.database();
    store(&database, &new_game("Edited", &edited), true);
    store(&database, &new_game("Usual", &usual), true);
    assert_eq!([&usual, &edited].map(|record| leaders(&database, record, None)), [["Usual"], ["Edited"]]);
    assert_eq!(home.column("scores --json", "other_rules"), [false, true]);
}

#[test]
fn a_players_games_follow_a_new_name_and_go_when_the_player_is_deleted() {
    let (home, record) = (Home::new(), drops("marathon", 2));
    let database = home.database();
    for (name, finished) in [("Ann", true), ("Ann", false), ("Bo", true)] {
        store(&database, &new_game(name, &record), finished);
    }
    let renamed = player("小明'); DROP TABLE games; -- مرحبا");
    assert_eq!(database.rename_player(&player("Ann"), &player("Bo")), Err(StoreError::NameTaken));
    database.rename_player(&player("Ann"), &renamed).unwrap();
    assert_eq!(database.saves().unwrap()[0].player, renamed);
    assert_eq!(database.totals(&renamed).map(|totals| (totals.games, totals.pieces)), Ok((1, 2)));

    crate::helpers::wait_for("the save to be free", || database.delete_player(&renamed).ok());
    assert!(database.saves().unwrap().is_empty());
    assert_eq!(leaders(&database, &record, None), ["Bo"]);
    assert_eq!(database.players(), Ok(vec![player(""), player("Bo")]));
}
