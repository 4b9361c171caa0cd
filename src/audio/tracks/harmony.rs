//! Pitches, scales and chords, and their names.

use std::str::FromStr;

use anyhow::{Context, Error, Result, bail};
use serde::Deserialize;

const MAJOR_SCALE: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];

/// A MIDI note number. It is written as `A4`, `F#5` or `Bb2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Pitch(pub i32);

/// Splits a letter and its sharp or flat from the front of a name, as semitones above C.
fn split_note_name(name: &str) -> Result<(i32, &str)> {
    let letter = name.chars().next().and_then(|letter| "CDEFGAB".find(letter));
    let natural = MAJOR_SCALE[letter.with_context(|| format!("{name} does not start with a note"))?];
    Ok(match name.as_bytes().get(1) {
        Some(b'#') => (natural + 1, &name[2..]),
        Some(b'b') => (natural - 1, &name[2..]),
        _ => (natural, &name[1..]),
    })
}

impl FromStr for Pitch {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let (semitones, octave) = split_note_name(name)?;
        let octave: u8 = octave.parse().with_context(|| format!("{name} has no octave"))?;
        Ok(Self(12 * (i32::from(octave) + 1) + semitones))
    }
}

impl TryFrom<String> for Pitch {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        name.parse()
    }
}

impl Pitch {
    pub const MIDDLE_C: Self = Self(60);

    pub fn hz(self) -> f32 {
        440.0 * ((self.0 - 69) as f32 / 12.0).exp2()
    }

    pub fn up(self, semitones: i32) -> Self {
        Self(self.0 + semitones)
    }

    /// The nearest pitch that is `semitones` above some C.
    fn nearest(self, semitones: i32) -> Self {
        self.up((semitones - self.0 + 6).rem_euclid(12) - 6)
    }
}

/// The notes of a key, such as `D minor`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Scale {
    /// The shortest way from C major to the major key that has the same notes.
    pub semitones_from_c: i32,
}

impl TryFrom<String> for Scale {
    type Error = Error;

    fn try_from(name: String) -> Result<Self> {
        let (tonic, mode) = split_note_name(&name)?;
        let degree = match mode.trim() {
            "major" => 0,
            "dorian" => 2,
            "minor" => 9,
            _ => bail!("no key is called {name}"),
        };
        Ok(Self { semitones_from_c: Pitch(0).nearest(tonic - degree).0 })
    }
}

impl Scale {
    pub fn has(self, pitch: Pitch) -> bool {
        MAJOR_SCALE.contains(&(pitch.0 - self.semitones_from_c).rem_euclid(12))
    }

    /// The next note of the scale, upwards for a `direction` of 1 and downwards for -1.
    pub fn step_from(self, pitch: Pitch, direction: i32) -> Pitch {
        pitch.up(if self.has(pitch.up(direction)) { direction } else { 2 * direction })
    }
}

/// A chord such as `Am7` or `D/F#`.
#[derive(Clone, Copy, Debug)]
pub struct Chord {
    root: i32,
    bass: i32,
    /// The semitones above the root that are played. A seventh chord leaves its root to the bass.
    intervals: &'static [i32],
}

impl FromStr for Chord {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let (chord, bass) = name.split_once('/').unwrap_or((name, name));
        let (root, kind) = split_note_name(chord)?;
        let intervals: &[i32] = match kind {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "sus" => &[0, 5, 7],
            "add9" => &[2, 4, 7],
            "7" => &[4, 7, 10],
            "m7" => &[3, 7, 10],
            "maj7" => &[4, 7, 11],
            "m9" => &[2, 3, 7, 10],
            "maj9" => &[2, 4, 7, 11],
            _ => bail!("no chord is called {name}"),
        };
        Ok(Self { root, bass: split_note_name(bass)?.0, intervals })
    }
}

impl Chord {
    pub fn has(self, pitch: Pitch) -> bool {
        let interval = (pitch.0 - self.root).rem_euclid(12);
        interval == 0 || self.intervals.contains(&interval)
    }

    pub fn bass_near(self, centre: Pitch) -> Pitch {
        centre.nearest(self.bass)
    }

    /// The first note of the chord that is `least` semitones or more from `pitch`: above it, or below if negative.
    pub fn note_beyond(self, pitch: Pitch, least: i32) -> Pitch {
        (0..12).map(|more| pitch.up(least + more * least.signum())).find(|&note| self.has(note)).unwrap_or(pitch)
    }

    /// A note of the chord, a third or more below `pitch`, that does not grate against the note under it.
    pub fn harmony_below(self, pitch: Pitch) -> Pitch {
        let note = self.note_beyond(pitch, -3);
        if self.has(note.up(-1)) { note.up(-1) } else { note }
    }

    /// The chord's notes, lowest first, in the inversion that lies closest around `centre`.
    ///
    /// Chords around one centre keep their common notes and move the others by a step, as a player's hand would.
    pub fn voicing(self, centre: Pitch) -> Vec<Pitch> {
        let inversion = |shift: i32| {
            let mut notes: Vec<_> = self.intervals.iter().map(|&up| centre.up(shift).nearest(self.root + up)).collect();
            notes.sort();
            notes
        };
        // A semitone grates at the top or the bottom of a chord, and is hidden in its middle.
        let is_smooth = |notes: &Vec<Pitch>| [0, notes.len() - 2].iter().all(|&at| notes[at].up(1) != notes[at + 1]);
        [0, -1, 1, -2, 2, -3, 3].into_iter().map(inversion).find(is_smooth).unwrap_or_else(|| inversion(0))
    }
}
