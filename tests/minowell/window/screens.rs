//! Every screen, reached and walked by pad alone, and laid out in each language and size.

use bevy::prelude::*;
use minowell::{
    controls::Listening,
    files::modes::{CHALLENGES, MASTERY, MODERN, OLD_SCHOOL},
    window::Opening,
};

use crate::support::Tester;

/// Routes from the title. A word is a control to confirm, or a pad button, or something that the player does.
const ROUTES: &[&str] = &[
    "",
    "play",
    "play page card-10",
    "play page card-1 X",
    "play page page",
    "play page page card-1",
    "play page page card-2",
    "play X",
    "play X custom-rename",
    "play card-6 Y",
    "play card-6 start START settings LB LB LB LB LB",
    "play card-0 start",
    "play card-0 start START",
    "play card-0 start LOSE",
    "play card-0 start LOSE watch",
    "saves",
    "saves discard-0",
    "progress",
    "progress tile-pps",
    "progress medals",
    "progress ladder",
    "scores",
    "scores profile",
    "scores entry-0",
    "change-player",
    "change-player new-player",
    "change-player delete-1",
    "X",
    "import",
    "import matches",
    "learn",
    "learn lessons",
    "learn trainer",
    "learn practice",
    "learn practice START",
    "learn practice START practice-edit",
    "versus",
    "versus add-bot add-bot add-bot add-bot add-bot add-bot",
    "versus add-bot add-bot add-bot add-bot add-bot add-bot start",
    "versus add-bot add-bot add-bot add-bot add-bot Y start START",
    "versus add-bot Y start",
    "versus Y",
    "versus Y start",
    "versus Y start START",
    "versus Y start LOSE",
    "versus Y start LOSE watch",
    "online",
    "online join-room",
    "online reach",
    "settings",
    "settings RB",
    "settings RB try-it",
    "settings RB RB",
    "settings RB RB bind-table",
    "settings RB RB bind-hold",
    "settings RB RB RB",
    "settings RB RB RB RB",
    "settings LB LB LB LB LB",
    "settings LB LB LB LB",
    "settings LB LB LB",
    "settings LB LB",
    "settings LB",
];

const LONG_NAME: &str = "WWWWWWWWWW 一二三四五六七八九十 MMMMMMMMMMMMMMMMMMMMMMMMM";

/// With a long name, a mode of their own, a broken one, a finished game and an unfinished one.
fn seasoned_player(settings: &str) -> (Tester, Entity) {
    let folder = Tester::folder_with(&format!("player = \"{LONG_NAME}\"\n{settings}"));
    let modes = folder.path().join("modes");
    std::fs::create_dir(&modes).unwrap();
    let about = "Words and more words. ".repeat(9);
    std::fs::write(modes.join("own.toml"), format!("base = \"marathon\"\nname = \"{LONG_NAME}\"\nabout = \"{about}\""))
        .unwrap();
    std::fs::write(modes.join("broken.toml"), "base = \"marathon\"\n[field]\nwidht = 12").unwrap();
    let mut tester = Tester::open(folder, Opening::Title);
    let pad = tester.plug_pad();
    follow(&mut tester, pad, "play card-0 start LOSE play-again WAIT START save-and-quit");
    (tester, pad)
}

fn follow(tester: &mut Tester, pad: Entity, route: &str) {
    for step in route.split_whitespace() {
        match step {
            "START" => tester.tap((pad, GamepadButton::Start)),
            "X" => tester.tap((pad, GamepadButton::West)),
            "Y" => tester.tap((pad, GamepadButton::North)),
            "LB" => tester.tap((pad, GamepadButton::LeftTrigger)),
            "RB" => tester.tap((pad, GamepadButton::RightTrigger)),
            "WAIT" => tester.wait(3200),
            "LOSE" => {
                tester.wait(3200);
                while !tester.is_over() {
                    tester.set(KeyCode::KeyW, true);
                    tester.set(KeyCode::KeyW, false);
                    tester.tap((pad, GamepadButton::DPadUp));
                }
                tester.wait(1000);
            }
            key => {
                tester.focus_on(key);
                tester.tap((pad, GamepadButton::South));
            }
        }
    }
}

fn on_every_screen(settings: &str, mut faults_of: impl FnMut(&mut Tester, Entity) -> Vec<String>) {
    // Painting a scene for each new size would take most of the time, and no scene moves a widget.
    let (mut tester, pad) = seasoned_player(&format!("{settings}\ntheme = 'plain'"));
    let mut faults = Vec::new();
    for route in ROUTES {
        tester.world_mut().resource_mut::<minowell::store::settings::Settings>().play.mode = "marathon".into();
        follow(&mut tester, pad, route);
        faults.extend(faults_of(&mut tester, pad).into_iter().map(|fault| format!("[{route}] {fault}")));
        assert!(super::random::find_the_title(&mut tester, pad), "no way out of [{route}]");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_pad_reaches_every_control_of_every_screen() {
    on_every_screen("[video]\nwidth = 800\nheight = 600", |tester, pad| {
        // While the d-pad moves a piece, any buttons beside the board are for the mouse.
        if *tester.world().resource::<Listening>() == Listening::Board {
            return Vec::new();
        }
        let all = tester.controls();
        let reached = if all.len() > 1 { tester.reachable(pad) } else { [tester.focus()].into() };
        all.difference(&reached).map(|key| format!("{key} cannot be reached, or is a dead end")).collect()
    });
}

fn faults_in_each_size(tester: &mut Tester) -> Vec<String> {
    let in_size = |(width, height)| {
        tester.resize(width, height);
        tester.layout_faults().into_iter().map(move |fault| format!("{width}×{height}: {fault}"))
    };
    [(2560, 1440), (1280, 720), (800, 600)].into_iter().flat_map(in_size).collect()
}

#[test]
fn no_text_is_clipped_or_overlaps_in_english() {
    on_every_screen("[video]\ninterface_size = 110", |tester, _| faults_in_each_size(tester));
}

#[test]
fn no_text_is_clipped_or_overlaps_in_chinese() {
    on_every_screen("language = \"zh-CN\"\n[video]\ninterface_size = 110", |tester, _| faults_in_each_size(tester));
}

#[test]
fn every_modes_card_and_game_fit_the_window() {
    let mut tester = Tester::open(Tester::folder_with("[video]\ninterface_size = 110"), Opening::Title);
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

#[test]
fn a_pad_picks_a_section_of_master_and_practises_it_unranked() {
    let mut tester = Tester::new();
    let pad = tester.plug_pad();
    follow(&mut tester, pad, "play RB card-0");
    use GamepadButton::*;
    for button in [DPadUp, DPadUp, DPadRight, DPadRight, DPadDown, DPadDown, South] {
        tester.tap((pad, button));
    }
    tester.wait(3200);
    let record = tester.record();
    assert_eq!((record.boards[0].start.level, record.rules().goal.level(), record.assisted), (100, Some(200), true));
}
