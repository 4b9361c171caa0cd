//! The results come in piece by piece, and one press skips that.

use bevy::prelude::*;
use minowell::{
    app::{pace::Animating, states::RoundState},
    game::Tally,
    text::figures,
};

use crate::support::Desk;

fn just_lost(settings: &str) -> (Desk, Entity) {
    let mut desk = Desk::open(Desk::folder_with(settings), Desk::game("marathon", true));
    let pad = desk.plug_pad();
    while !desk.is_over() {
        desk.tap(KeyCode::Space);
    }
    (desk, pad)
}

fn figures_showing(desk: &mut Desk, figure: &str) -> usize {
    let world = desk.world_mut();
    world.query::<&Text>().iter(world).filter(|text| text.0 == figure).count()
}

#[test]
fn the_score_counts_up_and_the_buttons_come_last() {
    let (mut desk, _) = just_lost("");
    let score = figures::number(desk.board::<Tally>().score);
    assert!(desk.shows("Game over") && !desk.shows("Watch"));
    assert_eq!(figures_showing(&mut desk, &score), 1, "only the list of figures has the whole score");
    desk.wait(4000);
    assert!(desk.shows("Watch"));
    assert_eq!(figures_showing(&mut desk, &score), 2);
    assert_eq!(desk.count::<Animating>(), 0);
}

#[test]
fn one_press_skips_the_ceremony_and_the_next_plays_again() {
    let (mut desk, _) = just_lost("");
    let score = figures::number(desk.board::<Tally>().score);
    desk.tap(KeyCode::Enter);
    assert!(desk.is_over() && desk.shows("Watch"));
    assert_eq!(figures_showing(&mut desk, &score), 2);
    desk.tap(KeyCode::Enter);
    assert_eq!(desk.state(), RoundState::Running);
}

#[test]
fn last_frantic_turns_on_a_pad_skip_the_ceremony_but_press_no_button() {
    let (mut desk, pad) = just_lost("");
    for button in [GamepadButton::South, GamepadButton::East, GamepadButton::South] {
        desk.tap((pad, button));
    }
    assert!(desk.is_over() && desk.shows("Watch"));
}

#[test]
fn with_reduced_motion_the_results_are_there_at_once() {
    let (mut desk, _) = just_lost("[video]\nreduced_motion = true");
    assert!(desk.shows("Watch"));
}
