//! Every kind of mapping in SDL's database, and the guesses for pads that it lacks.

use minowell::{
    controls::{
        Intent, Listening, Source,
        pads::{MappingDatabase, PadDescription, PadModel, RawChange},
    },
    rules::Action::{self, *},
    store::settings::{Command, HatDirection, PadInput, RawInput, RawSource},
};

use super::{Bench, pads::*};

impl Bench {
    /// What a screen that waits for a button to bind has heard.
    fn bound(&mut self) -> Vec<String> {
        let name = |intent| match intent {
            Intent::Bind(Source::Pad(_, input)) => input.to_string(),
            _ => PadInput::Start.to_string(),
        };
        self.meant().into_iter().map(name).collect()
    }
}

fn directions(bench: &mut Bench, pad: &Pad) -> Vec<Action> {
    bench.sweep(pad, X, &[0, 127, 255, 127]);
    bench.sweep(pad, Y, &[0, 127, 255, 127]);
    bench.presses()
}

#[test]
fn a_dpad_of_two_axes_keeps_its_signs() {
    let lines = [
        ("Retro,dpdown:+a1,dpleft:-a0,dpright:+a0,dpup:-a1", vec![Left, Right, Hard, Soft]),
        ("Sideways,dpdown:-a0,dpleft:-a1,dpright:+a1,dpup:+a0", vec![Soft, Hard, Left, Right]),
        ("Inverted stick,leftx:a0~,lefty:a1~,dpup:b0", vec![Right, Left, Soft]),
        ("No d-pad,leftx:a0,lefty:a1", vec![Left, Right, Hard, Soft]),
    ];
    for (line, expected) in lines {
        let mut bench = Bench::new(Listening::Board);
        let pad = bench.plug(&joystick(10, &[X, Y]), line);
        assert_eq!(directions(&mut bench, &pad), expected, "{line}");
    }
}

#[test]
fn a_trigger_is_pressed_only_away_from_its_rest() {
    for (source, values) in [("a2", [0, 90, 255, 0]), ("a2~", [255, 160, 0, 255]), ("-a2", [127, 255, 0, 127])] {
        let mut bench = Bench::new(Listening::Board);
        let pad = bench.plug(&joystick(10, &[X, Y, 2]), &format!("Pad,lefttrigger:{source}"));
        bench.sweep(&pad, 2, &values[..2]);
        assert_eq!(bench.presses(), [], "{source}");
        bench.sweep(&pad, 2, &values[2..]);
        assert_eq!(bench.inputs().len(), 2, "{source}");
    }
}

/// Presses each source of each mapping, on a pad that has every control.
#[test]
fn every_mapping_in_the_database_gives_each_of_its_places() {
    let database = MappingDatabase::load();
    assert!(database.guids().count() > 600);
    let mut bench = Bench::new(Listening::Binding);
    let mut seen = std::collections::BTreeSet::new();
    for guid in database.guids() {
        let (name, mapping) = database.find(guid).unwrap_or_else(|| panic!("{guid} cannot be read"));
        let has_dpad = mapping.source(PadInput::Up).is_some();
        for &(place, source) in mapping.0.iter().filter(|&&link| has_dpad && seen.insert(link)) {
            let description =
                PadDescription { guid: guid.into(), ..joystick(RawInput::BUTTONS.into(), &Vec::from_iter(0..18)) };
            let pad = bench.plug_known_to(&description, &database);
            bench.change(
                &pad,
                match source {
                    RawSource::Input(RawInput::Button(button)) => RawChange::Button(button, true),
                    RawSource::Input(RawInput::Axis(axis, end)) | RawSource::Trigger(axis, end) => {
                        RawChange::Axis(axis, end.sign())
                    }
                    RawSource::Input(RawInput::Hat(hat, HatDirection::Left)) => RawChange::HatX(hat, -1),
                    RawSource::Input(RawInput::Hat(hat, HatDirection::Right)) => RawChange::HatX(hat, 1),
                    RawSource::Input(RawInput::Hat(hat, HatDirection::Up)) => RawChange::HatY(hat, -1),
                    RawSource::Input(RawInput::Hat(hat, HatDirection::Down)) => RawChange::HatY(hat, 1),
                },
            );
            assert!(bench.bound().contains(&place.to_string()), "{name}: {place} from {source}");
            bench.unplug(&pad);
            bench.meant();
        }
    }
    assert!(seen.len() > 200);
}

#[test]
fn a_later_line_replaces_an_earlier_one_unless_it_is_for_another_system() {
    let guid = "03000000091200000100000010010000";
    let lines = ["First,a:b0,", "Second,a:b1,platform:Linux,", "Third,a:b2,platform:Windows,"];
    let lines = lines.map(|line| format!("{guid},{line}\r"));
    let database = MappingDatabase::from_lines(lines.iter().map(String::as_str));
    assert_eq!(database.find(guid).map(|(name, _)| name), Some("Second"));
}

#[test]
fn an_unknown_stick_plays_at_once() {
    let mut bench = Bench::new(Listening::Board);
    let pad = bench.plug(&joystick(12, &[X, Y, HAT_X, HAT_Y]), "");
    bench.sweep(&pad, HAT_X, &[-1, 1, 0]);
    bench.sweep(&pad, HAT_Y, &[-1, 0, 1, 0]);
    [0, 1, 3, 4].into_iter().for_each(|button| bench.tap_button(&pad, button));
    assert_eq!(bench.presses(), [Left, Right, Hard, Soft, Ccw, Cw, Flip, Hold]);
    assert_eq!(directions(&mut bench, &pad), [Left, Right, Soft], "beside a hat, the stick never hard-drops");
}

#[test]
fn an_unknown_pad_of_any_size_can_drop_turn_and_pause() {
    for buttons in 3..=16 {
        let mut bench = Bench::new(Listening::Board);
        let pad = bench.plug(&joystick(buttons, &[X, Y]), "");
        assert_eq!(directions(&mut bench, &pad), [Left, Right, Hard, Soft]);
        (0..2).for_each(|button| bench.tap_button(&pad, button));
        assert_eq!(bench.presses(), [Ccw, Cw]);
        bench.tap_button(&pad, buttons.min(10) as u8 - 1);
        assert_eq!(bench.meant(), [Intent::Command(Command::Pause)], "{buttons} buttons");
    }
}

#[test]
fn a_drivers_own_codes_are_believed() {
    let codes = [0x130, 0x131, 0x133, 0x134, 0x13b];
    for (vendor, places) in [(0x1209, ["west", "north"]), (0x054c, ["north", "west"])] {
        let mut bench = Bench::new(Listening::Binding);
        let pad =
            bench.plug(&PadDescription { vendor, ..described("Pad", codes, &[0, 1, 2, 3, 4, 5, HAT_X, HAT_Y]) }, "");
        codes.into_iter().for_each(|code| bench.tap_code(&pad, code));
        bench.sweep(&pad, 5, &[255, 0]);
        bench.sweep(&pad, 4, &[0, 127]);
        assert_eq!(bench.bound(), ["south", "east", places[0], places[1], "start", "right-trigger", "right-stick-up"]);
    }
}

#[test]
fn buttons_and_axes_are_numbered_as_sdl_numbers_them() {
    let mut bench = Bench::new(Listening::Binding);
    let pad =
        bench.plug(&described("Pad", [0x100, 0x120], &[X, Y, HAT_X, HAT_Y, 0x28]), "Pad,a:b0,b:b1,lefttrigger:a2");
    [0x120, 0x100].into_iter().for_each(|code| bench.tap_code(&pad, code));
    bench.sweep(&pad, 0x28, &[255]);
    assert_eq!(bench.bound(), ["south", "east", "left-trigger"]);
}

#[test]
fn another_version_of_a_known_pad_takes_its_mapping_if_that_fits() {
    let database = MappingDatabase::from_lines(["05000000091200000100000099990000,Known,a:b7,dpup:h0.1"].into_iter());
    assert_eq!(PadModel::identify(&joystick(8, &[X, Y, HAT_X, HAT_Y]), &database).name, "Known");
    assert_eq!(PadModel::identify(&joystick(8, &[X, Y]), &database).name, "Arcade Stick");
}

#[test]
fn every_raw_button_hat_and_axis_can_be_bound() {
    let mut bench = Bench::new(Listening::Binding);
    let pad = bench.plug(&joystick(80, &[X, Y, 2, 3, 4, 5, HAT_X, HAT_Y, 18, 19]), "");
    [12, 79].into_iter().for_each(|button| bench.tap_button(&pad, button));
    bench.sweep(&pad, 19, &[-1, 0]);
    assert_eq!(bench.bound(), ["button-13", "button-80", "hat-2-up"]);
    let axes: [(&str, &[i32], &[&str]); 4] = [
        ("centred", &[0, 127, 255, 127], &["axis-3-minus", "axis-3-plus"]),
        ("a trigger", &[10, 120, 255, 120, 0], &["axis-4-plus"]),
        ("an on-off trigger", &[255, 0, 255, 0], &["axis-5-plus", "axis-5-plus"]),
        ("a pedal", &[255, 240, 120, 0, 120, 255], &["axis-6-plus", "axis-6-minus"]),
    ];
    for (code, (kind, values, names)) in (2..).zip(axes) {
        bench.sweep(&pad, code, values);
        assert_eq!(bench.bound(), names, "{kind}");
    }

    bench.app.insert_resource(Listening::Board);
    bench.settings().shared.buttons.toggle(Command::Act(Hard), "button-80".parse().unwrap());
    bench.tap_button(&pad, 79);
    assert_eq!((bench.presses(), bench.caps(Command::Act(Hard))), (vec![Hard], vec!["↑".into(), "80".into()]));
}
