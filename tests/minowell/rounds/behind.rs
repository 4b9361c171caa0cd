//! Boards that hear of their rivals only through inputs, and so can run behind them.

use bevy::prelude::*;
use minowell::{
    bot::{self, BotPlayer, BotStrength, LevelNumber},
    game::{self, ActionQueue, GameEvent, GameEventKind, RoundSnapshot},
    record::{Record, Simulation},
    rules::{BoardIndex, End, GarbageInput, Input, Purpose, RivalLink, Stream, Timed, Within},
};
use serde_json::json;

use super::{plays, report};
use crate::helpers::record;

/// A whole round between bots, and the same round with its attacks and losses written into each board's inputs.
fn played_and_relayed(count: usize, seed: u64) -> [Record; 2] {
    let mut direct = record(json!({"boards": vec![json!({"handicap": 400}); count]}));
    direct.reseed(seed);
    let mut round = Simulation::new(&direct);
    for (index, board) in game::boards(&round.world, round.round) {
        let strength = BotStrength::Level(LevelNumber::clamped(6 + index.0 as u32 % 2));
        round.world.entity_mut(board).insert(BotPlayer::new(&strength, direct.bot_seed(index)));
    }
    let mut relayed = vec![Vec::new(); count];
    while !round.has_ended() {
        round.world.run_system_cached(bot::drive_bots).unwrap();
        if round.world.query::<&BotPlayer>().iter(&round.world).any(BotPlayer::is_thinking) {
            std::thread::sleep(std::time::Duration::from_micros(200));
            continue;
        }
        let frame_end = round.now() + 200;
        while round.now() < frame_end && !round.has_ended() {
            let ticks = game::quiet_ticks(&mut round.world).min(frame_end - round.now() - 1) + 1;
            game::advance(&mut round.world, ticks);
            relay(&mut round, &mut relayed);
        }
    }
    direct.until = round.now();
    for (own, &board) in direct.boards.iter_mut().zip(&round.boards) {
        own.inputs = round.world.get::<ActionQueue>(board).unwrap().0.clone();
    }
    let mut by_inputs = direct.clone();
    for (own, relayed) in by_inputs.boards.iter_mut().zip(relayed) {
        std::sync::Arc::make_mut(&mut own.start).rival_link = RivalLink::Inputs;
        own.inputs.extend(relayed);
        own.inputs.sort_by_key(|timed| timed.tick);
    }
    [direct, by_inputs]
}

/// Notes the attacks and losses of the last tick as inputs of the boards that they concern.
fn relay(round: &mut Simulation, inputs: &mut [Vec<Timed>]) {
    let tick = round.now() - 1;
    let index_of = |board| round.boards.iter().position(|&own| own == board).unwrap();
    let mut events: Vec<_> = round.world.resource_mut::<Messages<GameEvent>>().drain().collect();
    events.sort_by_key(|event| index_of(event.board));
    for GameEvent { board, kind } in events {
        match kind {
            GameEventKind::AttackSent { to, rows } => {
                let garbage = GarbageInput { rows: Within::clamped(rows), hole: None, delay: None };
                inputs[index_of(to)].push(Timed { tick, input: Input::Garbage(garbage) });
            }
            GameEventKind::Ended(end) if end != End::Goal => {
                let loss = Timed { tick, input: Input::RivalLost(BoardIndex(index_of(board))) };
                inputs.iter_mut().for_each(|inputs| inputs.push(loss.clone()));
            }
            _ => {}
        }
    }
}

#[test]
fn a_round_is_the_same_with_its_attacks_as_inputs_however_far_apart_its_boards_run() {
    for (count, seed) in [(2, 1), (5, 2)] {
        let [direct, by_inputs] = played_and_relayed(count, seed);
        let expected = report(&direct);
        assert!(expected["winner"].is_number() && expected.to_string().contains("garbage"));
        assert_eq!(report(&by_inputs), expected);

        let (mut apart, mut chance) = (Simulation::new(&by_inputs), Stream::new(seed, Purpose::Items));
        while !apart.has_ended() {
            game::advance_board(&mut apart.world, chance.pick(&apart.boards), chance.below(5000));
            let winner = game::winner(&apart.world, apart.round);
            assert!(winner.is_none() || json!(winner) == expected["winner"]);
        }
        assert_eq!(RoundSnapshot::of(&apart.world, apart.round), Simulation::played(&by_inputs).snapshot());
    }
}

fn linked_by_inputs(inputs: [&str; 2]) -> Simulation {
    Simulation::new(&record(json!({"rival_link": "inputs", "boards": inputs.map(plays)})))
}

#[test]
fn a_board_that_runs_behind_has_not_won_until_it_has_passed_the_last_loss() {
    for (inputs, winner) in [("", 1), ("1000:forfeit", 0), ("1010:forfeit", 1)] {
        let mut round = linked_by_inputs(["1005:forfeit", inputs]);
        game::advance_board(&mut round.world, round.boards[0], 2000);
        game::advance_board(&mut round.world, round.boards[1], 900);
        assert_eq!(game::winner(&round.world, round.round), None);
        round.run_to(2000);
        assert_eq!(game::winner(&round.world, round.round), Some(BoardIndex(winner)), "{inputs}");
    }
}

#[test]
fn a_board_that_is_linked_by_inputs_gets_no_attack_inside_the_tick() {
    let boards = [crate::versus::attacker(0), plays("")];
    let round = report(&record(json!({"rival_link": "inputs", "boards": boards, "until": 100})));
    assert_eq!([&round["boards"][0]["locks"][0]["attack"], &round["boards"][1]["incoming"]], [4, 0]);
}
