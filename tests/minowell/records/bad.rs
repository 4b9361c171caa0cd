//! Bad records are refused with a message that names the cause.

use std::io::{Read, repeat};

use minowell::{files::modes::Catalogue, record::read_records};
use serde_json::json;

use crate::helpers::{assert_mentions, game, parse_record};

#[test]
fn a_bad_field_is_named() {
    let cases = [
        ("mode", json!("marathn"), "unknown mode `marathn`"),
        ("sede", json!(1), "unknown field"),
        ("format", json!(4), "reads format 1 to 3"),
        ("seed", json!(-1), "-1"),
        ("seed", json!((1_u64 << 53) + 1), "out of range"),
        ("seed", json!(1.5), "1.5"),
        ("level", json!(21), "levels 1 to 20"),
        ("board", json!(["XXXXXXXXX"]), "9 cells wide"),
        ("board", json!(["XXXXXXXXX?"]), "`?`"),
        ("board", json!(vec!["X........."; 41]), "41 rows"),
        ("queue", json!("IQ"), "`Q`"),
        ("items", json!(["sword"]), "`sword`"),
        ("items", json!(vec!["bomb"; 4]), "3 slots"),
        ("handling", json!({"das": 5}), "from 10 to 500"),
        ("handling", json!({"dsa": 50}), "`dsa`"),
        ("held", json!({"jump": 1}), "`jump`"),
        ("inputs", json!("0:left 5:jump"), "word 2"),
        ("inputs", json!("50:left 40:right"), "time goes backwards"),
        ("inputs", json!("left"), "TIME:ACTION"),
        ("inputs", json!("-5:left"), "out of range"),
        ("inputs", json!("0:arr=201"), "from 0 to 200"),
        ("inputs", json!("86400001:left"), "24 hours"),
        ("until", json!(86_400_001), "out of range"),
        ("boards", json!(vec![json!({}); 9]), "1 to 8"),
    ];
    for (field, value, cause) in cases {
        assert_mentions(&parse_record(game("marathon").with(field, value).json()).unwrap_err(), &[field, cause]);
    }
}

#[test]
fn a_mode_that_stays_at_level_1_refuses_another() {
    assert_mentions(&parse_record(game("sprint").with("level", 2).json()).unwrap_err(), &["always starts at level 1"]);
}

#[test]
fn the_rules_that_a_record_carries_are_checked() {
    let mut rules = json!(game("marathon").record().rules());
    rules["speed"]["row"] = json!([]);
    assert_mentions(&parse_record(game("mine").with("rules", rules).json()).unwrap_err(), &["rules.speed.row"]);
}

#[test]
fn what_is_not_a_record_is_refused() {
    let deep = format!(r#"{{"mode": "zen", "boards": {}"#, r#"[{"boards": "#.repeat(100_000));
    let cases = [
        (r#"{"mode": "zen""#, "broken JSON"),
        (r#"{"mode": "zen",}"#, "broken JSON"),
        (r#"{"mode": "zen", "mode": "dig"}"#, "duplicate"),
        ("{}", "mode"),
        ("[]", "JSON object"),
        ("\u{0}\u{1}", "JSON object"),
        (&deep, "recursion limit"),
    ];
    for (text, cause) in cases {
        assert_mentions(&parse_record(text).unwrap_err(), &[cause]);
    }
}

#[test]
fn a_record_that_never_ends_is_refused_at_the_limit() {
    let catalogue = Catalogue::built_in();
    let error = read_records(br#"{"inputs": ""#.chain(repeat(b' ')), &catalogue).next().unwrap().unwrap_err();
    assert_mentions(&format!("{error:#}"), &["64 MiB"]);
}
