//! What can be pressed on a pad, and its name in the settings file.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::{keywords, quoted, same_word};

/// A pad's button, or a direction of one of its sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum PadInput {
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
    Left,
    Right,
    Up,
    Down,
    StickLeft,
    StickRight,
    StickUp,
    StickDown,
    RightStickLeft,
    RightStickRight,
    RightStickUp,
    RightStickDown,
    /// A control that has none of those places in its pad's mapping.
    Extra(RawInput),
}

/// A control as the pad itself numbers it, from 0. Names count from 1, as the numbers printed on pads do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RawInput {
    Button(u8),
    /// The half of an axis from its centre to one end.
    Axis(u8, AxisEnd),
    Hat(u8, HatDirection),
}

keywords! {
    pub enum AxisEnd {
        Minus = "minus",
        Plus = "plus",
    }
}

keywords! {
    /// In the order of the bits that SDL gives them.
    pub enum HatDirection {
        Up = "up",
        Right = "right",
        Down = "down",
        Left = "left",
    }
}

impl AxisEnd {
    pub fn opposite(self) -> Self {
        if self == Self::Plus { Self::Minus } else { Self::Plus }
    }

    pub fn sign(self) -> f32 {
        if self == Self::Plus { 1.0 } else { -1.0 }
    }
}

impl RawInput {
    /// With these limits every raw input has one of the 256 numbers that Bevy keeps for other buttons.
    pub const BUTTONS: u8 = 192;
    pub const AXES: u8 = 24;
    pub const HATS: u8 = 4;

    pub fn all() -> impl Iterator<Item = Self> {
        let axes = (0..Self::AXES).flat_map(|axis| AxisEnd::ALL.iter().map(move |&end| Self::Axis(axis, end)));
        let hats = (0..Self::HATS).flat_map(|hat| HatDirection::ALL.iter().map(move |&way| Self::Hat(hat, way)));
        (0..Self::BUTTONS).map(Self::Button).chain(axes).chain(hats)
    }
}

/// Each input's name, and then the marks that stand for it alone. The letters are those of an Xbox pad.
const NAMES: [(PadInput, &[&str]); 24] = [
    (PadInput::South, &["south", "A", "×", "cross"]),
    (PadInput::East, &["east", "B", "○", "circle"]),
    (PadInput::West, &["west", "X", "□", "square"]),
    (PadInput::North, &["north", "Y", "△", "triangle"]),
    (PadInput::LeftShoulder, &["left-shoulder", "LB", "L1", "L"]),
    (PadInput::RightShoulder, &["right-shoulder", "RB", "R1", "R"]),
    (PadInput::LeftTrigger, &["left-trigger", "LT", "L2", "ZL"]),
    (PadInput::RightTrigger, &["right-trigger", "RT", "R2", "ZR"]),
    (PadInput::Select, &["select", "back", "share", "−", "-"]),
    (PadInput::Start, &["start", "options", "+"]),
    (PadInput::LeftThumb, &["left-thumb", "LS", "L3"]),
    (PadInput::RightThumb, &["right-thumb", "RS", "R3"]),
    (PadInput::Left, &["dpad-left", "←", "left"]),
    (PadInput::Right, &["dpad-right", "→", "right"]),
    (PadInput::Up, &["dpad-up", "↑", "up"]),
    (PadInput::Down, &["dpad-down", "↓", "down"]),
    (PadInput::StickLeft, &["stick-left", "LS ←"]),
    (PadInput::StickRight, &["stick-right", "LS →"]),
    (PadInput::StickUp, &["stick-up", "LS ↑"]),
    (PadInput::StickDown, &["stick-down", "LS ↓"]),
    (PadInput::RightStickLeft, &["right-stick-left", "RS ←"]),
    (PadInput::RightStickRight, &["right-stick-right", "RS →"]),
    (PadInput::RightStickUp, &["right-stick-up", "RS ↑"]),
    (PadInput::RightStickDown, &["right-stick-down", "RS ↓"]),
];

impl fmt::Display for PadInput {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Extra(RawInput::Button(button)) => write!(f, "button-{}", button + 1),
            Self::Extra(RawInput::Axis(axis, end)) => write!(f, "axis-{}-{end}", axis + 1),
            Self::Extra(RawInput::Hat(hat, direction)) => write!(f, "hat-{}-{direction}", hat + 1),
            _ => NAMES.iter().filter(|(input, _)| input == self).try_for_each(|(_, names)| f.write_str(names[0])),
        }
    }
}

impl FromStr for PadInput {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let named = NAMES.iter().find(|(_, names)| names.iter().any(|name| same_word(name, text)));
        let extra = || RawInput::all().map(Self::Extra).find(|extra| same_word(&extra.to_string(), text));
        named.map(|&(input, _)| input).or_else(extra).ok_or_else(|| {
            format!("{} is not on a pad, such as south, left-shoulder, dpad-up or button-13", quoted(text))
        })
    }
}

impl TryFrom<String> for PadInput {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<PadInput> for String {
    fn from(input: PadInput) -> Self {
        input.to_string()
    }
}
