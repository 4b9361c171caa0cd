//! The real window, under Xvfb with Mesa's software renderer. `scripts/test` installs those and runs these.

mod display;

use std::{fs, thread, time::Duration};

use minowell::{
    record::{Record, Simulation},
    rules::{Action, Input, Purpose, Stream},
    store::GameId,
};

use crate::helpers::{Home, assert_mentions, parse_record, wait_for};
use display::Display;

/// Quiet, and small so that the software renderer keeps up on a busy machine.
fn home() -> Home {
    let home = Home::new();
    home.write("settings.toml", "audio.muted = true\nvideo = { width = 480, height = 360, reduced_motion = true }\n");
    home
}

/// Returns when the game is under way.
fn first_save(home: &Home, id: GameId) {
    let database = home.database();
    wait_for("the first save", || database.record(id).ok());
}

fn presses(record: &Record) -> Vec<Action> {
    record
        .inputs
        .iter()
        .filter_map(|timed| if let Input::Press(action) = timed.input { Some(action) } else { None })
        .collect()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_pressed_in_the_window_play_a_game_whose_record_plays_the_same() {
    let (home, display) = (home(), Display::start());
    let _game = display.open(&home, "play marathon --seed 1 --player Ann --no-countdown --record game.json");
    first_save(&home, GameId(1));
    display.press("Left Left Up space Right z c a Down space");
    let record = wait_for("the game to end", || {
        display.press("space");
        parse_record(fs::read(home.path("game.json")).ok()?).ok()
    });

    use Action::*;
    assert_eq!(presses(&record)[..11], [Left, Left, Cw, Hard, Right, Ccw, Hold, Flip, Soft, Hard, Hard]);
    let result = Simulation::played(&record).result();
    assert!(result.end.is_some() && result.hold.is_some());
    let row = wait_for("the score to be stored", || home.json("scores --json").get(0).cloned());
    assert_eq!(
        (&row["player"], &row["score"], &row["time"]),
        (&"Ann".into(), &result.score.into(), &result.time.into())
    );
    assert_eq!(parse_record(home.run("export 1")), Ok(record));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn confirming_again_and_again_from_a_first_start_leads_into_a_game() {
    let (home, display) = (home(), Display::start());
    let _game = display.open(&home, "");
    wait_for("a game to be saved", || {
        display.press("Return");
        home.database().saves().unwrap().pop()
    });
    assert_eq!(home.column("saves --json", "mode"), ["marathon"]);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_that_is_killed_as_it_saves_keeps_all_that_was_saved_before() {
    let (home, display) = (home(), Display::start());
    let (mut random, mut kept) = (Stream::new(1, Purpose::Pieces), Vec::new());
    for id in (1..=50).map(GameId) {
        let game = display.open(&home, "play zen --no-countdown");
        first_save(&home, id);
        display.press("Left space");
        let confirmed = home.database().record(id).unwrap();
        let write = home.next_write();
        write();
        thread::sleep(Duration::from_micros(random.below(500).into()));
        drop(game);

        let database = home.database();
        database.check().unwrap();
        let saved = database.saved_game(id).unwrap();
        let record = saved.game.record;
        assert!(record.until >= confirmed.until && record.inputs.starts_with(&confirmed.inputs));
        assert_eq!(saved.snapshot, Simulation::played(&record).snapshot());
        database.claim(id).expect("a killed game holds no lock");
        kept.push((id, record));
        assert!(kept.iter().all(|(id, record)| database.record(*id).as_ref() == Ok(record)));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn no_graphics_driver_gives_one_plain_sentence() {
    let (home, display) = (home(), Display::start());
    let no_drivers = [("VK_DRIVER_FILES", "none.json"), ("VK_ICD_FILENAMES", "none.json"), ("WGPU_BACKEND", "vulkan")];
    let output = display.command(&home, "").envs(no_drivers).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_mentions(&message, &["no usable graphics driver"]);
    assert_eq!((output.status.code(), message.lines().count()), (Some(2), 1), "{message}");
}
