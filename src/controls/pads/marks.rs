//! What is printed on a pad's buttons.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    store::settings::{AxisEnd, HatDirection, PadInput, PadMapping, PadMarks, RawInput, RawSource},
    text::locale::Locale,
};

pub(super) const SONY: u16 = 0x054c;
pub(super) const NINTENDO: u16 = 0x057e;
const MICROSOFT: u16 = 0x045e;
/// The maker of the chip in most cheap copies of old pads.
const DRAGONRISE: u16 = 0x0079;

/// Words in the names of pads, in lower case. The first row that matches decides: makers sell pads for every console.
const NAMES: [(PadMarks, &[&str]); 7] = [
    (PadMarks::Sega, &["sega", "saturn", "m30"]),
    (PadMarks::Numbers, &["gamecube", "n64", "genesis", "mega", "neogeo", "dreamcast"]),
    (PadMarks::Xbox, &["xbox", "x-box", "xinput", "360"]),
    (PadMarks::PlayStation, &["playstation", "dualshock", "dualsense", "ps", "psx", "ps1", "ps2", "ps3", "ps4", "ps5"]),
    (
        PadMarks::Nintendo,
        &["nintendo", "switch", "joy-con", "wii", "nes", "snes", "famicom", "sfc", "nso", "retroport"],
    ),
    (PadMarks::Xbox, &["ultimate", "steam", "stadia", "luna", "shield", "f310", "f510", "f710", "gamesir"]),
    (PadMarks::Nintendo, &["8bitdo"]),
];
/// These pads have other marks in place of Select and Start.
const NEWER_PADS: [&str; 6] = ["ps4", "ps5", "dualsense", "wireless", "switch", "joy-con"];

/// The marks of one pad.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct ButtonMarks {
    pub kind: PadMarks,
    is_newer: bool,
    /// Whether the mapping is a guess. If not, Select and Start go by their names among numbered buttons too.
    is_guessed: bool,
    /// A pad with no mapping is taken to have every button.
    mapping: Option<Arc<PadMapping>>,
}

impl Default for ButtonMarks {
    fn default() -> Self {
        Self { kind: PadMarks::Xbox, is_newer: false, is_guessed: false, mapping: None }
    }
}

fn has_word(name: &str, words: &[&str]) -> bool {
    name.to_lowercase().split(|c: char| !c.is_alphanumeric() && c != '-').any(|word| words.contains(&word))
}

/// The marks that a pad's name or maker suggests.
pub(super) fn likely_marks(name: &str, vendor: u16) -> Option<PadMarks> {
    NAMES.iter().find(|(_, words)| has_word(name, words)).map(|&(marks, _)| marks).or(match vendor {
        SONY => Some(PadMarks::PlayStation),
        NINTENDO => Some(PadMarks::Nintendo),
        MICROSOFT => Some(PadMarks::Xbox),
        DRAGONRISE if has_word(name, &["retro"]) => Some(PadMarks::Retro),
        _ => None,
    })
}

impl ButtonMarks {
    pub(super) fn new(kind: PadMarks, name: &str, mapping: &PadMapping, is_guessed: bool) -> Self {
        Self { kind, is_newer: has_word(name, &NEWER_PADS), is_guessed, mapping: Some(Arc::new(mapping.clone())) }
    }

    pub fn has(&self, input: PadInput) -> bool {
        self.mapping.as_ref().is_none_or(|mapping| match input {
            PadInput::Extra(raw) => !mapping.covers(raw),
            // The chip of such a pad reports triggers, whether or not the pad has any.
            PadInput::LeftTrigger | PadInput::RightTrigger if self.kind == PadMarks::Retro => false,
            place => mapping.source(place).is_some(),
        })
    }

    pub fn of(&self, input: PadInput, locale: &Locale) -> String {
        let [xbox, playstation, nintendo] = match input {
            PadInput::Extra(raw) => return raw_mark(raw, locale),
            PadInput::Left => return "←".into(),
            PadInput::Right => return "→".into(),
            PadInput::Up => return "↑".into(),
            PadInput::Down => return "↓".into(),
            PadInput::StickLeft => return "LS ←".into(),
            PadInput::StickRight => return "LS →".into(),
            PadInput::StickUp => return "LS ↑".into(),
            PadInput::StickDown => return "LS ↓".into(),
            PadInput::RightStickLeft => return "RS ←".into(),
            PadInput::RightStickRight => return "RS →".into(),
            PadInput::RightStickUp => return "RS ↑".into(),
            PadInput::RightStickDown => return "RS ↓".into(),
            PadInput::South => ["A", "×", "B"],
            PadInput::East => ["B", "○", "A"],
            PadInput::West => ["X", "□", "Y"],
            PadInput::North => ["Y", "△", "X"],
            PadInput::LeftShoulder => ["LB", "L1", "L"],
            PadInput::RightShoulder => ["RB", "R1", "R"],
            PadInput::LeftTrigger => ["LT", "L2", "ZL"],
            PadInput::RightTrigger => ["RT", "R2", "ZR"],
            PadInput::LeftThumb => ["LS", "L3", "LS"],
            PadInput::RightThumb => ["RS", "R3", "RS"],
            PadInput::Select if self.is_newer => ["Select", "Share", "−"],
            PadInput::Start if self.is_newer => ["Start", "Options", "+"],
            PadInput::Select => ["Select"; 3],
            PadInput::Start => ["Start"; 3],
        };
        let is_named = !self.is_guessed && matches!(input, PadInput::Select | PadInput::Start);
        let is_face = matches!(input, PadInput::South | PadInput::East | PadInput::West | PadInput::North);
        match (self.kind, self.mapping.as_ref().and_then(|mapping| mapping.source(input))) {
            (PadMarks::Numbers, Some(RawSource::Input(raw))) if !is_named => raw_mark(raw, locale),
            (PadMarks::Sega, Some(RawSource::Input(raw))) if !is_named && !is_face => raw_mark(raw, locale),
            (PadMarks::Retro, _) if matches!(input, PadInput::LeftShoulder | PadInput::RightShoulder) => {
                nintendo.into()
            }
            (PadMarks::Xbox | PadMarks::Retro | PadMarks::Sega | PadMarks::Numbers, _) => xbox.into(),
            (PadMarks::PlayStation, _) => playstation.into(),
            (PadMarks::Nintendo, _) => nintendo.into(),
        }
    }
}

/// The mark of a control that has only a number.
pub fn raw_mark(input: RawInput, locale: &Locale) -> String {
    let (key, number, way) = match input {
        RawInput::Button(button) => return (button + 1).to_string(),
        RawInput::Axis(axis, AxisEnd::Minus) => ("pad-axis", axis, "−"),
        RawInput::Axis(axis, AxisEnd::Plus) => ("pad-axis", axis, "+"),
        RawInput::Hat(hat, HatDirection::Up) => ("pad-hat", hat, "↑"),
        RawInput::Hat(hat, HatDirection::Right) => ("pad-hat", hat, "→"),
        RawInput::Hat(hat, HatDirection::Down) => ("pad-hat", hat, "↓"),
        RawInput::Hat(hat, HatDirection::Left) => ("pad-hat", hat, "←"),
    };
    locale.with(key, [("number", (number + 1).into()), ("way", way.into())])
}
