//! Two people, their devices, and a match of several rounds.

use bevy::prelude::*;
use minowell::{
    bot::BotPlayer,
    game::{self, RoundSnapshot, Tally},
    play::Stage,
    record::Simulation,
    rules::BoardIndex,
};

use crate::support::Desk;

fn pieces(desk: &Desk) -> Vec<u32> {
    game::boards(desk.world(), desk.session().round)
        .map(|(_, board)| desk.world().get::<Tally>(board).unwrap().pieces)
        .collect()
}

fn two_pads() -> (Desk, [Entity; 2]) {
    let mut desk = Desk::new();
    let pads = [desk.plug_pad(), desk.plug_pad()];
    desk.focus_on("versus");
    for pad in [pads[0], pads[1], pads[1]] {
        desk.tap((pad, GamepadButton::South));
    }
    desk.wait(3200);
    (desk, pads)
}

fn lose_round(desk: &mut Desk, pad: Entity) {
    while !desk.stage().is_over() {
        desk.tap((pad, GamepadButton::DPadUp));
    }
    desk.wait(1000);
}

#[test]
fn each_pad_plays_its_own_board_even_after_a_replug() {
    let (mut desk, pads) = two_pads();
    desk.tap((pads[1], GamepadButton::DPadUp));
    desk.tap(KeyCode::Space);
    assert_eq!(pieces(&desk), [0, 1]);
    desk.set_plugged(pads[0], false);
    assert_eq!(desk.stage(), Stage::Paused);
    desk.set_plugged(pads[0], true);
    desk.tap((pads[0], GamepadButton::Start));
    desk.wait(1600);
    desk.tap((pads[0], GamepadButton::DPadUp));
    assert_eq!(pieces(&desk), [1, 1]);
}

#[test]
fn two_people_share_a_keyboard() {
    let mut desk = Desk::new();
    desk.choose("versus");
    desk.tap(KeyCode::Tab);
    desk.choose("start");
    desk.wait(3200);
    [KeyCode::KeyW, KeyCode::ArrowUp, KeyCode::ArrowUp, KeyCode::KeyR].into_iter().for_each(|key| desk.tap(key));
    assert_eq!(pieces(&desk), [1, 2]);
}

#[test]
fn a_match_is_first_to_two_and_a_rematch_starts_afresh() {
    let (mut desk, pads) = two_pads();
    for (loser, winner) in [(0, None), (1, None), (0, Some(BoardIndex(1))), (1, None)] {
        lose_round(&mut desk, pads[loser]);
        assert_eq!(desk.session().standing(desk.world()).unwrap().winner(), winner);
        assert_eq!(
            Simulation::played(&desk.record()).snapshot(),
            RoundSnapshot::of(desk.world(), desk.session().round)
        );
        desk.choose("play-again");
        desk.wait(3200);
    }
    assert_eq!(desk.record().boards.iter().map(|board| board.wins).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn a_round_is_resumed_with_both_boards() {
    let (mut desk, pads) = two_pads();
    [pads[0], pads[1], pads[1]].into_iter().for_each(|pad| desk.tap((pad, GamepadButton::DPadUp)));
    desk.tap(KeyCode::Escape);
    let (record, boards) = (desk.record(), RoundSnapshot::of(desk.world(), desk.session().round));
    let mut desk = desk.restart();
    desk.choose("continue");
    assert_eq!((desk.record(), RoundSnapshot::of(desk.world(), desk.session().round)), (record, boards));
}

#[test]
fn a_match_left_between_rounds_waits_with_its_standing() {
    let (mut desk, pads) = two_pads();
    lose_round(&mut desk, pads[0]);
    let mut desk = desk.restart();
    desk.choose("continue");
    assert_eq!(desk.record().boards.iter().map(|board| board.wins).collect::<Vec<_>>(), [0, 1]);
}

fn against(settings: &str, choices: &str) -> Desk {
    let mut desk = Desk::open(Desk::folder_with(settings), minowell::window::Opening::Title);
    desk.choose(&format!("versus {choices} start"));
    desk.wait(3200);
    desk
}

/// Runs frames of no length while a bot's thread works, so that the game does not depend on this machine's speed.
fn play_until(desk: &mut Desk, is_done: impl Fn(&Desk) -> bool) {
    for _ in 0..100_000 {
        if is_done(desk) {
            return;
        }
        let is_thinking = desk.world_mut().query::<&BotPlayer>().iter(desk.world()).any(BotPlayer::is_thinking);
        desk.frame(if is_thinking { 0 } else { 40 });
    }
    panic!("it did not come to pass");
}

#[test]
fn the_bot_plays_on_after_a_pause_and_after_a_restart_and_its_round_plays_back() {
    let mut desk = against("[versus]\nbot_level = 4", "");
    play_until(&mut desk, |desk| pieces(desk)[1] == 2);
    (0..2).for_each(|_| desk.tap(KeyCode::Escape));
    play_until(&mut desk, |desk| pieces(desk)[1] == 4);
    let mut desk = desk.restart();
    desk.choose("continue go-on");
    play_until(&mut desk, |desk| pieces(desk)[1] == 6);
    assert_eq!(Simulation::played(&desk.record()).snapshot(), RoundSnapshot::of(desk.world(), desk.session().round));
}

#[test]
fn a_program_that_cannot_start_forfeits_with_a_message() {
    let mut desk = against("[versus]\nbot_command = \"./no-such-bot\"", "seat-who-1");
    play_until(&mut desk, |desk| desk.stage().is_over());
    assert_eq!(desk.session().winner(desk.world()), Some(BoardIndex::FIRST));
    assert!(desk.shows("could not be started"));
}
