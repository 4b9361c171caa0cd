//! The finesse trainer, and the counts that steer it.

use bevy::prelude::*;
use minowell::{
    coach::{Count, FinesseCounts, Target, practice_rules},
    rules::{Purpose, Stream},
    screens::learn::Trainer,
    store::Store,
    text::player::Player,
};

use super::keys;
use crate::support::Desk;

fn stored(desk: &Desk) -> FinesseCounts {
    let store = desk.world().resource::<Store>();
    store.settle();
    store.read(|database| database.finesse(&Player::default())).unwrap()
}

#[test]
fn there_is_a_target_for_each_entry_of_the_finesse_table() {
    let names: std::collections::BTreeSet<_> = Target::all(&practice_rules()).into_iter().map(Target::name).collect();
    assert_eq!(names.len(), 9 + 3 * 17 + 3 * 34);
}

#[test]
fn a_placement_that_goes_wrong_comes_back_most_often() {
    let (rules, mut stream) = (practice_rules(), Stream::new(1, Purpose::Pieces));
    let counts =
        [("T R 0", 9), ("O 0 1", 1), ("I 0 0", 0)].map(|(name, faults)| (name.into(), Count { tries: 10, faults }));
    let counts = FinesseCounts::from(counts);
    let drawn: Vec<_> =
        (0..500).map(|_| Target::draw(&rules, &counts, None, |bound| stream.below(bound)).name()).collect();
    let times = |name: &str| drawn.iter().filter(|&drawn| drawn == name).count();
    assert!(times("T R 0") > 4 * times("O 0 1") && times("O 0 1") > times("I 0 0"));
}

#[test]
fn a_fault_shows_the_keys_and_gives_the_same_piece_again() {
    let mut desk = Desk::new();
    desk.choose("learn trainer");
    let target = |desk: &Desk| desk.world().resource::<Trainer>().target;
    let first = target(&desk);
    let fewest = first.keys(&practice_rules());
    desk.play_keys(keys("left right").into_iter().chain(fewest.clone()));
    desk.assert_shows("too many presses");
    assert_eq!((target(&desk), desk.sandbox_rows().len()), (first, 0));
    assert_eq!(desk.sandbox().state.phase.piece().unwrap().letter, first.0.letter);

    desk.play_keys(fewest);
    assert!(!desk.shows("too many presses"));
    assert_ne!(target(&desk), first);
    assert_eq!(stored(&desk.restart()), [(first.name(), Count { tries: 2, faults: 1 })].into());
}

#[test]
fn faults_in_real_games_are_counted_too() {
    let mut desk = Desk::playing("sprint");
    let name = Target::of(desk.piece()).name();
    desk.play_keys(keys("left right hard"));
    desk.tap(KeyCode::Escape);
    assert_eq!(stored(&desk), [(name, Count { tries: 1, faults: 1 })].into());
}
