//! Rounds are judged by ticks, always end, and give nothing to one who lags, freezes or lies.

use minowell::{
    online::{GuestMessage, Ping, RoomError, Ruling},
    record::Simulation,
    rules::{BoardIndex, End, Input},
};

use super::{bars, garbage, network::Network};

#[test]
fn of_two_who_lose_close_together_the_later_wins_however_late_the_word() {
    for (scripts, winner) in [
        (["2001:forfeit", "2000:forfeit"], Some(0)),
        (["2000:forfeit", "2001:forfeit"], Some(1)),
        (["2000:forfeit"; 2], None),
    ] {
        for stalled in 0..2 {
            let mut network = Network::playing(bars("", 1), 20, &scripts);
            network.machines[stalled].line.stall = network.soon(1000, 3000);
            assert_eq!(network.finish_round().1, winner);
            let heard = network.machines.iter().map(|machine| machine.ended[0].end.unwrap().winner);
            assert_eq!(Vec::from_iter(heard), [winner.map(BoardIndex); 2]);
        }
    }
}

#[test]
fn a_board_that_runs_behind_must_still_last_as_long_to_win() {
    let mut network = Network::playing(bars("", 1), 10, &["5000:forfeit", "4900:forfeit"]);
    network.machines[1].clock_rate = 960;
    assert_eq!(network.finish_round().1, Some(0));
}

#[test]
fn a_break_of_ten_seconds_costs_no_round() {
    let mut network = Network::playing(bars("speed.row = 1000000", 1), 75, &["14000:forfeit", "3000:hard 8000:hard"]);
    network.machines[1].line.outage = network.soon(1000, 10_000);
    network.run_for(5000);
    let absent = network.view(0).members[1].id;
    assert_eq!(network.machines[0].guest().ping(absent), Some(Ping::Broken));
    let (record, winner) = network.finish_round();
    assert_eq!((winner, network.rulings(0), garbage(&record.boards[0].inputs).len()), (Some(1), vec![None; 2], 2));
}

#[test]
fn a_round_ends_when_a_player_drops_and_she_is_out_from_her_last_tick() {
    let mut network = Network::playing(bars("", 3), 20, &["3000:forfeit", ""]);
    network.machines[1].line.outage = network.soon(1000, u32::MAX.into());
    let (record, winner) = network.finish_round();
    assert_eq!((winner, network.rulings(0)), (Some(0), vec![None, Some(Ruling::Silent)]));
    assert!(matches!(record.boards[1].inputs[..], [ref only] if only.input == Input::Forfeit && only.tick <= 1100));
    assert_eq!(network.view(0).members.len(), 1, "she has left the room too");
}

#[test]
fn a_frozen_game_catches_up_as_if_no_key_had_been_pressed() {
    let boards = [0, 4000].map(|frozen_for| {
        let mut network = Network::playing(bars("", 1), 20, &["9000:forfeit", "7000:forfeit"]);
        network.machines[1].freeze = network.soon(500, frozen_for);
        Simulation::played(&network.finish_round().0).board_snapshot(BoardIndex(1))
    });
    assert_eq!(boards[0], boards[1]);
}

/// Two players who would stand for a long time, in a mode with next to no gravity.
fn standing() -> Network {
    Network::playing(bars("speed.row = 1000000", 1), 20, &["", ""])
}

#[test]
fn one_who_lags_again_and_again_is_out() {
    let mut network = standing();
    for _ in 0..3 {
        assert_eq!(network.rulings(0), [None; 2]);
        network.machines[1].line.stall = network.soon(0, 8000);
        network.run_for(10_000);
    }
    assert_eq!(network.rulings(1), [None, Some(Ruling::Slow)]);
}

#[test]
fn a_clock_that_runs_fast_is_out_and_one_that_only_drifts_is_not() {
    for (rate, ruling) in [(1100, Some(Ruling::Fast)), (1001, None), (990, None)] {
        let mut network = standing();
        network.machines[1].clock_rate = rate;
        network.run_for(60_000);
        assert_eq!(network.rulings(0), [None, ruling], "{rate}");
    }
}

#[test]
fn a_board_whose_checksum_differs_is_out_and_its_player_is_told_why() {
    let mut network = Network::playing(bars("", 1), 20, &["", "1000:cw"]);
    network.machines[1].line.tamper = Some(Box::new(|message| {
        if let GuestMessage::Report(report) = message {
            report.inputs.0.iter_mut().for_each(|(_, input)| *input = Input::Release(minowell::rules::Action::Hold));
        }
    }));
    let (record, winner) = network.finish_round();
    assert_eq!((winner, network.rulings(1)), (Some(0), vec![None, Some(Ruling::Differs)]));
    assert_eq!(network.machines[1].ended[0].record, record);
}

#[test]
fn a_board_that_takes_no_attack_is_out_within_five_seconds() {
    let mut network = Network::playing(bars("speed.row = 1000000", 1), 20, &["1000:hard", ""]);
    // The machine sends as it should, and never looks at what comes.
    network.machines[1].is_deaf = true;
    let (record, winner) = network.finish_round();
    assert_eq!((winner, network.rulings(0)), (Some(0), vec![None, Some(Ruling::IgnoredAttack)]));
    assert!((5500..6500).contains(&record.until), "{}", record.until);
}

#[test]
fn a_guest_cannot_claim_that_a_rival_has_lost() {
    let mut network = Network::playing(bars("", 1), 20, &["", "", "1000:lost=0 1000:lost=1"]);
    network.run_for(2000);
    assert_eq!(network.machines[2].guest().error(), Some(RoomError::Dropped));
    assert_eq!(network.rulings(0), [None, None, Some(Ruling::Left)]);
}

#[test]
fn a_round_that_nobody_loses_is_a_draw_after_an_hour() {
    let mut network = standing();
    while network.records.is_empty() {
        network.step(500);
    }
    network.run_for(300);
    let played = Simulation::played(&network.records[0]);
    assert_eq!((played.now(), network.rulings(0)), (3_600_001, vec![Some(Ruling::TimeUp); 2]));
    assert_eq!(played.board_snapshot(BoardIndex(0)).state.phase.end(), Some(End::Forfeit));
    assert_eq!(network.machines[0].ended[0].end.unwrap().winner, None);
}

#[test]
fn a_host_that_freezes_or_loses_its_network_names_no_winner() {
    for host_freezes in [true, false] {
        let mut network = standing();
        network.run_for(2000);
        network.machines[0].line.outage = network.soon(0, 30_000);
        network.machines[1].line.outage = network.soon(300, 30_000);
        network.run_for(400);
        if host_freezes {
            network.step(30_000);
        }
        network.run_for(31_000);
        assert_eq!(network.records.iter().map(super::agreement::winner_of).collect::<Vec<_>>(), [None]);
        assert!(network.records[0].boards.iter().all(|board| board.inputs.is_empty()), "nobody is put out");
        assert!(network.view(0).members.iter().all(|member| member.wins == 0));
    }
}

#[test]
fn a_host_that_stalls_for_a_few_seconds_plays_the_round_on() {
    let mut network = Network::playing(bars("speed.row = 1000000", 1), 20, &["12000:forfeit", ""]);
    network.run_for(1000);
    network.step(8000);
    assert_eq!((network.finish_round().1, network.rulings(0)), (Some(1), vec![None; 2]));
}
