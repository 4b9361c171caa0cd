//! Two people, their devices, and a match of several rounds.

use bevy::prelude::*;
use minowell::{
    game::{self, Snapshot, Tally},
    record::Simulation,
    rules::Seat,
    session::Stage,
};

use crate::support::Desk;

fn pieces(desk: &Desk) -> Vec<u32> {
    game::seats(desk.world(), desk.session().board)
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
    for (loser, winner) in [(0, None), (1, None), (0, Some(Seat::Second)), (1, None)] {
        lose_round(&mut desk, pads[loser]);
        assert_eq!(desk.session().standing(desk.world()).unwrap().winner(), winner);
        assert_eq!(Simulation::played(&desk.record()).snapshot(), Snapshot::of(desk.world(), desk.session().board));
        desk.choose("play-again");
        desk.wait(3200);
    }
    assert_eq!(desk.record().rival.unwrap().contest.wins.map(|wins| wins.get()), [1, 0]);
}

#[test]
fn a_round_is_resumed_with_both_boards() {
    let (mut desk, pads) = two_pads();
    [pads[0], pads[1], pads[1]].into_iter().for_each(|pad| desk.tap((pad, GamepadButton::DPadUp)));
    desk.tap(KeyCode::Escape);
    let (record, boards) = (desk.record(), Snapshot::of(desk.world(), desk.session().board));
    let mut desk = desk.restart();
    desk.choose("continue");
    assert_eq!((desk.record(), Snapshot::of(desk.world(), desk.session().board)), (record, boards));
}

#[test]
fn a_match_left_between_rounds_waits_with_its_standing() {
    let (mut desk, pads) = two_pads();
    lose_round(&mut desk, pads[0]);
    let mut desk = desk.restart();
    desk.choose("continue");
    assert_eq!(desk.record().rival.unwrap().contest.wins.map(|wins| wins.get()), [0, 1]);
}
