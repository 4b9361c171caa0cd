//! Widgets last while their screen does, and a press is never lost to a change of screen.

use std::collections::BTreeSet;

use bevy::prelude::*;
use minowell::{
    app::{
        pace::{Animating, Scenery},
        states::Screen,
    },
    game::Round,
    store::settings::Figure,
    window::Opening,
};

use crate::support::{FRAME, Tester};

fn nodes(tester: &mut Tester) -> BTreeSet<Entity> {
    tester.world_mut().query_filtered::<Entity, With<Node>>().iter(tester.app.world()).collect()
}

#[test]
fn moving_the_focus_and_changing_a_value_keep_every_entity() {
    let mut tester = Tester::new();
    tester.choose("settings");
    (0..4).for_each(|_| tester.tap(KeyCode::PageUp));
    tester.tap(KeyCode::ArrowDown);
    tester.tap(KeyCode::ArrowLeft);
    tester.wait(400);
    let before = nodes(&mut tester);
    [KeyCode::ArrowLeft, KeyCode::ArrowDown, KeyCode::ArrowLeft].into_iter().for_each(|key| tester.tap(key));
    tester.wait(400);
    assert!(tester.shows("90%") && tester.shows("95%"));
    assert_eq!(nodes(&mut tester), before);
}

#[test]
fn the_focus_glides_and_then_lets_the_game_sleep() {
    for (is_reduced, glides) in [(false, 1), (true, 0)] {
        let mut tester =
            Tester::open(Tester::folder_with(&format!("[video]\nreduced_motion = {is_reduced}")), Opening::Title);
        tester.hold_scenery_still();
        tester.wait(2000);
        tester.tap(KeyCode::ArrowDown);
        assert_eq!(tester.count::<Animating>(), glides);
        tester.wait(200);
        assert_eq!(tester.count::<Animating>(), 0);
    }
}

#[test]
fn presses_that_come_in_one_frame_each_find_the_next_screen() {
    let mut tester = Tester::new();
    tester.choose("welcome-skip");
    for _ in 0..3 {
        tester.set(KeyCode::Enter, true);
        tester.set(KeyCode::Enter, false);
    }
    (0..3).for_each(|_| tester.frame(FRAME));
    assert_eq!((tester.screen(), tester.count::<Round>()), (Screen::Game, 1));
}

#[test]
fn a_bot_plays_on_the_title_screen_only_while_it_shows_and_scenery_may_move() {
    let mut tester = Tester::new();
    assert_eq!(tester.count::<Round>(), 1);
    tester.hold_scenery_still();
    assert_eq!(tester.count::<Round>(), 0);
    tester.world_mut().insert_resource(Scenery::Moving);
    tester.frame(FRAME);
    assert_eq!(tester.count::<Round>(), 1);
    tester.choose("scores");
    assert_eq!(tester.count::<Round>(), 0);
}

#[test]
fn each_mode_keeps_the_figures_that_the_player_chose_for_it() {
    let mut tester = Tester::playing("sprint");
    tester.tap(KeyCode::Escape);
    tester.choose("settings");
    (0..5).for_each(|_| tester.tap(KeyCode::PageUp));
    tester.choose("figure-apm figure-pieces figure-keys-a-piece figure-back-to-back figure-time");
    (0..2).for_each(|_| tester.tap(KeyCode::Escape));
    tester.resize(800, 600);
    assert!(tester.shows("APM") && tester.shows("KEYS / PIECE") && !tester.shows("TIME"));
    assert_eq!(tester.layout_faults(), [""; 0]);
    let tester = tester.restart();
    assert!(tester.settings().hud["sprint"].contains(&Figure::Apm) && tester.settings().hud.len() == 1);
}

#[test]
fn a_rate_is_exact_once_the_board_has_stopped() {
    let mut tester = Tester::playing("sprint");
    tester.wait(130);
    tester.tap(KeyCode::Space);
    tester.tap(KeyCode::Escape);
    let millis = tester.board::<minowell::game::Clock>().0;
    assert!(!millis.is_multiple_of(100) && tester.shows(&format!("{:.2}", 1000.0 / f64::from(millis))), "{millis}");
}

#[test]
fn down_from_a_wide_button_goes_to_the_first_of_the_row_under_it() {
    let mut tester = Tester::playing("marathon");
    tester.tap(KeyCode::Space);
    tester.tap(KeyCode::Escape);
    tester.choose("save-and-quit");
    tester.resize(844, 390);
    assert_eq!(tester.focus(), "continue");
    tester.tap(KeyCode::ArrowDown);
    assert_eq!(tester.focus(), "play");
}

#[test]
fn a_window_that_opens_or_grows_under_a_resting_mouse_keeps_its_focus() {
    let mut tester = Tester::new();
    for (width, height, key) in [(1280, 720, "versus"), (1920, 1080, "learn")] {
        tester.resize(width, height);
        tester.finish_slide();
        let before = tester.focus();
        let (button, _) = tester.control(key).unwrap();
        let middle = tester.place(button).center();
        tester.move_mouse(middle);
        assert_eq!(tester.focus(), before);
        tester.move_mouse(middle + Vec2::X);
        assert_eq!(tester.focus(), key);
    }
}
