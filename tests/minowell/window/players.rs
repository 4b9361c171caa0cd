//! A household's first minutes: the welcome, names, and what each player has for themselves.

use bevy::prelude::{GamepadButton::*, *};
use minowell::{
    app::states::Screen,
    rules::{Action, Handling},
    store::settings::{Command, Experience, Gentle, PadInput, Portrait},
    text::player::Player,
    window::Opening,
};

use crate::support::Tester;

fn at_title(settings: &str) -> Tester {
    let mut tester = Tester::open(Tester::folder_with(&format!("video.theme = 'plain'\n{settings}")), Opening::Title);
    tester.hold_scenery_still();
    tester
}

fn player(name: &str) -> Player {
    Player::named(name).unwrap()
}

fn leave_a_game(tester: &mut Tester, route: &str) {
    tester.choose(route);
    tester.wait(3400);
    tester.tap(KeyCode::Escape);
    tester.choose("save-and-quit");
}

#[test]
fn a_pad_alone_makes_a_parent_and_a_child_with_chinese_names_and_their_own_controls() {
    let mut tester = at_title("language = 'zh-CN'");
    let pad = tester.plug_pad();
    assert!(tester.focus() == "welcome-new" && !tester.shows("Enter"));
    let press = |tester: &mut Tester, buttons: &[GamepadButton]| {
        for &button in buttons {
            tester.tap((pad, button));
        }
    };
    press(&mut tester, &[DPadDown, South, DPadRight, South, DPadRight, South, South]);
    assert_eq!((tester.screen(), tester.focus().as_str()), (Screen::Title, "today-0"));
    assert!(tester.shows("妈妈") && tester.shows("复古"));
    press(&mut tester, &[North, South, South, South, South, South]);
    assert_eq!(tester.settings().player, player("爸爸"));
    press(&mut tester, &[RightTrigger]);

    let tester = tester.restart();
    let settings = tester.settings();
    assert_eq!(settings.player, player("妈妈"));
    let of = |name: &str| {
        let player = player(name);
        let up = settings.controls_of(&player).buttons.commands(PadInput::Up);
        (settings.experience_of(&player), settings.portrait_of(&player), settings.play_of(&player).mode.as_str(), up)
    };
    assert_eq!(of("妈妈"), (Experience::Handheld, Some(Portrait::Dog), "retro", vec![Command::Act(Action::Cw)]));
    assert_eq!(of("爸爸"), (Experience::New, Some(Portrait::Cat), "marathon", vec![Command::Act(Action::Hard)]));
}

#[test]
fn the_welcome_outlasts_a_game_and_one_press_skips_it() {
    let mut tester = at_title("");
    tester.choose("play start");
    tester.wait(3200);
    tester.lose();
    tester.choose("to-title");
    assert!(tester.shows("WELCOME") && tester.focus() == "play");
    tester.tap(KeyCode::Escape);
    assert!(tester.settings().controls().handling == Handling::default() && tester.shows("TODAY"));
}

#[test]
fn an_answer_sets_only_the_handling_that_the_player_has_not_and_needs_no_name() {
    let mut tester = at_title("[handling]\nDAS = 167\nsdf = 5");
    tester.choose("welcome-experienced");
    tester.tap(KeyCode::Escape);
    let Handling { das, arr, sdf, .. } = tester.settings().controls().handling;
    assert_eq!((das.get(), arr.get(), sdf.get()), (167, 10, 5));
    assert!(tester.shows("Challenge Mole") && tester.settings().player.is_anonymous());

    tester.choose("change-player new-player welcome-new done");
    let Handling { das, arr, sdf, .. } = tester.settings().controls().handling;
    assert_eq!((tester.settings().player.as_str(), das.get(), arr.get(), sdf.get()), ("Player 1", 167, 50, 5));
}

#[test]
fn continue_offers_a_players_own_game_and_anonymous_keeps_it_with_a_name() {
    let mut tester = at_title("play.experience = 'unknown'\nplay.modes.sprint.gentle = 'on'");
    leave_a_game(&mut tester, "play card-2 start");
    tester.choose("change-player rename-0 ready-name-0 done");
    tester.choose("new-player welcome-skip ready-name-0 done");
    assert_eq!((tester.settings().player.as_str(), tester.focus().as_str()), ("Dad", "play"));
    assert_eq!(tester.settings().play().gentle_in("sprint"), Gentle::Off);
    leave_a_game(&mut tester, "play start");
    assert!(tester.shows("Marathon · "));

    tester.tap(KeyCode::PageDown);
    assert!(tester.shows("Sprint · ") && tester.focus() == "continue");
    assert_eq!((tester.settings().player.as_str(), tester.settings().play().gentle_in("sprint")), ("Mum", Gentle::On));
}

#[test]
fn a_match_left_between_rounds_shows_its_standing_and_gives_way_to_a_game_in_play() {
    let mut tester = at_title("play.experience = 'unknown'");
    leave_a_game(&mut tester, "play start");
    tester.choose("versus start");
    tester.wait(3200);
    tester.lose();
    let mut tester = tester.restart();
    assert!(tester.shows("Marathon · "));
    tester.choose("saves");
    assert!(tester.shows("Match at 0–1"));
}
