//! Importing in the window, and the summary of a match.

use std::{fs, path::PathBuf};

use bevy::prelude::*;
use minowell::{
    app::states::{RoundState, Screen},
    window::Opening,
};

use super::{Game, new_match};
use crate::support::Desk;

const LONG_NAME: &str = "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW";

fn short_match(other: &'static str, seed: u32) -> String {
    let other = || Game::new(other, "hardDrop*2").with("seed", seed);
    new_match(&[vec![other(), Game::winner()], vec![Game::winner(), other().with("seed", seed + 100)]])
}

impl Desk {
    fn download(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder().join("Downloads").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    fn drop_files(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        for path_buf in paths {
            self.world_mut().write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
        }
        self.frame(0);
    }
}

#[test]
fn a_downloaded_match_is_imported_and_the_name_is_asked_once() {
    let mut desk = Desk::new();
    desk.download("league.TTRM", &short_match("bo", 1));
    desk.download("notes.txt", "");
    desk.choose("import");
    assert!(desk.shows("league.TTRM") && !desk.shows("notes.txt"));
    desk.tap(KeyCode::Enter);
    assert!(desk.shows("Which name is yours?"));
    desk.choose("name-1");
    assert!(desk.shows("bo 0 – 2 ann") && desk.shows("6 pieces · 1.33 attack a piece") && !desk.shows("…"));

    desk.choose("round-0");
    assert!(desk.shows("ann →") && desk.shows("of 3") && desk.shows("Last game:"));
    desk.choose("review-board");
    assert!(desk.shows("bo →") && desk.shows("of 2") && !desk.shows("Last game:"));

    let mut desk = desk.restart();
    let another = desk.download("another.ttrm", &short_match("cy", 2));
    desk.drop_files([another]);
    assert!(desk.shows("cy 0 – 2 ann") && desk.shows("6 pieces") && !desk.shows("TOTALS DIFFER"));
    desk.choose("match-player");
    assert!(desk.shows("This is me") && desk.shows("TOTALS DIFFER"));
    desk.choose("watch-0");
    assert_eq!((desk.screen(), desk.state()), (Screen::Replay, RoundState::Running));
}

#[test]
fn one_bad_file_among_many_is_named_and_stops_none_of_the_rest() {
    let mut desk = Desk::playing("marathon");
    let tall = Game::winner().with("boardheight", 50).solo();
    let files = [("a.ttrm", short_match("bo", 1)), ("b.ttr", tall), ("c.ttrm", short_match("bo", 1))];
    let paths = files.map(|(name, text)| desk.download(name, &text));
    let folder = desk.folder().to_path_buf();
    desk.drop_files(paths.into_iter().chain([folder]));
    for words in ["Files imported: 2. Not imported: 2.", "2 new rounds", "Already there", "`boardheight`", "not a file"]
    {
        assert!(desk.shows(words), "{words}");
    }
    desk.choose("matches delete-0 delete");
    assert!(desk.shows("No game has been imported yet."));
    desk.tap(KeyCode::Escape);
    desk.choose("import-all");
    assert!(desk.shows("2 new rounds"));
    desk.tap(KeyCode::Escape);
    assert_eq!((desk.screen(), desk.state()), (Screen::Game, RoundState::Paused));
}

#[test]
fn a_pad_reaches_every_control_and_the_pages_fit_in_both_languages() {
    for language in ["en", "zh-CN"] {
        let settings = format!("language = \"{language}\"\n[video]\ninterface_size = 110");
        let mut desk = Desk::open(Desk::folder_with(&settings), Opening::Title);
        let pad = desk.plug_pad();
        for copy in 0..9 {
            desk.download(&format!("{LONG_NAME}{LONG_NAME}{copy}.ttrm"), &short_match(LONG_NAME, 1));
        }
        desk.resize(800, 600);
        for step in ["import", "import-all", "matches", "match-0", "name-none", "round-0"] {
            desk.choose(step);
            assert_eq!(desk.layout_faults(), [""; 0], "{language}, after {step}");
            assert_eq!(desk.reachable(pad), desk.controls(), "{language}, after {step}");
        }
    }
}
