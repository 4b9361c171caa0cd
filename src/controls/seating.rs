//! Which device plays which board.

use bevy::prelude::*;

use super::{Device, Source};
use crate::{
    rules::{BoardIndex, Side},
    store::settings::{Command, Controls, Settings},
};

/// Where a person's hands are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Station {
    /// Every key and pad, for one who plays alone.
    Anywhere,
    Device(Device),
    HalfKeyboard(Side),
}

/// A seat with no station is a bot's, or is not there.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating(pub [Option<Station>; 2]);

impl Default for Seating {
    fn default() -> Self {
        Self::alone(BoardIndex::FIRST)
    }
}

impl Seating {
    pub const SHARED_KEYBOARD: Self =
        Self([Some(Station::HalfKeyboard(Side::Left)), Some(Station::HalfKeyboard(Side::Right))]);

    pub fn alone(seat: BoardIndex) -> Self {
        Self([0, 1].map(BoardIndex).map(|each| (each == seat).then_some(Station::Anywhere)))
    }

    /// Two people on what is plugged in: pads before the keyboard.
    pub fn for_two(world: &World) -> Self {
        let devices = plugged_pads(world).into_iter().map(Device::Pad).chain([Device::Keyboard]);
        match devices.map(Station::Device).collect::<Vec<_>>()[..] {
            [first, second, ..] => Self([Some(first), Some(second)]),
            _ => Self::SHARED_KEYBOARD,
        }
    }

    /// The first person has the current player's controls, and a guest the shared ones.
    pub fn controls<'a>(&self, seat: BoardIndex, settings: &'a Settings) -> &'a Controls {
        if seat == BoardIndex(1) && self.0[0].is_some() { &settings.shared } else { settings.controls() }
    }

    /// The pad to rumble for a seat.
    pub(super) fn pad(&self, seat: BoardIndex, last_used: Device) -> Option<Entity> {
        match (self.0[seat.0]?, last_used) {
            (Station::Device(Device::Pad(pad)), _) | (Station::Anywhere, Device::Pad(pad)) => Some(pad),
            _ => None,
        }
    }

    /// Whether a person's board would lose this pad if it were unplugged.
    pub(super) fn uses(&self, pad: Entity, last_used: Device) -> bool {
        (0..self.0.len()).any(|seat| self.pad(BoardIndex(seat), last_used) == Some(pad))
    }

    /// What a press means, and for whom. Anyone may pause or mute.
    pub(super) fn commands(&self, source: Source, settings: &Settings) -> (BoardIndex, Vec<Command>) {
        let bound = |controls: &Controls| match source {
            Source::Key(key) => controls.keys.commands(key),
            Source::Pad(_, input) => controls.buttons.commands(input),
        };
        let own = |seat: BoardIndex| match (self.0[seat.0], source) {
            (Some(Station::HalfKeyboard(side)), Source::Key(key)) => settings.versus.keys(side).commands(key),
            (Some(Station::Device(device)), _) if device == source.device() => bound(self.controls(seat, settings)),
            (Some(Station::Anywhere), _) => bound(settings.controls()),
            _ => Vec::new(),
        };
        [0, 1]
            .map(BoardIndex)
            .into_iter()
            .map(|seat| (seat, own(seat)))
            .find(|(_, commands)| !commands.is_empty())
            .unwrap_or_else(|| {
                let anyones = bound(settings.controls())
                    .into_iter()
                    .filter(|command| matches!(command, Command::Pause | Command::Mute));
                (BoardIndex::FIRST, anyones.collect())
            })
    }
}

/// The pads that are plugged in, in an order that does not change while they are.
pub fn plugged_pads(world: &World) -> Vec<Entity> {
    let query = world.try_query_filtered::<Entity, With<Gamepad>>();
    let mut pads: Vec<Entity> = query.map(|mut query| query.iter(world).collect()).unwrap_or_default();
    pads.sort_by_key(|pad| pad.index());
    pads
}
