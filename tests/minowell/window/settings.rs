//! Changing settings on screen, and what that does to the file and the game.

use std::fs;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use minowell::{
    app::states::RoundState,
    game::RoundSnapshot,
    record::Simulation,
    rules::{Action, Handling},
    store::settings::{Command, KeyPreset, PadInput},
    window::Opening,
};

use crate::support::{Desk, FRAME};

fn open_tab(desk: &mut Desk, index: usize) {
    desk.choose("settings");
    (0..index).for_each(|_| desk.tap(KeyCode::PageDown));
}

fn file(desk: &Desk) -> String {
    fs::read_to_string(desk.folder().join("settings.toml")).unwrap()
}

#[test]
fn a_change_keeps_the_files_comments_and_unknown_keys() {
    let typed = "language = \"en\"\n# Mine.\nfuture = 1\n\n[handling]\ndas = 100 # quick\n";
    let mut desk = Desk::open(Desk::folder_with(typed), Opening::Title);
    open_tab(&mut desk, 1);
    desk.focus_on("das");
    desk.tap(KeyCode::ArrowRight);
    assert_eq!(file(&desk.restart()), typed.replace("100", "101"));
}

#[test]
fn a_broken_file_is_named_by_its_line_and_never_overwritten() {
    let typed = "language = \"en\"\n[handling]\ndas = \n";
    let mut desk = Desk::open(Desk::folder_with(typed), Opening::Title);
    assert_eq!(desk.settings().controls().handling, Handling::default());
    desk.world_mut().resource_mut::<minowell::store::settings::Settings>().language =
        Some(minowell::store::settings::Language::English);
    desk.tap(KeyCode::KeyM);
    assert!(desk.shows("line 3") && desk.settings().audio.muted);
    assert_eq!(file(&desk.restart()), typed);
}

#[test]
fn the_language_changes_at_once() {
    let mut desk = Desk::new();
    desk.choose("settings language");
    assert!(desk.shows("休息提醒"));
}

#[test]
fn handling_changed_in_a_pause_acts_on_the_game_and_is_in_its_record() {
    let mut desk = Desk::playing("marathon");
    desk.wait(100);
    desk.tap(KeyCode::Escape);
    open_tab(&mut desk, 1);
    desk.choose("preset");
    (0..2).for_each(|_| desk.tap(KeyCode::Escape));
    desk.set(KeyCode::ArrowLeft, true);
    desk.frame(FRAME);
    desk.wait(110);
    assert!(desk.record().rules().cells(desk.piece()).any(|cell| cell.x == 0));
    assert_eq!(Simulation::played(&desk.record()).snapshot(), RoundSnapshot::of(desk.world(), desk.round()));
}

#[test]
fn a_button_is_bound_by_pad_its_conflict_is_shown_and_defaults_come_back() {
    let mut desk = Desk::new();
    let pad = desk.plug_pad();
    open_tab(&mut desk, 3);
    desk.choose("bind-hard");
    desk.lean(pad, 0.6, 0.0);
    desk.tap((pad, GamepadButton::North));
    assert_eq!(desk.settings().controls().buttons.of(Command::Act(Action::Hard)), [PadInput::Up, PadInput::North]);
    assert!(desk.shows("Conflict"));
    desk.choose("restore-defaults replace");
    assert!(!desk.shows("Conflict"));
}

#[test]
fn no_binding_locks_the_player_out_of_the_menus() {
    let settings = "[keys]\npause = []\nhard = [\"Escape\", \"Enter\"]\n[buttons]\npause = []\nhard = [\"start\"]";
    let mut desk = Desk::open(Desk::folder_with(settings), Desk::game("marathon", true));
    let pad = desk.plug_pad();
    desk.tap(KeyCode::Escape);
    desk.tap(KeyCode::Enter);
    desk.tap((pad, GamepadButton::Start));
    assert_eq!((desk.state(), desk.pieces()), (RoundState::Paused, 0));
}

#[test]
fn under_the_retro_keys_space_pauses_and_q_saves_and_quits() {
    let mut desk = Desk::playing("retro");
    desk.world_mut().resource_mut::<minowell::store::settings::Settings>().shared.keys = KeyPreset::Retro.keys();
    desk.tap(KeyCode::Space);
    assert_eq!(desk.state(), RoundState::Paused);
    desk.tap(KeyCode::Space);
    desk.tap(KeyCode::KeyQ);
    assert_eq!(desk.focus(), "continue");
}

#[test]
fn handling_differs_by_player() {
    let mut desk = Desk::new();
    desk.choose("change-player new-player letter-B done");
    open_tab(&mut desk, 1);
    desk.choose("preset");
    let mut desk = desk.restart();
    assert_eq!(desk.settings().controls().handling.das.get(), 100);
    desk.choose("change-player player-0");
    assert_eq!(desk.settings().controls().handling, Handling::default());
}

#[test]
fn a_key_is_bound_by_position_and_named_by_the_layout() {
    let mut desk = Desk::playing("marathon");
    desk.send_key(KeyboardInput { logical_key: Key::Character("é".into()), ..desk.key_message(KeyCode::KeyC) });
    desk.tap(KeyCode::Escape);
    desk.choose("help");
    assert!(desk.board::<minowell::game::Hold>().used && desk.shows("É"));
}

#[test]
fn the_input_method_is_on_only_while_a_name_is_typed() {
    let is_on = |desk: &mut Desk| desk.world_mut().query::<&Window>().single(desk.world()).unwrap().ime_enabled;
    let mut desk = Desk::new();
    desk.choose("change-player new-player");
    assert!(is_on(&mut desk));
    desk.tap(KeyCode::Escape);
    assert!(!is_on(&mut desk));
}

#[test]
fn the_window_remembers_its_size() {
    let mut desk = Desk::new();
    desk.resize(900, 700);
    let mut desk = desk.restart();
    assert_eq!(desk.world_mut().query::<&Window>().single(desk.world()).unwrap().size(), Vec2::new(900.0, 700.0));
}

#[test]
fn a_held_direction_repeats_in_a_menu() {
    let mut desk = Desk::new();
    desk.set(KeyCode::ArrowDown, true);
    desk.wait(0);
    desk.wait(300);
    assert_eq!(desk.focus(), "versus");
    desk.frame(70);
    desk.frame(70);
    assert_eq!(desk.focus(), "scores");
}

#[test]
fn reduced_motion_shows_no_effects() {
    for (is_reduced, has_effects) in [(false, true), (true, false)] {
        let mut desk = Desk::open(
            Desk::folder_with(&format!("[video]\nreduced_motion = {is_reduced}")),
            Desk::game("marathon", true),
        );
        let sprites = |desk: &mut Desk| desk.world_mut().query::<&Sprite>().iter(desk.world()).count();
        desk.tap(KeyCode::Space);
        let at_the_drop = sprites(&mut desk);
        desk.wait(400);
        assert_eq!(at_the_drop > sprites(&mut desk), has_effects);
    }
}
