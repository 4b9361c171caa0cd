//! What a pause shows, and what it hides.

use bevy::prelude::*;
use minowell::{app::states::RoundState, game::Block, window::Opening};

use crate::support::Tester;

fn in_ranked_game(settings: &str) -> (Tester, Entity) {
    let mut tester =
        Tester::open(Tester::folder_with(&format!("{settings}\n[video]\ntheme = 'plain'")), Opening::Title);
    let pad = tester.plug_pad();
    tester.choose("play card-0 start");
    tester.wait(3200);
    tester.tap((pad, GamepadButton::DPadUp));
    tester.wait(600);
    (tester, pad)
}

fn cells_in_view(tester: &mut Tester) -> usize {
    let world = tester.world_mut();
    let mut cells = world.query_filtered::<(&Sprite, &InheritedVisibility), With<Block>>();
    cells.iter(world).filter(|(sprite, visibility)| visibility.get() && sprite.color.alpha() > 0.0).count()
}

#[test]
fn a_ranked_game_is_hidden_from_its_pause_until_its_countdown_and_so_is_one_that_is_continued() {
    let (mut tester, _) = in_ranked_game("");
    assert_eq!(cells_in_view(&mut tester), 8);
    tester.tap(KeyCode::Escape);
    assert_eq!(cells_in_view(&mut tester), 0);
    tester.choose("settings");
    tester.wait(400);
    assert_eq!(cells_in_view(&mut tester), 0);

    let mut tester = tester.restart();
    tester.choose("continue");
    assert_eq!((tester.state(), cells_in_view(&mut tester)), (RoundState::Paused, 0));
    tester.choose("go-on");
    assert_eq!((tester.state(), cells_in_view(&mut tester)), (RoundState::CountingDown, 8));
}

#[test]
fn a_game_that_is_not_ranked_stays_in_view() {
    let mut tester = Tester::playing("marathon");
    tester.tap(KeyCode::Escape);
    assert_eq!(cells_in_view(&mut tester), 4);
}

#[test]
fn a_pause_for_an_unplugged_pad_says_whose_it_is_and_when_it_is_back() {
    let (mut tester, pad) = in_ranked_game("player = 'Ann'");
    tester.set_plugged(pad, false);
    assert!(tester.state() == RoundState::Paused && tester.shows("Ann's pad is unplugged."));
    tester.set_plugged(pad, true);
    assert!(tester.shows("plugged in again") && !tester.shows("unplugged"));
    for key in [KeyCode::Enter, KeyCode::Escape] {
        tester.tap(key);
    }
    assert!(tester.state() == RoundState::Paused && !tester.shows("plugged"));
}

#[test]
fn one_persons_pause_is_not_ended_by_anothers_last_rotation_and_a_lost_pad_is_named() {
    let (mut tester, [first, second]) = super::versus::two_pads();
    tester.tap((first, GamepadButton::Start));
    tester.tap((second, GamepadButton::South));
    assert_eq!(tester.state(), RoundState::Paused);
    tester.tap((first, GamepadButton::South));
    assert_eq!(tester.state(), RoundState::CountingDown);
    tester.set_plugged(second, false);
    assert!(tester.shows("Player 2's pad is unplugged."));
}
