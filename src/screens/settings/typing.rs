//! Typing a handling value in place of stepping its slider.

use bevy::{input::keyboard::KeyboardInput, prelude::*};

use super::SettingsScreen;
use crate::{
    controls::{Edit, Intent, Intents, Listening},
    rules::{Handling, HandlingKey},
    store::settings::Settings,
    text::width::half_width,
    ui::Focus,
};

pub(super) const FRAMES_IN_A_MILLISECOND: f32 = 0.06;
const LONGEST_TEXT: usize = 12;

/// The values that can be typed, each with the focus key of its slider.
pub(super) const SPEEDS: [(HandlingKey, &str); 5] = [
    (HandlingKey::Das, "das"),
    (HandlingKey::Arr, "arr"),
    (HandlingKey::Sdf, "sdf"),
    (HandlingKey::Dcd, "dcd"),
    (HandlingKey::DropGuard, "drop-guard"),
];

/// A value that is being typed. It acts as soon as it is a valid one, so the live board shows it off.
pub(super) struct TypedValue {
    pub key: HandlingKey,
    pub text: String,
    /// The handling as it was before the typing began.
    pub before: Handling,
}

impl TypedValue {
    pub fn new(key: HandlingKey, before: Handling) -> Self {
        Self { key, text: String::new(), before }
    }

    fn edit(&mut self, edit: &Edit) {
        match edit {
            Edit::Insert(typed) => {
                let room = LONGEST_TEXT.saturating_sub(self.text.chars().count());
                self.text.extend(typed.chars().map(half_width).filter(|c| !c.is_control()).take(room));
            }
            Edit::Erase => {
                self.text.pop();
            }
            Edit::Compose(_) => {}
        }
    }

    /// The handling that the text asks for. None if it is no value of this setting.
    pub fn handling(&self) -> Option<Handling> {
        if self.text.trim().is_empty() {
            return Some(self.before);
        }
        self.before.with(self.key, parse(self.key, &self.text)?.into()).ok()
    }
}

/// Reads milliseconds, frames such as `7.5f`, or for soft drop a factor or `inf`.
fn parse(key: HandlingKey, text: &str) -> Option<u32> {
    let text = text.to_lowercase().replace([',', '。'], ".");
    let digits = text.trim().trim_end_matches(|c: char| !c.is_ascii_digit() && c != '.');
    let unit = text.trim()[digits.len()..].trim();
    let number = digits.parse::<f32>().ok().filter(|number| *number >= 0.0);
    let value = match (key, unit) {
        (HandlingKey::Sdf, "inf" | "∞" | "instant") if digits.is_empty() => 0.0,
        // A small factor must not round to the 0 that stands for instant.
        (HandlingKey::Sdf, "" | "x" | "×" | "倍") => number.filter(|&factor| factor == 0.0 || factor >= 1.0)?,
        (HandlingKey::Sdf, _) => return None,
        (_, "" | "m" | "ms" | "毫秒") => number?,
        (_, "f" | "frame" | "frames" | "帧") => number? / FRAMES_IN_A_MILLISECOND,
        _ => return None,
    };
    Some(value.round() as u32)
}

/// The value whose slider has the focus.
fn focused_speed(focus: &Focus) -> Option<HandlingKey> {
    SPEEDS.into_iter().find(|&(_, slider)| focus.key() == slider).map(|(key, _)| key)
}

/// Gives what is typed to the focused slider. A digit begins a value, and moving the focus or the slider ends it.
pub(super) fn take_typing(
    mut keys: MessageReader<KeyboardInput>,
    intents: Res<Intents>,
    listening: Res<Listening>,
    focus: Res<Focus>,
    mut screen: ResMut<SettingsScreen>,
    mut settings: ResMut<Settings>,
) {
    let mut edits = Vec::new();
    // In a menu no key types, so the first digits are read from the keys themselves.
    for key in keys.read().filter(|key| key.state.is_pressed() && *listening == Listening::Menu) {
        let digits = key.text.as_ref().filter(|text| text.chars().all(|c| c.is_ascii_digit()));
        edits.extend(digits.map(|digits| Edit::Insert(digits.to_string())));
    }
    for intent in intents.iter() {
        if let Intent::Edit(edit) = intent {
            edits.push(edit.clone());
        }
    }

    let focused = focused_speed(&focus);
    let handling = settings.controls().handling;
    if let Some(typed) = &screen.typed
        && (focused != Some(typed.key) || handling != typed.handling().unwrap_or(typed.before))
    {
        screen.typed = None;
    }
    if let Some(key) = focused
        && !edits.is_empty()
    {
        let typed = screen.typed.get_or_insert(TypedValue::new(key, handling));
        for edit in &edits {
            typed.edit(edit);
        }
        settings.controls_mut().handling = typed.handling().unwrap_or(typed.before);
    }
}
