//! A guest whose game is killed keeps the round so far, and comes back to its seat and its board.

use bevy::prelude::*;
use minowell::{
    app::states::RoundState,
    game::Tally,
    record::Simulation,
    rules::{BoardIndex, Input},
};

use super::{
    bars, garbage,
    network::{Hands, Network},
    visitor::{Visitor, stored},
};

#[test]
fn a_guest_that_is_back_in_ten_seconds_has_its_name_its_wins_and_its_board() {
    let mut network = Network::playing(bars("speed.row = 1000000", 2), 20, &["500:forfeit", ""]);
    network.finish_round();
    network.machines[0].hands = Hands::Script("3000:hard 3500:hard 16000:forfeit");
    network.machines[1].hands = Hands::Script("500:hard 1000:+left");
    network.run_until("the second round", |network| network.machines[1].player.playing.as_ref().unwrap().round == 1);
    network.run_for(2000);
    let before = network.view(0).members.clone();
    let gone = network.soon(0, 9500);
    network.machines[1].crash("P1", gone);
    network.machines[1].hands = Hands::Script("14000:hard");
    network.run_for(10_000);
    assert_eq!((&network.view(1).members, before[1].wins), (&before, 1));

    let (record, winner) = network.finish_round();
    assert_eq!((winner, network.rulings(0)), (Some(1), vec![None; 2]));
    assert_eq!(garbage(&record.boards[1].inputs).len(), 1, "the attack that came meanwhile is taken once");
    assert!(record.boards[1].inputs.iter().any(|timed| timed.input == Input::Held(default())), "no key stays down");
    assert_eq!(Simulation::played(&record).board_snapshot(BoardIndex(1)).state.tally.pieces, 2);
    assert_eq!(network.machines[1].ended.last().unwrap().record, record);
}

#[test]
fn guests_that_crash_at_any_moment_agree_with_the_host() {
    let mut rounds_with_attacks = 0;
    for seed in 0..60 {
        let mut network = Network::new(bars("", 1), seed);
        for name in ["P0", "P1", "P2"] {
            let delay = network.chance.below(150).into();
            network.join(name, minowell::online::Participation::Play, delay).hands = Hands::Random { turn_one_in: 12 };
        }
        network.run_until("a round", |network| network.machines.iter().all(|it| it.player.guest.round().is_some()));
        network.machines.iter_mut().for_each(|machine| machine.is_eager = false);
        for _ in 0..3 {
            let [victim, after, length] = [3, 3000, 1500].map(|bound| network.chance.below(bound));
            network.run_for(after.into());
            let gone = network.soon(0, length.into());
            network.machines[victim as usize].crash(&format!("P{victim}"), gone);
        }
        network.run_until("the end", |network| !network.records.is_empty());
        network.run_for(2500);
        let record = &network.records[0];
        assert!(!record.to_json().contains("forfeit"), "seed {seed}: a board was put out");
        assert_eq!(network.view(0).members.len(), 3, "seed {seed}");
        assert!(network.machines.iter().flat_map(|it| &it.ended).all(|ended| ended.record == *record), "seed {seed}");
        rounds_with_attacks += usize::from(record.boards.iter().all(|board| !garbage(&board.inputs).is_empty()));
    }
    assert!(rounds_with_attacks > 30, "{rounds_with_attacks}");
}

#[test]
fn a_round_is_stored_as_it_is_played_and_only_once_when_the_window_comes_back_to_it() {
    let mut visitor = Visitor::new("", bars("speed.row = 1000000", 1), 20, &[("Ann", "9000:forfeit")]);
    visitor.start();
    visitor.tap(KeyCode::Space);
    visitor.run_for(1000);
    let so_far = stored(&visitor.tester);
    assert_eq!(Simulation::played(&so_far[0]).board_snapshot(BoardIndex(1)).state.tally.pieces, 1);

    let mut visitor = visitor.crash(2000);
    assert_eq!(stored(&visitor.tester).len(), 1);
    visitor.run_to(RoundState::Running);
    visitor.run_for(100);
    visitor.tap(KeyCode::Space);
    assert_eq!(visitor.board::<Tally>(1).pieces, 2);
    visitor.run_to(RoundState::Over);
    visitor.assert_agrees();
    assert_eq!(visitor.network.rulings(0), [None; 2]);
    assert_eq!(stored(&visitor.tester), [visitor.network.records[0].seen_from(Some(BoardIndex(1)))]);
}
