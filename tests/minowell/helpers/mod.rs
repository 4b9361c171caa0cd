//! What the tests of the rules, records, storage and commands share.

mod game;
mod program;
pub mod random;

use std::{
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use serde_json::Value;

pub use game::{Game, Picture, game, parse_record, record, rows};
pub use program::{Home, Running};

/// A path from the top of the repository.
pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in: {text}");
    }
}

/// The text of a page's code blocks in one language.
pub fn code_blocks(page: &str, language: &str) -> Vec<String> {
    let text = std::fs::read_to_string(project_file(page)).unwrap();
    let blocks = text.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix(language));
    blocks.map(|block| block.trim_start().into()).collect()
}

/// Asks until there is an answer. The limit only keeps a broken test from hanging.
#[track_caller]
pub fn wait_for<T>(what: &str, mut answer: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(60) {
        match answer() {
            Some(answer) => return answer,
            None => thread::sleep(Duration::from_micros(200) + start.elapsed() / 200),
        }
    }
    panic!("waited a minute for {what}");
}

/// The sounds that `sim` lists, and that it did not when the fixtures were made.
const LATER_SOUNDS: [&str; 4] = ["attack", "big-attack", "cancel", "knock-out"];

/// Compares only the fields that `kept` has, since a later version may add more.
pub fn assert_holds(actual: &Value, kept: &Value, path: &str) {
    match (actual, kept) {
        (Value::Array(sounds), Value::Array(kept)) if path.ends_with(".sounds") => {
            let is_listed = |sound: &&Value| !LATER_SOUNDS.iter().any(|&later| sound.as_str() == Some(later));
            assert_eq!(Vec::from_iter(sounds.iter().filter(is_listed)), Vec::from_iter(kept), "{path}");
        }
        (_, Value::Object(kept)) => {
            kept.iter().for_each(|(key, kept)| assert_holds(&actual[key], kept, &format!("{path}.{key}")))
        }
        (Value::Array(actual), Value::Array(kept)) if actual.len() == kept.len() => {
            actual.iter().zip(kept).for_each(|(actual, kept)| assert_holds(actual, kept, path));
        }
        _ => assert_eq!(actual, kept, "{path}"),
    }
}
