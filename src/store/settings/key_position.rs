//! A key by its place on the keyboard, and the ways in which people write one.

use bevy::{
    input::keyboard::KeyCode,
    reflect::{TypeInfo, Typed},
};
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::rules::{quoted, same_word};

/// A key by its place on the keyboard, named for what a US layout has there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct KeyPosition(pub KeyCode);

/// The mark on each key whose code does not give it, and then its other names.
const MARKS: [(KeyCode, &[&str]); 32] = [
    (KeyCode::ArrowLeft, &["←"]),
    (KeyCode::ArrowRight, &["→"]),
    (KeyCode::ArrowUp, &["↑"]),
    (KeyCode::ArrowDown, &["↓"]),
    (KeyCode::Escape, &["Esc"]),
    (KeyCode::Space, &["Space", "Spacebar", "空格", " "]),
    (KeyCode::Enter, &["Enter", "Return"]),
    (KeyCode::Delete, &["Delete", "Del"]),
    (KeyCode::Insert, &["Insert", "Ins"]),
    (KeyCode::ShiftLeft, &["Shift"]),
    (KeyCode::ControlLeft, &["Ctrl", "Control"]),
    (KeyCode::AltLeft, if cfg!(target_os = "macos") { &["Option", "Alt"] } else { &["Alt", "Option"] }),
    (KeyCode::AltRight, &["AltGr"]),
    (KeyCode::SuperLeft, &[SUPER_MARK, "Super", "Win", "Cmd", "Command"]),
    (KeyCode::PageUp, &["PgUp"]),
    (KeyCode::PageDown, &["PgDn"]),
    (KeyCode::Backquote, &["`"]),
    (KeyCode::Backslash, &["\\"]),
    (KeyCode::BracketLeft, &["["]),
    (KeyCode::BracketRight, &["]"]),
    (KeyCode::Comma, &[","]),
    (KeyCode::Equal, &["="]),
    (KeyCode::Minus, &["-"]),
    (KeyCode::Period, &["."]),
    (KeyCode::Quote, &["'"]),
    (KeyCode::Semicolon, &[";"]),
    (KeyCode::Slash, &["/"]),
    (KeyCode::NumpadAdd, &["Num +"]),
    (KeyCode::NumpadSubtract, &["Num -"]),
    (KeyCode::NumpadMultiply, &["Num *"]),
    (KeyCode::NumpadDivide, &["Num /"]),
    (KeyCode::NumpadDecimal, &["Num ."]),
];
const SUPER_MARK: &str = if cfg!(target_os = "macos") {
    "Cmd"
} else if cfg!(windows) {
    "Win"
} else {
    "Super"
};
/// The keys that come in pairs, left and right.
const PAIRS: [(KeyCode, KeyCode); 4] = [
    (KeyCode::ShiftLeft, KeyCode::ShiftRight),
    (KeyCode::ControlLeft, KeyCode::ControlRight),
    (KeyCode::AltLeft, KeyCode::AltRight),
    (KeyCode::SuperLeft, KeyCode::SuperRight),
];

impl KeyPosition {
    /// What a US keyboard has printed on the key.
    pub fn us_mark(self) -> String {
        match MARKS.iter().find(|(code, _)| *code == self.0) {
            Some((_, names)) => names[0].into(),
            None => {
                format!("{:?}", self.0).trim_start_matches("Key").trim_start_matches("Digit").replace("Numpad", "Num ")
            }
        }
    }

    /// For the right one of a pair of keys, the left one.
    pub fn left_twin(self) -> Option<Self> {
        PAIRS.iter().find(|pair| pair.1 == self.0).map(|pair| Self(pair.0))
    }

    /// Takes a key's code, such as `KeyX`, or what the game shows for it, such as `X`, `Shift` or `Right Ctrl`.
    fn from_name(typed: &str) -> Option<Self> {
        let marked = |typed: &str| {
            let is_named = |name: &&str| *name == typed || name.eq_ignore_ascii_case(typed.trim());
            MARKS.iter().find(|(_, names)| names.iter().any(is_named)).map(|&(code, _)| code)
        };
        let compact: String = typed.to_lowercase().chars().filter(|c| !matches!(c, ' ' | '_' | '-')).collect();
        let coded = || {
            let codes = if let TypeInfo::Enum(keys) = KeyCode::type_info() { keys.variant_names() } else { &[] };
            let prefixed = ["", "Key", "Digit", "Arrow"].map(|prefix| format!("{prefix}{compact}"));
            let others = [compact.replace("num", "numpad"), format!("Arrow{}", compact.trim_end_matches("arrow"))];
            let code =
                prefixed.iter().chain(&others).find_map(|name| codes.iter().find(|code| same_word(code, name)))?;
            KeyCode::deserialize(de::value::StrDeserializer::<de::value::Error>::new(code)).ok()
        };
        let sided = |sides: &[&str]| {
            let rest = sides.iter().flat_map(|side| [compact.strip_prefix(side), compact.strip_suffix(side)]).flatten();
            rest.filter_map(marked).find_map(|left| PAIRS.iter().find(|pair| pair.0 == left))
        };
        let of_pair =
            || sided(&["left", "l", "左"]).map(|pair| pair.0).or(sided(&["right", "r", "右"]).map(|pair| pair.1));
        marked(typed).or_else(coded).or_else(of_pair).map(Self)
    }
}

impl<'de> Deserialize<'de> for KeyPosition {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let typed = String::deserialize(deserializer)?;
        Self::from_name(&typed).ok_or_else(|| {
            de::Error::custom(format!("{} is not a key, such as KeyX, Space or ArrowLeft", quoted(&typed)))
        })
    }
}
