//! The bot at a board of the real game, frame by frame.

use std::{thread, time::Duration};

use minowell::{
    bot::{self, BotPlayer, BotStrength, Forfeit, Level, LevelNumber},
    game::{self, ActionQueue, Tally},
    position::Spot,
    record::{Record, Simulation},
    rules::{BoardIndex, End, Input, Ticks, Timed},
};
use serde_json::json;

use crate::helpers::record;

const FRAME: Ticks = 16;

fn level(number: u32) -> BotStrength {
    BotStrength::Level(LevelNumber::clamped(number))
}

fn seated(record: &Record, strengths: &[BotStrength]) -> Simulation {
    let mut game = Simulation::new(record);
    for ((index, board), strength) in game::boards(&game.world, game.round).zip(strengths) {
        game.world.entity_mut(board).insert(BotPlayer::new(strength, 1 + index.0 as u64));
    }
    game
}

/// The clock waits for the bots, so that the game is the same on any machine.
fn play(game: &mut Simulation, frame: Ticks, until: impl Fn(&Simulation) -> bool) {
    while !until(game) && !game.has_ended() {
        game.world.run_system_cached(bot::drive_bots).unwrap();
        while game.world.query::<&BotPlayer>().iter(&game.world).any(BotPlayer::is_thinking) {
            thread::sleep(Duration::from_micros(200));
            game.world.run_system_cached(bot::drive_bots).unwrap();
        }
        game.run_to(game.now() + frame);
    }
}

#[test]
fn it_keeps_its_pace_spins_and_leaves_a_record_that_replays() {
    let mut record = record(json!({"mode": "zen", "seed": 2}));
    let mut game = seated(&record, &[level(8)]);
    play(&mut game, FRAME, |game| game.locks[0].len() == 60);
    let pace = Level::numbered(LevelNumber::clamped(8)).ticks_a_piece();
    assert!((pace..pace + 3 * FRAME).contains(&(game.now() / 60)), "{} ms a piece", game.now() / 60);
    assert!(game.get::<Tally>().spins[2] >= 2, "{:?}", game.get::<Tally>());

    (record.boards[0].inputs, record.until) = (game.get::<ActionQueue>().0.clone(), game.now());
    assert_eq!(Simulation::played(&record).locks[0], game.locks[0]);
}

#[test]
fn it_makes_the_same_moves_at_ten_frames_a_second() {
    let [smooth, jerky] = [FRAME, 100].map(|frame| {
        let mut game = seated(&record(json!({"mode": "zen", "seed": 3})), &[level(8)]);
        play(&mut game, frame, |game| game.locks[0].len() == 30);
        game.locks[0].iter().map(|lock| Spot::of(lock.placement, lock.clear.spin)).collect::<Vec<_>>()
    });
    assert_eq!(smooth, jerky);
}

#[test]
fn it_goes_on_clearing_lines_under_any_gravity() {
    for speed in [10, 15, 20] {
        let mut game = seated(&record(json!({"mode": "marathon", "seed": 4, "level": speed})), &[level(5)]);
        play(&mut game, FRAME, |game| game.locks[0].len() == 60);
        assert!(!game.has_ended() && game.get::<Tally>().lines >= 14, "at level {speed}: {:?}", game.get::<Tally>());
    }
}

#[test]
fn a_round_between_two_levels_ends_with_the_higher_standing() {
    let mut game = seated(&record(json!({"mode": "versus", "seed": 5, "boards": [{}, {}]})), &[level(7), level(4)]);
    play(&mut game, FRAME, |game| game.now() > 300_000);
    assert_eq!(game::winner(&game.world, game.round), Some(BoardIndex::FIRST));
}

#[test]
fn it_goes_on_after_a_rest() {
    let mut game = seated(&record(json!({"mode": "zen"})), &[level(5)]);
    game.world.run_system_cached(bot::drive_bots).unwrap();
    game.world.get_mut::<BotPlayer>(game.boards[0]).unwrap().rest();
    assert!(!game.get::<BotPlayer>().is_thinking());
    play(&mut game, FRAME, |game| game.now() > 3000);
    assert_eq!(game.locks[0].len(), 3);
}

#[test]
fn a_protocol_bot_plays_a_board() {
    let command = shlex::try_join([env!("CARGO_BIN_EXE_minowell"), "bot", "tbp"]).unwrap();
    let mut game = seated(&record(json!({"mode": "zen", "seed": 6})), &[BotStrength::Command(command)]);
    play(&mut game, FRAME, |game| game.now() > 4000);
    assert_eq!(game.get::<BotPlayer>().forfeit(), None);
    assert!(game.locks[0].len() >= 10);
}

#[test]
fn a_program_that_is_not_there_forfeits_and_presses_nothing() {
    let mut game = seated(&record(json!({"mode": "zen"})), &[BotStrength::Command("no-such-bot-anywhere".into())]);
    play(&mut game, FRAME, |game| game.now() > 500);
    assert!(matches!(game.get::<BotPlayer>().forfeit(), Some(Forfeit::CannotStart(_))));
    assert_eq!(game.get::<ActionQueue>().0, [Timed { tick: 0, input: Input::Forfeit }]);
    assert_eq!(game.result().end, Some(End::Forfeit));
}

#[test]
fn equal_bots_mirror_each_other_in_an_old_round_and_not_in_a_new_one() {
    let old = record(json!({"seed": 5, "boards": [{"inputs": "0:garbage=3//0"}, {"inputs": "0:garbage=3//0"}]}));
    let mut new = old.clone();
    new.reseed(5);
    let mirrored = [old, new].map(|record| {
        // This level never slips, so only the garbage can tell its two boards apart.
        let mut game = seated(&record, &[level(8), level(8)]);
        play(&mut game, 100, |game| game.now() > 5000);
        game.locks[0] == game.locks[1]
    });
    assert_eq!(mirrored, [true, false]);
}

#[test]
fn a_bot_asks_for_frames_only_while_its_board_runs() {
    let mut game = seated(&record(json!({"mode": "zen"})), &[level(1)]);
    play(&mut game, FRAME, |game| game.now() > 0);
    assert!(game.get::<BotPlayer>().wake_in().is_some_and(|ticks| ticks > 0));
    game::set_running(&mut game.world, game.round, false);
    game.world.run_system_cached(bot::drive_bots).unwrap();
    assert_eq!(game.get::<BotPlayer>().wake_in(), None);
}
