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

use crate::support::{Desk, FRAME};

fn nodes(desk: &mut Desk) -> BTreeSet<Entity> {
    desk.world_mut().query_filtered::<Entity, With<Node>>().iter(desk.app.world()).collect()
}

#[test]
fn moving_the_focus_and_changing_a_value_keep_every_entity() {
    let mut desk = Desk::new();
    desk.choose("settings");
    (0..4).for_each(|_| desk.tap(KeyCode::PageUp));
    desk.tap(KeyCode::ArrowDown);
    desk.tap(KeyCode::ArrowLeft);
    desk.wait(400);
    let before = nodes(&mut desk);
    [KeyCode::ArrowLeft, KeyCode::ArrowDown, KeyCode::ArrowLeft].into_iter().for_each(|key| desk.tap(key));
    desk.wait(400);
    assert!(desk.shows("70%") && desk.shows("95%"));
    assert_eq!(nodes(&mut desk), before);
}

#[test]
fn the_focus_glides_and_then_lets_the_game_sleep() {
    for (is_reduced, glides) in [(false, 1), (true, 0)] {
        let mut desk =
            Desk::open(Desk::folder_with(&format!("[video]\nreduced_motion = {is_reduced}")), Opening::Title);
        desk.wait(2000);
        desk.tap(KeyCode::ArrowDown);
        assert_eq!(desk.count::<Animating>(), glides);
        desk.wait(200);
        assert_eq!(desk.count::<Animating>(), 0);
    }
}

#[test]
fn presses_that_come_in_one_frame_each_find_the_next_screen() {
    let mut desk = Desk::new();
    desk.world_mut().insert_resource(Scenery::Moving);
    for _ in 0..3 {
        desk.set(KeyCode::Enter, true);
        desk.set(KeyCode::Enter, false);
    }
    (0..3).for_each(|_| desk.frame(FRAME));
    assert_eq!((desk.screen(), desk.count::<Round>()), (Screen::Game, 1));
}

#[test]
fn a_bot_plays_on_the_title_screen_only_while_it_shows_and_scenery_may_move() {
    let mut desk = Desk::new();
    assert_eq!(desk.count::<Round>(), 0);
    desk.world_mut().insert_resource(Scenery::Moving);
    desk.frame(FRAME);
    assert_eq!(desk.count::<Round>(), 1);
    desk.choose("scores");
    assert_eq!(desk.count::<Round>(), 0);
}

#[test]
fn each_mode_keeps_the_figures_that_the_player_chose_for_it() {
    let mut desk = Desk::playing("sprint");
    desk.tap(KeyCode::Escape);
    desk.choose("settings");
    (0..5).for_each(|_| desk.tap(KeyCode::PageUp));
    desk.choose("figure-apm figure-pieces figure-keys-a-piece figure-back-to-back figure-time");
    (0..2).for_each(|_| desk.tap(KeyCode::Escape));
    desk.resize(800, 600);
    assert!(desk.shows("APM") && desk.shows("KEYS / PIECE") && !desk.shows("TIME"));
    assert_eq!(desk.layout_faults(), [""; 0]);
    let desk = desk.restart();
    assert!(desk.settings().hud["sprint"].contains(&Figure::Apm) && desk.settings().hud.len() == 1);
}
