//! What a mode that runs by frames makes of the keys that are given in milliseconds.

use minowell::{
    files::modes::read_mode,
    record::result::GameResult,
    rules::{End, Rules},
};

use crate::helpers::{Game, Home, Picture, game};

const NES_RATE: f64 = 60.0988;
const ARCADE_RATE: f64 = 61.68;

fn rules(base: &str, keys: &str) -> Rules {
    Rules::clone(&read_mode(&Home::new().write("mine.toml", format!("base = '{base}'\n{keys}"))).unwrap().rules)
}

fn mode(base: &str, keys: &str) -> Game {
    game("mine").rules(&rules(base, keys)).queue("OOO")
}

fn tick_of(frame: u32, rate: f64) -> u32 {
    (f64::from(frame) * 1000.0 / rate) as u32
}

fn after(game: &Game, frame: u32, rate: f64) -> GameResult {
    game.at(tick_of(frame, rate) + 1)
}

#[test]
fn das_and_arr_are_the_nearest_whole_frames() {
    let nes = mode("nes", "moves = { das = 50, arr = 0 }").inputs("1:+left");
    assert_eq!([1, 3, 4].map(|frame| after(&nes, frame, NES_RATE).corner().0), [3, 3, 0]);
    let master = mode("master", "moves = { das = 50, arr = 33 }").inputs("20:+left");
    assert_eq!([2, 4, 5, 6, 7].map(|frame| after(&master, frame, ARCADE_RATE).corner().0), [3, 3, 2, 2, 1]);
}

#[test]
fn the_players_handling_holds_where_the_file_asks_for_it() {
    let game = mode("nes", "moves.handling = 'player'").handling("das", 100).handling("arr", 0).inputs("1:+left");
    assert_eq!([6, 7].map(|frame| after(&game, frame, NES_RATE).corner().0), [3, 0]);
}

#[test]
fn rules_that_an_earlier_release_stored_play_as_they_did() {
    let inputs = "50:+left 900:-left 950:+soft";
    for (base, keys) in [("nes", "moves = { das = 50, arr = 0 }"), ("master", "speed.row = 5\nlocking.delay = 50")] {
        let stored = Rules { overrides: Default::default(), ..rules(base, keys) };
        assert!(!serde_json::to_string(&stored).unwrap().contains("overrides"));
        let [then, plain, now] = [stored, rules(base, ""), rules(base, keys)]
            .map(|rules| game("mine").rules(&rules).inputs(inputs).at(9000));
        assert!(then == plain && now != plain, "{base}");
    }
}

#[test]
fn gravity_in_milliseconds_is_exact_in_the_arcade_and_may_pass_a_row_a_frame_on_the_nes() {
    let master = mode("master", "speed.row = 3000");
    assert_eq!([2950, 3050, 29_950, 30_050].map(|tick| master.at(tick).corner().1), [18, 17, 9, 8]);
    let nes = mode("nes", "speed.row = 0.25");
    assert_eq!([96, 97, 98].map(|frame| after(&nes, frame, NES_RATE).corner().1), [18, 14, 10]);
}

#[test]
fn the_arcade_takes_a_lock_delay_and_moves_that_restart_it() {
    let lock = |keys: &str| mode("death", keys).inputs("100:left 200:left").at(3000).locks[0].time;
    let frames = [lock(""), lock("locking.delay = 1000"), lock("locking.moves = 1")];
    assert_eq!(frames, [31, 63, 36].map(|frame| tick_of(frame, ARCADE_RATE)));
}

#[test]
fn slow_halves_gravity_in_every_way_of_reading_the_controls() {
    for base in ["marathon", "nes", "master"] {
        let game =
            mode(base, "speed = { row = 500, unit = 'ms' }\nitems.kinds = ['slow']").with("items", ["slow"].as_slice());
        let rows_in_four_seconds = |game: Game| game.at(2100).corner().1 - game.at(6100).corner().1;
        assert_eq!(
            [rows_in_four_seconds(game.clone()), rows_in_four_seconds(game.inputs("50:item1"))],
            [8, 4],
            "{base}"
        );
    }
}

#[test]
fn without_gravity_a_piece_moves_down_only_when_it_is_dropped() {
    for base in ["marathon", "retro", "nes", "master"] {
        let game = mode(base, "speed.gravity = false");
        let top = game.at(50).corner();
        assert_eq!(game.at(60_000).corner(), top, "{base}");
        assert!(game.inputs("50:+soft").at(300).corner().1 < top.1, "{base}");
    }
}

#[test]
fn a_goal_level_that_time_brings_ends_the_game_at_once() {
    let end = mode("versus", "goal.level = 2\nspeed.gravity = false").at(90_000);
    assert_eq!((end.end, end.time), (Some(End::Goal), 60_001));
}

#[test]
fn a_preset_is_not_hidden_by_the_exceptions_of_the_base() {
    let end = mode("master", "field.losing = 'top-row'").stack("X.........", 20).inputs("50:+soft").at(1000);
    assert_eq!(end.end, Some(End::LockOut));
}

#[test]
fn a_key_that_is_held_through_the_countdown_rotates_no_piece_after_its_release() {
    let now = rules("marathon", "moves.initial_turn = true");
    let stored = Rules { overrides: Default::default(), ..now.clone() };
    let heights = [now, stored].map(|rules| {
        let game = game("mine").rules(&rules).queue("II").with("held", serde_json::json!({"cw": 5}));
        game.inputs("10:-cw 20:hard").at(30).piece().len()
    });
    assert_eq!(heights, [1, 4]);
}
