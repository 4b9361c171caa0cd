//! Writing `settings.toml`, and following it while the game runs.

use std::fs;

use bevy::input::keyboard::KeyCode;
use minowell::{
    rules::{Action, Within},
    store::{
        StoreError,
        settings::{Command, KeyPosition, Settings, SettingsFile, SettingsWatcher},
    },
};

use super::player;
use crate::helpers::{Home, assert_mentions, project_file, wait_for};

fn open(home: &Home) -> SettingsFile {
    SettingsFile::open(&home.path("settings.toml"))
}

/// The settings as a running game has them.
fn start(home: &Home) -> (SettingsWatcher, Settings) {
    let settings = open(home).settings();
    (SettingsWatcher::start(open(home), &settings), settings)
}

/// Runs the game, changes its settings and closes it. The next start must have the same settings.
#[track_caller]
pub fn change(home: &Home, change: impl FnOnce(&mut Settings)) {
    let (mut watcher, mut settings) = start(home);
    change(&mut settings);
    watcher.save(&settings);
    drop(watcher);
    assert_eq!(open(home).settings(), settings);
}

pub fn text(home: &Home) -> String {
    fs::read_to_string(home.path("settings.toml")).unwrap()
}

pub fn home_with(text: &str) -> Home {
    let home = Home::new();
    home.write("settings.toml", text);
    home
}

/// The file's text after the game has changed `das`.
fn after_a_change(typed: &str) -> String {
    let home = home_with(typed);
    change(&home, |settings| settings.controls_mut().handling.das = Within::clamped(90));
    text(&home)
}

#[test]
fn a_write_keeps_comments_unknown_keys_and_the_players_spelling() {
    let texts = [
        "# mine\nfuture = 1\n\n[handling]\ndas = 120  # fast\nshiny = true\n",
        "[Handling]\nDAS = 120\n",
        "handling = { das = 120, arr = 0 }\n",
        "handling.das = 120\n",
        "# from Notepad\r\n[handling]\r\ndas = 120\r\n",
        "language = en-US\n; mine\n[handling]\ndas = 120\narr = 5.0\nsdf = fast\n[versus]\nbot_command = \"C:\\bots\\b.exe\"\n",
        "[players.Anonymous.handling]\ndas = 120\n",
    ];
    for text in texts {
        assert_eq!(after_a_change(text), text.replace("120", "90"));
    }
}

#[test]
fn only_what_has_changed_is_written() {
    assert_eq!(after_a_change(""), "format = 1\n\n[handling]\ndas = 90\n");
}

#[test]
fn a_wrong_value_that_the_game_replaces_is_kept_in_a_comment() {
    assert_eq!(
        after_a_change("[handling]\ndas = 5\n"),
        "[handling]\ndas = 90\n# Replaced by the game: handling.das = 5\n"
    );
    assert_mentions(
        &after_a_change("handling = 'quick'\n"),
        &["das = 90", "# Replaced by the game: handling = 'quick'"],
    );
}

#[test]
fn each_players_controls_are_kept_under_their_exact_name() {
    let home = Home::new();
    for (name, das) in [("ann", 20), ("Ann", 30), ("A.b \"c\"-小明", 40), ("players", 50)] {
        change(&home, |settings| {
            settings.player = player(name);
            settings.controls_mut().handling.das = Within::clamped(das);
        });
    }
    change(&home, |settings| drop(settings.players.remove(&player("Ann"))));
    assert_eq!(open(&home).settings().players.len(), 3);
}

#[test]
fn what_the_screen_showed_is_what_the_next_start_plays() {
    // Mei's ARR is the shared one until that is changed under her.
    let home = home_with("[players.Mei.handling]\ndas = 100\n");
    change(&home, |settings| settings.shared.handling.arr = Within::clamped(0));
    // Z rotates the piece by default.
    change(&home, |settings| settings.shared.keys.toggle(Command::Act(Action::Hard), KeyPosition(KeyCode::KeyZ)));
}

#[test]
fn a_file_with_a_part_that_cannot_be_read_is_named_by_line_and_never_overwritten() {
    let texts = [("[audio\nmusic = 0", 1), ("\ndas =", 2), ("format = 2", 1), ("audio.music = 1\naudio.music = 2", 2)];
    for (typed, line) in texts {
        let home = home_with(typed);
        assert_eq!(open(&home).problems()[0].line, Some(line));
        change(&home, |settings| settings.audio.muted = true);
        assert_eq!(text(&home), typed);
    }
    let (home, gbk) = (Home::new(), encoding_rs::GBK.encode("player = '小明'").0);
    let path = home.write("settings.toml", &gbk);
    assert_mentions(&open(&home).problems()[0].to_string(), &["not UTF-8"]);
    change(&home, |settings| settings.audio.muted = true);
    assert_eq!(fs::read(path).unwrap(), *gbk);
}

#[test]
fn a_file_that_is_mended_is_read_again_and_gets_the_changes_made_meanwhile() {
    let home = home_with("[handling]\ndas = \n");
    let (mut watcher, mut settings) = start(&home);
    settings.audio.muted = true;
    watcher.save(&settings);
    watcher.settle();
    assert_eq!(watcher.status().problems.len(), 1);

    home.write("settings.toml", "[handling]\ndas = 80\n");
    let settings = wait_for("the file to be read again", || watcher.reloaded(&settings));
    assert_eq!((settings.controls().handling.das.get(), settings.audio.muted), (80, true));
    watcher.settle();
    assert_eq!((watcher.status(), open(&home).settings()), (Default::default(), settings));
}

#[test]
fn a_file_that_is_deleted_under_the_game_is_written_again() {
    let home = home_with("[handling]\ndas = 80\n");
    let (mut watcher, settings) = start(&home);
    fs::remove_dir_all(home.path("")).unwrap();
    watcher.settle();
    assert_eq!((watcher.reloaded(&settings), open(&home).settings()), (None, settings));
}

#[test]
fn changes_to_a_protected_file_wait_and_a_later_edit_by_hand_wins() {
    let home = home_with("[audio]\nmusic = 10\n");
    let path = home.path("settings.toml");
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut protected = writable.clone();
    protected.set_readonly(true);
    fs::set_permissions(&path, protected).unwrap();
    let (mut watcher, mut settings) = start(&home);
    (settings.audio.music, settings.audio.muted) = (Within::clamped(20), true);
    watcher.save(&settings);
    watcher.settle();
    assert_eq!(watcher.status().write_error, Some(StoreError::ReadOnly));
    drop(watcher);

    fs::set_permissions(&path, writable).unwrap();
    home.write("settings.toml", "[audio]\nmusic = 30\n");
    drop(start(&home));
    assert_eq!(text(&home), "[audio]\nmusic = 30\nmuted = true\n");
    assert!(!home.path("settings.toml.unsaved").exists());
}

#[test]
fn unsaved_settings_are_in_a_rescue_file_at_once_until_they_are_written() {
    let home = home_with("[audio\n");
    let (mut watcher, mut settings) = start(&home);
    settings.audio.muted = true;
    watcher.save(&settings);
    watcher.settle();
    let files = fs::read_dir(home.path("settings.toml.unsaved")).unwrap().flatten();
    assert_mentions(&String::from_iter(files.map(|file| fs::read_to_string(file.path()).unwrap())), &["muted"]);
    home.write("settings.toml", "[audio]\n");
    watcher.settle();
    assert!(open(&home).settings().audio.muted && !home.path("settings.toml.unsaved").exists());
}

#[test]
fn a_rescued_change_outlasts_a_run_in_which_the_file_cannot_be_read() {
    let unsaved = r#"{"format": 1, "edits": [{"keys": ["audio", "music"], "old": 10, "new": 20}]}"#;
    for typo in ["", "1O"] {
        let home = home_with(&format!("[audio]\nmusic = {typo}\n"));
        home.write("settings.toml.unsaved/1.json", unsaved);
        drop(start(&home));
        home.write("settings.toml", "[audio]\nmusic = 10\n");
        assert_eq!(open(&home).settings().audio.music.get(), 20, "{typo}");
    }
}

#[test]
fn a_default_that_stands_in_for_an_unreadable_value_is_not_written_as_a_players_own() {
    for typo in ["1OO", "100 100"] {
        let home = home_with(&format!("player = 'Mei'\n[handling]\ndas = {typo}\n"));
        change(&home, |settings| settings.controls_mut().handling.arr = Within::clamped(5));
        home.write("settings.toml", text(&home).replace(typo, "100"));
        let handling = open(&home).settings().controls().handling;
        assert_eq!([handling.das.get(), handling.arr.get()], [100, 5], "{typo}");
    }
}

#[test]
fn unsaved_settings_of_format_1_are_taken_in() {
    let home = Home::new();
    home.write(
        "settings.toml.unsaved/1.json",
        fs::read(project_file("tests/fixtures/unsaved-settings-1.json")).unwrap(),
    );
    assert_eq!(open(&home).settings().controls().handling.das.get(), 90);
}
