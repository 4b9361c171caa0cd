//! Notes, chords and rhythms, written as text. A slip in a score stops the synthesizer and is named.

/// Time is counted in sixteenth notes.
pub const STEPS_IN_BAR: usize = 16;
/// Chords are played in the octave from here, which keeps each close to the last.
const CHORD_FLOOR: Pitch = Pitch(55);
const BASS_FLOOR: Pitch = Pitch(36);

/// A MIDI note number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pitch(i32);

fn semitones_above_c(letter: &str) -> i32 {
    "C.D.EF.G.A.B".find(letter).unwrap_or_else(|| panic!("no note is called {letter}")) as i32
}

impl Pitch {
    /// From a name such as `A4`. There are no sharps: everything is on the white keys, so effects suit every piece.
    pub fn named(name: &str) -> Self {
        let (letter, octave) = name.split_at(1);
        let octave: i32 = octave.parse().unwrap_or_else(|_| panic!("{name} has no octave"));
        Self(12 * (octave + 1) + semitones_above_c(letter))
    }

    pub fn frequency(self) -> f32 {
        440.0 * 2_f32.powf((self.0 - 69) as f32 / 12.0)
    }

    pub fn up(self, semitones: i32) -> Self {
        Self(self.0 + semitones)
    }

    fn next_with_class(self, semitones_above_c: i32) -> Self {
        self.up((semitones_above_c - self.0).rem_euclid(12))
    }
}

pub struct Chord {
    pub root: Pitch,
    /// Lowest first.
    pub notes: Vec<Pitch>,
}

impl Chord {
    pub fn named(name: &str) -> Self {
        let (letter, kind) = name.split_at(1);
        let intervals: &[i32] = match kind {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            // The bass has the root, which would grate against the seventh.
            "maj7" => &[4, 7, 11],
            "m7" => &[3, 7, 10],
            _ => panic!("no chord is called {name}"),
        };
        let root = semitones_above_c(letter);
        let mut notes: Vec<_> = intervals.iter().map(|interval| CHORD_FLOOR.next_with_class(root + interval)).collect();
        notes.sort();
        Self { root: BASS_FLOOR.next_with_class(root), notes }
    }
}

pub struct Note<'a> {
    pub word: &'a str,
    pub start: usize,
    pub steps: usize,
}

/// Reads bars such as `A4:6 -:2 C5:8 | ...`: what to play and for how many steps, where `-` rests.
pub fn notes(bars: &str) -> Vec<Note<'_>> {
    let (mut notes, mut start) = (Vec::new(), 0);
    for (index, bar) in bars.split('|').enumerate() {
        for token in bar.split_whitespace() {
            let (word, steps) = token.split_once(':').unwrap_or((token, "1"));
            let steps = steps.parse().unwrap_or_else(|_| panic!("{token} has no length"));
            notes.extend((word != "-").then_some(Note { word, start, steps }));
            start += steps;
        }
        assert_eq!(start, (index + 1) * STEPS_IN_BAR, "this is not one bar: {bar}");
    }
    notes
}

/// Reads a drum's rhythm, a character a step, as the step and strength of each hit. `X` is hard and `x` soft.
pub fn hits(rhythm: &str) -> impl Iterator<Item = (usize, f32)> {
    assert_eq!(rhythm.len() % STEPS_IN_BAR, 0, "these are not whole bars: {rhythm}");
    rhythm
        .chars()
        .enumerate()
        .filter(|&(_, mark)| mark != '.')
        .map(|(step, mark)| (step, if mark == 'X' { 1.0 } else { 0.5 }))
}
