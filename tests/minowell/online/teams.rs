//! Teams, help and league rules in a room.

use bevy::prelude::*;
use minowell::{
    app::states::RoundState,
    files::modes::{self, read_mode},
    game,
    online::{BotSkill, Guest, HostOrder, Participation, RoomSetup, RoomStage, RoomTeams},
    play::{StarCatch, Visit},
    record::{Driver, Rank, Record, Simulation, Sparring},
    rules::{BoardIndex, Help, Input, TEAMS, Team, Within},
};

use super::{
    bars, garbage,
    network::{Hands, Network},
    visitor::Visitor,
};
use crate::helpers::Home;

fn two_teams(more: &str, first_to: u32) -> RoomSetup {
    RoomSetup { teams: RoomTeams::Two, ..bars(more, first_to) }
}

/// A room of this many players, none of whom is ready.
fn room_of(setup: RoomSetup, players: usize) -> Network {
    let mut network = Network::new(setup, 1);
    for number in 0..players {
        network.join(&format!("P{number}"), Participation::Play, 10).is_eager = false;
    }
    network.run_for(300);
    network
}

/// Each member's team, or 0 for none.
fn teams(network: &Network) -> Vec<u32> {
    network.view(0).members.iter().map(|member| member.team.map_or(0, Team::get)).collect()
}

fn winners(record: &Record) -> Vec<usize> {
    let played = Simulation::played(record);
    game::winners(&played.world, played.round).into_iter().map(|winner| winner.0).collect()
}

#[test]
fn players_are_dealt_into_the_smallest_team_and_may_move_to_one_that_the_room_has() {
    let mut network = room_of(two_teams("", 1), 3);
    network.join("Cy", Participation::Watch, 10);
    network.join("Di", Participation::Play, 10).guest().pick_team(TEAMS[0]);
    network.machines[0].guest().pick_team(TEAMS[2]);
    network.run_for(300);
    assert_eq!(teams(&network), [1, 2, 1, 0, 1]);

    network.machines[1].guest().set_ready(true);
    network.order(HostOrder::Team(network.view(0).members[2].id, TEAMS[1]));
    assert_eq!((teams(&network), network.machines[1].guest().is_ready()), (vec![1, 2, 2, 0, 1], false));
    for (choice, dealt) in [(RoomTeams::Three, [1, 2, 3, 0, 1]), (RoomTeams::Off, [0; 5])] {
        network.order(HostOrder::Configure(RoomSetup { teams: choice, ..bars("", 1) }));
        assert_eq!(teams(&network), dealt);
    }
}

#[test]
fn people_wait_for_a_bot_to_play_against_which_may_be_of_a_rank() {
    let setup = RoomSetup { teams: RoomTeams::AgainstBots, ..RoomSetup::new(modes::league(), Within::clamped(3)) };
    let mut network = room_of(setup, 2);
    network.order(HostOrder::Help(network.view(0).members[1].id, Help::ALL[4]));
    network.machines.iter_mut().for_each(|machine| machine.is_eager = true);
    network.run_for(300);
    network.order(HostOrder::Start);
    assert_eq!(network.view(0).stage, RoomStage::Waiting);

    network.order(HostOrder::AddBot(BotSkill::Rank(Rank::S)));
    let record = &network.machines[1].player.guest.round().unwrap().record;
    let seats = record.boards.iter().map(|board| (board.driver, board.start.team.unwrap().get(), board.start.help));
    let bot = Driver::Sparring(Sparring::of(Rank::S));
    assert_eq!(
        Vec::from_iter(seats),
        [(Driver::Person, 1, Help::NONE), (Driver::Person, 1, Help::ALL[4]), (bot, 2, Help::NONE)]
    );
}

#[test]
fn a_team_plays_on_without_one_who_leaves_and_no_one_changes_sides_in_a_match() {
    let scripts = ["200:forfeit", "900:forfeit", "", "1500:forfeit"];
    let mut network = Network::playing(two_teams("", 3), 20, &scripts);
    network.machines[1].guest().pick_team(TEAMS[0]);
    network.join("Late", Participation::Play, 20);
    let (record, winner) = network.finish_round();
    assert_eq!((winner, winners(&record), teams(&network)), (None, vec![0, 2], vec![1, 2, 1, 2, 1]));
    assert_eq!(Vec::from_iter(network.view(0).members.iter().map(|member| member.wins)), [1, 0, 1, 0, 0]);

    network.machines[3].guest().leave();
    let (record, _) = network.finish_round();
    let standing = record.boards.iter().map(|board| (board.start.team.unwrap().get(), board.wins));
    assert_eq!((Vec::from_iter(standing), winners(&record)), (vec![(1, 1), (2, 0), (1, 1)], vec![0, 2]));

    network.machines[1].guest().leave();
    network.run_for(500);
    assert_eq!(network.view(0).stage, RoomStage::Waiting, "one team is left");
}

#[test]
fn all_machines_agree_on_the_winners_of_team_rounds_with_help_and_of_team_races() {
    let races = ["ranked_by = 'time'\ngoal.lines = 6", "ranked_by = 'score'\ngoal.seconds = 6"];
    let mut won = 0;
    for (seed, more) in (0..24).zip(["", "", races[0], races[1]].into_iter().cycle()) {
        let boards = 3 + seed as usize % 5;
        let mut network = room_of(RoomSetup { quorum: Some(boards as u8), ..two_teams(more, 1) }, boards);
        network.order(HostOrder::Help(network.view(0).members[0].id, Help::of_step(seed as usize % 6)));
        for (machine, delay) in network.machines.iter_mut().zip((10..).step_by(3 * seed as usize + 1)) {
            (machine.is_eager, machine.hands, machine.line.delay) =
                (true, Hands::Random { turn_one_in: 3 }, delay % 200);
        }
        network.run_until("a round", |network| network.view(0).stage == RoomStage::Playing);
        network.machines.iter_mut().for_each(|machine| machine.is_eager = false);
        let (record, _) = network.finish_round();
        let winners = winners(&record);
        assert_eq!(network.rulings(0), vec![None; boards], "seed {seed}");
        for machine in &network.machines {
            let heard = machine.ended[0].end.unwrap().winners(&machine.ended[0].record);
            assert!(machine.ended[0].record == record && heard.iter().map(|board| board.0).eq(winners.clone()));
        }
        for (index, board) in record.boards.iter().enumerate() {
            let mut mates = record.side_of(BoardIndex(index)).into_iter().map(Input::RivalLost);
            assert!(mates.all(|lost| board.inputs.iter().all(|timed| timed.input != lost)));
        }
        won += usize::from(!winners.is_empty());
    }
    assert!(won >= 18, "{won}");
}

#[test]
fn garbage_goes_to_each_rival_in_turn_and_never_to_a_team_mate() {
    let scripts = ["100:hard 200:hard 300:hard 400:hard", "1500:forfeit", "", "1500:forfeit"];
    let (record, _) = Network::playing(two_teams("", 1), 20, &scripts).finish_round();
    assert_eq!(Vec::from_iter(record.boards.iter().map(|board| garbage(&board.inputs).len())), [0, 2, 0, 2]);
}

#[test]
fn a_surge_crosses_the_room_as_three_attacks_in_each_round_of_a_league_match() {
    let home = Home::new();
    let file = r###"
        base = "league"
        field = { width = 5, height = 20 }
        pieces.set = [{ letter = "I", colour = "cyan", shape = "#@##", long = true }]
    "###;
    let setup = RoomSetup::new(&read_mode(&home.write("bars.toml", file)).unwrap(), Within::clamped(3));
    // A single leaves three blocks at the right wall, so that none of the five quads is a perfect clear.
    let flat = vec!["left", "hard"];
    let upright = |column: usize| [vec!["cw"], vec!["left"; 4], vec!["right"; column], vec!["hard"]].concat();
    let mut pieces = vec![flat.clone(), upright(4)];
    pieces.extend([[4, 0, 1, 2, 3]; 5].as_flattened().iter().map(|&column| upright(column)));
    pieces.extend([upright(4), flat]);
    let presses = pieces.iter().zip((100..).step_by(150));
    let script: String = presses.flat_map(|(keys, at)| keys.iter().map(move |key| format!("{at}:{key} "))).collect();

    let mut network = Network::playing(setup, 40, &[script.leak(), "5500:forfeit"]);
    for _ in 0..3 {
        let (record, winner) = network.finish_round();
        let rows = Vec::from_iter(garbage(&record.boards[1].inputs).into_iter().map(|(_, rows)| rows));
        assert_eq!((rows, winner, network.rulings(0)), (vec![4, 5, 5, 5, 5, 1, 1, 2], Some(0), vec![None; 2]));
    }
    assert!(network.machines[1].ended[2].end.unwrap().ends_match);
}

#[test]
fn a_player_who_is_out_catches_stars_and_cheers_and_the_round_stays_as_the_host_has_it() {
    let setup = two_teams("speed.row = 1000000", 1);
    let mut visitor = Visitor::new("player = 'Mei'", setup, 20, &[("Ann", ""), ("Bo", "25000:forfeit")]);
    assert!(visitor.tester.shows("▲ Orange"));
    visitor.start();
    visitor.tap(KeyCode::Escape);
    visitor.choose("give-up");
    visitor.run_for(2200);
    assert!(visitor.tester.shows("★ "));

    while visitor.board::<StarCatch>(2).caught < StarCatch::STARS_A_CHEER {
        visitor.tap(KeyCode::KeyX);
        visitor.run_for(300);
    }
    visitor.run_for(300);
    assert_eq!(visitor.network.machines[0].cheers, 1);
    visitor.run_to(RoundState::Over);
    visitor.assert_agrees();
    assert!(visitor.tester.shows("Ann and Mei") && visitor.tester.count::<StarCatch>() == 0);
}

#[test]
fn the_summary_of_a_match_keeps_each_players_rounds_when_another_leaves() {
    let rivals = [("Ann", "100:hard 200:hard 1000:forfeit"), ("Bo", "100:hard 1500:forfeit")];
    let mut visitor = Visitor::new("player = 'Mei'", bars("", 2), 20, &rivals);
    visitor.start();
    visitor.run_to(RoundState::Over);
    visitor.network.machines[0].guest().leave();
    visitor.start();
    visitor.run_to(RoundState::Over);
    let world = visitor.tester.world();
    let rounds = world.resource::<Visit>().latest_match.rounds_up_to(world.resource::<Guest>().round().unwrap());
    for round in rounds.as_ref().unwrap() {
        let pieces = Vec::from_iter(round.boards.iter().map(|board| board.pieces));
        assert_eq!((pieces, &round.winners), (vec![1, 0], &vec![BoardIndex(1)]));
    }
    assert!(["Round 1", "Round 2", "APM"].iter().all(|words| visitor.tester.shows(words)));
}
