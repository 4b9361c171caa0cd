//! Games, results, the lobby and rooms.

use bevy::prelude::*;
use minowell::{
    files::modes::{CHALLENGES, MASTERY, MODERN, OLD_SCHOOL},
    window::Opening,
};

use super::faults_in_each_size;
use crate::support::Tester;

const ROUTES: &[&str] = &[
    "play card-6 Y",
    "play card-0 start",
    "play card-0 start START",
    "play card-0 start LOSE",
    "versus",
    "versus add-bot add-bot add-bot add-bot add-bot add-bot",
    "versus add-bot add-bot add-bot add-bot add-bot add-bot start",
    "versus add-bot add-bot add-bot add-bot add-bot Y start START",
    "versus add-bot Y start",
    "versus Y",
    "versus Y start",
    "versus Y start START",
    "versus Y start LOSE",
    "online",
    "online join-room",
    "online reach",
];

#[test]
fn a_pad_reaches_every_control() {
    super::assert_reachable(ROUTES);
}

#[test]
fn every_page_fits_in_english() {
    super::assert_pages_fit(ROUTES, "en");
}

#[test]
fn every_page_fits_in_chinese() {
    super::assert_pages_fit(ROUTES, "zh-CN");
}

#[test]
fn every_modes_card_and_game_fit_the_window() {
    let mut tester = Tester::open(Tester::folder_with("[video]\ntheme = 'plain'"), Opening::Title);
    let first_page = MODERN.into_iter().chain(OLD_SCHOOL).enumerate().map(|card| ("", card));
    let second_page = MASTERY.into_iter().chain(CHALLENGES).enumerate().map(|card| ("page", card));
    for (turn, (index, mode)) in first_page.chain(second_page) {
        tester.world_mut().resource_mut::<minowell::store::settings::Settings>().play.mode = "marathon".into();
        tester.choose(&format!("play {turn} card-{index}"));
        assert_eq!(tester.settings().play.mode, mode);
        assert_eq!(faults_in_each_size(&mut tester), [""; 0], "{mode}'s card");
        tester.choose("start");
        tester.wait(3200);
        assert_eq!(faults_in_each_size(&mut tester), [""; 0], "{mode}");
        tester.tap(KeyCode::Escape);
        tester.choose("end-game");
        tester.wait(1000);
        assert_eq!(faults_in_each_size(&mut tester), [""; 0], "{mode}'s results");
        tester.choose("to-title");
    }
}
