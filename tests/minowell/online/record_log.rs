//! The file of `--record`.

use std::fs;

use minowell::{online::RecordLog, record::Record};

use super::{bars, network::Network};
use crate::helpers::Home;

fn round() -> Record {
    Network::playing(bars("", 1), 10, &["100:forfeit", ""]).finish_round().0
}

#[test]
fn rounds_are_added_to_what_the_file_holds_each_on_a_line_of_its_own() {
    let (home, round) = (Home::new(), round());
    let line = round.to_json();
    // An editor may have dropped the last line's end.
    let path = home.write("rounds.jsonl", &line);
    for _ in 0..2 {
        RecordLog::new(Some(path.clone())).add(&round).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap(), format!("{line}\n").repeat(3));
}

#[test]
fn a_round_that_cannot_be_written_is_written_with_the_next() {
    let (home, round) = (Home::new(), round());
    let mut log = RecordLog::new(Some(home.path("later/rounds.jsonl")));
    assert!(log.add(&round).unwrap_err().to_string().contains("rounds.jsonl"));
    fs::create_dir(home.path("later")).unwrap();
    log.add(&round).unwrap();
    assert_eq!(home.run("sim later/rounds.jsonl").lines().count(), 2);
}
