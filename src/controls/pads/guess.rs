//! Mappings for pads that the database lacks.

use gilrs_core::{EvCode, native_ev_codes as codes};

use super::{
    marks::{NINTENDO, SONY},
    numbering::{FIRST_JOYSTICK_BUTTON, Numbering, PadDescription},
};
use crate::store::settings::{
    AxisEnd, HatDirection,
    PadInput::{self, *},
    PadMapping, RawInput, RawSource,
};

const DPAD: [PadInput; 4] = [Left, Right, Up, Down];
const LEFT_STICK: [PadInput; 4] = [StickLeft, StickRight, StickUp, StickDown];
const RIGHT_STICK: [PadInput; 4] = [RightStickLeft, RightStickRight, RightStickUp, RightStickDown];
/// A pad made for Android has at least this many buttons, and puts each under its proper code.
const ANDROID_BUTTONS: u8 = 15;

/// One place on a pad, and the numbered control that lies there.
type Link = (PadInput, RawSource);

fn button(place: PadInput, number: u8) -> Link {
    (place, RawSource::Input(RawInput::Button(number)))
}

fn stick(places: [PadInput; 4], (x, y): (u8, u8)) -> impl Iterator<Item = Link> {
    let halves = [(x, AxisEnd::Minus), (x, AxisEnd::Plus), (y, AxisEnd::Minus), (y, AxisEnd::Plus)];
    places.into_iter().zip(halves.map(|(axis, end)| RawSource::Input(RawInput::Axis(axis, end))))
}

/// The mapping of a pad whose driver says where each button lies.
pub(super) fn from_driver(description: &PadDescription, numbering: &Numbering) -> Option<PadMapping> {
    let number = |code: EvCode| numbering.button(code.into_u32());
    let axis = |code: EvCode| numbering.axis(code.into_u32());
    // Linux gives an unknown pad consecutive codes, which say nothing of where its buttons are. Such a pad has the
    // first joystick code, or has BTN_C, which no modern layout uses.
    let is_counted = numbering.button(FIRST_JOYSTICK_BUTTON).is_some()
        || (number(codes::BTN_C).is_some() && numbering.button_count() < ANDROID_BUTTONS);
    if !description.has_named_codes || number(codes::BTN_SOUTH).is_none() || is_counted {
        return None;
    }
    // On Linux BTN_NORTH and BTN_X are one code. Most drivers send it for the Xbox X button, which lies west, and only
    // Sony's and Nintendo's send it for the north button.
    let is_by_letter = cfg!(target_os = "linux") && ![SONY, NINTENDO].contains(&description.vendor);
    let (north, west) = if is_by_letter { (West, North) } else { (North, West) };
    let buttons = [
        (South, codes::BTN_SOUTH),
        (East, codes::BTN_EAST),
        (west, codes::BTN_WEST),
        (north, codes::BTN_NORTH),
        (LeftShoulder, codes::BTN_LT),
        (RightShoulder, codes::BTN_RT),
        (LeftTrigger, codes::BTN_LT2),
        (RightTrigger, codes::BTN_RT2),
        (Select, codes::BTN_SELECT),
        (Start, codes::BTN_START),
        (LeftThumb, codes::BTN_LTHUMB),
        (RightThumb, codes::BTN_RTHUMB),
        (Left, codes::BTN_DPAD_LEFT),
        (Right, codes::BTN_DPAD_RIGHT),
        (Up, codes::BTN_DPAD_UP),
        (Down, codes::BTN_DPAD_DOWN),
    ];
    let mut links: Vec<Link> = buttons.iter().filter_map(|&(place, code)| Some(button(place, number(code)?))).collect();
    // The Z axes are the triggers of a pad that has a right stick elsewhere, and otherwise they are that stick.
    let right_stick = axis(codes::AXIS_RSTICKX).zip(axis(codes::AXIS_RSTICKY));
    let z_axes = axis(codes::AXIS_LEFTZ).zip(axis(codes::AXIS_RIGHTZ));
    let sticks =
        [(LEFT_STICK, axis(codes::AXIS_LSTICKX).zip(axis(codes::AXIS_LSTICKY))), (RIGHT_STICK, right_stick.or(z_axes))];
    links.extend(sticks.into_iter().filter_map(|(places, axes)| Some(stick(places, axes?))).flatten());
    if let Some((left, right)) = axis(codes::AXIS_LT2).zip(axis(codes::AXIS_RT2)).or(right_stick.and(z_axes)) {
        links.extend(
            [(LeftTrigger, left), (RightTrigger, right)]
                .map(|(place, axis)| (place, RawSource::Trigger(axis, AxisEnd::Plus))),
        );
    }
    Some(PadMapping(links))
}

/// Guesses from the order in which most pads and arcade sticks number their buttons. On a pad with few buttons, the
/// last one pauses.
pub(super) fn from_numbers(numbering: &Numbering) -> PadMapping {
    let places: &[PadInput] = match numbering.button_count() {
        0..=2 => &[South, East],
        3 => &[South, East, Start],
        4 => &[South, East, LeftShoulder, Start],
        5 => &[South, East, North, LeftShoulder, Start],
        6 => &[South, East, West, North, LeftShoulder, Start],
        7 => &[South, East, West, North, LeftShoulder, RightShoulder, Start],
        8 => &[South, East, West, North, LeftShoulder, RightShoulder, Select, Start],
        9 => &[South, East, West, North, LeftShoulder, RightShoulder, LeftTrigger, Select, Start],
        _ => &[
            South,
            East,
            West,
            North,
            LeftShoulder,
            RightShoulder,
            LeftTrigger,
            RightTrigger,
            Select,
            Start,
            LeftThumb,
            RightThumb,
        ],
    };
    let buttons = (0..).zip(places).map(|(number, &place)| button(place, number));
    PadMapping(buttons.chain(stick(LEFT_STICK, (0, 1))).collect())
}

/// A stick never hard-drops, so every pad needs a d-pad: its hat if that is free, or else what was called its stick.
pub(super) fn ensure_dpad(mapping: &mut PadMapping, numbering: &Numbering) {
    if DPAD.iter().any(|&place| mapping.source(place).is_some()) {
        return;
    }
    let hat = [HatDirection::Left, HatDirection::Right, HatDirection::Up, HatDirection::Down]
        .map(|way| RawInput::Hat(0, way));
    if hat.iter().all(|&input| numbering.has(input) && !mapping.covers(input)) {
        mapping.0.extend(DPAD.into_iter().zip(hat.map(RawSource::Input)));
        return;
    }
    for (place, _) in &mut mapping.0 {
        *place = LEFT_STICK.iter().position(|stick| stick == place).map_or(*place, |way| DPAD[way]);
    }
}
