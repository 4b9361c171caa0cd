//! Each key that a preset stands for, and the attack table, set by itself in a mode file.

use std::sync::Arc;

use minowell::{
    files::modes::read_mode,
    record::{Simulation, result::GameResult},
    rules::{AttackTable, Clear, End, Rules, Spin},
};
use serde_json::json;

use crate::{
    helpers::{Game, Home, Picture, assert_mentions, game, project_file, record},
    versus::{attacker, garbage_rows},
};

fn read(base: &str, keys: &str) -> Result<Arc<Rules>, String> {
    let mode = read_mode(&Home::new().write("mine.toml", format!("base = '{base}'\n{keys}")));
    mode.map(|mode| mode.rules).map_err(|error| error.to_string())
}

fn mode(base: &str, keys: &str) -> Game {
    game("mine").rules(&read(base, keys).unwrap()).queue("OO")
}

/// What a game comes to without a key, and with it.
fn compare<T>(base: &str, key: &str, look: impl Fn(Game) -> T) -> [T; 2] {
    ["", key].map(|keys| look(mode(base, keys)))
}

const NES_KEYS: &str = "
[field]
losing = 'modern'
lock_out = 'never'
spawn_overlaps = true
cells_above_vanish = true
[moves]
handling = 'player'
das = 266
arr = 100
wall_charge = true
charge_between_pieces = false
soft_drop_row = 33.279
soft_drop_stops_shifts = true
soft_drop_locks = true
soft_drop_carries_over = false";

#[test]
fn a_preset_and_its_keys_spelled_out_are_the_same_rules() {
    assert_eq!(read("classic", NES_KEYS), read("classic", ""));
    assert_eq!(read("zen", "field = { losing = 'modern', empties = true, undo = true }"), read("zen", ""));
    assert_ne!(read("zen", "field.undo = false"), read("zen", ""));
}

#[test]
fn the_manual_explains_the_keys_that_a_preset_stands_for() {
    let manual = std::fs::read_to_string(project_file("docs/modes.md")).unwrap();
    let rules = json!(read("classic", &NES_KEYS.replace("[field]", "[field]\nempties = true\nundo = true")).unwrap());
    for section in ["field", "moves"] {
        for key in rules[section].as_object().unwrap().keys() {
            assert_mentions(&manual, &[&format!("`{section}.{key}`")]);
        }
    }
}

#[test]
fn undo_and_a_field_that_empties_come_apart() {
    let fill = |keys| mode("sprint", keys).inputs(&"0:hard ".repeat(40)).play().end;
    assert!(fill("field.empties = true").is_none() && fill("field.undo = true").is_some());
    let allows_undo = [("zen", ""), ("sprint", "field.empties = true"), ("sprint", "field.undo = true")]
        .map(|(base, keys)| read(base, keys).unwrap().allows_undo());
    assert_eq!(allows_undo, [true, false, true]);
}

#[test]
fn each_rule_of_losing_can_be_set_alone() {
    let drop_above = |game: Game| game.stack("....XX....", 20).inputs("0:hard").play();
    let end = |result: GameResult| result.end;
    assert_eq!(
        compare("sprint", "field.lock_out = 'never'", drop_above).map(end),
        [Some(End::LockOut), Some(End::BlockOut)]
    );
    assert_eq!(compare("sprint", "field.cells_above_vanish = true", drop_above).map(|end| end.board.len()), [22, 20]);
    let no_room = |until| move |game: Game| game.stack("....XX....", 22).at(until).end;
    assert_eq!(compare("sprint", "field.spawn_overlaps = true", no_room(10)), [Some(End::BlockOut), None]);
    assert_eq!(no_room(600)(mode("sprint", "field.spawn_overlaps = true")), Some(End::BlockOut));
}

#[test]
fn each_rule_of_auto_shift_can_be_set_alone() {
    let column_at = |until| move |game: Game| game.inputs("0:+left").at(until).corner().0;
    assert_eq!(compare("sprint", "moves.das = 50", column_at(51)), [3, 2]);
    assert_eq!(compare("sprint", "moves.arr = 0", column_at(168)), [2, 0]);
    // The first piece is pushed against a block, and the second is not.
    let after_wall = |game: Game| game.stack("...X......", 20).queue("OI").inputs("0:+left 10:hard").at(50).corner().0;
    assert_eq!(compare("sprint", "moves.wall_charge = true", after_wall), [3, 2]);
    let after_delay = |charges: bool| {
        let keys = format!("locking.entry_delay = 'nes'\nmoves.charge_between_pieces = {charges}");
        mode("sprint", &keys).inputs("0:hard 5:+left").at(180).corner().0
    };
    assert_eq!([true, false].map(after_delay), [3, 4]);
}

#[test]
fn each_rule_of_soft_drop_can_be_set_alone() {
    let corner = |inputs, until| move |game: Game| game.inputs(inputs).at(until).corner();
    assert_eq!(compare("sprint", "moves.soft_drop_row = 10", corner("0:+soft", 100)), [(4, 16), (4, 8)]);
    assert_eq!(
        compare("sprint", "moves.soft_drop_stops_shifts = true", corner("0:+soft 5:left", 10)),
        [(3, 18), (4, 18)]
    );
    assert_eq!(
        compare("sprint", "moves.soft_drop_carries_over = false", corner("0:+soft 5:hard", 110)),
        [(4, 17), (4, 19)]
    );
    let locks = |game: Game| game.inputs("0:+soft").at(1100).locks.len();
    assert_eq!(compare("retro", "moves.soft_drop_locks = true", locks), [0, 1]);
}

#[test]
fn a_mode_sets_its_own_attack_table_delay_and_cap() {
    let rules = read("versus", "attack = { plain = [1, 3], delay = 50, cap = 2 }").unwrap();
    // The attacker's four lines lock in tick 10.
    for (drop, waiting, risen) in [(59, 6, 0), (60, 4, 2)] {
        let boards = json!([attacker(0), {"inputs": format!("{drop}:hard")}]);
        let report = json!(Simulation::played(&record(json!({"rules": rules, "boards": boards}))).report());
        assert_eq!(report["boards"][0]["locks"][0]["attack"], 6);
        assert_eq!(
            (&report["boards"][1]["incoming"], garbage_rows(&report["boards"][1]).len()),
            (&json!(waiting), risen)
        );
    }
}

#[test]
fn a_clear_past_the_end_of_the_table_sends_as_many_rows_a_line() {
    let rows = |spin| AttackTable::default().rows(&Clear { spin, ..Clear::plain(5) });
    assert_eq!([Spin::None, Spin::Mini, Spin::Full].map(rows), [5, 10, 10]);
}

#[test]
fn a_bad_value_of_these_keys_is_refused() {
    for (key, cause) in [
        ("attack.combo = []", "1 to 100 numbers"),
        ("attack.plain = [101]", "from 0 to 100"),
        ("attack.cap = 0", "from 1 to 20"),
        ("moves.soft_drop_row = 0", "zero"),
        ("field.lock_out = 'high'", "above-field"),
    ] {
        assert_mentions(&read("sprint", key).unwrap_err(), &["line 2", cause]);
    }
}
