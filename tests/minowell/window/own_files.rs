//! What the player edits or copies outside the game reaches it while it runs.

use std::fs;

use bevy::{input::keyboard::KeyboardInput, prelude::*};
use minowell::{platform::Clipboard, store::Store, window::Opening};

use crate::support::{FRAME, Tester};

#[test]
fn a_mode_file_that_is_added_or_mended_is_listed_without_a_restart() {
    let mut tester = Tester::new();
    let file = tester.folder().join("modes/own.toml");
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, "base = \"marathon\"\nname = \"Mended\"\n[field]\nwidht = 12").unwrap();
    tester.choose("play page page");
    assert!(tester.shows("own.toml") && !tester.shows("Mended"));
    tester.set_focus(false);
    tester.frame(FRAME);
    fs::write(&file, "base = \"marathon\"\nname = \"Mended\"\n[field]\nwidth = 12").unwrap();
    tester.set_focus(true);
    tester.frame(FRAME);
    assert!(tester.shows("Mended") && !tester.shows("own.toml"));
}

#[test]
fn a_name_is_pasted_into_its_field() {
    let mut tester = Tester::new();
    tester.world().resource::<Clipboard>().set_text("Michał 陳\r\n".into()).unwrap();
    tester.choose("change-player new-player welcome-skip");
    tester.set(if cfg!(target_os = "macos") { KeyCode::SuperLeft } else { KeyCode::ControlLeft }, true);
    tester.send_key(KeyboardInput { text: Some("v".into()), ..tester.key_message(KeyCode::KeyV) });
    tester.frame(FRAME);
    tester.tap(KeyCode::Enter);
    assert_eq!(tester.settings().player.as_str(), "Michał 陳");
}

#[test]
fn the_handling_tab_names_the_sliders_that_the_mode_overrules() {
    for (mode, is_overruled) in [("classic", true), ("marathon", false)] {
        let mut tester = Tester::open(Tester::folder_with(&format!("[play]\nmode = \"{mode}\"")), Opening::Title);
        tester.choose("settings");
        tester.tap(KeyCode::PageDown);
        assert_eq!(tester.shows("has its own DAS, ARR"), is_overruled, "{mode}");
    }
}

#[test]
fn a_mode_that_the_settings_name_and_the_game_lacks_is_reported() {
    let cases = [
        ("[play]\nmode = \"marathn\"", "play.mode has a wrong value"),
        ("[hud]\nsprnit = [\"pps\"]", "hud.sprnit is unknown. Try sprint"),
    ];
    for (settings, notice) in cases {
        assert!(Tester::open(Tester::folder_with(settings), Opening::Title).shows(notice), "{notice}");
    }
}

#[test]
fn a_game_that_was_left_while_the_database_was_locked_is_offered_once_it_is_saved() {
    let mut tester = Tester::playing("marathon");
    let store = tester.world().resource::<Store>().clone();
    store.settle();
    let lock = rusqlite::Connection::open(tester.folder().join("minowell.db")).unwrap();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    tester.tap(KeyCode::Space);
    tester.tap(KeyCode::Escape);
    tester.choose("save-and-quit");
    tester.frame(FRAME);
    assert!(tester.shows("another program has locked") && !tester.controls().contains("continue"));
    drop(lock);
    store.settle();
    tester.frame(FRAME);
    assert!(tester.controls().contains("continue"));
}
