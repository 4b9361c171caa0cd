//! Which device plays which board.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Device, Source, mirrors::Mirrors, pads::PadOrder, stand_ins::PadButtons};
use crate::{
    rules::{BoardIndex, Side},
    store::settings::{Command, Controls, Settings},
    text::player::Player,
};

/// The most people who can play at one machine.
pub const MAX_PEOPLE: usize = 4;

/// The keys or buttons that belong to one person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Station {
    /// Every key and pad, for a person who plays alone.
    Anywhere,
    Device(Device),
    HalfKeyboard(Side),
    /// The person has no device yet, because a round was continued with fewer devices than it has people.
    Waiting,
}

impl Station {
    pub fn device(self) -> Option<Device> {
        match self {
            Self::Device(device) => Some(device),
            Self::HalfKeyboard(_) => Some(Device::Keyboard),
            Self::Anywhere | Self::Waiting => None,
        }
    }
}

/// Drives a board by a person's presses.
#[derive(Component, Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub station: Station,
    /// The player whose handling and bindings the board has.
    pub player: Player,
}

impl Person {
    pub fn alone(settings: &Settings) -> Self {
        Self { station: Station::Anywhere, player: settings.player.clone() }
    }
}

/// The people of the current round. With none, every device belongs to the first board, so that a direction which is
/// held on the way into a game is charged.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Seating(pub Vec<(BoardIndex, Person)>);

impl Seating {
    /// Whether a person's board would lose this pad if it were unplugged.
    pub(super) fn uses(&self, pad: Entity, last_used: Device) -> bool {
        self.0.iter().any(|(board, _)| self.pad(*board, last_used) == Some(pad))
    }

    /// Whether a device is one person's own, where other people may have others.
    pub(super) fn has_seat_for(&self, device: Device) -> bool {
        self.0.iter().any(|(_, person)| person.station == Station::Device(device))
    }

    /// The pad to rumble for a board.
    pub(super) fn pad(&self, board: BoardIndex, last_used: Device) -> Option<Entity> {
        match (self.0.iter().find(|(index, _)| *index == board)?.1.station, last_used) {
            (Station::Device(Device::Pad(pad)), _) | (Station::Anywhere, Device::Pad(pad)) => Some(pad),
            _ => None,
        }
    }

    /// What a press means, and for which board. Anyone may pause or mute.
    pub(super) fn commands(
        &self,
        source: Source,
        settings: &Settings,
        pads: &PadButtons,
    ) -> (BoardIndex, Vec<Command>) {
        let bound = |controls: &Controls| match source {
            Source::Key(key) => controls.keys.commands(key),
            Source::Pad(pad, input) => pads.on(pad, &controls.buttons).commands(input),
        };
        let own = |person: &Person| match (person.station, source) {
            (Station::HalfKeyboard(side), Source::Key(key)) => settings.versus.keys(side).commands(key),
            (Station::Device(device), _) if device == source.device() => bound(settings.controls_of(&person.player)),
            (Station::Anywhere, _) => bound(settings.controls_of(&person.player)),
            _ => Vec::new(),
        };
        let mut meanings = self.0.iter().map(|(board, person)| (*board, own(person)));
        meanings.find(|(_, commands)| !commands.is_empty()).unwrap_or_else(|| {
            let mut commands = bound(settings.controls());
            commands.retain(|command| self.0.is_empty() || matches!(command, Command::Pause | Command::Mute));
            (BoardIndex::FIRST, commands)
        })
    }
}

/// The pads that are plugged in.
#[derive(SystemParam)]
pub struct PluggedPads<'w, 's> {
    pads: Query<'w, 's, (Entity, Option<&'static PadOrder>), With<Gamepad>>,
    mirrors: Res<'w, Mirrors>,
}

impl PluggedPads<'_, '_> {
    /// The pads, in the order in which the system first reported them.
    pub fn all(&self) -> Vec<Device> {
        let mut pads: Vec<(Entity, Option<&PadOrder>)> = self.pads.iter().collect();
        pads.sort_by_key(|&(pad, order)| (order.copied(), pad.index()));
        pads.into_iter().map(|(pad, _)| Device::Pad(pad)).collect()
    }

    /// A station for each of this many people: the pads first, and then the keyboard or its halves.
    pub fn stations_for(&self, people: usize) -> Vec<Station> {
        let pads = self.all().into_iter().filter(|&pad| self.mirrors.original(pad) == pad);
        let mut stations: Vec<Station> = pads.map(Station::Device).collect();
        match (people, people.saturating_sub(stations.len())) {
            (1, _) => return vec![Station::Anywhere],
            (_, 1) => stations.push(Station::Device(Device::Keyboard)),
            _ => stations.extend([Side::Left, Side::Right].map(Station::HalfKeyboard)),
        }
        stations.resize(people, Station::Waiting);
        stations
    }
}
