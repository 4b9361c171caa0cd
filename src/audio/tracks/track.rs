//! A track, which is one piece of music, as it is read from `assets/music`.

use std::{collections::BTreeMap, ops::RangeInclusive};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::{
    MusicLayer,
    arrange::{TrackNote, arrange},
    harmony::{Pitch, Scale},
};
use crate::{
    audio::synth::{Channel, Instrument, amplitude},
    files::assets,
};

/// A step is a sixteenth note.
const STEPS_PER_BEAT: f32 = 4.0;
/// The tempos that a track may have. The echo's memory grows as the tempo falls.
const TEMPOS: RangeInclusive<f32> = 20.0..=600.0;

/// A track as its file writes it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrackFile {
    /// Quarter notes a minute.
    tempo: f32,
    pub key: Scale,
    pub steps_per_bar: usize,
    /// The share of a step by which every second step is late.
    #[serde(default)]
    pub swing: f32,
    /// The length of the reverb's tail, in seconds.
    pub reverb: f32,
    /// The sections' names, in the order in which they are played.
    pub form: String,
    pub parts: BTreeMap<String, Part>,
    /// Each has `chords`, and a line for any part. It takes what it lacks from the section that `like` names.
    pub sections: BTreeMap<String, BTreeMap<String, String>>,
}

/// One player of the band.
#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    instrument: String,
    pub layer: MusicLayer,
    /// In decibels.
    volume: f32,
    pan: f32,
    reverb: f32,
    echo: f32,
    duck: f32,
    /// Whether the parts that duck do so at this part's notes.
    pub is_kick: bool,
    /// The share of its length for which a note is held.
    pub gate: f32,
    /// Chords and bass notes are played as near to this as they can be.
    pub centre: Pitch,
    /// In semitones.
    pub transpose: i32,
    /// What the part plays in a section that has no line for it. A line repeats to the end of its section.
    pub line: String,
    /// Bars that take the place of the last ones of each section in which the part plays.
    pub fill: String,
    /// The parts whose notes this one plays too.
    pub doubles: Vec<String>,
    /// Whether the doubled notes are moved to the harmony below them.
    pub is_harmony: bool,
}

impl Default for Part {
    fn default() -> Self {
        Self {
            instrument: String::new(),
            layer: MusicLayer::First,
            volume: 0.0,
            pan: 0.0,
            reverb: 0.0,
            echo: 0.0,
            duck: 0.0,
            is_kick: false,
            gate: 0.9,
            centre: Pitch::MIDDLE_C,
            transpose: 0,
            line: String::new(),
            fill: String::new(),
            doubles: Vec::new(),
            is_harmony: false,
        }
    }
}

/// A track that has been arranged, and is ready to play.
pub struct Track {
    pub file: TrackFile,
    /// The instrument and the channel of each part, in the order of `file.parts`.
    pub band: Vec<(&'static Instrument, Channel)>,
    /// In the order in which they start.
    pub notes: Vec<TrackNote>,
    pub steps: usize,
}

impl Track {
    pub fn named(name: &str) -> Result<Self> {
        let text = assets::text(&format!("music/{name}.toml")).with_context(|| format!("no track is called {name}"))?;
        Self::read(text).with_context(|| format!("in the track {name}"))
    }

    pub fn read(text: &str) -> Result<Self> {
        let file: TrackFile = toml::from_str(text)?;
        ensure!(TEMPOS.contains(&file.tempo), "the tempo must be from {} to {}", TEMPOS.start(), TEMPOS.end());
        let seat = |&Part { ref instrument, volume, pan, reverb, echo, duck, .. }: &Part| {
            Ok((Instrument::named(instrument)?, Channel { gain: amplitude(volume), pan, reverb, echo, duck }))
        };
        let band = file.parts.values().map(seat).collect::<Result<_>>()?;
        let (notes, steps) = arrange(&file)?;
        Ok(Self { file, band, notes, steps })
    }

    pub fn step_seconds(&self) -> f32 {
        60.0 / self.file.tempo / STEPS_PER_BEAT
    }
}
