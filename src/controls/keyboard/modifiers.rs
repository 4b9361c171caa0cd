//! Follows Ctrl, Alt, Shift and their like, and knows the shortcuts that they make.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use crate::controls::Nav;

/// The key with which the platform copies and pastes.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShortcutKey {
    Ctrl,
    Cmd,
}

impl Default for ShortcutKey {
    fn default() -> Self {
        if cfg!(target_os = "macos") { Self::Cmd } else { Self::Ctrl }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Modifier {
    Shift,
    Ctrl,
    Alt,
    AltGr,
    Super,
}

impl Modifier {
    /// The key's meaning comes before its position, since Caps Lock is often made a Ctrl.
    fn of(key: &KeyboardInput) -> Option<Self> {
        match (&key.logical_key, key.key_code) {
            (Key::Shift, _) | (Key::Unidentified(_), KeyCode::ShiftLeft | KeyCode::ShiftRight) => Some(Self::Shift),
            (Key::Control, _) | (Key::Unidentified(_), KeyCode::ControlLeft | KeyCode::ControlRight) => {
                Some(Self::Ctrl)
            }
            (Key::Alt | Key::Meta, _) | (Key::Unidentified(_), KeyCode::AltLeft) => Some(Self::Alt),
            (Key::AltGraph, _) | (Key::Unidentified(_), KeyCode::AltRight) => Some(Self::AltGr),
            (Key::Super, _) | (Key::Unidentified(_), KeyCode::SuperLeft | KeyCode::SuperRight) => Some(Self::Super),
            _ => None,
        }
    }
}

/// The modifier keys that are down.
#[derive(Default)]
pub(crate) struct Modifiers {
    held: Vec<(KeyCode, Modifier)>,
    /// A dead key or Compose has been pressed, and will change what the next keys type.
    is_composing: bool,
}

impl Modifiers {
    pub(super) fn follow(&mut self, key: &KeyboardInput) {
        self.held.retain(|&(code, _)| code != key.key_code);
        if !key.state.is_pressed() {
            return;
        }
        match (Modifier::of(key), &key.logical_key) {
            (Some(modifier), _) => self.held.push((key.key_code, modifier)),
            (None, Key::Dead(_) | Key::Compose) => self.is_composing = true,
            (None, _) => self.is_composing &= key.text.is_none(),
        }
    }

    /// The positions of the modifiers that are down.
    pub(super) fn keys(&self) -> impl Iterator<Item = KeyCode> {
        self.held.iter().map(|&(code, _)| code)
    }

    fn has(&self, modifier: Modifier) -> bool {
        self.held.iter().any(|&(_, held)| held == modifier)
    }

    /// Whether a key now types the letter that is printed on it.
    pub(super) fn are_plain(&self) -> bool {
        self.held.is_empty() && !self.is_composing
    }

    /// Option types letters on a Mac, and Ctrl with Alt stands for AltGr on Windows.
    pub(super) fn allow_typing(&self, shortcut_key: ShortcutKey) -> bool {
        let ctrl = self.has(Modifier::Ctrl);
        let alt = self.has(Modifier::Alt);
        !self.has(Modifier::Super)
            && match shortcut_key {
                ShortcutKey::Cmd => !ctrl,
                ShortcutKey::Ctrl => ctrl == alt || self.has(Modifier::AltGr),
            }
    }

    pub(super) fn shortcut(&self, key: &KeyboardInput, shortcut_key: ShortcutKey) -> Option<Nav> {
        let is_shortcut = self.has(if shortcut_key == ShortcutKey::Cmd { Modifier::Super } else { Modifier::Ctrl })
            && !self.has(Modifier::Alt)
            && !self.has(Modifier::AltGr);
        match (&key.logical_key, key.key_code) {
            (Key::Paste, _) => Some(Nav::Paste),
            (Key::Copy, _) => Some(Nav::Copy),
            (Key::Insert, _) if self.has(Modifier::Shift) => Some(Nav::Paste),
            _ if !is_shortcut => None,
            (Key::Insert, _) => Some(Nav::Copy),
            // A Latin layout has the shortcut where it has the letter, and any other where a US layout has it.
            (Key::Character(letter), _) if letter.eq_ignore_ascii_case("v") => Some(Nav::Paste),
            (Key::Character(letter), _) if letter.eq_ignore_ascii_case("c") => Some(Nav::Copy),
            (Key::Character(letter), _) if letter.is_ascii() => None,
            (_, KeyCode::KeyV) => Some(Nav::Paste),
            (_, KeyCode::KeyC) => Some(Nav::Copy),
            _ => None,
        }
    }
}
