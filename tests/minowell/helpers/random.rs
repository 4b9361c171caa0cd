//! Random games of every mode, the same on every run.

use minowell::{
    files::modes::{self, Catalogue, Mode},
    record::Record,
    rules::{Action, Item, Ticks},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};
use serde_json::{Value, json};

use super::game;

/// Checks a property on `cases` games of each mode, each with a tick inside it. A failure is shrunk, and printed.
#[track_caller]
pub fn for_every_mode(cases: u32, property: impl Fn(&Record, Ticks)) {
    for (mode, seed) in Catalogue::built_in().modes.iter().chain([modes::versus()]).zip(0..) {
        let config = Config { cases, failure_persistence: None, max_shrink_iters: 200, ..Config::default() };
        let mut runner = TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]));
        let outcome = runner.run(&(record(mode), 0..=100_u32), |(json, percent)| {
            let record = super::parse_record(json).unwrap();
            property(&record, record.until * percent / 100);
            Ok(())
        });
        outcome.unwrap_or_else(|error| panic!("{}: {error}", mode.id));
    }
}

fn record(mode: &Mode) -> impl Strategy<Value = String> + use<> {
    let (id, levels) = (mode.id.clone(), &mode.rules.levels);
    (
        0..1_u64 << 53,
        levels.lowest.get()..=levels.highest.get(),
        vec(board(mode), if id == modes::VERSUS { 2..=5 } else { 1..=1 }),
    )
        .prop_map(move |(seed, level, boards)| {
            let round = game(&id).with("seed", seed).with("level", level);
            if id == modes::VERSUS {
                return round.with("boards", boards).json();
            }
            boards[0].as_object().unwrap().iter().fold(round, |game, (key, value)| game.with(key, value.clone())).json()
        })
}

fn board(mode: &Mode) -> impl Strategy<Value = Value> + use<> {
    let width = mode.rules.width() as usize;
    // Random play seldom fills a row, so these lack only the middle, where the pieces fall.
    let row = (0..3_usize, 0..4_usize).prop_map(move |(offset, gap)| {
        let hole = width / 2 - offset;
        (0..width).map(|x| if (hole..hole + gap).contains(&x) { '.' } else { 'X' }).collect::<String>()
    });
    let handling = (10..200_u32, select(&[0, 1, 33][..]), select(&[0, 5, 20][..]), 0..40_u32, any::<[bool; 2]>());
    let items = vec(select(Item::ALL), if mode.rules.items.kinds.is_empty() { 0 } else { 3 });
    (vec(row, 0..9), handling, items, inputs()).prop_map(
        |(board, (das, arr, sdf, dcd, [plus, keep]), items, inputs)| {
            let handling =
                json!({"das": das, "arr": arr, "sdf": sdf, "dcd": dcd, "srs_plus": plus, "keep_charge": keep});
            json!({"board": board, "handling": handling, "items": items, "inputs": inputs})
        },
    )
}

fn inputs() -> impl Strategy<Value = String> {
    let wait = prop_oneof![3 => 0..3_u32, 6 => 3..150_u32, 1 => 150..900_u32];
    let word = prop_oneof![
        12 => (select(&["+", "-", ""][..]), select(Action::ALL)).prop_map(|(edge, action)| format!("{edge}{action}")),
        4 => select(&["hard", "+soft"][..]).prop_map(String::from),
        1 => select(&["arr=0", "das=40", "sdf=0", "drop_guard=90", "held=", "held=left/90+soft/5"][..]).prop_map(String::from),
        1 => select(&["garbage=1", "garbage=2/3/0", "target"][..]).prop_map(String::from),
    ];
    vec((wait, word), 30..120).prop_map(|steps| {
        let mut now = 0;
        let timed = steps.iter().map(|(wait, word)| {
            now += wait;
            format!("{now}:{word}")
        });
        timed.collect::<Vec<_>>().join(" ")
    })
}
