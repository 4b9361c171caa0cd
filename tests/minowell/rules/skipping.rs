//! Jumping over the ticks in which no timer is due changes nothing, over whole games.

use bevy::prelude::*;
use minowell::{
    files::modes::read_mode,
    game::{self, GameEvent, GameEventKind, Tick},
    record::{Record, Simulation},
    rules::{End, Item, Ticks},
};
use serde_json::json;

use crate::helpers::{Game, Home, game, record};

/// The two runs are compared this often. It is prime, so that the comparisons fall between the timers.
const STRIDE: Ticks = 997;

/// Plays a record to its end twice, with and without skipping, and gives the events that both runs had.
fn events_of_both_runs(record: &Record) -> Vec<GameEventKind> {
    let (mut skipping, mut every_tick) = (Simulation::new(record), Simulation::new(record));
    let mut events = Vec::new();
    while !skipping.has_ended() {
        assert!(skipping.now() < 600_000, "the game does not end");
        game::advance(&mut skipping.world, STRIDE);
        for _ in 0..STRIDE {
            every_tick.world.run_schedule(Tick);
        }
        assert_eq!(skipping.snapshot(), every_tick.snapshot());
        let [skipped, ticked] = [&mut skipping, &mut every_tick].map(|run| {
            let mut messages = run.world.resource_mut::<Messages<GameEvent>>();
            messages.drain().map(|event| event.kind).collect::<Vec<_>>()
        });
        assert_eq!(skipped, ticked);
        events.extend(skipped);
    }
    events
}

/// Inputs that spread the pieces over the field for some seconds, with held keys and long waits.
fn unhurried_play(seconds: u32) -> String {
    let turns = ["+left", "-left cw", "+soft", "-soft +right", "-right ccw", "+soft", "-soft left", "hard"];
    let mut words = Vec::new();
    for (step, tick) in (100..seconds * 1000).step_by(701).enumerate() {
        words.extend(turns[step % turns.len()].split(' ').map(|word| format!("{tick}:{word}")));
    }
    words.join(" ")
}

fn mode(base: &str, keys: &str) -> Game {
    let mode = read_mode(&Home::new().write("mine.toml", format!("base = '{base}'\n{keys}"))).unwrap();
    game("mine").rules(&mode.rules).with("seed", 5)
}

#[test]
fn with_the_twister_and_with_slow_wearing_off() {
    for base in ["arcade", "marathon", "nes", "master"] {
        let inputs = format!("50:item1 {}", unhurried_play(30));
        let game = mode(base, "items = { kinds = ['slow'], twister = true }\ngoal.seconds = 30")
            .with("items", ["slow"].as_slice());
        let events = events_of_both_runs(&game.inputs(&inputs).record());
        assert!(events.iter().any(|event| matches!(event, GameEventKind::ItemUsed(Item::Slow, _))), "{base}");
        assert!(events.iter().any(|event| matches!(event, GameEventKind::Twisted(_))), "{base}");
        assert_eq!(events.last(), Some(&GameEventKind::Ended(End::Goal)), "{base}");
    }
}

#[test]
fn in_a_versus_round_whose_level_rises_with_time() {
    let boards = json!([{"inputs": unhurried_play(10)}, {"inputs": "500:+left 9000:garbage=2 70000:+soft"}]);
    let events = events_of_both_runs(&record(json!({"seed": 3, "boards": boards})));
    assert!(events.contains(&GameEventKind::LevelUp) && events.contains(&GameEventKind::GarbageRose));
}

#[test]
fn in_every_other_way_that_time_changes_a_game() {
    for (base, keys, event) in [
        ("survival", "garbage.every = 2000", GameEventKind::GarbageRose),
        ("classic", "levels = { lowest = 9 }", GameEventKind::Ended(End::BlockOut)),
        ("league", "speed.grows_after = 3", GameEventKind::Ended(End::BlockOut)),
        ("console", "goal.seconds = 20", GameEventKind::Ended(End::Goal)),
        ("versus", "goal.level = 2", GameEventKind::Ended(End::Goal)),
        (
            "death",
            "goal = { level = 1, roll_frames = 300 }\nlevels = { lowest = 1, highest = 1 }",
            GameEventKind::RollBegan,
        ),
        ("nes", "levels.lowest = 18\nlocking.when = 'delay'", GameEventKind::Ended(End::BlockOut)),
        (
            "ultra",
            "goal.seconds = 20\nspeed.gravity = false\nmoves.soft_drop_locks = true",
            GameEventKind::Ended(End::Goal),
        ),
    ] {
        let events = events_of_both_runs(&mode(base, keys).inputs(&unhurried_play(20)).record());
        assert!(events.contains(&event), "{base}");
    }
}
