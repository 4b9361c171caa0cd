//! The instruments under `assets/instruments`. Each is a few tones that sound together.

use std::collections::HashMap;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::files::assets::{self, LazyAsset};

static INSTRUMENTS: LazyAsset<Result<HashMap<String, Instrument>, toml::de::Error>> =
    LazyAsset::new(|| toml::from_str(&assets::texts_in("instruments").collect::<String>()));

/// The tones that sound together for one note.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Instrument {
    pub(super) tones: Vec<Tone>,
}

impl Instrument {
    pub fn named(name: &str) -> Result<&'static Self> {
        INSTRUMENTS.as_ref().map_err(Clone::clone)?.get(name).with_context(|| format!("no instrument is called {name}"))
    }
}

/// An oscillator, a filter and an envelope. A time is in seconds, and is that in which a value falls to 1/e.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Tone {
    pub wave: Wave,
    pub gain: f32,
    /// From -1, the left, to 1.
    pub pan: f32,
    /// The tone's frequency as a multiple of the note's.
    pub ratio: f32,
    /// A frequency that takes the place of the note's, for drums.
    pub hz: Option<f32>,
    /// A copy of the wave sounds at each of these distances from the pitch, in cents.
    pub detune: Vec<f32>,
    /// The tone starts this long after the note.
    pub wait: f32,
    pub attack: f32,
    pub decay: f32,
    /// The share of the level that does not decay while the note is held.
    pub sustain: f32,
    /// A tone with no release ignores the end of its note, and rings until it has decayed.
    pub release: Option<f32>,
    /// The pitch starts this many semitones off, and comes home in this time.
    pub bend: (f32, f32),
    /// Depth in cents, and rate in hertz. It sets in late, so only long notes have it.
    pub vibrato: (f32, f32),
    /// Depth from 0 to 1, and rate in hertz.
    pub tremolo: (f32, f32),
    /// Frequency modulation of a sine: the modulator's ratio, its depth in radians, and the depth's decay.
    pub fm: (f32, f32, f32),
    /// The kind, the cutoff in hertz and the Q. A pitched tone's cutoff is for A4, and follows the pitch half way.
    pub filter: Option<(Pass, f32, f32)>,
    /// The cutoff starts this many octaves off, and comes home in this time.
    pub sweep: (f32, f32),
    /// How hard the tone is pushed into soft clipping.
    pub drive: f32,
}

impl Default for Tone {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            gain: 1.0,
            pan: 0.0,
            ratio: 1.0,
            hz: None,
            detune: vec![0.0],
            wait: 0.0,
            attack: 0.001,
            decay: 1.0,
            sustain: 0.0,
            release: None,
            bend: (0.0, 1.0),
            vibrato: (0.0, 0.0),
            tremolo: (0.0, 0.0),
            fm: (1.0, 0.0, 1.0),
            filter: None,
            sweep: (0.0, 1.0),
            drive: 0.0,
        }
    }
}

/// The shape of an oscillator's wave.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    /// A pulse that is high for a quarter of its cycle.
    Pulse,
    /// A pulse that is high for an eighth of its cycle.
    ThinPulse,
    /// A triangle of sixteen levels, as an 8-bit console makes it.
    SteppedTriangle,
    Noise,
    /// One random bit for each cycle, as an 8-bit console makes noise.
    BitNoise,
}

/// Which frequencies a filter lets through.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Pass {
    Low,
    Band,
    High,
}
