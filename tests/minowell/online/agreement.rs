//! However bad the network, every machine ends a round with the same record and the same winner.

use std::sync::Arc;

use minowell::{
    files::modes,
    game,
    online::{Participation, RoomSetup, Ruling},
    record::{Record, Simulation},
    rules::{AttackRules, BoardIndex, Within},
};

use super::{
    bars, garbage,
    network::{Hands, Network},
};
use crate::helpers::parse_record;

const ROUNDS_A_ROOM: usize = 5;

pub fn winner_of(record: &Record) -> Option<usize> {
    let played = Simulation::played(record);
    game::winner(&played.world, played.round).map(|winner| winner.0)
}

#[derive(Debug, Default)]
struct Seen {
    rounds: usize,
    attacks: usize,
    wins: usize,
    /// Rounds in which a break was too long.
    rulings: usize,
}

/// Gives each line its troubles for the next round. One break in four is too long to come back from in time.
fn disturb(network: &mut Network) {
    for machine in 0..network.machines.len() {
        let [kind, after, length] = [40, 6000, 4000].map(|bound| u64::from(network.chance.below(bound)));
        let span = network.soon(1000 + after, if kind == 0 { 12_500 } else { length });
        let machine = &mut network.machines[machine];
        match kind {
            0..4 => machine.line.outage = span,
            4..10 => machine.line.stall = span,
            10..13 => machine.freeze = span,
            _ => {}
        }
    }
}

fn play_room(seed: u64, setup: &RoomSetup, seen: &mut Seen) {
    let boards = 2 + seed as usize % 7;
    let mut network = Network::new(RoomSetup { quorum: Some(boards as u8), ..setup.clone() }, seed);
    for number in 0..=boards {
        let [delay, jitter, turns, drift] = [200, 120, 6, 3].map(|bound| network.chance.below(bound));
        let machine = network.join(
            &format!("P{number}"),
            if number < boards { Participation::Play } else { Participation::Watch },
            delay.into(),
        );
        (machine.line.jitter, machine.hands) = (jitter, Hands::Random { turn_one_in: 2 + turns });
        machine.clock_rate = 999 + u64::from(drift);
    }
    for round in 0..ROUNDS_A_ROOM {
        disturb(&mut network);
        let context = format!("seed {seed}, round {round}");
        let is_calm = |network: &Network| {
            let ends = network.machines.iter().map(|it| it.line.outage.end.max(it.line.stall.end).max(it.freeze.end));
            ends.max() < Some(network.now)
        };
        // Nobody is ready for the next round until all have been compared.
        while network.records.len() == round
            || !is_calm(&network)
            || network.machines.iter().any(|it| it.ended.len() == round)
        {
            assert!(network.now < 600_000, "{context} does not end");
            let has_begun =
                network.machines.iter().any(|it| it.player.guest.round().is_some_and(|it| it.number as usize == round));
            network.machines.iter_mut().for_each(|machine| machine.is_eager = !has_begun);
            let millis = 20 + network.chance.below(90);
            network.step(millis.into());
        }
        compare(&network, round, seen, &context);
    }
}

fn compare(network: &Network, round: usize, seen: &mut Seen, context: &str) {
    let record = &network.records[round];
    let played = Simulation::played(&parse_record(record.to_json()).unwrap());
    let (winner, rulings) = (game::winner(&played.world, played.round), network.rulings(0));
    assert!(played.has_ended(), "{context}");
    assert!(rulings.iter().flatten().all(|&ruling| ruling == Ruling::Silent), "{context}: {rulings:?}");
    for machine in &network.machines {
        let ended = &machine.ended[round];
        assert!(ended.record == *record, "{context}: the records differ");
        assert_eq!(ended.end.unwrap().winner, winner, "{context}");
        if let Some(own @ BoardIndex(index)) = ended.own.filter(|own| rulings[own.0].is_none()) {
            let on_its_screen = machine.player.playing.as_ref().unwrap().simulation.board_snapshot(own);
            assert!(on_its_screen == played.board_snapshot(own), "{context}: board {index} differs");
        }
    }
    seen.rounds += 1;
    seen.attacks += record.boards.iter().map(|board| garbage(&board.inputs).len()).sum::<usize>();
    seen.wins += usize::from(winner.is_some());
    seen.rulings += usize::from(rulings.iter().any(Option::is_some));
}

/// Each match is of one round, so that a room waits for its guests between two.
fn play_rooms(more: &str, seeds: std::ops::Range<u64>) -> Seen {
    let (setup, mut seen) = (bars(more, 1), Seen::default());
    seeds.for_each(|seed| play_room(seed, &setup, &mut seen));
    assert!(seen.wins * 2 > seen.rounds && seen.rulings > 0, "{seen:?}");
    seen
}

#[test]
fn all_machines_agree_on_700_rounds_of_versus() {
    let seen = play_rooms("", 0..140);
    assert!(seen.rounds == 700 && seen.attacks > 5000, "{seen:?}");
}

#[test]
fn all_machines_agree_on_150_races_to_a_goal() {
    let seen = play_rooms("ranked_by = 'time'\ngoal.lines = 6", 200..230);
    assert_eq!((seen.rounds, seen.attacks), (150, 0));
}

#[test]
fn all_machines_agree_on_150_races_for_the_best_score() {
    let seen = play_rooms("ranked_by = 'score'\ngoal.seconds = 6", 300..330);
    assert_eq!((seen.rounds, seen.attacks), (150, 0));
}

#[test]
fn all_machines_agree_on_split_attacks_messy_garbage_and_an_entry_delay() {
    let (mut setup, mut seen) = (bars("locking.entry_delay = 40", 1), Seen::default());
    let league = modes::league().rules.attack.clone();
    Arc::make_mut(&mut setup.mode.rules).attack =
        AttackRules { blocking: false, messiness: Within::clamped(30), ..league };
    for seed in 0..4 {
        play_room(seed, &setup, &mut seen);
    }
    assert!(seen.rounds == 20 && seen.attacks > 20, "{seen:?}");
}
