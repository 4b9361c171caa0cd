//! The faults of input that players of other games report.

use bevy::{input::keyboard::KeyboardInput, prelude::*};
use minowell::{
    app::states::RoundState,
    game::{InputState, Inventory, RoundSnapshot},
    record::Simulation,
    rules::{Action, Facing, Input},
};

use crate::support::{Desk, FRAME};

fn presses(desk: &Desk) -> Vec<Action> {
    desk.record().boards[0]
        .inputs
        .iter()
        .filter_map(|timed| if let Input::Press(action) = timed.input { Some(action) } else { None })
        .collect()
}

fn is_down(desk: &Desk, action: Action) -> bool {
    desk.board::<InputState>().is_down(action)
}

#[test]
fn a_tap_shorter_than_a_frame_moves_the_piece() {
    let mut desk = Desk::playing("marathon");
    let pad = desk.plug_pad();
    desk.tap(KeyCode::ArrowLeft);
    desk.tap((pad, GamepadButton::DPadLeft));
    assert_eq!(desk.piece().origin.x, 2);
}

#[test]
fn presses_in_one_frame_keep_their_order() {
    let mut desk = Desk::playing("marathon");
    for key in [KeyCode::KeyZ, KeyCode::ArrowRight, KeyCode::Space, KeyCode::ArrowLeft, KeyCode::KeyC] {
        desk.set(key, true);
    }
    desk.frame(FRAME);
    assert_eq!(presses(&desk), [Action::Ccw, Action::Right, Action::Hard, Action::Left, Action::Hold]);
}

#[test]
fn a_press_after_a_long_frame_is_not_backdated() {
    let mut desk = Desk::playing("marathon");
    desk.set(KeyCode::ArrowLeft, true);
    desk.frame(240);
    assert_eq!(desk.piece().origin.x, 3, "auto-shift has not begun");
}

#[test]
fn losing_the_focus_releases_keys_and_pauses() {
    let mut desk = Desk::playing("marathon");
    desk.set(KeyCode::ArrowLeft, true);
    desk.frame(FRAME);
    desk.set_focus(false);
    desk.frame(FRAME);
    assert_eq!(desk.state(), RoundState::Paused);
    desk.set_focus(true);
    desk.tap(KeyCode::Escape);
    desk.wait(500);
    assert_eq!((desk.state(), desk.piece().origin.x), (RoundState::Running, 3));
}

#[test]
fn unplugging_a_pad_releases_its_buttons_and_pauses() {
    let mut desk = Desk::playing("marathon");
    let pad = desk.plug_pad();
    desk.set((pad, GamepadButton::DPadRight), true);
    desk.frame(FRAME);
    desk.set_plugged(pad, false);
    assert_eq!(desk.state(), RoundState::Paused);
    desk.tap(KeyCode::KeyP);
    desk.wait(500);
    assert_eq!((desk.state(), desk.piece().origin.x), (RoundState::Running, 5));
}

#[test]
fn a_direction_held_through_the_countdown_is_charged() {
    let mut desk = Desk::open(Desk::folder_with("[handling]\narr = 0"), Desk::game("marathon", false));
    desk.set(KeyCode::ArrowLeft, true);
    desk.wait(3000);
    desk.frame(2);
    assert!(desk.record().rules().cells(desk.piece()).any(|cell| cell.x == 0));
}

#[test]
fn a_key_released_during_a_pause_is_up_afterwards() {
    let mut desk = Desk::playing("marathon");
    desk.set(KeyCode::ArrowDown, true);
    desk.tap(KeyCode::Escape);
    desk.set(KeyCode::ArrowDown, false);
    desk.frame(FRAME);
    desk.tap(KeyCode::Escape);
    desk.frame(FRAME);
    assert_eq!(desk.state(), RoundState::Running);
    assert!(!is_down(&desk, Action::Soft));
}

#[test]
fn the_systems_key_repeat_is_not_a_press() {
    let mut desk = Desk::playing("marathon");
    desk.set(KeyCode::Space, true);
    for _ in 0..5 {
        desk.send_key(KeyboardInput { repeat: true, ..desk.key_message(KeyCode::Space) });
        desk.frame(FRAME);
    }
    assert_eq!(desk.pieces(), 1);
}

#[test]
fn the_press_that_confirms_a_menu_does_not_turn_the_first_piece() {
    let mut desk = Desk::new();
    let confirm = (desk.plug_pad(), GamepadButton::South);
    desk.tap(confirm);
    desk.tap(confirm);
    desk.set(confirm, true);
    desk.wait(3400);
    assert_eq!((desk.state(), desk.piece().facing), (RoundState::Running, Facing::North));
}

#[test]
fn a_turn_pressed_during_the_countdown_acts_on_the_first_piece() {
    let mut desk = Desk::open(Desk::folder_with(""), Desk::game("marathon", false));
    desk.set(KeyCode::KeyX, true);
    desk.wait(3400);
    assert_eq!(desk.piece().facing, Facing::East);
}

#[test]
fn two_sources_of_one_action_do_not_release_each_other() {
    let mut desk = Desk::playing("marathon");
    let pad = desk.plug_pad();
    desk.set(KeyCode::ArrowLeft, true);
    desk.frame(FRAME);
    desk.tap((pad, GamepadButton::DPadLeft));
    assert!(is_down(&desk, Action::Left));
    desk.set(KeyCode::ArrowLeft, false);
    desk.frame(FRAME);
    assert!(!is_down(&desk, Action::Left));
}

#[test]
fn rolling_through_an_upward_diagonal_drops_only_if_allowed() {
    for (allowed, pieces) in [(false, 0), (true, 1)] {
        let mut desk =
            Desk::open(Desk::folder_with(&format!("[pad]\ndiagonal_drop = {allowed}")), Desk::game("marathon", true));
        let pad = desk.plug_pad();
        desk.set((pad, GamepadButton::DPadLeft), true);
        desk.frame(FRAME);
        desk.tap((pad, GamepadButton::DPadUp));
        assert_eq!(desk.pieces(), pieces);
    }
}

#[test]
fn the_stick_has_hysteresis_and_never_hard_drops() {
    let mut desk = Desk::playing("marathon");
    let pad = desk.plug_pad();
    for (x, y) in [(0.3, 0.0), (0.6, 0.0), (0.45, 0.0), (0.6, 0.0), (0.0, 0.0), (0.0, 1.0)] {
        desk.lean(pad, x, y);
    }
    assert_eq!(presses(&desk), [Action::Right]);
}

#[test]
fn a_stall_pauses_the_game_and_is_not_caught_up() {
    let mut desk = Desk::playing("marathon");
    desk.frame(100);
    desk.frame(5000);
    assert_eq!((desk.state(), desk.record().until), (RoundState::Paused, 100));
}

#[test]
fn a_slow_first_frame_only_holds_a_game_up() {
    let mut desk = Desk::playing("marathon");
    desk.frame(5000);
    assert_eq!((desk.state(), desk.record().until), (RoundState::Running, 0));
}

#[test]
fn a_stall_only_holds_a_countdown_up() {
    let mut desk = Desk::open(Desk::folder_with(""), Desk::game("marathon", false));
    desk.frame(5000);
    assert_eq!((desk.state(), desk.game_part::<minowell::play::Countdown>().beat()), (RoundState::CountingDown, 3));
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
        let mut desk = Desk::playing(mode);
        for step in 0..200 {
            desk.set(keys[step * step % 11 % keys.len()], step % 3 != 0);
            desk.frame(frames[step % frames.len()]);
        }
        assert!(presses(&desk).len() > 10);
        assert_eq!(
            Simulation::played(&desk.record()).snapshot(),
            RoundSnapshot::of(desk.world(), desk.round()),
            "{mode}"
        );
    }
}

#[test]
fn an_item_is_used_by_key_pad_or_click() {
    let mut desk = Desk::playing("arcade");
    let (pad, board) = (desk.plug_pad(), desk.first_board());
    let items = [minowell::rules::Item::Slow, minowell::rules::Item::Sweep, minowell::rules::Item::Quake];
    desk.world_mut().get_mut::<Inventory>(board).unwrap().slots = items.map(Some);
    desk.tap(KeyCode::Digit1);
    desk.tap((pad, GamepadButton::LeftTrigger2));
    desk.click_on("Shakes every block down.");
    assert_eq!(desk.board::<Inventory>().slots, [None; 3]);
}
