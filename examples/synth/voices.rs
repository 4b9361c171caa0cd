//! The pitched instruments. Each is a sum of sines that die away at their own speeds, so none can alias.

use std::f32::consts::TAU;

use crate::{
    notation::Pitch,
    wave::{Wave, ease},
};

/// Partials above this are left out: they tire the ear.
const HIGHEST_PARTIAL: f32 = 7000.0;
const VIBRATO_RATE: f32 = 5.2;

pub struct Voice {
    /// Multiple of the note's frequency, strength, and rate of decay.
    partials: &'static [(f32, f32, f32)],
    attack: f32,
    release: f32,
    /// As a share of the frequency. It sets in late, so only long notes have it.
    vibrato: f32,
}

impl Voice {
    pub fn play(&self, pitch: Pitch, held: f32) -> Wave {
        let frequency = pitch.frequency();
        let bend = |now: f32| 1.0 + self.vibrato * ease((now - 0.15) / 0.4) * (TAU * VIBRATO_RATE * now).sin();
        let audible = self.partials.iter().filter(|(multiple, ..)| multiple * frequency < HIGHEST_PARTIAL);
        let sum = audible.fold(Wave::default(), |sum, &(multiple, strength, decay)| {
            let partial = Wave::sine(held + self.release, |now| multiple * frequency * bend(now));
            sum.with(0.0, strength, partial.shaped(|now| (-decay * now).exp()))
        });
        sum.faded(self.attack, self.release)
    }
}

pub const BELL: Voice = Voice {
    partials: &[(1.0, 1.0, 4.5), (2.0, 0.3, 7.0), (3.0, 0.1, 11.0), (4.01, 0.1, 16.0), (5.4, 0.03, 30.0)],
    attack: 0.003,
    release: 0.3,
    vibrato: 0.0,
};

pub const WOOD: Voice = Voice {
    partials: &[(1.0, 1.0, 24.0), (2.0, 0.12, 40.0), (3.93, 0.2, 70.0)],
    attack: 0.002,
    release: 0.06,
    vibrato: 0.0,
};

pub const KEYS: Voice = Voice {
    partials: &[(1.0, 1.0, 1.1), (2.0, 0.4, 2.0), (3.0, 0.14, 3.2), (4.0, 0.07, 5.0), (7.0, 0.03, 14.0)],
    attack: 0.005,
    release: 0.22,
    vibrato: 0.0,
};

pub const PLUCK: Voice = Voice {
    partials: &[
        (1.0, 1.0, 5.0),
        (2.0, 0.5, 8.0),
        (3.0, 0.33, 11.0),
        (4.0, 0.22, 15.0),
        (5.0, 0.16, 19.0),
        (6.0, 0.1, 24.0),
        (7.0, 0.07, 30.0),
    ],
    attack: 0.003,
    release: 0.07,
    vibrato: 0.0,
};

/// A hollow lead, like a square wave with its corners filed off.
pub const REED: Voice = Voice {
    partials: &[(1.0, 1.0, 0.7), (2.0, 0.12, 1.0), (3.0, 0.28, 1.6), (5.0, 0.11, 3.0), (7.0, 0.04, 5.0)],
    attack: 0.012,
    release: 0.08,
    vibrato: 0.005,
};

pub const HORN: Voice = Voice {
    partials: &[
        (1.0, 1.0, 0.8),
        (2.0, 0.45, 1.2),
        (2.008, 0.15, 1.2),
        (3.0, 0.25, 2.0),
        (4.0, 0.12, 3.0),
        (5.0, 0.06, 4.5),
    ],
    attack: 0.018,
    release: 0.1,
    vibrato: 0.004,
};

/// Its upper partials let small speakers suggest the low note that they cannot play.
pub const BASS: Voice = Voice {
    partials: &[(1.0, 1.0, 1.2), (2.0, 0.55, 2.5), (3.0, 0.3, 5.0), (4.0, 0.16, 8.0), (5.0, 0.08, 12.0)],
    attack: 0.006,
    release: 0.05,
    vibrato: 0.0,
};

pub const PAD: Voice = Voice {
    partials: &[(0.998, 0.7, 0.1), (1.002, 0.4, 0.1), (1.997, 0.15, 0.2), (2.004, 0.22, 0.2), (3.003, 0.08, 0.3)],
    attack: 0.3,
    release: 0.45,
    vibrato: 0.0,
};
