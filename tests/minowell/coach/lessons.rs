//! The lessons: their solutions, their words, and each player's progress.

use bevy::prelude::*;
use minowell::{
    coach::{Key, Lesson, lessons},
    game::Start,
    record::{Record, Simulation},
    store::settings::Settings,
    text::player::Player,
    window::Opening,
};

use super::{keys, with_keys};
use crate::support::Tester;

fn passes(lesson: &Lesson, keys: Vec<Key>) -> bool {
    let record = Record::new("zen", Start::clone(&lesson.start.start));
    lesson.is_passed(Simulation::played(&with_keys(record, keys)).snapshot().first())
}

#[test]
fn every_solution_passes_its_lesson() {
    assert!(lessons().len() >= 20);
    for lesson in lessons() {
        let mut record = with_keys(Record::new("zen", Start::clone(&lesson.start.start)), []);
        (record.until, record.boards[0].inputs) = (lesson.inputs.last().unwrap().tick + 100, lesson.inputs.clone());
        assert!(lesson.is_passed(Simulation::played(&record).snapshot().first()), "{}", lesson.id);
    }
}

#[test]
fn no_lesson_is_passed_by_dropping_every_piece_where_it_appears() {
    for lesson in lessons() {
        let drop = if lesson.start.start.rules.moves.sonic_drop { "hard soft " } else { "hard " };
        assert!(!passes(lesson, keys(&drop.repeat(lesson.solution.len()))), "{}", lesson.id);
    }
}

#[test]
fn the_right_place_in_too_many_presses_does_not_pass_the_finesse_lesson() {
    let lesson = lessons().iter().find(|lesson| lesson.id == "fewest-keys").unwrap();
    assert!(!passes(lesson, keys("left left left hard")));
}

#[test]
fn every_lesson_fits_its_page_with_its_hint_in_both_languages() {
    for language in ["en", "zh-CN"] {
        let mut tester = Tester::open(Tester::folder_with(&format!("language = \"{language}\"")), Opening::Title);
        tester.resize(800, 600);
        tester.choose("learn lessons");
        for lesson in lessons() {
            tester.choose(&lesson.id);
            lesson.solution.iter().for_each(|_| tester.tap(KeyCode::Space));
            assert_eq!(tester.layout_faults(), [""; 0], "{}", lesson.id);
            tester.tap(KeyCode::Escape);
        }
    }
}

#[test]
fn a_passed_lesson_is_kept_for_its_player_and_a_shown_one_is_not() {
    let mut tester = Tester::new();
    tester.choose("learn lessons deep-gap");
    tester.tap(KeyCode::Space);
    tester.assert_shows("Not yet.");
    tester.choose("lesson-show");
    tester.wait(3000);
    tester.assert_shows("Now you try.");
    assert_eq!(tester.sandbox().state.tally.lines, 3);
    tester.choose("lesson-list");
    tester.assert_shows("0 of 22 passed");

    tester.choose("deep-gap");
    tester.play_keys(keys("cw far-left hard"));
    tester.assert_shows("Well done!");
    tester.tap(KeyCode::Enter);
    tester.assert_shows("Lesson 3 of 22");

    let mut tester = tester.restart();
    tester.choose("learn");
    tester.assert_shows("1 of 22 passed");
    tester.world_mut().resource_mut::<Settings>().player = Player::named("Other").unwrap();
    tester.choose("lessons");
    tester.assert_shows("0 of 22 passed");
}
