//! What keys and buttons are called on screen.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use crate::{
    store::settings::{KeyPosition, PadInput, Settings},
    text::locale::Locale,
};

pub trait Named {
    fn name(&self, settings: &Settings, locale: &Locale) -> String;
}

impl Named for KeyPosition {
    fn name(&self, settings: &Settings, locale: &Locale) -> String {
        match self.0 {
            KeyCode::Space => locale.text("key-space"),
            KeyCode::ShiftRight => locale.with("key-right", [("key", "Shift".into())]),
            KeyCode::ControlRight => locale.with("key-right", [("key", "Ctrl".into())]),
            KeyCode::AltRight => locale.with("key-right", [("key", "Alt".into())]),
            code => settings.key_names.get(self).cloned().unwrap_or_else(|| us_name(code)),
        }
    }
}

fn us_name(code: KeyCode) -> String {
    let name = match code {
        KeyCode::ArrowLeft => "←",
        KeyCode::ArrowRight => "→",
        KeyCode::ArrowUp => "↑",
        KeyCode::ArrowDown => "↓",
        KeyCode::Escape => "Esc",
        KeyCode::ShiftLeft => "Shift",
        KeyCode::ControlLeft => "Ctrl",
        KeyCode::AltLeft => "Alt",
        KeyCode::PageUp => "PgUp",
        KeyCode::PageDown => "PgDn",
        KeyCode::Backquote => "`",
        KeyCode::Backslash => "\\",
        KeyCode::BracketLeft => "[",
        KeyCode::BracketRight => "]",
        KeyCode::Comma => ",",
        KeyCode::Equal => "=",
        KeyCode::Minus => "-",
        KeyCode::Period => ".",
        KeyCode::Quote => "'",
        KeyCode::Semicolon => ";",
        KeyCode::Slash => "/",
        code => {
            return format!("{code:?}").trim_start_matches("Key").trim_start_matches("Digit").replace("Numpad", "Num ");
        }
    };
    name.into()
}

impl Named for PadInput {
    fn name(&self, _: &Settings, _: &Locale) -> String {
        let name = match self {
            Self::South => "A",
            Self::East => "B",
            Self::West => "X",
            Self::North => "Y",
            Self::LeftShoulder => "LB",
            Self::RightShoulder => "RB",
            Self::LeftTrigger => "LT",
            Self::RightTrigger => "RT",
            Self::Select => "Select",
            Self::Start => "Start",
            Self::LeftThumb => "LS",
            Self::RightThumb => "RS",
            Self::Left => "←",
            Self::Right => "→",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::StickLeft => "LS ←",
            Self::StickRight => "LS →",
            Self::StickUp => "LS ↑",
            Self::StickDown => "LS ↓",
            Self::RightStickLeft => "RS ←",
            Self::RightStickRight => "RS →",
            Self::RightStickUp => "RS ↑",
            Self::RightStickDown => "RS ↓",
        };
        name.into()
    }
}

/// The window system tells what a key is called only when it is pressed, so names are learnt then and kept.
pub(super) fn learn_key_names(
    mut keys: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    mut settings: ResMut<Settings>,
) {
    let modifiers = [KeyCode::ShiftLeft, KeyCode::ShiftRight, KeyCode::AltLeft, KeyCode::AltRight];
    let is_modified = held.any_pressed(modifiers) || held.any_just_released(modifiers);
    for key in keys.read().filter(|key| key.state.is_pressed() && !is_modified) {
        let (Key::Character(typed), usual) = (&key.logical_key, us_name(key.key_code)) else { continue };
        // Digits and the number pad go by the same names everywhere.
        if usual.len() > 1 || usual.starts_with(|c: char| c.is_ascii_digit()) {
            continue;
        }
        let upper = typed.to_uppercase();
        let name =
            Some(if upper.chars().count() == 1 { upper } else { typed.to_string() }).filter(|name| *name != usual);
        let position = KeyPosition(key.key_code);
        if settings.key_names.get(&position) != name.as_ref() {
            settings.key_names.remove(&position);
            settings.key_names.extend(name.map(|name| (position, name)));
        }
    }
}
