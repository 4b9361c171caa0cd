//! Finds the presses that are only another pad's over again. Steam Input and DS4Windows show one pad as two.
//!
//! The first press is never delayed. A second pad's press of the same button, while the first is still down, is its echo.

use std::time::Duration;

use bevy::{ecs::entity::EntityHashSet, prelude::*};

use super::{Device, Source};
use crate::store::settings::PadInput;

/// Two people may press together once, as they join. After this many echoes, two pads are taken for one.
const ECHOES_OF_A_MIRROR: u32 = 2;
/// The buttons that any mirror passes on. A stick has its own dead zone on each pad, and an extra button may be on only
/// one.
const ALWAYS_MIRRORED: [PadInput; 9] = {
    use PadInput::*;
    [Up, Down, Left, Right, South, East, West, North, Start]
};

/// What the presses so far have shown about which pads are one.
#[derive(Resource, Default)]
pub struct Mirrors {
    /// The presses that are down, and were no echo.
    presses: Vec<Press>,
    pairs: Vec<Pair>,
    /// The pads that have been pressed while no other was. Two of these are surely two.
    seen_alone: EntityHashSet,
}

/// A pad's button that is down, and which other pads have echoed it.
struct Press {
    pad: Entity,
    input: PadInput,
    since: Duration,
    /// A pad echoes a press only once.
    echoed_by: Vec<Entity>,
    /// Whether no other pad has been pressed during it.
    is_alone: bool,
}

/// Two pads, of which one has echoed the other since either was last pressed alone.
struct Pair {
    original: Entity,
    mirror: Entity,
    echoes: u32,
}

impl Mirrors {
    /// An echo comes within a few milliseconds, but it may then wait for a slow frame to end.
    const LATEST_ECHO: Duration = Duration::from_millis(250);

    /// Notes a press, and says whether it is an echo.
    pub fn press(&mut self, source: Source, now: Duration) -> bool {
        let Source::Pad(pad, input) = source else { return false };
        let mut is_alone = true;
        let mut echoed = None;
        for other in self.presses.iter_mut().filter(|other| other.pad != pad) {
            is_alone = false;
            other.is_alone = false;
            let are_two = self.seen_alone.contains(&pad) && self.seen_alone.contains(&other.pad);
            if !are_two
                && other.input == input
                && now - other.since <= Self::LATEST_ECHO
                && !other.echoed_by.contains(&pad)
            {
                other.echoed_by.push(pad);
                echoed = Some(other.pad);
            }
        }
        match echoed {
            Some(original) => self.count_echo(original, pad),
            None => self.presses.push(Press { pad, input, since: now, echoed_by: Vec::new(), is_alone }),
        }
        echoed.is_some()
    }

    fn count_echo(&mut self, original: Entity, mirror: Entity) {
        match self.pairs.iter_mut().find(|pair| pair.has(original) && pair.has(mirror)) {
            Some(pair) if pair.echoes >= ECHOES_OF_A_MIRROR => {}
            // The pad that came first has just acted, and may have taken a seat, so it is the one that stands for both.
            Some(pair) => *pair = Pair { original, mirror, echoes: pair.echoes + 1 },
            None => self.pairs.push(Pair { original, mirror, echoes: 1 }),
        }
    }

    pub fn release(&mut self, source: Source) {
        let Some(index) = self.presses.iter().position(|press| Source::Pad(press.pad, press.input) == source) else {
            return;
        };
        let Press { pad, input, is_alone, .. } = self.presses.remove(index);
        if is_alone && ALWAYS_MIRRORED.contains(&input) {
            self.seen_alone.insert(pad);
            self.pairs.retain(|pair| !pair.has(pad));
        }
    }

    pub fn release_all(&mut self) {
        self.presses.clear();
    }

    /// A pad that comes back may be another of its model, or may have become a mirror.
    pub fn unplug(&mut self, pad: Entity) {
        self.presses.retain(|press| press.pad != pad);
        self.pairs.retain(|pair| !pair.has(pad));
        self.seen_alone.remove(&pad);
    }

    /// The pad that this one has echoed since either was last pressed alone, if only once. The two may be one.
    pub fn echoed_by(&self, device: Device) -> Option<Device> {
        self.pairs.iter().find(|pair| device == Device::Pad(pair.mirror)).map(|pair| Device::Pad(pair.original))
    }

    /// The device itself, or the pad that it is known to mirror. Either of the two may be the first to report a press.
    pub fn original(&self, device: Device) -> Device {
        let is_its_pair = |pair: &&Pair| device == Device::Pad(pair.mirror) && pair.echoes >= ECHOES_OF_A_MIRROR;
        self.pairs.iter().find(is_its_pair).map_or(device, |pair| Device::Pad(pair.original))
    }
}

impl Pair {
    fn has(&self, pad: Entity) -> bool {
        self.original == pad || self.mirror == pad
    }
}
