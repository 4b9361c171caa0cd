//! The real window, under Xvfb with Mesa's software renderer. `scripts/test` installs those and runs these.

mod desktop;
mod display;
mod keyboard;
mod offscreen;
mod recovery;
mod redraw;
mod size;

use std::{fs, thread, time::Duration};

use minowell::{
    record::Simulation,
    rules::{Action::*, Purpose, Stream},
    store::GameId,
};

use crate::helpers::{Home, assert_mentions, parse_record, wait_for};
use display::Display;
use keyboard::{Keyboard, presses};

/// Quiet, and small so that the software renderer keeps up on a busy machine.
fn home(renderer: &str) -> Home {
    let home = Home::new();
    set_video(&home, &format!("renderer = '{renderer}'\nwidth = 480\nheight = 360"));
    home
}

/// The welcome has been skipped, so the title screen opens with the focus on Play.
fn set_video(home: &Home, lines: &str) {
    let others = "audio.muted = true\n[play]\nexperience = 'unknown'";
    home.write("settings.toml", format!("{others}\n[video]\nreduced_motion = true\n{lines}\n"));
}

const RENDERERS: [&str; 2] = ["standard", "software"];
const NO_VULKAN: [(&str, &str); 2] = [("VK_DRIVER_FILES", "none.json"), ("VK_ICD_FILENAMES", "none.json")];
const NO_OPENGL: [(&str, &str); 1] = [("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json")];

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_pressed_in_the_window_play_a_game_whose_record_plays_the_same() {
    for renderer in RENDERERS {
        let (home, display) = (home(renderer), Display::start());
        let _game = display.open(&home, "play marathon --seed 1 --player Ann --no-countdown --record game.json");
        let keys = [
            ("Left", Left),
            ("Up", Cw),
            ("Right", Right),
            ("z", Ccw),
            ("c", Hold),
            ("a", Flip),
            ("Down", Soft),
            ("space", Hard),
        ];
        let keyboard = Keyboard::new(&display, &home, GameId(1));
        for (key, action) in keys {
            keyboard.play(key, action);
        }
        while !keyboard.has_ended() {
            keyboard.play("space", Hard);
        }
        let record = wait_for("the record", || parse_record(fs::read(home.path("game.json")).ok()?).ok());

        let mut actions = presses(&record);
        actions.dedup();
        assert_eq!(actions, keys.map(|(_, action)| action));
        let result = Simulation::played(&record).result();
        assert!(result.end.is_some() && result.hold.is_some());
        let row = wait_for("the score to be stored", || home.json("scores --json").get(0).cloned());
        assert_eq!(
            (&row["player"], &row["score"], &row["time"]),
            (&"Ann".into(), &result.score.into(), &result.time.into())
        );
        assert_eq!(parse_record(home.run("export 1")), Ok(record));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_play_command_starts_the_game_that_the_mode_screen_shows() {
    let (home, display) = (Home::new(), Display::start());
    set_video(&home, "width = 480\nheight = 360\n[play.modes.marathon]\nlevel = 4\ngentle = 'on'");
    let _game = display.open(&home, "play marathon --no-countdown");
    let record = Keyboard::new(&display, &home, GameId(1)).play("space", Hard);
    assert_eq!((record.first().start.level, record.assisted), (4, true));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn confirming_three_times_from_the_title_leads_into_a_game() {
    for renderer in RENDERERS {
        let (home, display) = (home(renderer), Display::start());
        // No scene fades in, so only a new page changes the picture.
        set_video(&home, &format!("renderer = '{renderer}'\ntheme = 'plain'\nwidth = 480\nheight = 360"));
        let _game = display.open(&home, "");
        wait_for("the title screen", || display.shows_focused_button().then_some(()));
        let mut page = Vec::new();
        for _ in 0..3 {
            page = display.steady_picture(|picture| picture != page);
            display.press("Return");
        }
        wait_for("the mode screen to go", || (display.picture() != page).then_some(()));
        Keyboard::new(&display, &home, GameId(1)).wait_until_running();
        assert_eq!(home.column("saves --json", "mode"), ["marathon"]);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn what_is_drawn_again_in_parts_or_uncovered_looks_as_it_did_on_vulkan_and_opengl() {
    const ACCENT: u32 = 0x5e_e0c8;
    // Shorter than the narrowest button, and longer than anything else in that colour.
    const RUN: usize = 56;
    let first_accent = |picture: &[u32]| picture.windows(RUN).position(|run| run == [ACCENT; RUN]);
    for (renderer, environment) in
        RENDERERS.into_iter().flat_map(|renderer| [(renderer, &[][..]), (renderer, &NO_VULKAN)])
    {
        let (home, display) = (home(renderer), Display::start());
        let _game = display.launch(display.command(&home, "").envs(environment.iter().copied()));
        let mut focus = None;
        // By the second step the page is surely whole.
        for _ in 0..2 {
            focus =
                wait_for("the focus to be drawn", || Some(first_accent(&display.picture())).filter(|&now| now > focus));
            display.press("Down");
        }
        let before = display.steady_picture(|picture| first_accent(picture) > focus);
        let comes_back = |what| wait_for(what, || (display.picture() == before).then_some(()));

        display.press("Return");
        wait_for("another screen", || (display.picture() != before).then_some(()));
        display.press("Escape");
        comes_back("the title screen");
        let cover = display.cover();
        assert!(display.picture() != before);
        drop(cover);
        comes_back("the uncovered part");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_game_that_is_killed_as_it_saves_keeps_all_that_was_saved_before() {
    let (home, display) = (home("auto"), Display::start());
    let (mut random, mut kept) = (Stream::new(1, Purpose::Pieces), Vec::new());
    for id in (1..=20).map(GameId) {
        let game = display.open(&home, "play zen --no-countdown");
        let keyboard = Keyboard::new(&display, &home, id);
        let confirmed = keyboard.play("space", Hard);
        keyboard.wait_until_running();
        home.next_write()();
        thread::sleep(Duration::from_micros(random.below(500).into()));
        drop(game);
        drop(keyboard);

        let database = home.database();
        database.check().unwrap();
        let saved = database.saved_game(id).unwrap();
        let record = saved.game.record;
        assert!(record.until >= confirmed.until && record.boards[0].inputs.starts_with(&confirmed.boards[0].inputs));
        assert_eq!(saved.snapshot, Simulation::played(&record).snapshot());
        database.claim(id).expect("a killed game holds no lock");
        kept.push((id, record));
        assert!(kept.iter().all(|(id, record)| database.record(*id).as_ref() == Ok(record)));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn each_polite_signal_leaves_the_game_as_closing_the_window_does() {
    for (signal, renderer) in ["INT", "TERM", "HUP"].into_iter().zip(RENDERERS.into_iter().cycle()) {
        let (home, display) = (home(renderer), Display::start());
        let mut game = display.open(&home, "play zen --no-countdown --record game.json");
        Keyboard::new(&display, &home, GameId(1)).play("space", Hard);
        assert_eq!(game.signal(signal).unwrap().code(), Some(0), "{signal}");
        assert_eq!(parse_record(fs::read(home.path("game.json")).unwrap()), parse_record(home.run("export 1")));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn frames_take_no_fresh_memory_from_the_system() {
    let (home, display) = (Home::new(), Display::start());
    set_video(&home, "renderer = 'software'\ntheme = 'plain'\nwidth = 480\nheight = 360");
    let game = display.open(&home, "play zen --no-countdown");
    let page_faults = || -> u32 {
        let status = fs::read_to_string(format!("/proc/{}/stat", game.0.id())).unwrap();
        status.split(' ').nth(9).unwrap().parse().unwrap()
    };
    let keyboard = Keyboard::new(&display, &home, GameId(1));
    // The first frames do take some. With a heap that shrinks after each frame, every press takes hundreds of pages.
    wait_for("two presses with hardly a page fault", || {
        let before = page_faults();
        keyboard.play("Left", Left);
        keyboard.play("Right", Right);
        (page_faults() - before < 100).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn no_graphics_driver_gives_one_plain_sentence() {
    let (home, display) = (home("auto"), Display::start());
    let output = display.command(&home, "").envs(NO_VULKAN).envs(NO_OPENGL).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_mentions(&message, &["no usable graphics driver", "crash.log"]);
    assert_mentions(&fs::read_to_string(home.path("crash.log")).unwrap(), &["no usable graphics driver"]);
    assert_eq!((output.status.code(), message.lines().count()), (Some(2), 1), "{message}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_system_with_no_fonts_is_told_so_and_not_that_it_lacks_a_driver() {
    let (home, display) = (home("auto"), Display::start());
    home.write("fonts.conf", "<fontconfig/>");
    let output = display.command(&home, "").env("FONTCONFIG_FILE", home.path("fonts.conf")).output().unwrap();
    assert_mentions(&String::from_utf8(output.stderr).unwrap(), &["the system has no fonts"]);
    assert_eq!(output.status.code(), Some(2));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_opengl_of_version_3_3_with_later_extensions_draws_with_no_error() {
    let (home, display) = (home("standard"), Display::start());
    // This is what NVIDIA's driver gives.
    let version = [("MESA_GL_VERSION_OVERRIDE", "3.3"), ("MESA_GLSL_VERSION_OVERRIDE", "330")];
    let errors = fs::File::create(home.path("errors")).unwrap();
    let _game = display.launch(display.command(&home, "").envs(NO_VULKAN).envs(version).stderr(errors));
    wait_for("the title screen", || display.shows_focused_button().then_some(()));
    let errors = fs::read_to_string(home.path("errors")).unwrap();
    assert!(!errors.contains("rendering error"), "{errors}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn with_no_vulkan_the_game_plays_on_opengl() {
    for renderer in RENDERERS {
        let (home, display) = (home(renderer), Display::start());
        let _game = display.launch(display.command(&home, "play zen --no-countdown").envs(NO_VULKAN));
        let record = Keyboard::new(&display, &home, GameId(1)).play("space", Hard);
        assert!(!Simulation::played(&record).result().board.is_empty());
    }
}
