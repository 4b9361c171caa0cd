//! The screens on which a pad is set up and bound, worked with a pad that no database knows.

use std::time::Duration;

use bevy::prelude::*;
use minowell::{
    app::states::Screen,
    controls::pads::{Database, PadEvent, PadModel, RawChange},
    rules::Action,
    store::settings::{Command, PadInput, PadMarks},
    window::Opening,
};

use super::pads::{HAT_X, HAT_Y, X, Y, joystick};
use crate::support::{Desk, FRAME};

/// An arcade stick with fourteen buttons, three axes and two hats, and the time on its clock.
struct Stick(Duration);

impl Stick {
    fn plug(desk: &mut Desk) -> Self {
        let description = joystick(14, &[X, Y, 2, HAT_X, HAT_Y, HAT_X + 2, HAT_Y + 2]);
        let model = PadModel::identify(&description, &Database::default());
        desk.world_mut().write_message(PadEvent::Connected { id: 1, time: Duration::ZERO, model, motor: None });
        desk.frame(FRAME);
        Self(Duration::from_secs(1))
    }

    fn send(&mut self, desk: &mut Desk, changes: [RawChange; 2]) {
        for change in changes {
            desk.world_mut().write_message(PadEvent::Changed { id: 1, time: self.0, change });
            self.0 += Duration::from_millis(50);
            desk.world_mut().write_message(PadEvent::Quiet { time: self.0 });
            desk.frame(FRAME);
        }
    }

    fn tap(&mut self, desk: &mut Desk, buttons: impl IntoIterator<Item = u8>) {
        for button in buttons {
            self.send(desk, [true, false].map(|is_down| RawChange::Button(button, is_down)));
        }
    }

    /// Up, down, left and right on the first hat.
    fn tap_directions(&mut self, desk: &mut Desk) {
        for hat in [RawChange::HatY, RawChange::HatX] {
            [-1, 1].into_iter().for_each(|way| self.send(desk, [hat(0, way), hat(0, 0)]));
        }
    }
}

/// On the settings tab that has this control.
fn settings_with(control: &str, settings: &str) -> (Desk, Stick) {
    let mut desk = Desk::open(Desk::folder_with(settings), Opening::Title);
    let stick = Stick::plug(&mut desk);
    desk.choose("settings");
    for _ in 0..12 {
        if !desk.controls().contains(control) {
            desk.tap(KeyCode::PageDown);
        }
    }
    desk.focus_on(control);
    (desk, stick)
}

#[test]
fn a_guessed_pad_is_told_of_the_setup_for_a_while() {
    let mut desk = Desk::new();
    Stick::plug(&mut desk);
    assert!(desk.shows("The layout of Arcade Stick is a guess"));
    desk.wait(10_200);
    assert!(!desk.shows("is a guess"));
}

#[test]
fn a_pad_is_set_up_on_screen_by_itself_and_keeps_its_layout_after_a_restart() {
    let (mut desk, mut stick) = settings_with("pad-setup", "");
    stick.tap(&mut desk, [0]);
    assert!(desk.shows("Press up"));
    stick.tap_directions(&mut desk);
    stick.tap(&mut desk, [13, 12]);
    stick.tap(&mut desk, [13; 8]);
    assert!(desk.shows("Keep this layout"));
    stick.tap(&mut desk, [13]);
    assert!(desk.screen() == Screen::Settings && desk.shows("Your own layout"));

    let mut desk = desk.restart();
    let mut stick = Stick::plug(&mut desk);
    assert!(!desk.shows("is a guess"));
    stick.tap(&mut desk, [0]);
    assert_eq!(desk.screen(), Screen::Title, "the first button no longer confirms");
    stick.tap(&mut desk, [13]);
    assert_ne!(desk.screen(), Screen::Title);
}

#[test]
fn the_keyboard_skips_keeps_and_forgets_a_layout() {
    let (mut desk, mut stick) = settings_with("pad-setup", "");
    desk.tap(KeyCode::Enter);
    stick.tap_directions(&mut desk);
    stick.tap(&mut desk, [3]);
    (0..9).for_each(|_| desk.tap(KeyCode::Tab));
    desk.tap(KeyCode::Enter);
    desk.frame(FRAME);
    assert_eq!(desk.settings().pad.models.len(), 1);
    desk.choose("pad-forget pad-forget");
    assert!(desk.settings().pad.models.is_empty() && desk.shows("Guessed layout"));
}

#[test]
fn a_setup_that_is_cancelled_left_or_unplugged_returns_to_the_settings_unchanged() {
    let ends: [fn(&mut Desk); 3] = [
        |desk| desk.tap(KeyCode::Escape),
        |desk| desk.wait(15_400),
        |desk| _ = desk.world_mut().write_message(PadEvent::Disconnected { id: 1 }),
    ];
    for end in ends {
        let (mut desk, mut stick) = settings_with("pad-setup", "");
        desk.tap(KeyCode::Enter);
        stick.tap_directions(&mut desk);
        end(&mut desk);
        desk.wait(400);
        assert!(desk.screen() == Screen::Settings && desk.settings().pad.models.is_empty());
    }
}

#[test]
fn no_text_of_the_pad_tab_or_the_setup_is_clipped() {
    for language in ["en", "zh-CN"] {
        let settings = format!("language = \"{language}\"\n[video]\ninterface_size = 110");
        let (mut desk, mut stick) = settings_with("pad-setup", &settings);
        desk.resize(800, 600);
        desk.wait(10_200);
        let mut faults = desk.layout_faults();
        desk.tap(KeyCode::Enter);
        stick.tap_directions(&mut desk);
        for button in (4..14).chain([4]) {
            faults.extend(desk.layout_faults());
            stick.tap(&mut desk, [button]);
        }
        faults.extend(desk.layout_faults());
        assert_eq!(faults, [""; 0], "{language}");
    }
}

#[test]
fn the_marks_of_a_pad_are_chosen_on_its_tab() {
    let (mut desk, _) = settings_with("pad-marks", "");
    assert!(desk.shows("Auto: Numbers"));
    desk.choose("pad-marks pad-marks");
    desk.frame(0);
    assert_eq!(desk.settings().pad.models.values().next().unwrap().marks, Some(PadMarks::PlayStation));
    assert!(desk.shows("△"));
    desk.choose("pad-marks pad-marks pad-marks");
    assert!(desk.settings().pad.models.is_empty());
}

#[test]
fn a_button_an_axis_and_a_hat_that_have_no_place_are_bound_on_screen() {
    let (mut desk, mut stick) = settings_with("pad-marks", "");
    desk.tap(KeyCode::PageUp);
    let controls = [
        ([RawChange::Button(13, true), RawChange::Button(13, false)], "button-14", "14"),
        ([RawChange::Axis(2, 1.0), RawChange::Axis(2, 0.0)], "axis-3-plus", "Axis 3 +"),
        ([RawChange::HatY(1, -1), RawChange::HatY(1, 0)], "hat-2-up", "Hat 2 ↑"),
    ];
    for (changes, name, cap) in controls {
        desk.choose("bind-hard");
        stick.send(&mut desk, changes);
        let bound = desk.settings().controls().buttons.of(Command::Act(Action::Hard));
        assert!(bound.contains(&name.parse::<PadInput>().unwrap()) && desk.shows(cap), "{name}: {bound:?}");
    }
}
