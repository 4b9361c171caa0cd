//! Two people, their devices, and a match of several rounds.

use bevy::prelude::*;
use minowell::{
    app::states::RoundState,
    bot::BotPlayer,
    controls::Person,
    game::{self, ActionQueue, Clock, RoundSnapshot, Tally},
    play::RoundResult,
    record::Simulation,
    rules::{BoardIndex, GarbageInput, Input, Timed, Within},
    text::player::Player,
    theme::colours,
};

use crate::support::Desk;

fn pieces(desk: &Desk) -> Vec<u32> {
    game::boards(desk.world(), desk.round())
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
    while !desk.is_over() {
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
    assert_eq!(desk.state(), RoundState::Paused);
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
        let mut record = desk.record();
        record.count_win(desk.game_part::<RoundResult>().winner);
        assert_eq!(record.match_winner(), winner);
        assert_eq!(Simulation::played(&desk.record()).snapshot(), RoundSnapshot::of(desk.world(), desk.round()));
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
    let (record, boards) = (desk.record(), RoundSnapshot::of(desk.world(), desk.round()));
    let mut desk = desk.restart();
    desk.choose("continue");
    assert_eq!((desk.record(), RoundSnapshot::of(desk.world(), desk.round())), (record, boards));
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
    assert_eq!(Simulation::played(&desk.record()).snapshot(), RoundSnapshot::of(desk.world(), desk.round()));
}

#[test]
fn a_program_that_cannot_start_forfeits_with_a_message() {
    let mut desk = against("[versus]\nbot_command = \"./no-such-bot\"", "seat-who");
    play_until(&mut desk, |desk| desk.is_over());
    assert_eq!(desk.game_part::<RoundResult>().winner, Some(BoardIndex::FIRST));
    assert!(desk.shows("could not be started"));
}

fn wins(desk: &Desk) -> Vec<u32> {
    desk.record().boards.iter().map(|board| board.wins).collect()
}

#[test]
fn a_match_left_in_the_countdown_of_a_later_round_waits_with_its_standing() {
    let (mut desk, pads) = two_pads();
    lose_round(&mut desk, pads[0]);
    desk.choose("play-again");
    desk.tap(KeyCode::Escape);
    desk.choose("restart");
    desk.tap(KeyCode::Escape);
    desk.choose("save-and-quit");
    assert_eq!(super::flow::saves(&desk).len(), 1);
    desk.choose("continue");
    assert_eq!(wins(&desk), [0, 1]);
}

#[test]
fn a_match_is_in_the_store_between_its_rounds_and_only_once_in_them() {
    let (mut desk, pads) = two_pads();
    lose_round(&mut desk, pads[0]);
    assert_eq!(super::flow::saves(&desk).len(), 1, "a crash now would not lose the match");
    desk.choose("play-again");
    desk.wait(4000);
    assert_eq!(super::flow::saves(&desk).len(), 1);
    lose_round(&mut desk, pads[0]);
    assert_eq!(super::flow::saves(&desk).len(), 0, "the match is decided");
}

#[test]
fn four_people_join_and_a_fifth_cannot() {
    let mut desk = Desk::new();
    let pads = [(); 4].map(|()| desk.plug_pad());
    desk.choose("versus");
    pads.into_iter().for_each(|pad| desk.tap((pad, GamepadButton::West)));
    desk.choose("start");
    desk.wait(3200);
    desk.tap(KeyCode::Space);
    for (drops, pad) in (2..).zip(pads) {
        (0..drops).for_each(|_| desk.tap((pad, GamepadButton::DPadUp)));
    }
    assert_eq!(pieces(&desk), [1, 2, 3, 4]);
}

#[test]
fn each_person_has_the_handling_of_the_player_that_they_pick() {
    let mut desk = Desk::open(Desk::folder_with("[players.B.handling]\ndas = 77"), minowell::window::Opening::Title);
    desk.choose("change-player new-player letter-B done change-player player-0 versus");
    desk.tap(KeyCode::Tab);
    desk.choose("player start");
    desk.wait(3200);
    let das = |desk: &Desk| desk.record().boards.iter().map(|board| board.start.handling.das.get()).collect::<Vec<_>>();
    assert_eq!(das(&desk), [167, 77]);
    let mut desk = desk.restart();
    desk.choose("continue");
    let second = desk.game_part::<game::Boards>()[1];
    assert_eq!(desk.world().get::<Person>(second).unwrap().player, Player::named("B").unwrap());
}

#[test]
fn a_round_of_eight_goes_on_without_its_person_and_plays_back() {
    let mut desk = against("[versus]\nbot_level = 1", &"add-bot ".repeat(6));
    assert!(desk.shows("TARGET"));
    play_until(&mut desk, |desk| pieces(desk)[1..].iter().all(|&pieces| pieces > 0));
    while desk.board::<game::Phase>().end().is_none() {
        desk.tap(KeyCode::Space);
    }
    assert_eq!(desk.state(), RoundState::Running);
    assert!(desk.shows("8th"));
    desk.tap(KeyCode::KeyR);
    assert!(desk.is_over() && desk.shows("no winner"));
    assert_eq!(Simulation::played(&desk.record()).snapshot(), RoundSnapshot::of(desk.world(), desk.round()));
}

#[test]
fn a_person_who_is_continued_with_no_device_takes_the_next_pad() {
    let mut desk = Desk::new();
    let pads = [(); 2].map(|()| desk.plug_pad());
    desk.choose("versus");
    pads.into_iter().for_each(|pad| desk.tap((pad, GamepadButton::West)));
    desk.choose("start");
    desk.wait(3300);
    let mut desk = desk.restart();
    desk.choose("continue");
    assert!(desk.shows("Press a button"));
    let pad = desk.plug_pad();
    desk.tap((pad, GamepadButton::South));
    desk.wait(1600);
    desk.tap((pad, GamepadButton::DPadUp));
    assert_eq!(pieces(&desk), [0, 0, 1]);
}

#[test]
fn the_meter_has_a_segment_for_each_attack_and_the_number_of_rows() {
    let (mut desk, _) = two_pads();
    let (board, tick) = (desk.first_board(), desk.board::<Clock>().0);
    for (rows, delay) in [(4, 0), (13, 60_000)] {
        let garbage = GarbageInput { rows: Within::clamped(rows), hole: None, delay: Some(delay) };
        desk.world_mut().get_mut::<ActionQueue>(board).unwrap().push(Timed { tick, input: Input::Garbage(garbage) });
    }
    assert!(!desk.shows("17"));
    desk.wait(50);
    assert!(desk.shows("17"));
    let world = desk.world_mut();
    let mut nodes = world.query::<(&BackgroundColor, &ComputedNode)>();
    let mut height_in = |colour| {
        let bars = nodes.iter(world).filter(|(ground, node)| ground.0 == colour && node.size.y > 2.0 * node.size.x);
        bars.map(|(_, node)| node.size.y).sum::<f32>()
    };
    let (ready, coming) = (height_in(colours::ALARM), height_in(colours::GOLD));
    assert!((coming / ready - 13.0 / 4.0).abs() < 0.2, "{ready} and {coming}");
}
