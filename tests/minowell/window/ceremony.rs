//! The results come in piece by piece, and one press skips that.

use bevy::prelude::*;
use minowell::{
    app::{pace::Animating, states::RoundState},
    game::Tally,
    text::figures,
};

use crate::support::Tester;

fn just_lost(settings: &str) -> (Tester, Entity) {
    let mut tester = Tester::open(Tester::folder_with(settings), Tester::game("marathon", true));
    let pad = tester.plug_pad();
    while !tester.is_over() {
        tester.tap(KeyCode::Space);
    }
    (tester, pad)
}

fn figures_showing(tester: &mut Tester, figure: &str) -> usize {
    let world = tester.world_mut();
    world.query::<&Text>().iter(world).filter(|text| text.0 == figure).count()
}

#[test]
fn the_score_counts_up_and_the_buttons_come_last() {
    let (mut tester, _) = just_lost("");
    tester.hold_scenery_still();
    let score = figures::number(tester.board::<Tally>().score);
    assert!(tester.shows("Game over") && !tester.shows("Watch"));
    assert_eq!(figures_showing(&mut tester, &score), 1, "only the list of figures has the whole score");
    tester.wait(4000);
    assert!(tester.shows("Watch"));
    assert_eq!(figures_showing(&mut tester, &score), 2);
    assert_eq!(tester.count::<Animating>(), 0);
}

#[test]
fn one_press_skips_the_ceremony_and_the_next_plays_again() {
    let (mut tester, _) = just_lost("");
    tester.hold_scenery_still();
    let score = figures::number(tester.board::<Tally>().score);
    tester.tap(KeyCode::Enter);
    assert!(tester.is_over() && tester.shows("Watch"));
    assert_eq!(figures_showing(&mut tester, &score), 2);
    tester.tap(KeyCode::Enter);
    assert_eq!(tester.state(), RoundState::Running);
}

#[test]
fn buttons_that_are_still_being_tapped_do_nothing_until_they_have_rested() {
    use GamepadButton::{DPadDown, East, North, South};
    let (mut tester, pad) = just_lost("");
    for _ in 0..3 {
        for button in [South, East, DPadDown, North] {
            tester.tap((pad, button));
            tester.tap(KeyCode::ArrowDown);
            tester.wait(400);
        }
    }
    assert!(tester.is_over() && tester.focus() == "play-again" && tester.shows("Let go of the buttons"));
    tester.wait(400);
    assert!(!tester.shows("Let go of the buttons"));
    tester.tap((pad, South));
    assert_eq!(tester.state(), RoundState::Running);
}

#[test]
fn the_retry_key_works_at_once_however_fast_the_last_moves_were() {
    let (mut tester, pad) = just_lost("");
    tester.tap(KeyCode::ArrowUp);
    tester.tap(KeyCode::KeyR);
    assert_eq!(tester.state(), RoundState::Running);
    while !tester.is_over() {
        tester.tap((pad, GamepadButton::DPadUp));
    }
    tester.tap((pad, GamepadButton::Select));
    assert_eq!(tester.state(), RoundState::Running);
}

#[test]
fn with_reduced_motion_the_results_are_there_at_once() {
    let (mut tester, _) = just_lost("[video]\nreduced_motion = true");
    assert!(tester.shows("Watch"));
}
