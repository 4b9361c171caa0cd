//! What keys and buttons are called on screen.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;

use super::{
    Device, Nav, ShortcutKey,
    keyboard::{SystemLayout, names},
    pads::ButtonMarks,
    stand_ins::NeededCommands,
};
use crate::{
    store::settings::{Command, Controls, KeyPosition, PadInput, Settings},
    text::locale::Locale,
};

/// Something that a key or button does, and that a hint can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Menu(Nav),
    Bound(Command),
}

impl From<Nav> for Trigger {
    fn from(nav: Nav) -> Self {
        Self::Menu(nav)
    }
}

impl From<Command> for Trigger {
    fn from(command: Command) -> Self {
        Self::Bound(command)
    }
}

/// Gives the text of key caps. It changes whenever any such text may, except through `Settings` or `Locale`.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Labels {
    device: Device,
    /// The pad that was used last, or else one that is plugged in.
    pad: Option<Entity>,
    pads: BTreeMap<Entity, ButtonMarks>,
    needed: NeededCommands,
    layout: BTreeMap<KeyPosition, String>,
    shortcut_key: ShortcutKey,
    /// The letters outside ASCII that a font has been found for.
    drawable: BTreeSet<char>,
}

impl Labels {
    /// The key caps of a trigger on the device last used. There may be none, and none of them is empty.
    pub fn of(&self, trigger: impl Into<Trigger>, settings: &Settings, locale: &Locale) -> Vec<String> {
        self.on(self.device, settings.controls(), trigger, settings, locale)
    }

    /// The key caps of a trigger for one person. Buttons that their pad lacks are left out.
    pub fn on(
        &self,
        device: Device,
        controls: &Controls,
        trigger: impl Into<Trigger>,
        settings: &Settings,
        locale: &Locale,
    ) -> Vec<String> {
        let keys = |keys: Vec<KeyPosition>| keys.into_iter().map(|key| self.key(key, settings, locale)).collect();
        let buttons = |pad, inputs: &[PadInput]| {
            let marks = self.marks(Some(pad));
            inputs.iter().filter(|&&input| marks.has(input)).map(|&input| marks.of(input, locale)).collect()
        };
        let shortcut = |letter| vec![format!("{:?}+{letter}", self.shortcut_key)];
        match (trigger.into(), device) {
            (Trigger::Menu(Nav::Copy), Device::Keyboard) => shortcut('C'),
            (Trigger::Menu(Nav::Paste), Device::Keyboard) => shortcut('V'),
            (Trigger::Menu(nav), Device::Keyboard) => keys(nav.sources().0.iter().copied().map(KeyPosition).collect()),
            (Trigger::Menu(nav), Device::Pad(pad)) => buttons(pad, nav.sources().1),
            (Trigger::Bound(command), Device::Keyboard) => keys(controls.keys.of(command)),
            (Trigger::Bound(command), Device::Pad(pad)) => {
                buttons(pad, &self.needed.buttons_on(&self.marks(Some(pad)), &controls.buttons).of(command))
            }
        }
    }

    /// A key's cap. One whose own letter cannot be drawn goes by its name on a US keyboard.
    pub fn key(&self, key: KeyPosition, settings: &Settings, locale: &Locale) -> String {
        let can_draw = |c: char| c.is_ascii_graphic() || self.drawable.contains(&c);
        let own = self.layout.get(&key).or(settings.key_names.get(&key));
        let own = own.filter(|mark| names::stands_alone(mark) && mark.chars().all(can_draw));
        own.cloned().unwrap_or_else(|| names::us_name(key, locale))
    }

    /// A button's mark on the pad last used.
    pub fn button(&self, input: PadInput, locale: &Locale) -> String {
        self.marks(self.pad).of(input, locale)
    }

    /// The pad whose marks [`Self::button`] gives.
    pub fn pad(&self) -> Option<Entity> {
        self.pad
    }

    fn marks(&self, pad: Option<Entity>) -> ButtonMarks {
        pad.and_then(|pad| self.pads.get(&pad)).cloned().unwrap_or_default()
    }

    /// The letters that key caps would show if a font were found for them.
    pub fn wanted_letters<'a>(&'a self, settings: &'a Settings) -> impl Iterator<Item = char> + 'a {
        let letters = self.layout.values().chain(settings.key_names.values()).flat_map(|mark| mark.chars());
        letters.filter(|letter| !letter.is_ascii() && !self.drawable.contains(letter))
    }

    pub fn set_drawable(&mut self, letter: char) {
        self.drawable.insert(letter);
    }
}

pub(super) fn follow_devices(
    mut labels: ResMut<Labels>,
    device: Res<Device>,
    layout: Res<SystemLayout>,
    shortcut_key: Res<ShortcutKey>,
    needed: Res<NeededCommands>,
    pads: Query<(Entity, &ButtonMarks), With<Gamepad>>,
) {
    let pads: BTreeMap<Entity, ButtonMarks> = pads.iter().map(|(pad, marks)| (pad, marks.clone())).collect();
    let pad = match *device {
        Device::Pad(pad) => Some(pad),
        Device::Keyboard => labels.pad.filter(|pad| pads.contains_key(pad)).or(pads.keys().next().copied()),
    };
    let wanted = (*device, pad, &pads, &*needed, &layout.marks, *shortcut_key);
    if (labels.device, labels.pad, &labels.pads, &labels.needed, &labels.layout, labels.shortcut_key) != wanted {
        *labels = Labels {
            device: *device,
            pad,
            pads,
            needed: needed.clone(),
            layout: layout.marks.clone(),
            shortcut_key: *shortcut_key,
            drawable: std::mem::take(&mut labels.drawable),
        };
    }
}
