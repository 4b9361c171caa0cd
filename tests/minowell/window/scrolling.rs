//! A page that is taller than its window can be read and used by every device.

use bevy::prelude::*;
use minowell::{app::states::Screen, game::Tally};

use crate::support::{FRAME, Tester};

const MIDDLE: Vec2 = Vec2::new(420.0, 200.0);

/// The list of keys, on a phone that lies on its side.
fn tall_page() -> Tester {
    let mut tester = Tester::new();
    tester.choose("settings");
    tester.tap(KeyCode::PageDown);
    tester.tap(KeyCode::PageDown);
    tester.resize(844, 390);
    tester.wait(400);
    tester
}

fn place_of(tester: &mut Tester, key: &str) -> Rect {
    let (control, _) = tester.control(key).unwrap();
    tester.place(control)
}

#[test]
fn the_page_scrolls_to_show_each_control_that_takes_the_focus() {
    let mut tester = tall_page();
    let mut furthest: f32 = 0.0;
    for key in tester.controls() {
        tester.focus_on(&key);
        tester.frame(FRAME);
        let place = place_of(&mut tester, &key);
        assert!(place.min.y >= -1.0 && place.max.y <= 390.0 - 44.0, "{key} lies at {place:?}");
        furthest = furthest.max(tester.scrolled());
    }
    assert!(furthest > 0.0);
}

#[test]
fn the_wheel_scrolls_a_tall_page_and_changes_no_setting_on_the_way() {
    let mut tester = tall_page();
    let settings = tester.settings().clone();
    tester.turn_wheel(MIDDLE, -1.0);
    assert!(tester.scrolled() > 0.0);
    for x in [200.0, 500.0, 700.0] {
        tester.turn_wheel(MIDDLE.with_x(x), -9.0);
        tester.turn_wheel(MIDDLE.with_x(x), 30.0);
    }
    assert_eq!(tester.scrolled(), 0.0);
    assert!(*tester.settings() == settings);
}

#[test]
fn a_finger_that_moves_scrolls_and_presses_nothing() {
    let mut tester = tall_page();
    let (settings, controls) = (tester.settings().clone(), tester.controls());
    tester.touch(&[MIDDLE, MIDDLE - Vec2::Y * 30.0, MIDDLE - Vec2::Y * 60.0]);
    assert!(tester.scrolled() > 50.0, "{}", tester.scrolled());
    assert!(*tester.settings() == settings && tester.controls() == controls);
}

#[test]
fn a_tap_that_wobbles_presses_a_button() {
    let mut tester = Tester::new();
    tester.wait(400);
    let button = place_of(&mut tester, "scores").center();
    tester.touch(&[button, button + 3.0]);
    assert_eq!(tester.screen(), Screen::Scores);
}

#[test]
fn the_keys_scroll_figures_that_have_no_control_among_them() {
    let mut tester = Tester::open(Tester::folder_with("[play]\nexperience = 'new'"), Tester::game("marathon", true));
    // A beginner's pause lists every figure on request, with only the kinds of clear that the game has had.
    let board = tester.first_board();
    let mut tally = tester.world_mut().get_mut::<Tally>(board).unwrap();
    *tally =
        Tally { plain_clears: [1; 4], spins: [1; 4], mini_spins: 1, perfect_clears: 1, best_combo: 1, ..tally.clone() };
    tester.tap(KeyCode::Escape);
    tester.tap(KeyCode::Tab);
    tester.resize(844, 390);
    tester.wait(1000);
    let mut furthest: f32 = 0.0;
    for _ in 0..6 {
        tester.tap(KeyCode::ArrowDown);
        furthest = furthest.max(tester.scrolled());
    }
    assert!(furthest > 0.0);
    for _ in 0..12 {
        tester.tap(KeyCode::ArrowUp);
    }
    assert_eq!(tester.scrolled(), 0.0);
}
