//! The faults of input that players of other games report.

use bevy::{input::keyboard::KeyboardInput, prelude::*};
use minowell::{
    app::states::RoundState,
    game::{InputState, Inventory, RoundSnapshot},
    record::Simulation,
    rules::{Action, Facing, Input},
};

use crate::support::{FRAME, Tester};

fn presses(tester: &Tester) -> Vec<Action> {
    tester.record().boards[0]
        .inputs
        .iter()
        .filter_map(|timed| if let Input::Press(action) = timed.input { Some(action) } else { None })
        .collect()
}

fn is_down(tester: &Tester, action: Action) -> bool {
    tester.board::<InputState>().is_down(action)
}

#[test]
fn a_tap_shorter_than_a_frame_moves_the_piece() {
    let mut tester = Tester::playing("marathon");
    let pad = tester.plug_pad();
    tester.tap(KeyCode::ArrowLeft);
    tester.tap((pad, GamepadButton::DPadLeft));
    assert_eq!(tester.piece().origin.x, 2);
}

#[test]
fn presses_in_one_frame_keep_their_order() {
    let mut tester = Tester::playing("marathon");
    for key in [KeyCode::KeyZ, KeyCode::ArrowRight, KeyCode::Space, KeyCode::ArrowLeft, KeyCode::KeyC] {
        tester.set(key, true);
    }
    tester.frame(FRAME);
    assert_eq!(presses(&tester), [Action::Ccw, Action::Right, Action::Hard, Action::Left, Action::Hold]);
}

#[test]
fn a_press_after_a_long_frame_is_not_backdated() {
    let mut tester = Tester::playing("marathon");
    tester.set(KeyCode::ArrowLeft, true);
    tester.frame(240);
    assert_eq!(tester.piece().origin.x, 3, "auto-shift has not begun");
}

#[test]
fn losing_the_focus_releases_keys_and_pauses() {
    let mut tester = Tester::playing("marathon");
    tester.set(KeyCode::ArrowLeft, true);
    tester.frame(FRAME);
    tester.set_focus(false);
    tester.frame(FRAME);
    assert_eq!(tester.state(), RoundState::Paused);
    tester.set_focus(true);
    tester.tap(KeyCode::Escape);
    tester.wait(500);
    assert_eq!((tester.state(), tester.piece().origin.x), (RoundState::Running, 3));
}

#[test]
fn unplugging_a_pad_releases_its_buttons_and_pauses() {
    let mut tester = Tester::playing("marathon");
    let pad = tester.plug_pad();
    tester.set((pad, GamepadButton::DPadRight), true);
    tester.frame(FRAME);
    tester.set_plugged(pad, false);
    assert_eq!(tester.state(), RoundState::Paused);
    tester.tap(KeyCode::KeyP);
    tester.wait(500);
    assert_eq!((tester.state(), tester.piece().origin.x), (RoundState::Running, 5));
}

#[test]
fn a_direction_held_through_the_countdown_is_charged() {
    let mut tester = Tester::open(Tester::folder_with("[handling]\narr = 0"), Tester::game("marathon", false));
    tester.set(KeyCode::ArrowLeft, true);
    tester.wait(3000);
    tester.frame(2);
    assert!(tester.record().rules().cells(tester.piece()).any(|cell| cell.x == 0));
}

#[test]
fn a_key_released_during_a_pause_is_up_afterwards() {
    let mut tester = Tester::playing("marathon");
    tester.set(KeyCode::ArrowDown, true);
    tester.tap(KeyCode::Escape);
    tester.set(KeyCode::ArrowDown, false);
    tester.frame(FRAME);
    tester.tap(KeyCode::Escape);
    tester.frame(FRAME);
    assert_eq!(tester.state(), RoundState::Running);
    assert!(!is_down(&tester, Action::Soft));
}

#[test]
fn the_systems_key_repeat_is_not_a_press() {
    let mut tester = Tester::playing("marathon");
    tester.set(KeyCode::Space, true);
    for _ in 0..5 {
        tester.send_key(KeyboardInput { repeat: true, ..tester.key_message(KeyCode::Space) });
        tester.frame(FRAME);
    }
    assert_eq!(tester.pieces(), 1);
}

#[test]
fn the_press_that_confirms_a_menu_does_not_turn_the_first_piece() {
    let mut tester = Tester::new();
    tester.choose("welcome-skip");
    let confirm = (tester.plug_pad(), GamepadButton::South);
    tester.tap(confirm);
    tester.tap(confirm);
    tester.set(confirm, true);
    tester.wait(3400);
    assert_eq!((tester.state(), tester.piece().facing), (RoundState::Running, Facing::North));
}

#[test]
fn a_turn_pressed_during_the_countdown_acts_on_the_first_piece() {
    let mut tester = Tester::open(Tester::folder_with(""), Tester::game("marathon", false));
    tester.set(KeyCode::KeyX, true);
    tester.wait(3400);
    assert_eq!(tester.piece().facing, Facing::East);
}

#[test]
fn two_sources_of_one_action_do_not_release_each_other() {
    let mut tester = Tester::playing("marathon");
    let pad = tester.plug_pad();
    tester.set(KeyCode::ArrowLeft, true);
    tester.frame(FRAME);
    tester.tap((pad, GamepadButton::DPadLeft));
    assert!(is_down(&tester, Action::Left));
    tester.set(KeyCode::ArrowLeft, false);
    tester.frame(FRAME);
    assert!(!is_down(&tester, Action::Left));
}

#[test]
fn rolling_through_an_upward_diagonal_drops_only_if_allowed() {
    for (allowed, pieces) in [(false, 0), (true, 1)] {
        let mut tester = Tester::open(
            Tester::folder_with(&format!("[pad]\ndiagonal_drop = {allowed}")),
            Tester::game("marathon", true),
        );
        let pad = tester.plug_pad();
        tester.set((pad, GamepadButton::DPadLeft), true);
        tester.frame(FRAME);
        tester.tap((pad, GamepadButton::DPadUp));
        assert_eq!(tester.pieces(), pieces);
    }
}

#[test]
fn the_stick_has_hysteresis_and_never_hard_drops() {
    let mut tester = Tester::playing("marathon");
    let pad = tester.plug_pad();
    for (x, y) in [(0.3, 0.0), (0.6, 0.0), (0.45, 0.0), (0.6, 0.0), (0.0, 0.0), (0.0, 1.0)] {
        tester.lean(pad, x, y);
    }
    assert_eq!(presses(&tester), [Action::Right]);
}

#[test]
fn a_stall_pauses_the_game_and_is_not_caught_up() {
    let mut tester = Tester::playing("marathon");
    tester.frame(100);
    tester.frame(5000);
    assert_eq!((tester.state(), tester.record().until), (RoundState::Paused, 100));
}

#[test]
fn a_slow_first_frame_only_holds_a_game_up() {
    let mut tester = Tester::playing("marathon");
    tester.frame(5000);
    assert_eq!((tester.state(), tester.record().until), (RoundState::Running, 0));
}

#[test]
fn a_stall_only_holds_a_countdown_up() {
    let mut tester = Tester::open(Tester::folder_with(""), Tester::game("marathon", false));
    tester.frame(5000);
    assert_eq!((tester.state(), tester.game_part::<minowell::play::Countdown>().beat()), (RoundState::CountingDown, 3));
}

#[test]
fn a_game_plays_back_the_same_whatever_its_frames_were() {
    let keys = [
        KeyCode::ArrowLeft,
        KeyCode::KeyX,
        KeyCode::ArrowDown,
        KeyCode::ArrowRight,
        KeyCode::Space,
        KeyCode::KeyC,
        KeyCode::KeyP,
    ];
    for (mode, frames) in
        [("marathon", [0, 1, 7, 33, 190]), ("classic", [4, 4, 4, 5, 240]), ("arcade", [16, 17, 17, 100, 0])]
    {
        let mut tester = Tester::playing(mode);
        for step in 0..200 {
            tester.set(keys[step * step % 11 % keys.len()], step % 3 != 0);
            tester.frame(frames[step % frames.len()]);
        }
        assert!(presses(&tester).len() > 10);
        assert_eq!(
            Simulation::played(&tester.record()).snapshot(),
            RoundSnapshot::of(tester.world(), tester.round()),
            "{mode}"
        );
    }
}

#[test]
fn an_item_is_used_by_key_pad_or_click() {
    let mut tester = Tester::playing("arcade");
    let (pad, board) = (tester.plug_pad(), tester.first_board());
    let items = [minowell::rules::Item::Slow, minowell::rules::Item::Sweep, minowell::rules::Item::Quake];
    tester.world_mut().get_mut::<Inventory>(board).unwrap().slots = items.map(Some);
    tester.tap(KeyCode::Digit1);
    tester.tap((pad, GamepadButton::LeftTrigger2));
    tester.click_on("Shakes every block down.");
    assert_eq!(tester.board::<Inventory>().slots, [None; 3]);
}
