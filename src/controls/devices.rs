//! Reads Bevy's input messages, in order, as sources going down and up.
//!
//! `ButtonInput` is no use here: it loses the order of two presses, and a tap inside one frame.

use bevy::{
    input::{
        gamepad::{GamepadConnection, GamepadEvent},
        keyboard::{Key, KeyboardInput},
    },
    platform::collections::HashMap,
    prelude::*,
    window::WindowFocused,
};

use super::{Edit, Listening};
use crate::store::settings::{KeyPosition, PadInput, Settings};

/// A stick is released at this share of the lean that pressed it, so that it cannot flutter.
const RELEASE_SHARE: f32 = 0.7;
/// A direction is pressed only when the stick leans at least this much as far that way as across.
const DOMINANCE: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(KeyPosition),
    Pad(Entity, PadInput),
}

/// What the player used last, which is what hints speak of.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad(Entity),
}

impl Source {
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Pad(pad, _) => Device::Pad(pad),
        }
    }
}

#[derive(Message, Clone, Debug, PartialEq)]
pub(super) enum Signal {
    /// May come again for a source that is already down.
    Down(Source),
    Up(Source),
    Edit(Edit),
    Unplugged(Entity),
    FocusLost,
}

pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut ime: MessageReader<Ime>,
    listening: Res<Listening>,
    mut signals: MessageWriter<Signal>,
) {
    for key in keys.read() {
        let source = Source::Key(KeyPosition(key.key_code));
        let text = key.text.as_ref().filter(|text| !text.chars().any(char::is_control));
        let is_typing = *listening == Listening::Text;
        let signal = match text {
            _ if !key.state.is_pressed() => Signal::Up(source),
            _ if is_typing && key.logical_key == Key::Backspace => Signal::Edit(Edit::Erase),
            Some(text) if is_typing => Signal::Edit(Edit::Insert(text.to_string())),
            _ if key.repeat || matches!(key.key_code, KeyCode::Unidentified(_)) => continue,
            _ => Signal::Down(source),
        };
        signals.write(signal);
    }
    signals.write_batch(ime.read().filter_map(|message| match message {
        Ime::Preedit { value, .. } => Some(Signal::Edit(Edit::Compose(value.clone()))),
        Ime::Commit { value, .. } => Some(Signal::Edit(Edit::Insert(value.clone()))),
        _ => None,
    }));
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Stick {
    Left,
    Right,
}

pub(super) fn read_pads(
    mut events: MessageReader<GamepadEvent>,
    settings: Res<Settings>,
    listening: Res<Listening>,
    mut leans: Local<HashMap<(Entity, Stick), Vec2>>,
    mut signals: MessageWriter<Signal>,
) {
    // A stick that drifts must not choose anything, however small the dead zone for play.
    let threshold = (settings.pad.dead_zone.get() as f32 / 100.0).max(match *listening {
        Listening::Board => 0.0,
        Listening::Menu | Listening::Text => 0.5,
        Listening::Binding => 0.8,
    });
    for event in events.read() {
        match event {
            GamepadEvent::Button(change) => {
                let source = button(change.button).map(|input| Source::Pad(change.entity, input));
                signals.write_batch(source.map(if change.state.is_pressed() { Signal::Down } else { Signal::Up }));
            }
            GamepadEvent::Axis(change) => {
                let (stick, axis) = match change.axis {
                    GamepadAxis::LeftStickX => (Stick::Left, 0),
                    GamepadAxis::LeftStickY => (Stick::Left, 1),
                    GamepadAxis::RightStickX => (Stick::Right, 0),
                    GamepadAxis::RightStickY => (Stick::Right, 1),
                    _ => continue,
                };
                let lean = leans.entry((change.entity, stick)).or_default();
                lean[axis] = change.value;
                for (input, direction) in stick.directions() {
                    let (along, across) = (lean.dot(direction), lean.perp_dot(direction).abs());
                    if along >= threshold && along >= across * DOMINANCE {
                        signals.write(Signal::Down(Source::Pad(change.entity, input)));
                    } else if along < threshold * RELEASE_SHARE {
                        signals.write(Signal::Up(Source::Pad(change.entity, input)));
                    }
                }
            }
            GamepadEvent::Connection(change) if change.connection == GamepadConnection::Disconnected => {
                leans.retain(|&(pad, _), _| pad != change.gamepad);
                signals.write(Signal::Unplugged(change.gamepad));
            }
            GamepadEvent::Connection(_) => {}
        }
    }
}

pub(super) fn watch_focus(
    mut windows: MessageReader<WindowFocused>,
    mut had_focus: Local<bool>,
    mut signals: MessageWriter<Signal>,
) {
    // A new window reports that it lacks the focus before it is first given it, which is no loss.
    let lost =
        windows.read().filter(|change| std::mem::replace(&mut *had_focus, change.focused) && !change.focused).count();
    if lost > 0 {
        signals.write(Signal::FocusLost);
    }
}

impl Stick {
    fn directions(self) -> impl Iterator<Item = (PadInput, Vec2)> {
        use PadInput::*;
        let inputs = match self {
            Self::Left => [StickLeft, StickRight, StickUp, StickDown],
            Self::Right => [RightStickLeft, RightStickRight, RightStickUp, RightStickDown],
        };
        inputs.into_iter().zip([Vec2::NEG_X, Vec2::X, Vec2::Y, Vec2::NEG_Y])
    }
}

/// Each button as the settings, Bevy and gilrs name it.
pub(super) const BUTTONS: [(PadInput, GamepadButton, gilrs::Button); 16] = [
    (PadInput::South, GamepadButton::South, gilrs::Button::South),
    (PadInput::East, GamepadButton::East, gilrs::Button::East),
    (PadInput::West, GamepadButton::West, gilrs::Button::West),
    (PadInput::North, GamepadButton::North, gilrs::Button::North),
    (PadInput::LeftShoulder, GamepadButton::LeftTrigger, gilrs::Button::LeftTrigger),
    (PadInput::RightShoulder, GamepadButton::RightTrigger, gilrs::Button::RightTrigger),
    (PadInput::LeftTrigger, GamepadButton::LeftTrigger2, gilrs::Button::LeftTrigger2),
    (PadInput::RightTrigger, GamepadButton::RightTrigger2, gilrs::Button::RightTrigger2),
    (PadInput::Select, GamepadButton::Select, gilrs::Button::Select),
    (PadInput::Start, GamepadButton::Start, gilrs::Button::Start),
    (PadInput::LeftThumb, GamepadButton::LeftThumb, gilrs::Button::LeftThumb),
    (PadInput::RightThumb, GamepadButton::RightThumb, gilrs::Button::RightThumb),
    (PadInput::Left, GamepadButton::DPadLeft, gilrs::Button::DPadLeft),
    (PadInput::Right, GamepadButton::DPadRight, gilrs::Button::DPadRight),
    (PadInput::Up, GamepadButton::DPadUp, gilrs::Button::DPadUp),
    (PadInput::Down, GamepadButton::DPadDown, gilrs::Button::DPadDown),
];

fn button(button: GamepadButton) -> Option<PadInput> {
    BUTTONS.iter().find(|names| names.1 == button).map(|names| names.0)
}
