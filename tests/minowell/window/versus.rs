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

use crate::support::Tester;

fn pieces(tester: &Tester) -> Vec<u32> {
    game::boards(tester.world(), tester.round())
        .map(|(_, board)| tester.world().get::<Tally>(board).unwrap().pieces)
        .collect()
}

pub fn two_pads() -> (Tester, [Entity; 2]) {
    let mut tester = Tester::new();
    let pads = [tester.plug_pad(), tester.plug_pad()];
    tester.focus_on("versus");
    for pad in [pads[0], pads[1], pads[1]] {
        tester.tap((pad, GamepadButton::South));
    }
    tester.wait(3200);
    (tester, pads)
}

fn lose_round(tester: &mut Tester, pad: Entity) {
    while !tester.is_over() {
        tester.tap((pad, GamepadButton::DPadUp));
    }
    tester.wait(1000);
}

#[test]
fn each_pad_plays_its_own_board_even_after_a_replug() {
    let (mut tester, pads) = two_pads();
    tester.tap((pads[1], GamepadButton::DPadUp));
    tester.tap(KeyCode::Space);
    assert_eq!(pieces(&tester), [0, 1]);
    tester.set_plugged(pads[0], false);
    assert_eq!(tester.state(), RoundState::Paused);
    tester.set_plugged(pads[0], true);
    tester.tap((pads[0], GamepadButton::Start));
    tester.wait(1600);
    tester.tap((pads[0], GamepadButton::DPadUp));
    assert_eq!(pieces(&tester), [1, 1]);
}

#[test]
fn two_people_share_a_keyboard() {
    let mut tester = Tester::new();
    tester.choose("versus");
    tester.tap(KeyCode::Tab);
    tester.choose("start");
    tester.wait(3200);
    [KeyCode::KeyW, KeyCode::ArrowUp, KeyCode::ArrowUp, KeyCode::KeyR].into_iter().for_each(|key| tester.tap(key));
    assert_eq!(pieces(&tester), [1, 2]);
}

#[test]
fn a_match_is_first_to_two_and_a_rematch_starts_afresh() {
    let (mut tester, pads) = two_pads();
    for (loser, winner) in [(0, None), (1, None), (0, Some(BoardIndex(1))), (1, None)] {
        lose_round(&mut tester, pads[loser]);
        let mut record = tester.record();
        record.count_win(&tester.game_part::<RoundResult>().winners);
        assert_eq!(record.match_winner(), winner);
        assert_eq!(Simulation::played(&tester.record()).snapshot(), RoundSnapshot::of(tester.world(), tester.round()));
        tester.choose("play-again");
        tester.wait(3200);
    }
    assert_eq!(tester.record().boards.iter().map(|board| board.wins).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn a_round_is_resumed_with_both_boards() {
    let (mut tester, pads) = two_pads();
    [pads[0], pads[1], pads[1]].into_iter().for_each(|pad| tester.tap((pad, GamepadButton::DPadUp)));
    tester.tap(KeyCode::Escape);
    let (record, boards) = (tester.record(), RoundSnapshot::of(tester.world(), tester.round()));
    let mut tester = tester.restart();
    tester.choose("continue");
    assert_eq!((tester.record(), RoundSnapshot::of(tester.world(), tester.round())), (record, boards));
}

#[test]
fn a_match_left_between_rounds_waits_with_its_standing() {
    let (mut tester, pads) = two_pads();
    lose_round(&mut tester, pads[0]);
    let mut tester = tester.restart();
    tester.choose("continue");
    assert_eq!(tester.record().boards.iter().map(|board| board.wins).collect::<Vec<_>>(), [0, 1]);
}

fn against(settings: &str, choices: &str) -> Tester {
    let mut tester = Tester::open(Tester::folder_with(settings), minowell::window::Opening::Title);
    tester.choose(&format!("versus {choices} start"));
    tester.wait(3200);
    tester
}

/// Runs frames of no length while a bot's thread works, so that the game does not depend on this machine's speed.
fn play_until(tester: &mut Tester, is_done: impl Fn(&Tester) -> bool) {
    for _ in 0..100_000 {
        if is_done(tester) {
            return;
        }
        let is_thinking = tester.world_mut().query::<&BotPlayer>().iter(tester.world()).any(BotPlayer::is_thinking);
        tester.frame(if is_thinking { 0 } else { 40 });
    }
    panic!("it did not come to pass");
}

#[test]
fn the_bot_plays_on_after_a_pause_and_after_a_restart_and_its_round_plays_back() {
    let mut tester = against("[versus]\nbot_level = 4", "");
    play_until(&mut tester, |tester| pieces(tester)[1] == 2);
    (0..2).for_each(|_| tester.tap(KeyCode::Escape));
    play_until(&mut tester, |tester| pieces(tester)[1] == 4);
    let mut tester = tester.restart();
    tester.choose("continue go-on");
    play_until(&mut tester, |tester| pieces(tester)[1] == 6);
    assert_eq!(Simulation::played(&tester.record()).snapshot(), RoundSnapshot::of(tester.world(), tester.round()));
}

#[test]
fn a_program_that_cannot_start_forfeits_with_a_message() {
    let mut tester = against("[versus]\nbot_command = \"./no-such-bot\"", "seat-who seat-who");
    play_until(&mut tester, |tester| tester.is_over());
    assert_eq!(tester.game_part::<RoundResult>().winners, [BoardIndex::FIRST]);
    assert!(tester.shows("could not be started"));
}

fn wins(tester: &Tester) -> Vec<u32> {
    tester.record().boards.iter().map(|board| board.wins).collect()
}

#[test]
fn a_match_left_in_the_countdown_of_a_later_round_waits_with_its_standing() {
    let (mut tester, pads) = two_pads();
    lose_round(&mut tester, pads[0]);
    tester.choose("play-again");
    tester.tap(KeyCode::Escape);
    tester.choose("restart");
    tester.tap(KeyCode::Escape);
    tester.choose("save-and-quit");
    assert_eq!(super::flow::saves(&tester).len(), 1);
    tester.choose("continue");
    assert_eq!(wins(&tester), [0, 1]);
}

#[test]
fn a_match_is_in_the_store_between_its_rounds_and_only_once_in_them() {
    let (mut tester, pads) = two_pads();
    lose_round(&mut tester, pads[0]);
    assert_eq!(super::flow::saves(&tester).len(), 1, "a crash now would not lose the match");
    tester.choose("play-again");
    tester.wait(4000);
    assert_eq!(super::flow::saves(&tester).len(), 1);
    lose_round(&mut tester, pads[0]);
    assert_eq!(super::flow::saves(&tester).len(), 0, "the match is decided");
}

#[test]
fn four_people_join_and_a_fifth_cannot() {
    let mut tester = Tester::new();
    let pads = [(); 4].map(|()| tester.plug_pad());
    tester.choose("versus");
    pads.into_iter().for_each(|pad| tester.tap((pad, GamepadButton::West)));
    tester.choose("start");
    tester.wait(3200);
    tester.tap(KeyCode::Space);
    for (drops, pad) in (2..).zip(pads) {
        (0..drops).for_each(|_| tester.tap((pad, GamepadButton::DPadUp)));
    }
    assert_eq!(pieces(&tester), [1, 2, 3, 4]);
}

#[test]
fn each_person_has_the_handling_of_the_player_that_they_pick() {
    let mut tester =
        Tester::open(Tester::folder_with("[players.B.handling]\ndas = 77"), minowell::window::Opening::Title);
    tester.choose("change-player new-player welcome-skip spell letter-B done change-player player-0 versus");
    tester.tap(KeyCode::Tab);
    tester.choose("pick-1 start");
    tester.wait(3200);
    let das =
        |tester: &Tester| tester.record().boards.iter().map(|board| board.start.handling.das.get()).collect::<Vec<_>>();
    assert_eq!(das(&tester), [167, 77]);
    let mut tester = tester.restart();
    tester.choose("continue");
    let second = tester.game_part::<game::Boards>()[1];
    assert_eq!(tester.world().get::<Person>(second).unwrap().player, Player::named("B").unwrap());
}

#[test]
fn a_round_of_eight_goes_on_without_its_person_and_plays_back() {
    let mut tester = against("[versus]\nbot_level = 1", &"add-bot ".repeat(6));
    assert!(tester.shows("TARGET"));
    play_until(&mut tester, |tester| pieces(tester)[1..].iter().all(|&pieces| pieces > 0));
    while tester.board::<game::Phase>().end().is_none() {
        tester.tap(KeyCode::Space);
    }
    assert_eq!(tester.state(), RoundState::Running);
    assert!(tester.shows("8th"));
    tester.tap(KeyCode::KeyR);
    assert!(tester.is_over() && tester.shows("no winner"));
    assert_eq!(Simulation::played(&tester.record()).snapshot(), RoundSnapshot::of(tester.world(), tester.round()));
}

#[test]
fn a_person_who_is_continued_with_no_device_takes_the_next_pad() {
    let mut tester = Tester::new();
    let pads = [(); 2].map(|()| tester.plug_pad());
    tester.choose("versus");
    pads.into_iter().for_each(|pad| tester.tap((pad, GamepadButton::West)));
    tester.choose("start");
    tester.wait(3300);
    let mut tester = tester.restart();
    tester.choose("continue");
    assert!(tester.shows("Press a button"));
    let pad = tester.plug_pad();
    tester.tap((pad, GamepadButton::South));
    tester.wait(1600);
    tester.tap((pad, GamepadButton::DPadUp));
    assert_eq!(pieces(&tester), [0, 0, 1]);
}

#[test]
fn the_meter_has_a_segment_for_each_attack_and_the_number_of_rows() {
    let (mut tester, _) = two_pads();
    let (board, tick) = (tester.first_board(), tester.board::<Clock>().0);
    for (rows, delay) in [(4, 0), (13, 60_000)] {
        let garbage = GarbageInput { rows: Within::clamped(rows), hole: None, delay: Some(delay) };
        tester.world_mut().get_mut::<ActionQueue>(board).unwrap().push(Timed { tick, input: Input::Garbage(garbage) });
    }
    assert!(!tester.shows("17"));
    tester.wait(50);
    assert!(tester.shows("17"));
    let world = tester.world_mut();
    let mut nodes = world.query::<(&BackgroundColor, &ComputedNode)>();
    let mut height_in = |colour| {
        let bars = nodes.iter(world).filter(|(ground, node)| ground.0 == colour && node.size.y > 2.0 * node.size.x);
        bars.map(|(_, node)| node.size.y).sum::<f32>()
    };
    let (ready, coming) = (height_in(colours::ALARM), height_in(colours::GOLD));
    assert!((coming / ready - 13.0 / 4.0).abs() < 0.2, "{ready} and {coming}");
}
