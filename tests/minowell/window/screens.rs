//! Every screen, reached and walked by pad alone, and laid out in each language and size.

use bevy::prelude::*;
use minowell::{
    controls::Listening,
    files::modes::{MODERN, OLD_SCHOOL},
    window::Opening,
};

use crate::support::Desk;

/// Ways from the title. A word is a control to confirm, or a pad button, or something that the player does.
const WAYS: &[&str] = &[
    "",
    "play",
    "play page",
    "play page card-1",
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
fn seasoned_player(settings: &str) -> (Desk, Entity) {
    let folder = Desk::folder_with(&format!("player = \"{LONG_NAME}\"\n{settings}"));
    let modes = folder.path().join("modes");
    std::fs::create_dir(&modes).unwrap();
    let about = "Words and more words. ".repeat(9);
    std::fs::write(modes.join("own.toml"), format!("base = \"marathon\"\nname = \"{LONG_NAME}\"\nabout = \"{about}\""))
        .unwrap();
    std::fs::write(modes.join("broken.toml"), "base = \"marathon\"\n[field]\nwidht = 12").unwrap();
    let mut desk = Desk::open(folder, Opening::Title);
    let pad = desk.plug_pad();
    follow(&mut desk, pad, "play card-0 start LOSE play-again WAIT START save-and-quit");
    (desk, pad)
}

fn follow(desk: &mut Desk, pad: Entity, way: &str) {
    for step in way.split_whitespace() {
        match step {
            "START" => desk.tap((pad, GamepadButton::Start)),
            "X" => desk.tap((pad, GamepadButton::West)),
            "Y" => desk.tap((pad, GamepadButton::North)),
            "LB" => desk.tap((pad, GamepadButton::LeftTrigger)),
            "RB" => desk.tap((pad, GamepadButton::RightTrigger)),
            "WAIT" => desk.wait(3200),
            "LOSE" => {
                desk.wait(3200);
                while !desk.is_over() {
                    desk.set(KeyCode::KeyW, true);
                    desk.set(KeyCode::KeyW, false);
                    desk.tap((pad, GamepadButton::DPadUp));
                }
                desk.wait(1000);
            }
            key => {
                desk.focus_on(key);
                desk.tap((pad, GamepadButton::South));
            }
        }
    }
}

fn on_every_screen(settings: &str, mut faults_of: impl FnMut(&mut Desk, Entity) -> Vec<String>) {
    let (mut desk, pad) = seasoned_player(settings);
    let mut faults = Vec::new();
    for way in WAYS {
        desk.world_mut().resource_mut::<minowell::store::settings::Settings>().play.mode = "marathon".into();
        follow(&mut desk, pad, way);
        faults.extend(faults_of(&mut desk, pad).into_iter().map(|fault| format!("[{way}] {fault}")));
        assert!(super::random::find_the_title(&mut desk, pad), "no way out of [{way}]");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_pad_reaches_every_control_of_every_screen() {
    on_every_screen("", |desk, pad| {
        // While the d-pad moves a piece, any buttons beside the board are for the mouse.
        if *desk.world().resource::<Listening>() == Listening::Board {
            return Vec::new();
        }
        let all = desk.controls();
        let reached = if all.len() > 1 { desk.reachable(pad) } else { [desk.focus()].into() };
        all.difference(&reached).map(|key| format!("{key} cannot be reached, or is a dead end")).collect()
    });
}

fn faults_in_each_size(desk: &mut Desk) -> Vec<String> {
    let in_size = |(width, height)| {
        desk.resize(width, height);
        desk.layout_faults().into_iter().map(move |fault| format!("{width}×{height}: {fault}"))
    };
    [(2560, 1440), (1280, 720), (800, 600)].into_iter().flat_map(in_size).collect()
}

#[test]
fn no_text_is_clipped_or_overlaps_in_english() {
    on_every_screen("[video]\ninterface_size = 110", |desk, _| faults_in_each_size(desk));
}

#[test]
fn no_text_is_clipped_or_overlaps_in_chinese() {
    on_every_screen("language = \"zh-CN\"\n[video]\ninterface_size = 110", |desk, _| faults_in_each_size(desk));
}

#[test]
fn every_modes_card_and_game_fit_the_window() {
    let mut desk = Desk::open(Desk::folder_with("[video]\ninterface_size = 110"), Opening::Title);
    for (index, mode) in MODERN.into_iter().chain(OLD_SCHOOL).enumerate() {
        desk.choose(&format!("play card-{index}"));
        assert_eq!(faults_in_each_size(&mut desk), [""; 0], "{mode}'s card");
        desk.choose("start");
        desk.wait(3200);
        assert_eq!(faults_in_each_size(&mut desk), [""; 0], "{mode}");
        desk.tap(KeyCode::Escape);
        desk.choose("end-game");
        desk.wait(1000);
        assert_eq!(faults_in_each_size(&mut desk), [""; 0], "{mode}'s results");
        desk.choose("to-title");
    }
}
