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

use crate::support::{FRAME, Tester};

fn open_tab(tester: &mut Tester, index: usize) {
    tester.choose("settings");
    (0..index).for_each(|_| tester.tap(KeyCode::PageDown));
}

fn file(tester: &Tester) -> String {
    fs::read_to_string(tester.folder().join("settings.toml")).unwrap()
}

#[test]
fn a_change_keeps_the_files_comments_and_unknown_keys() {
    let typed = "language = \"en\"\n# Mine.\nfuture = 1\n\n[handling]\ndas = 100 # quick\n";
    let mut tester = Tester::open(Tester::folder_with(typed), Opening::Title);
    open_tab(&mut tester, 1);
    tester.focus_on("das");
    tester.tap(KeyCode::ArrowRight);
    assert_eq!(file(&tester.restart()), typed.replace("100", "101"));
}

#[test]
fn a_broken_file_is_named_by_its_line_and_never_overwritten() {
    let typed = "language = \"en\"\n[handling]\ndas = \n";
    let mut tester = Tester::open(Tester::folder_with(typed), Opening::Title);
    assert_eq!(tester.settings().controls().handling, Handling::default());
    tester.world_mut().resource_mut::<minowell::store::settings::Settings>().language =
        Some(minowell::store::settings::Language::English);
    tester.tap(KeyCode::KeyM);
    assert!(tester.shows("line 3") && tester.settings().audio.muted);
    assert_eq!(file(&tester.restart()), typed);
}

#[test]
fn the_language_changes_at_once() {
    let mut tester = Tester::new();
    tester.choose("settings language");
    assert!(tester.shows("休息提醒"));
}

#[test]
fn handling_changed_in_a_pause_acts_on_the_game_and_is_in_its_record() {
    let mut tester = Tester::playing("marathon");
    tester.wait(100);
    tester.tap(KeyCode::Escape);
    open_tab(&mut tester, 1);
    tester.choose("preset");
    (0..2).for_each(|_| tester.tap(KeyCode::Escape));
    tester.set(KeyCode::ArrowLeft, true);
    tester.frame(FRAME);
    tester.wait(110);
    assert!(tester.record().rules().cells(tester.piece()).any(|cell| cell.x == 0));
    assert_eq!(Simulation::played(&tester.record()).snapshot(), RoundSnapshot::of(tester.world(), tester.round()));
}

#[test]
fn a_button_is_bound_by_pad_its_conflict_is_shown_and_defaults_come_back() {
    let mut tester = Tester::new();
    let pad = tester.plug_pad();
    open_tab(&mut tester, 3);
    tester.choose("bind-hard");
    tester.lean(pad, 0.6, 0.0);
    tester.tap((pad, GamepadButton::North));
    assert_eq!(tester.settings().controls().buttons.of(Command::Act(Action::Hard)), [PadInput::Up, PadInput::North]);
    assert!(tester.shows("Conflict"));
    tester.choose("restore-defaults replace");
    assert!(!tester.shows("Conflict"));
}

#[test]
fn no_binding_locks_the_player_out_of_the_menus() {
    let settings = "[keys]\npause = []\nhard = [\"Escape\", \"Enter\"]\n[buttons]\npause = []\nhard = [\"start\"]";
    let mut tester = Tester::open(Tester::folder_with(settings), Tester::game("marathon", true));
    let pad = tester.plug_pad();
    tester.tap(KeyCode::Escape);
    tester.tap(KeyCode::Enter);
    tester.tap((pad, GamepadButton::Start));
    assert_eq!((tester.state(), tester.pieces()), (RoundState::Paused, 0));
}

#[test]
fn under_the_retro_keys_space_pauses_and_q_saves_and_quits() {
    let mut tester = Tester::playing("retro");
    tester.world_mut().resource_mut::<minowell::store::settings::Settings>().shared.keys = KeyPreset::Retro.keys();
    tester.tap(KeyCode::Space);
    assert_eq!(tester.state(), RoundState::Paused);
    tester.tap(KeyCode::Space);
    tester.tap(KeyCode::KeyQ);
    assert_eq!(tester.focus(), "continue");
}

#[test]
fn handling_differs_by_player() {
    let mut tester = Tester::new();
    tester.choose("change-player new-player letter-B done");
    open_tab(&mut tester, 1);
    tester.choose("preset");
    let mut tester = tester.restart();
    assert_eq!(tester.settings().controls().handling.das.get(), 100);
    tester.choose("change-player player-0");
    assert_eq!(tester.settings().controls().handling, Handling::default());
}

#[test]
fn a_key_is_bound_by_position_and_named_by_the_layout() {
    let mut tester = Tester::playing("marathon");
    tester.send_key(KeyboardInput { logical_key: Key::Character("é".into()), ..tester.key_message(KeyCode::KeyC) });
    tester.tap(KeyCode::Escape);
    tester.choose("help");
    assert!(tester.board::<minowell::game::Hold>().used && tester.shows("É"));
}

#[test]
fn the_input_method_is_on_only_while_a_name_is_typed() {
    let is_on = |tester: &mut Tester| tester.world_mut().query::<&Window>().single(tester.world()).unwrap().ime_enabled;
    let mut tester = Tester::new();
    tester.choose("change-player new-player");
    assert!(is_on(&mut tester));
    tester.tap(KeyCode::Escape);
    assert!(!is_on(&mut tester));
}

#[test]
fn the_window_remembers_its_size() {
    let mut tester = Tester::new();
    tester.resize(900, 700);
    let mut tester = tester.restart();
    assert_eq!(tester.world_mut().query::<&Window>().single(tester.world()).unwrap().size(), Vec2::new(900.0, 700.0));
}

#[test]
fn a_held_direction_repeats_in_a_menu() {
    let mut tester = Tester::new();
    tester.set(KeyCode::ArrowDown, true);
    tester.wait(0);
    tester.wait(300);
    assert_eq!(tester.focus(), "versus");
    tester.frame(70);
    tester.frame(70);
    assert_eq!(tester.focus(), "progress");
}

#[test]
fn reduced_motion_shows_no_effects() {
    for (is_reduced, has_effects) in [(false, true), (true, false)] {
        let mut tester = Tester::open(
            Tester::folder_with(&format!("[video]\nreduced_motion = {is_reduced}")),
            Tester::game("marathon", true),
        );
        let sprites = |tester: &mut Tester| tester.world_mut().query::<&Sprite>().iter(tester.world()).count();
        tester.tap(KeyCode::Space);
        let at_the_drop = sprites(&mut tester);
        tester.wait(400);
        assert_eq!(at_the_drop > sprites(&mut tester), has_effects);
    }
}
