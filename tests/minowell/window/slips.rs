//! No single press throws away a long game, the player's own settings, or a recorded game.

use std::fs;

use bevy::prelude::*;
use minowell::{
    app::states::{RoundState, Screen},
    play::PlayOptions,
    window::Opening,
};

use super::flow::saves;
use crate::support::Tester;

#[test]
fn after_a_minute_restarting_and_ending_ask_first() {
    for button in ["restart", "end-game"] {
        let mut tester = Tester::playing("zen");
        tester.wait(60_000);
        tester.tap(KeyCode::Escape);
        tester.tap(KeyCode::KeyR);
        tester.choose(button);
        assert!(tester.shows("1:00"));
        tester.tap(KeyCode::Enter);
        assert_eq!(
            (tester.screen(), tester.state(), tester.focus().as_str()),
            (Screen::Game, RoundState::Paused, button)
        );
        assert!(saves(&tester)[0].time >= 60_000);
        tester.choose(&format!("{button} agree"));
        assert!(saves(&tester).iter().all(|save| save.time < 60_000));
    }
}

#[test]
fn the_pause_menu_opens_on_going_on_every_time() {
    let mut tester = Tester::playing("marathon");
    tester.tap(KeyCode::Escape);
    tester.tap(KeyCode::ArrowDown);
    (0..2).for_each(|_| tester.tap(KeyCode::Escape));
    assert_eq!(tester.focus(), "go-on");
}

/// With handling, keys and buttons of their own, on one of the tabs of the settings.
fn own_controls(tab: usize) -> Tester {
    let settings = "[handling]\ndas = 111\n[keys]\nhard = [\"KeyJ\"]\n[buttons]\nhard = [\"north\"]";
    let mut tester = Tester::open(Tester::folder_with(settings), Opening::Title);
    tester.choose("settings");
    (0..tab).for_each(|_| tester.tap(KeyCode::PageDown));
    tester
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
        let mut tester = own_controls(tab);
        let before = tester.settings().clone();
        tester.focus_on(control);
        tester.tap(key);
        tester.tap(KeyCode::Enter);
        assert_eq!(*tester.settings(), before, "{control}");
        tester.tap(key);
        tester.tap(KeyCode::ArrowRight);
        tester.tap(KeyCode::Enter);
        assert_ne!(*tester.settings(), before, "{control}");
    }
}

#[test]
fn every_change_made_on_the_settings_screen_can_be_undone() {
    let mut tester = own_controls(1);
    let before = tester.settings().clone();
    tester.choose("preset agree kicks");
    tester.tap(KeyCode::Tab);
    tester.choose("agree");
    assert_eq!(*tester.settings(), before);
}

#[test]
fn a_game_with_no_piece_placed_does_not_replace_the_recorded_one() {
    let mut tester = Tester::playing("marathon");
    let path = tester.folder().join("game.json");
    tester.world_mut().resource_mut::<PlayOptions>().record_to = Some(path.clone());
    tester.lose();
    let finished = tester.record().to_json() + "\n";
    tester.choose("play-again");
    tester.wait(500);
    tester.tap(KeyCode::KeyR);
    let _tester = tester.restart();
    assert_eq!(fs::read_to_string(path).unwrap(), finished);
}
