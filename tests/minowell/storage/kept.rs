//! Databases that earlier versions wrote. Add to them, and never change one: players have files like these.

use std::fs;

use minowell::{record::Simulation, store::GameId};
use serde_json::json;

use crate::helpers::{Home, parse_record, project_file};

#[test]
fn a_database_of_format_1_keeps_its_scores_saves_and_replays() {
    let home = Home::new();
    fs::copy(project_file("tests/fixtures/database-1.db"), home.database_path()).unwrap();
    let database = home.database();
    database.check().unwrap();
    assert_eq!(home.column("scores --mode marathon --json", "player"), ["Ann", "小明", "Anonymous"]);
    assert_eq!(home.column("scores --mode marathon --json", "imported"), [false, true, true]);
    assert_eq!(home.column("saves --json", "mode"), ["versus", "arcade"]);

    let listed = [home.json("scores --json"), home.json("saves --json")];
    let played: Vec<_> =
        listed.iter().flat_map(|rows| rows.as_array().unwrap()).filter(|row| row["imported"] != true).collect();
    assert_eq!(played.len(), 14);
    for row in played {
        let replayed = Simulation::played(&parse_record(home.run(&format!("export {}", row["id"]))).unwrap());
        assert_eq!(json!(replayed.now()), row["time"]);
        assert!(row.get("score").is_none_or(|score| *score == replayed.result().score));
        assert_eq!(database.saved_game(GameId(row["id"].as_i64().unwrap())).unwrap().snapshot, replayed.snapshot());
    }
}
