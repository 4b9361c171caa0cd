//! Reads Bevy's gamepad events, in order, as buttons and stick directions going down and up.

use bevy::{
    input::gamepad::{GamepadConnection, GamepadEvent},
    platform::collections::HashMap,
    prelude::*,
};

use crate::{
    controls::{Listening, Source, devices::DeviceInput},
    store::settings::{PadInput, RawInput, Settings},
};

/// A stick is released at this share of the lean that pressed it, so that it cannot flutter.
const RELEASE_SHARE: f32 = 0.7;
/// A direction is pressed only when the stick leans at least this much as far that way as across.
const DOMINANCE: f32 = 0.8;

const BUTTONS: [(PadInput, GamepadButton); 16] = [
    (PadInput::South, GamepadButton::South),
    (PadInput::East, GamepadButton::East),
    (PadInput::West, GamepadButton::West),
    (PadInput::North, GamepadButton::North),
    (PadInput::LeftShoulder, GamepadButton::LeftTrigger),
    (PadInput::RightShoulder, GamepadButton::RightTrigger),
    (PadInput::LeftTrigger, GamepadButton::LeftTrigger2),
    (PadInput::RightTrigger, GamepadButton::RightTrigger2),
    (PadInput::Select, GamepadButton::Select),
    (PadInput::Start, GamepadButton::Start),
    (PadInput::LeftThumb, GamepadButton::LeftThumb),
    (PadInput::RightThumb, GamepadButton::RightThumb),
    (PadInput::Left, GamepadButton::DPadLeft),
    (PadInput::Right, GamepadButton::DPadRight),
    (PadInput::Up, GamepadButton::DPadUp),
    (PadInput::Down, GamepadButton::DPadDown),
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Stick {
    Left,
    Right,
}

/// One of Bevy's buttons, or the x (0) or y (1) of one of its sticks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum GamepadControl {
    Button(GamepadButton),
    Axis(Stick, usize),
}

impl Stick {
    const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub(super) fn axes(self) -> [GamepadAxis; 2] {
        match self {
            Self::Left => [GamepadAxis::LeftStickX, GamepadAxis::LeftStickY],
            Self::Right => [GamepadAxis::RightStickX, GamepadAxis::RightStickY],
        }
    }

    fn directions(self) -> impl Iterator<Item = (PadInput, Vec2)> {
        use PadInput::*;
        let inputs = match self {
            Self::Left => [StickLeft, StickRight, StickUp, StickDown],
            Self::Right => [RightStickLeft, RightStickRight, RightStickUp, RightStickDown],
        };
        inputs.into_iter().zip([Vec2::NEG_X, Vec2::X, Vec2::Y, Vec2::NEG_Y])
    }
}

/// What Bevy calls an input, and the value that it has there when it is fully pressed.
pub(super) fn bevy_control(input: PadInput) -> (GamepadControl, f32) {
    let of_stick = Stick::BOTH.into_iter().find_map(|stick| {
        let (_, direction) = stick.directions().find(|way| way.0 == input)?;
        Some((GamepadControl::Axis(stick, usize::from(direction.x == 0.0)), direction.element_sum()))
    });
    of_stick.unwrap_or_else(|| {
        let extra = || RawInput::all().take_while(|&raw| PadInput::Extra(raw) != input).count() as u8;
        let named = BUTTONS.iter().find(|names| names.0 == input).map(|names| names.1);
        (GamepadControl::Button(named.unwrap_or_else(|| GamepadButton::Other(extra()))), 1.0)
    })
}

fn input_of(button: GamepadButton) -> Option<PadInput> {
    match button {
        GamepadButton::Other(number) => RawInput::all().nth(number.into()).map(PadInput::Extra),
        _ => BUTTONS.iter().find(|names| names.1 == button).map(|names| names.0),
    }
}

pub(crate) fn read_pads(
    mut events: MessageReader<GamepadEvent>,
    settings: Res<Settings>,
    listening: Res<Listening>,
    mut leans: Local<HashMap<(Entity, Stick), Vec2>>,
    mut inputs: MessageWriter<DeviceInput>,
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
                let source = input_of(change.button).map(|input| Source::Pad(change.entity, input));
                inputs.write_batch(source.map(if change.state.is_pressed() {
                    DeviceInput::Down
                } else {
                    DeviceInput::Up
                }));
            }
            GamepadEvent::Axis(change) => {
                let place = |stick: Stick| Some((stick, stick.axes().iter().position(|&axis| axis == change.axis)?));
                let Some((stick, axis)) = Stick::BOTH.into_iter().find_map(place) else { continue };
                let lean = leans.entry((change.entity, stick)).or_default();
                lean[axis] = change.value;
                for (input, direction) in stick.directions() {
                    let along = lean.dot(direction);
                    let across = lean.perp_dot(direction).abs();
                    if along >= threshold && along >= across * DOMINANCE {
                        inputs.write(DeviceInput::Down(Source::Pad(change.entity, input)));
                    } else if along < threshold * RELEASE_SHARE {
                        inputs.write(DeviceInput::Up(Source::Pad(change.entity, input)));
                    }
                }
            }
            GamepadEvent::Connection(change) if change.connection == GamepadConnection::Disconnected => {
                leans.retain(|&(pad, _), _| pad != change.gamepad);
                inputs.write(DeviceInput::Unplugged(change.gamepad));
            }
            GamepadEvent::Connection(_) => {}
        }
    }
}
