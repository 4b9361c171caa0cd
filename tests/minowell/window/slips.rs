//! No single press throws away a long game, the player's own settings, or a recorded game.

use std::fs;

use bevy::prelude::*;
use minowell::{
    app::states::{RoundState, Screen},
    play::PlayOptions,
    window::Opening,
};

use super::flow::saves;
use crate::support::Desk;

#[test]
fn after_a_minute_restarting_and_ending_ask_first() {
    for button in ["restart", "end-game"] {
        let mut desk = Desk::playing("zen");
        desk.wait(60_000);
        desk.tap(KeyCode::Escape);
        desk.tap(KeyCode::KeyR);
        desk.choose(button);
        assert!(desk.shows("1:00"));
        desk.tap(KeyCode::Enter);
        assert_eq!((desk.screen(), desk.state(), desk.focus().as_str()), (Screen::Game, RoundState::Paused, button));
        assert!(saves(&desk)[0].time >= 60_000);
        desk.choose(&format!("{button} {button}"));
        assert!(saves(&desk).iter().all(|save| save.time < 60_000));
    }
}

#[test]
fn the_pause_menu_opens_on_going_on_every_time() {
    let mut desk = Desk::playing("marathon");
    desk.tap(KeyCode::Escape);
    desk.tap(KeyCode::ArrowDown);
    (0..2).for_each(|_| desk.tap(KeyCode::Escape));
    assert_eq!(desk.focus(), "go-on");
}

/// With handling, keys and buttons of their own, on one of the tabs of the settings.
fn own_controls(tab: usize) -> Desk {
    let settings = "[handling]\ndas = 111\n[keys]\nhard = [\"KeyJ\"]\n[buttons]\nhard = [\"north\"]";
    let mut desk = Desk::open(Desk::folder_with(settings), Opening::Title);
    desk.choose("settings");
    (0..tab).for_each(|_| desk.tap(KeyCode::PageDown));
    desk
}

#[test]
fn a_preset_or_a_clearing_asks_before_it_replaces_the_players_own() {
    let slips = [
        (1, "preset", KeyCode::Enter),
        (1, "preset", KeyCode::ArrowLeft),
        (2, "bind-preset", KeyCode::Enter),
        (2, "restore-defaults", KeyCode::Enter),
        (2, "bind-hard", KeyCode::Backspace),
        (3, "restore-defaults", KeyCode::Enter),
    ];
    for (tab, control, key) in slips {
        let mut desk = own_controls(tab);
        let before = desk.settings().clone();
        desk.focus_on(control);
        desk.tap(key);
        desk.tap(KeyCode::Enter);
        assert_eq!(*desk.settings(), before, "{control}");
        desk.tap(key);
        desk.tap(KeyCode::ArrowRight);
        desk.tap(KeyCode::Enter);
        assert_ne!(*desk.settings(), before, "{control}");
    }
}

#[test]
fn every_change_made_on_the_settings_screen_can_be_undone() {
    let mut desk = own_controls(1);
    let before = desk.settings().clone();
    desk.choose("preset replace kicks");
    desk.tap(KeyCode::Tab);
    desk.choose("undo-changes");
    assert_eq!(*desk.settings(), before);
}

#[test]
fn a_game_with_no_piece_placed_does_not_replace_the_recorded_one() {
    let mut desk = Desk::playing("marathon");
    let path = desk.folder().join("game.json");
    desk.world_mut().resource_mut::<PlayOptions>().record_to = Some(path.clone());
    desk.lose();
    let finished = desk.record().to_json() + "\n";
    desk.choose("play-again");
    desk.wait(500);
    desk.tap(KeyCode::KeyR);
    let _desk = desk.restart();
    assert_eq!(fs::read_to_string(path).unwrap(), finished);
}
