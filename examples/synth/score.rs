//! The shape of a piece of music, and how it is mixed into a loop.

use crate::{
    notation::{self, Chord, Pitch, STEPS_IN_BAR},
    reverb,
    voices::Voice,
    wave::{RATE, SAMPLE, Wave, amplitude},
};

/// Music, its tension layer and the loudest pile of effects must fit under full scale together.
const PEAK: f32 = -8.0;
const TENSION_PEAK: f32 = -14.0;
/// Notes stop a little early, so that repeated ones are heard apart.
const HELD_SHARE: f32 = 0.85;
const ECHO_STEPS: usize = 3;
const EAR_SPREAD: usize = 23;

pub struct Piece {
    pub name: &'static str,
    pub beats_a_minute: u32,
    pub sections: &'static [Section],
    /// Played over every section while the stack is high.
    pub tension: &'static [Part],
}

pub struct Section {
    /// One for each bar.
    pub chords: &'static str,
    pub tune: Part,
    pub band: &'static [Part],
}

pub struct Part {
    pub line: Line,
    pub gain: f32,
    /// From -1, the left, to 1.
    pub pan: f32,
    /// How much goes to the reverb.
    pub room: f32,
}

/// A line shorter than its section repeats.
pub enum Line {
    /// Named notes, with an echo on the other side.
    Melody(&'static Voice, &'static str),
    /// Semitones above the chord's root.
    Bass(&'static Voice, &'static str),
    /// Notes of the chord counted up from its lowest, on into the next octaves. Several digits sound together.
    Chords(&'static Voice, &'static str),
    Drum(fn() -> Wave, &'static str),
}

struct Mix {
    sides: [Wave; 2],
    room: Wave,
    /// In samples.
    step: usize,
}

impl Piece {
    pub fn render(&self) -> [Wave; 2] {
        let sides = self.mix(|section| section.band.iter().chain([&section.tune]).collect());
        let gain = amplitude(PEAK) / sides[0].peak().max(sides[1].peak());
        sides.map(|side| side.shaped(|_| gain))
    }

    pub fn render_tension(&self) -> Option<Wave> {
        (!self.tension.is_empty()).then(|| {
            let [left, right] = self.mix(|_| self.tension.iter().collect());
            left.with(0.0, 1.0, right).peaking_at(TENSION_PEAK)
        })
    }

    fn mix(&self, parts: impl Fn(&'static Section) -> Vec<&'static Part>) -> [Wave; 2] {
        let step = (RATE * 60 / (self.beats_a_minute * 4)) as usize;
        let bars: usize = self.sections.iter().map(|section| section.chords.split_whitespace().count()).sum();
        let silence = Wave::silence(bars * STEPS_IN_BAR * step);
        let mut mix = Mix { sides: [silence.clone(), silence.clone()], room: silence, step };
        let mut start = 0;
        for section in self.sections {
            let chords: Vec<_> = section.chords.split_whitespace().map(Chord::named).collect();
            parts(section).into_iter().for_each(|part| mix.add_part(part, &chords, start));
            start += chords.len() * STEPS_IN_BAR;
        }
        let [left, right] = mix.sides;
        [(left, 0), (right, EAR_SPREAD)].map(|(side, spread)| side.with(0.0, 1.0, reverb::of_loop(&mix.room, spread)))
    }
}

impl Mix {
    fn add_part(&mut self, part: &Part, chords: &[Chord], start: usize) {
        let steps = chords.len() * STEPS_IN_BAR;
        match part.line {
            Line::Drum(drum, rhythm) => {
                let sound = drum();
                for from in (0..steps).step_by(rhythm.len()) {
                    for (step, strength) in notation::hits(rhythm) {
                        self.add(&sound, start + from + step, strength * part.gain, part.pan, part.room);
                    }
                }
            }
            Line::Melody(voice, bars) | Line::Bass(voice, bars) | Line::Chords(voice, bars) => {
                for from in (0..steps).step_by(bars.split('|').count() * STEPS_IN_BAR) {
                    for note in notation::notes(bars) {
                        let step = from + note.start;
                        let held = (note.steps * self.step) as f32 * SAMPLE * HELD_SHARE;
                        for pitch in part.line.pitches(note.word, &chords[step / STEPS_IN_BAR]) {
                            self.add_note(part, &voice.play(pitch, held), start + step);
                        }
                    }
                }
            }
        }
    }

    fn add_note(&mut self, part: &Part, sound: &Wave, step: usize) {
        let gain = part.gain * if step.is_multiple_of(4) { 1.0 } else { 0.85 };
        self.add(sound, step, gain, part.pan, part.room);
        if matches!(part.line, Line::Melody(..)) {
            self.add(sound, step + ECHO_STEPS, gain * 0.16, -0.7, part.room);
        }
    }

    fn add(&mut self, sound: &Wave, step: usize, gain: f32, pan: f32, room: f32) {
        for (side, share) in self.sides.iter_mut().zip([1.0 - pan, 1.0 + pan]) {
            side.add_round(step * self.step, gain * share.sqrt(), sound);
        }
        self.room.add_round(step * self.step, gain * room, sound);
    }
}

impl Line {
    fn pitches(&self, word: &str, chord: &Chord) -> Vec<Pitch> {
        let number = |digits: &str| digits.parse::<usize>().unwrap_or_else(|_| panic!("{word} is not a number"));
        let chord_note =
            |index: usize| chord.notes[index % chord.notes.len()].up(12 * (index / chord.notes.len()) as i32);
        match self {
            Self::Melody(..) => vec![Pitch::named(word)],
            Self::Bass(..) => vec![chord.root.up(number(word) as i32)],
            Self::Chords(..) => word.matches(|_| true).map(number).map(chord_note).collect(),
            Self::Drum(..) => Vec::new(),
        }
    }
}
