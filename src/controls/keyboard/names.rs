//! Works out what is printed on each key.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use unicode_width::UnicodeWidthChar;

use super::layout::SystemLayout;
use crate::{
    platform::keyboard_layout::LETTER_KEYS,
    store::settings::{KeyPosition, Settings},
    text::locale::Locale,
};

/// What a key typed with no modifier.
#[derive(Message)]
pub(crate) struct KeyTyped {
    position: KeyPosition,
    text: String,
}

impl KeyTyped {
    /// Digits and the number pad go by the same names under every layout, so they are left out.
    pub(super) fn of(key: &KeyboardInput) -> Option<Self> {
        let text = match &key.logical_key {
            _ if !key.state.is_pressed() || !LETTER_KEYS.iter().any(|letter| letter.0 == key.key_code) => return None,
            Key::Character(text) => text.to_string(),
            Key::Dead(Some(accent)) => accent.to_string(),
            _ => return None,
        };
        Some(Self { position: KeyPosition(key.key_code), text })
    }
}

/// The mark on a key that types `text`. Letters such as ß and ı have no capital that is theirs alone.
pub(super) fn mark_for(text: &str) -> String {
    let capital = text.to_uppercase();
    if capital.to_lowercase() == text.to_lowercase() { capital } else { text.into() }
}

/// A Thai vowel or an Arabic diacritic needs a letter to stand on, and would leave a key cap looking empty.
pub(crate) fn stands_alone(mark: &str) -> bool {
    mark.chars().next().is_some_and(|first| !first.is_whitespace() && first.width().is_some_and(|width| width > 0))
}

/// The name that a US keyboard gives a key.
pub(crate) fn us_name(key: KeyPosition, locale: &Locale) -> String {
    match key.left_twin() {
        Some(left) => locale.with("key-right", [("key", left.us_mark().into())]),
        None if key.0 == KeyCode::Space => locale.text("key-space"),
        None => key.us_mark(),
    }
}

/// Not every window system tells its layout, but each tells what a key types when it is pressed. That is kept.
pub(crate) fn learn_key_names(
    mut typed: MessageReader<KeyTyped>,
    mut layout: ResMut<SystemLayout>,
    mut settings: ResMut<Settings>,
) {
    for KeyTyped { position, text } in typed.read() {
        let mark = mark_for(text);
        if layout.contradicts(*position, &mark) {
            layout.read_again(*position, &mark);
        }
        let non_us_mark = (mark != position.us_mark()).then_some(mark);
        let known = settings.key_names.get(position);
        if known == non_us_mark.as_ref() {
            continue;
        }
        // A key that has changed its name shows a change of layout, and so the other names are stale too.
        if known.is_some() {
            settings.key_names.clear();
        }
        settings.key_names.extend(non_us_mark.map(|mark| (*position, mark)));
    }
}
