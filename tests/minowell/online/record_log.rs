//! The file of `--record`.

use std::fs;

use minowell::{
    app::{navigation::GoToTitle, states::RoundState},
    online::{Participation, RecordLog, RoomSetup},
    play::PlayOptions,
    record::Record,
};

use super::{
    bars,
    network::{Hands, Line, Network},
    visitor::Visitor,
};
use crate::{helpers::Home, support::Tester};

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

#[test]
fn the_window_writes_a_last_round_that_could_not_be_written_when_it_leaves_the_room() {
    let home = Home::new();
    let mut tester = Tester::new();
    tester.world_mut().resource_mut::<PlayOptions>().record_to = Some(home.path("later/rounds.jsonl"));
    let mut network = Network::new(RoomSetup { quorum: Some(2), ..bars("", 1) }, 1);
    network.join("Ann", Participation::Play, 20).hands = Hands::Script("900:forfeit");
    network.run_for(200);
    let mut visitor = Visitor::joining_by(tester, network, Line::new(99, 20));
    visitor.start();
    visitor.run_to(RoundState::Over);
    fs::create_dir(home.path("later")).unwrap();
    visitor.tester.world_mut().trigger(GoToTitle);
    visitor.step(16);
    assert_eq!(home.run("sim later/rounds.jsonl").lines().count(), 1);
}
