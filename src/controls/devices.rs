//! What keyboards and pads have in common: keys and buttons that go down and up.

use std::time::Duration;

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    window::{WindowEvent, WindowFocused},
};

use super::{Edit, Intent, Nav};
use crate::store::settings::{KeyPosition, PadInput};

/// One key, or one button or stick direction of one pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(KeyPosition),
    Pad(Entity, PadInput),
}

/// The keyboard or one pad. As a resource, it is the device that was used last, whose keys the hints name.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad(Entity),
}

/// Every device that was pressed in this frame, in order, so that people who press together can all take a seat. A pad
/// that is known to mirror another stands here as that other.
#[derive(Resource, Default, Deref)]
pub struct PressedDevices(pub(super) Vec<Device>);

impl Source {
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Pad(pad, _) => Device::Pad(pad),
        }
    }
}

/// What a device has done, before the bindings give it a meaning.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum DeviceInput {
    /// This may come again for a source that is already down.
    Down(Source),
    Up(Source),
    Edit(Edit),
    /// Copy or paste.
    Shortcut(Nav),
    Unplugged(Entity),
    FocusLost,
}

/// When each pad last moved a piece. A player who mutes with a key is still using the pad.
#[derive(Default)]
pub(super) struct RecentPads(HashMap<Entity, Duration>);

impl RecentPads {
    const RECENT: Duration = Duration::from_secs(30);

    pub fn note(&mut self, source: Source, meant: &[Intent], now: Duration) {
        match (source, meant.first()) {
            (Source::Pad(pad, _), Some(Intent::Play(..))) => {
                self.0.insert(pad, now);
            }
            // Whoever plays or works the menus by keyboard has put the pad down.
            (Source::Key(_), Some(Intent::Play(..) | Intent::Menu(_))) => self.0.clear(),
            _ => {}
        }
    }

    pub fn is_recent(&self, pad: Entity, now: Duration) -> bool {
        self.0.get(&pad).is_some_and(|&then| now - then < Self::RECENT)
    }
}

/// Until anything has been pressed, a pad that is plugged in counts as the device last used. So the first screen has its
/// hints.
pub(super) fn start_with_pad(
    pads: Query<Entity, With<Gamepad>>,
    pressed: Res<PressedDevices>,
    mut window_events: MessageReader<WindowEvent>,
    mut device: ResMut<Device>,
    mut is_settled: Local<bool>,
) {
    *is_settled |= !pressed.is_empty();
    if *is_settled {
        return;
    }
    // Whoever clicks is sitting at the keyboard.
    *is_settled = window_events.read().any(|event| matches!(event, WindowEvent::MouseButtonInput(_)));
    let pad = pads.iter().min_by_key(|pad| pad.index()).filter(|_| !*is_settled);
    device.set_if_neq(pad.map_or(Device::Keyboard, Device::Pad));
}

pub(super) fn watch_focus(
    mut windows: MessageReader<WindowFocused>,
    mut had_focus: Local<bool>,
    mut inputs: MessageWriter<DeviceInput>,
) {
    // A new window reports that it lacks the focus before it is first given it, which is no loss.
    let lost =
        windows.read().filter(|change| std::mem::replace(&mut *had_focus, change.focused) && !change.focused).count();
    if lost > 0 {
        inputs.write(DeviceInput::FocusLost);
    }
}
