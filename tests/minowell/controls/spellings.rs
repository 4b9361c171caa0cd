//! The names of keys and buttons in the settings file.

use bevy::{
    prelude::*,
    reflect::{TypeInfo, Typed},
};
use minowell::{
    controls::Labels,
    store::settings::{KeyPosition, Language, PadInput, PadMapping, RawInput, Settings},
    text::locale::Locale,
};

fn key(name: &str) -> Option<KeyPosition> {
    serde_json::from_value(name.into()).ok()
}

#[test]
fn every_key_is_read_from_its_code_and_from_its_cap() {
    let TypeInfo::Enum(codes) = KeyCode::type_info() else { panic!("KeyCode is an enum") };
    for locale in Language::ALL.iter().map(|&language| Locale::new(language)) {
        for &code in codes.variant_names().iter().filter(|&&code| code != "Unidentified") {
            let position = key(code).unwrap_or_else(|| panic!("{code}"));
            assert_eq!(format!("{:?}", position.0), code);
            let cap = Labels::default().key(position, &Settings::default(), &locale);
            assert_eq!(key(&cap), Some(position), "{code} as {cap:?}");
        }
    }
}

#[test]
fn keys_are_read_as_people_write_them() {
    use KeyCode::*;
    let names = [
        ("left shift", ShiftLeft),
        ("RCtrl", ControlRight),
        ("page up", PageUp),
        ("Return", Enter),
        ("up arrow", ArrowUp),
        ("num0", Numpad0),
        ("l", KeyL),
        (" ", Space),
    ];
    for (name, code) in names {
        assert_eq!(key(name), Some(KeyPosition(code)), "{name}");
    }
    assert_eq!(["", "Shiftt", "Unidentified", "right x"].map(key), [None; 4]);
}

#[test]
fn every_pad_input_is_read_from_its_name_and_its_cap() {
    let locale = Locale::new(Language::English);
    for input in
        ["south", "left-shoulder", "right-thumb", "dpad-up", "right-stick-left"].map(|name| name.parse().unwrap())
    {
        assert_eq!(Labels::default().button(input, &locale).parse(), Ok(input));
    }
    assert_eq!(RawInput::all().count(), 256);
    for input in RawInput::all().map(PadInput::Extra).step_by(5) {
        assert_eq!(input.to_string().parse(), Ok(input));
    }
    assert!("button-0".parse::<PadInput>().unwrap_err().contains("`button-0`"));
}

#[test]
fn a_mapping_is_written_as_it_is_read_and_a_wrong_one_is_named() {
    let mapping: PadMapping =
        "0300,Pad,a:b1,dpup:h1.1,leftx:a0~,lefttrigger:a2~,guide:b8,platform:Linux,".parse().unwrap();
    let written = String::from(mapping.clone());
    assert_eq!(written, "a:b1,dpup:h1.1,-leftx:+a0,+leftx:-a0,lefttrigger:a2~");
    assert_eq!(written.parse(), Ok(mapping));
    for wrong in ["a:b999", "dpup:h0.3", "leftx:b0", "a:é", "hello"] {
        assert!(wrong.parse::<PadMapping>().unwrap_err().contains(wrong), "{wrong}");
    }
}
