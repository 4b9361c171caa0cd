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

/// Presses a key that types `text`.
fn type_key(tester: &mut Tester, text: &str) {
    let (logical_key, text) = (Key::Character(text.into()), Some(text.into()));
    tester.send_key(KeyboardInput { logical_key, text, ..tester.key_message(KeyCode::Digit0) });
    tester.frame(FRAME);
    tester.set(KeyCode::Digit0, false);
    tester.frame(FRAME);
}

#[test]
fn handling_is_typed_in_milliseconds_or_frames_and_a_wrong_value_changes_nothing() {
    let mut tester = Tester::new();
    open_tab(&mut tester, 1);
    tester.focus_on("das");
    let cases = [("120", 120), ("7f", 117), ("6,5 F", 108), ("9０ms", 90), ("600", 90), ("5", 90), ("12x", 90)];
    for (typed, das) in cases {
        let was_valid = das != tester.settings().controls().handling.das.get();
        typed.chars().for_each(|letter| type_key(&mut tester, &letter.to_string()));
        tester.tap(KeyCode::Enter);
        assert_eq!(tester.settings().controls().handling.das.get(), das, "{typed}");
        assert_eq!(tester.shows("from 10 to 500"), !was_valid, "{typed}");
        if !was_valid {
            tester.tap(KeyCode::Escape);
        }
    }
    tester.tap(KeyCode::Enter);
    tester.commit_text("200");
    tester.tap(KeyCode::Escape);
    assert_eq!((tester.settings().controls().handling.das.get(), tester.focus()), (90, "das".into()));
}

#[test]
fn instant_soft_drop_is_past_the_fastest_factor_and_never_before_the_slowest() {
    let mut tester = Tester::new();
    open_tab(&mut tester, 1);
    tester.focus_on("sdf");
    let cases = [("100", KeyCode::ArrowRight, 0), ("inf", KeyCode::ArrowLeft, 100), ("1", KeyCode::ArrowLeft, 1)];
    for (typed, key, sdf) in cases {
        tester.tap(KeyCode::Enter);
        tester.commit_text(typed);
        tester.tap(KeyCode::Enter);
        tester.tap(key);
        assert_eq!(tester.settings().controls().handling.sdf.get(), sdf, "{typed}");
    }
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
fn a_button_is_bound_by_pad_from_the_command_that_had_it_and_defaults_come_back() {
    let mut tester = Tester::new();
    let pad = tester.plug_pad();
    open_tab(&mut tester, 3);
    tester.choose("bind-hard");
    tester.lean(pad, 0.6, 0.0);
    tester.tap((pad, GamepadButton::North));
    assert_eq!(tester.settings().controls().buttons.of(Command::Act(Action::Hard)), [PadInput::Up, PadInput::North]);
    assert!(
        tester.settings().controls().buttons.of(Command::Act(Action::Flip)).is_empty() && !tester.shows("Conflict")
    );
    tester.choose("restore-defaults agree");
    assert_eq!(tester.settings().controls().buttons, default());
}

#[test]
fn a_key_that_the_file_gives_to_two_commands_is_shown_as_a_conflict() {
    let mut tester = Tester::open(Tester::folder_with("[keys]\nhard = 'J'\nhold = 'J'"), Opening::Title);
    open_tab(&mut tester, 2);
    assert!(tester.shows("Conflict"));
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
    tester.choose("change-player new-player welcome-skip spell letter-B done");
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
    tester.choose("change-player new-player welcome-skip");
    assert!(is_on(&mut tester));
    tester.tap(KeyCode::Escape);
    assert!(!is_on(&mut tester));
}

#[test]
fn the_interface_size_goes_from_70_to_150_and_stops_at_each_end() {
    let mut tester = Tester::open(Tester::folder_with("[video]\ninterface_size = 95"), Opening::Title);
    open_tab(&mut tester, 9);
    tester.focus_on("interface-size");
    let mut step = |key| {
        tester.tap(key);
        tester.settings().video.interface_size.get()
    };
    assert_eq!([KeyCode::ArrowRight; 8].map(&mut step), [100, 110, 120, 130, 140, 150, 150, 150]);
    assert_eq!(step(KeyCode::Enter), 150);
    assert_eq!([KeyCode::ArrowLeft; 9].map(&mut step), [140, 130, 120, 110, 100, 90, 80, 70, 70]);
}

#[test]
fn the_focused_row_is_explained() {
    let rows = [
        (0, "rest-after", "Shown between games"),
        (1, "das", "How long you hold"),
        (5, "figure-apm", "rows of garbage"),
    ];
    for (tab, row, words) in rows {
        let mut tester = Tester::new();
        open_tab(&mut tester, tab);
        assert!(!tester.shows(words), "{row}");
        tester.focus_on(row);
        assert!(tester.shows(words), "{row}");
    }
}

#[test]
fn the_tabs_and_the_live_board_stay_put_while_their_list_scrolls() {
    for (width, height) in [(390, 844), (844, 390)] {
        let mut tester = Tester::new();
        tester.resize(width, height);
        open_tab(&mut tester, 1);
        tester.finish_slide();
        let (tab, _) = tester.texts().into_iter().find(|(_, words)| words == "General").unwrap();
        let before = tester.place(tab);
        tester.focus_on("try-it");
        tester.wait(100);
        assert_eq!(tester.place(tab), before, "{width}×{height}");
    }
}

#[test]
fn a_tab_opens_at_its_top_wherever_the_last_was_scrolled_to() {
    let scrolled = |tester: &mut Tester| {
        tester.frame(FRAME);
        tester.world_mut().query::<&ScrollPosition>().iter(tester.world()).any(|position| position.y > 0.0)
    };
    let mut tester = Tester::new();
    tester.resize(844, 390);
    open_tab(&mut tester, 1);
    tester.focus_on("try-it");
    assert!(scrolled(&mut tester));
    tester.tap(KeyCode::PageDown);
    assert!(!scrolled(&mut tester));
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
    let mut tester = Tester::open(Tester::folder_with("[play]\nexperience = 'experienced'"), Opening::Title);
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
