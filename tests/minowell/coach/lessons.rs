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
use crate::support::Desk;

fn passes(lesson: &Lesson, keys: Vec<Key>) -> bool {
    let record = Record::new("zen", Start::clone(&lesson.start.start));
    lesson.is_passed(Simulation::played(&with_keys(record, keys)).snapshot().first())
}

#[test]
fn every_solution_passes_its_lesson() {
    assert!(lessons().len() >= 20);
    for lesson in lessons() {
        assert!(passes(lesson, lesson.solution.concat()), "{}", lesson.id);
    }
}

#[test]
fn only_the_first_lesson_is_passed_by_dropping_every_piece_where_it_appears() {
    for lesson in &lessons()[1..] {
        assert!(!passes(lesson, vec![Key::Hard; lesson.solution.len()]), "{}", lesson.id);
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
        let mut desk = Desk::open(Desk::folder_with(&format!("language = \"{language}\"")), Opening::Title);
        desk.resize(800, 600);
        desk.choose("learn lessons");
        for lesson in lessons() {
            desk.choose(&lesson.id);
            lesson.solution.iter().for_each(|_| desk.tap(KeyCode::Space));
            assert_eq!(desk.layout_faults(), [""; 0], "{}", lesson.id);
            desk.tap(KeyCode::Escape);
        }
    }
}

#[test]
fn a_passed_lesson_is_kept_for_its_player_and_a_shown_one_is_not() {
    let mut desk = Desk::new();
    desk.choose("learn lessons shift");
    desk.tap(KeyCode::Space);
    desk.assert_shows("Not yet.");
    desk.choose("lesson-show");
    desk.wait(2500);
    desk.assert_shows("Now you try.");
    assert_eq!(desk.sandbox().state.tally.lines, 2);
    desk.choose("lesson-list");
    desk.assert_shows("0 of 24 passed");

    desk.choose("shift");
    desk.play_keys(keys("right right right hard"));
    desk.assert_shows("Well done!");
    desk.tap(KeyCode::Enter);
    desk.assert_shows("Lesson 3 of 24");

    let mut desk = desk.restart();
    desk.choose("learn");
    desk.assert_shows("1 of 24 passed");
    desk.world_mut().resource_mut::<Settings>().player = Player::named("Other").unwrap();
    desk.choose("lessons");
    desk.assert_shows("0 of 24 passed");
}
