//! Whole data folders that released versions wrote. Never change one: players have folders like these.

mod database_1;
mod database_4;

use serde_json::Value;

use crate::helpers::project_file;

/// The JSON values in a file of `tests/fixtures`.
fn json_lines(path: &str) -> Vec<Value> {
    let text = std::fs::read(project_file(&format!("tests/fixtures/{path}"))).unwrap();
    serde_json::Deserializer::from_slice(&text).into_iter().map(Result::unwrap).collect()
}
