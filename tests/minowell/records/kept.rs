//! Records that earlier versions wrote. Add to them, and never change one: players have files like these.

use std::fs;

use minowell::{
    files::modes::{FIRST_RELEASED, VERSUS},
    record::Simulation,
};
use serde_json::json;

use crate::helpers::{assert_holds, parse_record, project_file};

#[test]
fn a_record_of_format_1_in_each_mode_still_plays_to_its_result() {
    for mode in FIRST_RELEASED.into_iter().chain([VERSUS]) {
        let read = |kind| fs::read(project_file(&format!("tests/fixtures/records-1/{mode}.{kind}"))).unwrap();
        let report = Simulation::played(&parse_record(read("json")).unwrap()).report();
        assert_holds(&json!(report), &serde_json::from_slice(&read("result.json")).unwrap(), mode);
    }
}
