//! What the player edits or copies outside the game reaches it while it runs.

use std::fs;

use bevy::{input::keyboard::KeyboardInput, prelude::*};
use minowell::{controls::Clipboard, store::Store, window::Opening};

use crate::support::{Desk, FRAME};

#[test]
fn a_mode_file_that_is_added_or_mended_is_listed_without_a_restart() {
    let mut desk = Desk::new();
    let file = desk.folder().join("modes/own.toml");
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, "base = \"marathon\"\nname = \"Mended\"\n[field]\nwidht = 12").unwrap();
    desk.choose("play page");
    assert!(desk.shows("own.toml") && !desk.shows("Mended"));
    desk.set_focus(false);
    desk.frame(FRAME);
    fs::write(&file, "base = \"marathon\"\nname = \"Mended\"\n[field]\nwidth = 12").unwrap();
    desk.set_focus(true);
    desk.frame(FRAME);
    assert!(desk.shows("Mended") && !desk.shows("own.toml"));
}

#[test]
fn a_name_is_pasted_into_its_field() {
    let mut desk = Desk::new();
    desk.world().resource::<Clipboard>().set_text("Michał 陳\r\n".into()).unwrap();
    desk.choose("change-player new-player");
    desk.set(if cfg!(target_os = "macos") { KeyCode::SuperLeft } else { KeyCode::ControlLeft }, true);
    desk.send_key(KeyboardInput { text: Some("v".into()), ..desk.key_message(KeyCode::KeyV) });
    desk.frame(FRAME);
    desk.tap(KeyCode::Enter);
    assert_eq!(desk.settings().player.as_str(), "Michał 陳");
}

#[test]
fn the_handling_tab_names_the_sliders_that_the_mode_overrules() {
    for (mode, is_overruled) in [("classic", true), ("marathon", false)] {
        let mut desk = Desk::open(Desk::folder_with(&format!("[play]\nmode = \"{mode}\"")), Opening::Title);
        desk.choose("settings");
        desk.tap(KeyCode::PageDown);
        assert_eq!(desk.shows("has its own DAS, ARR"), is_overruled, "{mode}");
    }
}

#[test]
fn a_mode_that_the_settings_name_and_the_game_lacks_is_reported() {
    let cases = [
        ("[play]\nmode = \"marathn\"", "play.mode has a wrong value"),
        ("[hud]\nsprnit = [\"pps\"]", "hud.sprnit is unknown. Try sprint"),
    ];
    for (settings, notice) in cases {
        assert!(Desk::open(Desk::folder_with(settings), Opening::Title).shows(notice), "{notice}");
    }
}

#[test]
fn a_game_that_was_left_while_the_database_was_locked_is_offered_once_it_is_saved() {
    let mut desk = Desk::playing("marathon");
    let store = desk.world().resource::<Store>().clone();
    store.settle();
    let lock = rusqlite::Connection::open(desk.folder().join("minowell.db")).unwrap();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    desk.tap(KeyCode::Space);
    desk.tap(KeyCode::Escape);
    desk.choose("save-and-quit");
    desk.frame(FRAME);
    assert!(desk.shows("another program has locked") && !desk.controls().contains("continue"));
    drop(lock);
    store.settle();
    desk.frame(FRAME);
    assert!(desk.controls().contains("continue"));
}
