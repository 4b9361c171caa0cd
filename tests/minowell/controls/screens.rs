//! The screens on which a pad is set up and bound, worked with a pad that no database knows.

use std::time::Duration;

use bevy::prelude::*;
use minowell::{
    app::states::Screen,
    controls::pads::{MappingDatabase, PadEvent, PadModel, RawChange},
    rules::Action,
    store::settings::{Command, PadInput, PadMarks},
    window::Opening,
};

use super::pads::{HAT_X, HAT_Y, X, Y, joystick};
use crate::support::{FRAME, Tester};

/// An arcade stick with fourteen buttons, three axes and two hats, and the time on its clock.
struct Stick(Duration);

impl Stick {
    fn plug(tester: &mut Tester) -> Self {
        let description = joystick(14, &[X, Y, 2, HAT_X, HAT_Y, HAT_X + 2, HAT_Y + 2]);
        let model = PadModel::identify(&description, &MappingDatabase::default());
        tester.world_mut().write_message(PadEvent::Connected { id: 1, time: Duration::ZERO, model, motor: None });
        tester.frame(FRAME);
        Self(Duration::from_secs(1))
    }

    fn send(&mut self, tester: &mut Tester, changes: [RawChange; 2]) {
        for change in changes {
            tester.world_mut().write_message(PadEvent::Changed { id: 1, time: self.0, change });
            self.0 += Duration::from_millis(50);
            tester.world_mut().write_message(PadEvent::Quiet { time: self.0 });
            tester.frame(FRAME);
        }
    }

    fn tap(&mut self, tester: &mut Tester, buttons: impl IntoIterator<Item = u8>) {
        for button in buttons {
            self.send(tester, [true, false].map(|is_down| RawChange::Button(button, is_down)));
        }
    }

    /// Up, down, left and right on the first hat.
    fn tap_directions(&mut self, tester: &mut Tester) {
        for hat in [RawChange::HatY, RawChange::HatX] {
            [-1, 1].into_iter().for_each(|way| self.send(tester, [hat(0, way), hat(0, 0)]));
        }
    }
}

/// On the settings tab that has this control.
fn settings_with(control: &str, settings: &str) -> (Tester, Stick) {
    let mut tester = Tester::open(Tester::folder_with(settings), Opening::Title);
    let stick = Stick::plug(&mut tester);
    tester.choose("settings");
    for _ in 0..12 {
        if !tester.controls().contains(control) {
            tester.tap(KeyCode::PageDown);
        }
    }
    tester.focus_on(control);
    (tester, stick)
}

#[test]
fn a_guessed_pad_is_told_of_the_setup_for_a_while() {
    let mut tester = Tester::new();
    Stick::plug(&mut tester);
    assert!(tester.shows("The layout of Arcade Stick is a guess"));
    tester.wait(10_200);
    assert!(!tester.shows("is a guess"));
}

#[test]
fn a_pad_is_set_up_on_screen_by_itself_and_keeps_its_layout_after_a_restart() {
    let (mut tester, mut stick) = settings_with("pad-setup", "");
    stick.tap(&mut tester, [0]);
    assert!(tester.shows("Press up"));
    stick.tap_directions(&mut tester);
    stick.tap(&mut tester, [13, 12]);
    stick.tap(&mut tester, [13; 8]);
    assert!(tester.shows("Keep this layout"));
    stick.tap(&mut tester, [13]);
    assert!(tester.screen() == Screen::Settings && tester.shows("Your own layout"));

    let mut tester = tester.restart();
    let mut stick = Stick::plug(&mut tester);
    assert!(!tester.shows("is a guess"));
    stick.tap(&mut tester, [0]);
    assert_eq!(tester.screen(), Screen::Title, "the first button no longer confirms");
    stick.tap(&mut tester, [13]);
    assert_ne!(tester.screen(), Screen::Title);
}

#[test]
fn the_keyboard_skips_keeps_and_forgets_a_layout() {
    let (mut tester, mut stick) = settings_with("pad-setup", "");
    tester.tap(KeyCode::Enter);
    stick.tap_directions(&mut tester);
    stick.tap(&mut tester, [3]);
    (0..9).for_each(|_| tester.tap(KeyCode::Tab));
    tester.tap(KeyCode::Enter);
    tester.frame(FRAME);
    assert_eq!(tester.settings().pad.models.len(), 1);
    tester.choose("pad-forget agree");
    assert!(tester.settings().pad.models.is_empty() && tester.shows("Guessed layout"));
}

#[test]
fn a_setup_that_is_cancelled_left_or_unplugged_returns_to_the_settings_unchanged() {
    let ends: [fn(&mut Tester); 3] = [
        |tester| tester.tap(KeyCode::Escape),
        |tester| tester.wait(15_400),
        |tester| _ = tester.world_mut().write_message(PadEvent::Disconnected { id: 1 }),
    ];
    for end in ends {
        let (mut tester, mut stick) = settings_with("pad-setup", "");
        tester.tap(KeyCode::Enter);
        stick.tap_directions(&mut tester);
        end(&mut tester);
        tester.wait(400);
        assert!(tester.screen() == Screen::Settings && tester.settings().pad.models.is_empty());
    }
}

#[test]
fn no_text_of_the_pad_tab_or_the_setup_is_clipped() {
    for language in ["en", "zh-CN"] {
        let settings = format!("language = \"{language}\"\n[video]\ninterface_size = 110");
        let (mut tester, mut stick) = settings_with("pad-setup", &settings);
        tester.resize(800, 600);
        tester.wait(10_200);
        let mut faults = tester.layout_faults();
        tester.tap(KeyCode::Enter);
        stick.tap_directions(&mut tester);
        for button in (4..14).chain([4]) {
            faults.extend(tester.layout_faults());
            stick.tap(&mut tester, [button]);
        }
        faults.extend(tester.layout_faults());
        assert_eq!(faults, [""; 0], "{language}");
    }
}

#[test]
fn the_marks_of_a_pad_are_chosen_on_its_tab() {
    let (mut tester, _) = settings_with("pad-marks", "");
    assert!(tester.shows("Auto: Numbers"));
    tester.choose("pad-marks pad-marks");
    tester.frame(0);
    assert_eq!(tester.settings().pad.models.values().next().unwrap().marks, Some(PadMarks::PlayStation));
    assert!(tester.shows("△"));
    tester.choose("pad-marks pad-marks pad-marks pad-marks pad-marks");
    assert!(tester.settings().pad.models.is_empty());
}

#[test]
fn a_button_an_axis_and_a_hat_that_have_no_place_are_bound_on_screen() {
    let (mut tester, mut stick) = settings_with("pad-marks", "");
    tester.tap(KeyCode::PageUp);
    let controls = [
        ([RawChange::Button(13, true), RawChange::Button(13, false)], "button-14", "14"),
        ([RawChange::Axis(2, 1.0), RawChange::Axis(2, 0.0)], "axis-3-plus", "Axis 3 +"),
        ([RawChange::HatY(1, -1), RawChange::HatY(1, 0)], "hat-2-up", "Hat 2 ↑"),
    ];
    for (changes, name, cap) in controls {
        tester.choose("bind-hard");
        stick.send(&mut tester, changes);
        let bound = tester.settings().controls().buttons.of(Command::Act(Action::Hard));
        assert!(bound.contains(&name.parse::<PadInput>().unwrap()) && tester.shows(cap), "{name}: {bound:?}");
    }
}
