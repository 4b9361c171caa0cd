//! Reads the keyboard under any layout: as keys by their position, as typed text, and as shortcuts.
//!
//! `ButtonInput` is no use here: it loses the order of two presses, and a tap inside one frame.

mod layout;
mod modifiers;
pub(super) mod names;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

pub(super) use layout::SystemLayout;
pub use layout::plugin as system_layout_plugin;
use modifiers::Modifiers;
pub use modifiers::ShortcutKey;
use names::KeyTyped;

use super::{Edit, Listening, Nav, Source, devices::DeviceInput};
use crate::{
    platform::Clipboard,
    store::settings::{KeyPosition, Settings},
};

pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut ime: MessageReader<Ime>,
    mut arrivals: MessageReader<WindowEvent>,
    mut modifiers: Local<Modifiers>,
    shortcut_key: Res<ShortcutKey>,
    listening: Res<Listening>,
    settings: Res<Settings>,
    clipboard: Res<Clipboard>,
    mut inputs: MessageWriter<DeviceInput>,
    mut typed: MessageWriter<KeyTyped>,
) {
    let mut from_key = |key: &KeyboardInput| {
        typed.write_batch(modifiers.are_plain().then(|| KeyTyped::of(key)).flatten());
        modifiers.follow(key);
        match key_input(key, &modifiers, *shortcut_key, *listening, &settings) {
            Some(DeviceInput::Shortcut(Nav::Paste)) if *listening == Listening::Text => {
                clipboard.line().map(|line| DeviceInput::Edit(Edit::Insert(line)))
            }
            input => input,
        }
    };
    // An accented letter may come from the input method between two plain ones. Only `WindowEvent` has their order.
    let mut keys = keys.read();
    let mut ime = ime.read();
    inputs.write_batch(arrivals.read().filter_map(|arrival| match arrival {
        WindowEvent::KeyboardInput(_) => keys.next().and_then(&mut from_key),
        WindowEvent::Ime(_) => ime.next().and_then(ime_input),
        _ => None,
    }));
    inputs.write_batch(keys.filter_map(from_key).chain(ime.filter_map(ime_input)));
}

fn ime_input(message: &Ime) -> Option<DeviceInput> {
    match message {
        Ime::Preedit { value, .. } => Some(DeviceInput::Edit(Edit::Compose(value.clone()))),
        Ime::Commit { value, .. } => Some(DeviceInput::Edit(Edit::Insert(value.clone()))),
        _ => None,
    }
}

fn key_input(
    key: &KeyboardInput,
    modifiers: &Modifiers,
    shortcut_key: ShortcutKey,
    listening: Listening,
    settings: &Settings,
) -> Option<DeviceInput> {
    let source = Source::Key(KeyPosition(key.key_code));
    if !key.state.is_pressed() {
        return Some(DeviceInput::Up(source));
    }
    let is_bound = |code: KeyCode| {
        let tables = [&settings.controls().keys, &settings.versus.left_keys, &settings.versus.right_keys];
        tables.iter().any(|table| !table.commands(KeyPosition(code)).is_empty())
    };
    // A player who turns with Ctrl and holds with C means no shortcut by pressing both.
    let is_playing = || listening == Listening::Board && is_bound(key.key_code) && modifiers.keys().any(is_bound);
    let text = key.text.as_ref().filter(|text| !text.is_empty() && !text.chars().any(char::is_control));
    let is_letter = text.is_some() || matches!(key.logical_key, Key::Character(_) | Key::Dead(_) | Key::Process);
    match (listening, modifiers.shortcut(key, shortcut_key)) {
        (Listening::Binding, _) => {}
        (_, Some(nav)) if !is_playing() => return (!key.repeat).then_some(DeviceInput::Shortcut(nav)),
        (Listening::Board, _) => {}
        _ if is_letter && !modifiers.allow_typing(shortcut_key) => return None,
        (Listening::Text, _) if key.logical_key == Key::Backspace => return Some(DeviceInput::Edit(Edit::Erase)),
        // A dead key has no text yet, and must not act as the menu key that lies in its position.
        (Listening::Text, _) if is_letter => return text.map(|text| DeviceInput::Edit(Edit::Insert(text.to_string()))),
        (Listening::Text | Listening::Menu, _) => {}
    }
    (!key.repeat && !matches!(key.key_code, KeyCode::Unidentified(_))).then_some(DeviceInput::Down(source))
}
