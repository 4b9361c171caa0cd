//! Themes, scenes and effects.

mod call_outs;
mod effects;
mod painting;
mod surge;
mod themes;

use minowell::{files::modes::Catalogue, record::read_records, window::Opening};
use serde_json::Value;

use crate::support::Tester;

/// The replay of a record, at its first tick, with these lines under `[video]`.
fn watching(record: Value, video: &str) -> Tester {
    let record = read_records(record.to_string().as_bytes(), &Catalogue::built_in()).next().unwrap().unwrap();
    Tester::open(Tester::folder_with(&format!("[video]\n{video}")), Opening::Watch(record))
}
