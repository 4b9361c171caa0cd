//! What is chosen for one mode holds for no other.

use bevy::input::keyboard::KeyCode;
use minowell::{
    files::modes::Catalogue,
    store::settings::{Gentle, SettingsFile},
    window::Opening,
};

use crate::{helpers::Home, support::Tester};

fn step(tester: &mut Tester, choice: &str, times: u32) {
    tester.focus_on(choice);
    for _ in 0..times {
        tester.tap(KeyCode::ArrowRight);
    }
}

#[test]
fn the_level_gentle_and_racing_are_kept_for_each_mode() {
    let mut tester = Tester::open(Tester::folder_with("video.theme = 'plain'"), Opening::Title);
    tester.choose("play card-6");
    step(&mut tester, "start-level", 9);
    step(&mut tester, "gentle", 1);
    tester.choose("card-2");
    step(&mut tester, "race-best", 1);
    tester.choose("card-0 start");
    let record = tester.record();
    assert_eq!((record.mode.as_str(), record.first().start.level, record.assisted), ("marathon", 1, false));

    let play = tester.restart().settings().play().clone();
    assert_eq!((play.chosen_level("nes"), play.gentle_in("nes")), (9, Gentle::On));
    assert_eq!([play.races_in("sprint"), play.races_in("dig")], [true, false]);
}

#[test]
fn the_file_gives_a_choice_for_all_modes_or_for_one() {
    let (home, catalogue) = (Home::new(), Catalogue::built_in());
    let text =
        "[play]\nlevel = 5\ngentle = 'on'\n[play.modes.nes]\nLevel = '9'\ngentle = off\n[play.modes.dig]\nlevel = 100";
    let file = SettingsFile::open(&home.write("settings.toml", text));
    assert_eq!(Vec::from_iter(file.problems().iter().map(|problem| problem.line)), [Some(8)]);
    let play = file.settings().play().clone();
    let choices =
        ["marathon", "nes", "endless"].map(|id| (play.level_in(catalogue.find(id).unwrap()), play.gentle_in(id)));
    assert_eq!(choices, [(5, Gentle::On), (9, Gentle::Off), (1, Gentle::On)]);
}
