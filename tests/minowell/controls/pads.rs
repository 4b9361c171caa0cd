//! Pads as Linux describes them, and what happens as they come and go.

use std::time::Duration;

use bevy::prelude::*;
use minowell::{
    controls::{
        Intent, Listening, Nav,
        pads::{AxisRange, MappingDatabase, Numbering, PadDescription, PadEvent, PadModel, RawChange},
    },
    rules::Action,
    store::settings::{Command, PadMarks},
};

use super::Bench;

const KEY: u32 = 0x1_0000;
const ABS: u32 = 0x3_0000;
pub const X: u32 = 0;
pub const Y: u32 = 1;
pub const HAT_X: u32 = 16;
pub const HAT_Y: u32 = 17;

/// Its axes run from 0 to 255, and its hats from -1 to 1.
pub fn described(name: &str, buttons: impl IntoIterator<Item = u32>, axes: &[u32]) -> PadDescription {
    let range = |&code: &u32| {
        let (min, max) = if (16..24).contains(&code) { (-1, 1) } else { (0, 255) };
        AxisRange { code: ABS + code, min, max }
    };
    PadDescription {
        guid: "03000000091200000100000010010000".into(),
        name: name.into(),
        vendor: 0x1209,
        product: 1,
        buttons: buttons.into_iter().map(|code| KEY + code).collect(),
        axes: axes.iter().map(range).collect(),
        has_named_codes: true,
    }
}

/// A pad that no driver knows: its buttons count up from `BTN_TRIGGER`.
pub fn joystick(buttons: u32, axes: &[u32]) -> PadDescription {
    described("Arcade Stick", 0x120..0x120 + buttons, axes)
}

pub struct Pad {
    id: u32,
    pub entity: Entity,
    numbering: Numbering,
}

impl Bench {
    /// `line` is the name and mapping that the database has for the pad, if any.
    pub fn plug(&mut self, description: &PadDescription, line: &str) -> Pad {
        let line = format!("{},{line}", description.guid);
        self.plug_known_to(description, &MappingDatabase::from_lines([line.as_str()].into_iter()))
    }

    pub fn plug_known_to(&mut self, description: &PadDescription, database: &MappingDatabase) -> Pad {
        let before = self.plugged();
        let (id, model) = (self.now.as_secs() as u32, PadModel::identify(description, database));
        self.app.world_mut().write_message(PadEvent::Connected { id, time: self.now, model, motor: None });
        self.rest(1000);
        let entity = self.plugged().into_iter().find(|pad| !before.contains(pad)).unwrap();
        Pad { id, entity, numbering: Numbering::new(description) }
    }

    fn plugged(&mut self) -> Vec<Entity> {
        let world = self.app.world_mut();
        world.query_filtered::<Entity, With<Gamepad>>().iter(world).collect()
    }

    pub fn unplug(&mut self, pad: &Pad) {
        self.app.world_mut().write_message(PadEvent::Disconnected { id: pad.id });
        self.frame(0);
    }

    /// Lets time pass on the pads, and then runs a frame.
    pub fn rest(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
        self.app.world_mut().write_message(PadEvent::Quiet { time: self.now });
        self.frame(0);
    }

    pub fn change(&mut self, pad: &Pad, change: RawChange) {
        self.app.world_mut().write_message(PadEvent::Changed { id: pad.id, time: self.now, change });
    }

    pub fn report_axis(&mut self, pad: &Pad, code: u32, value: i32) {
        pad.numbering.axis_changes(ABS + code, value).into_iter().for_each(|change| self.change(pad, change));
    }

    /// Takes an axis through some values, 40 ms apart.
    pub fn sweep(&mut self, pad: &Pad, code: u32, values: &[i32]) {
        for &value in values {
            self.report_axis(pad, code, value);
            self.rest(40);
        }
    }

    pub fn tap_button(&mut self, pad: &Pad, number: u8) {
        for is_down in [true, false] {
            self.change(pad, RawChange::Button(number, is_down));
            self.rest(40);
        }
    }

    pub fn tap_code(&mut self, pad: &Pad, code: u32) {
        self.tap_button(pad, pad.numbering.button(KEY + code).unwrap());
    }

    fn pauses(&mut self) -> bool {
        self.meant().contains(&Intent::Interrupted)
    }
}

#[test]
fn two_unlike_pads_each_keep_their_own_mapping_and_marks() {
    let mut bench = Bench::new(Listening::Board);
    let stick = bench.plug(&joystick(12, &[X, Y, HAT_X, HAT_Y]), "");
    let other = PadDescription { guid: "0".repeat(32), ..joystick(10, &[X, Y]) };
    let retro = bench.plug(&other, "SNES Pad,a:b1,b:b0,dpup:-a1,dpdown:+a1");
    bench.tap_button(&stick, 0);
    assert_eq!((bench.presses(), bench.caps(Nav::Confirm)), (vec![Action::Ccw], vec!["1".into()]));
    assert_eq!(bench.caps(Command::Pause), ["10"], "a guess does not know which button is marked Start");
    bench.tap_button(&retro, 0);
    assert_eq!((bench.presses(), bench.caps(Nav::Confirm)), (vec![Action::Cw], vec!["B".into()]));
    assert_eq!(bench.caps(Command::Act(Action::Hold)), [""; 0], "a hint names no button that the pad lacks");
}

#[test]
fn hints_show_the_marks_of_the_pads_make() {
    let makes = [
        ("Xbox 360 Controller", ["A", "B", "LB", "Start"]),
        ("8BitDo Pro 2 for Xbox", ["A", "B", "LB", "Start"]),
        ("PS4 Controller", ["×", "○", "L1", "Options"]),
        ("PS3 Controller", ["×", "○", "L1", "Start"]),
        ("Nintendo Switch Pro Controller", ["B", "A", "L", "+"]),
        ("8BitDo SN30", ["B", "A", "L", "Start"]),
        ("Sega Genesis Controller", ["A", "B", "5", "Start"]),
        ("USB Gamepad", ["3", "2", "5", "Start"]),
    ];
    for (name, marks) in makes {
        let mut bench = Bench::new(Listening::Menu);
        let pad = bench.plug(&joystick(12, &[X, Y]), &format!("{name},a:b2,b:b1,leftshoulder:b4,start:b9"));
        bench.tap_button(&pad, 2);
        let triggers = [Nav::Confirm.into(), Nav::Back.into(), Nav::Previous.into(), Command::Pause.into()];
        assert_eq!(triggers.map(|trigger: minowell::controls::Trigger| bench.caps(trigger).remove(0)), marks, "{name}");
    }
}

#[test]
fn the_player_can_choose_a_models_marks() {
    let (mut bench, description) = (Bench::new(Listening::Menu), joystick(12, &[X, Y]));
    let pad = bench.plug(&description, "");
    bench.tap_button(&pad, 0);
    bench.settings().pad.models.entry(description.guid).or_default().marks = Some(PadMarks::PlayStation);
    assert_eq!(bench.caps(Nav::Confirm), ["×"]);
}

#[test]
fn only_a_pad_that_is_in_use_pauses_when_it_is_unplugged() {
    let (mut bench, description) = (Bench::new(Listening::Board), joystick(12, &[X, Y]));
    let (idle, used) = (bench.plug(&description, ""), bench.plug(&description, ""));
    bench.tap_button(&used, 0);
    bench.unplug(&idle);
    assert!(!bench.pauses(), "nobody touched it");
    bench.press_plain(KeyCode::KeyM);
    bench.unplug(&used);
    assert!(bench.pauses(), "muting by key does not put the pad down");

    let put_down = bench.plug(&description, "");
    bench.tap_button(&put_down, 0);
    bench.press_plain(KeyCode::ArrowLeft);
    bench.unplug(&put_down);
    assert!(!bench.pauses(), "the player went on by keyboard");
}

#[test]
fn a_pad_that_comes_back_is_the_same_entity() {
    let (mut bench, description) = (Bench::new(Listening::Board), joystick(12, &[X, Y]));
    let (first, second) = (bench.plug(&description, ""), bench.plug(&description, ""));
    bench.unplug(&first);
    bench.unplug(&second);
    assert_eq!(bench.plug(&description, "").entity, second.entity);
    assert_eq!(bench.plug(&description, "").entity, first.entity);
}
