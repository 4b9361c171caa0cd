//! Reading and writing `settings.toml`.

use std::fs;

use minowell::{
    rules::Within,
    store::settings::{Settings, SettingsFile},
};

use super::player;
use crate::helpers::{Home, assert_mentions};

/// The file's text after the game has changed `das`.
fn after_a_change(text: &str) -> String {
    let home = Home::new();
    let path = home.write("settings.toml", text);
    let mut settings = SettingsFile::read(&path).unwrap();
    let mut file = SettingsFile::new(path.clone(), &settings);
    settings.shared.handling.das = Within::clamped(90);
    file.write(&settings).unwrap();
    assert_eq!(SettingsFile::read(&path), Ok(settings));
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_write_keeps_comments_unknown_keys_and_the_players_spelling() {
    let texts = [
        "# mine\nfuture = 1\n\n[handling]\ndas = 120  # fast\nshiny = true\n",
        "[Handling]\nDAS = 120\n",
        "handling = { das = 120, arr = 0 }\n",
        "handling.das = 120\n",
        "# from Notepad\r\n[handling]\r\ndas = 120\r\n",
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
fn each_players_controls_are_kept_under_their_exact_name() {
    let (home, mut settings) = (Home::new(), Settings::default());
    let mut file = SettingsFile::new(home.path("settings.toml"), &settings);
    for (name, das) in [("ann", 20), ("Ann", 30), ("A.b \"c\"-小明", 40), ("players", 50)] {
        settings.player = player(name);
        settings.controls_mut().handling.das = Within::clamped(das);
        file.write(&settings).unwrap();
    }
    assert_eq!(SettingsFile::read(&home.path("settings.toml")), Ok(settings));
}

#[test]
fn a_file_that_cannot_be_read_is_named_by_line_and_never_overwritten() {
    for (text, line) in
        [("[handling]\n\ndas = 5", 3), ("[audio\nmusic = 0", 1), ("\nlanguage = 'fr'", 2), ("format = 2", 1)]
    {
        let home = Home::new();
        let path = home.write("settings.toml", text);
        assert_mentions(&SettingsFile::read(&path).unwrap_err().to_string(), &[&format!("settings.toml, line {line}")]);
        let mut settings = Settings::default();
        let mut file = SettingsFile::new(path.clone(), &settings);
        settings.audio.muted = true;
        assert!(file.write(&settings).is_err());
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}
