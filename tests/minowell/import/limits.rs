//! Files that are too large in some way are refused with the limit, before they cost much.

use std::io::repeat;

use minowell::{files::modes::Catalogue, record::import};

use super::{Game, read};
use crate::helpers::{assert_mentions, game};

fn list(entry: &str, count: usize) -> String {
    format!("[{}{entry}]", format!("{entry},").repeat(count - 1))
}

#[test]
fn a_file_of_records_holds_1000_games_and_24_hours() {
    let lasting = |hours: u32| game("sprint").with("until", hours * 3_600_000).json();
    assert_eq!(import::read(lasting(0).repeat(1000).as_bytes(), &Catalogue::built_in()).unwrap().len(), 1000);
    assert!(read(lasting(12).repeat(2)).is_ok());
    let cases = [
        (lasting(0).repeat(1001), "1000 games"),
        (r#"{"boards": [{}, {}]}"#.repeat(501), "1000 games"),
        (lasting(0).repeat(1000) + &Game::winner().solo(), "1000 games"),
        (format!(r#"{{"queue": "{}", "boards": [{{}}, {{}}]}}"#, "I".repeat(500_001)), "1000000 pieces in all"),
        (lasting(13) + &lasting(12), "24 hours"),
        (r#"{"boards": [{}, {}], "until": 46800000}"#.into(), "24 hours"),
    ];
    for (text, limit) in cases {
        assert_mentions(&read(text).unwrap_err(), &[limit]);
    }
}

#[test]
fn a_record_with_too_much_of_anything_is_refused() {
    let with = |field: &str, value: String| format!(r#"{{"mode": "zen", "{field}": {value}}}"#);
    let repeated = |text: &str, count| format!("\"{}\"", text.repeat(count));
    let cases = [
        (with("boards", list("{}", 20_001)), "20000 JSON objects"),
        (with("board", list("0", 1_000_001)), "1000000 JSON values"),
        (with("inputs", repeated("0:cw ", 2_000_001)), "limit of 4000000"),
        (with("inputs", repeated("0:held= ", 100_001)), "100000 `held`"),
        (with("queue", repeated("I", 1_000_001)), "1000000 pieces"),
        (with("board", "[".repeat(101)), "100 lists"),
    ];
    for (text, limit) in cases {
        assert_mentions(&read(text).unwrap_err(), &[limit]);
    }
}

#[test]
fn a_replay_with_too_much_of_anything_is_refused() {
    let (zeros, text) = (list("0", 200_000), Game::winner().solo());
    let cases = [
        (text.replace("\"seed\":1", &format!("\"seed\":1,\"more\":{zeros}")), "options: it is larger than the limit"),
        (text.replace("\"lines\":4", &format!("\"lines\":{zeros}")), "results: it is larger than the limit"),
        (text.replace("\"amt\":4", &format!("\"amt\":{zeros}")), "event 0: it is larger than the limit"),
        (format!(r#"{{"data": [{{"replays": {zeros}}}]}}"#), "1000 entries"),
        (format!(r#"{{"replay": {{"rounds": {}}}}}"#, list("[]", 1001)), "1000 entries"),
        (format!(r#"{{"replay": {{}}, "users": {}}}"#, list("{}", 1001)), "1000 entries"),
    ];
    for (text, limit) in cases {
        assert_mentions(&read(text).unwrap_err(), &[limit]);
    }
}

#[test]
fn an_endless_stream_and_a_compressed_file_are_named_for_what_they_are() {
    let endless = import::read(repeat(b' '), &Catalogue::built_in()).unwrap_err();
    assert_mentions(&format!("{endless:#}"), &["64 MiB"]);
    assert_mentions(&read([0x1f, 0x8b, 8, 0]).unwrap_err(), &["compressed"]);
}
