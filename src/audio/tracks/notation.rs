//! Reads a line of notes, such as `A4:6 -:2 C5:8 | ...`. `docs/sound.md` describes the notation.

use anyhow::{Context, Result, ensure};

use super::harmony::Pitch;

const ACCENTED: f32 = 1.0;
const PLAIN: f32 = 0.8;
const SOFT: f32 = 0.5;
const GHOST: f32 = 0.3;

/// What a word of a line plays. All but the first two depend on the chord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Pitch(Pitch),
    Drum,
    WholeChord,
    /// A note of the chord, counted up from its lowest and on into the next octaves.
    ChordNote(usize),
    Bass,
    /// The first note of the chord that is this many semitones or more above the bass, or below if negative.
    FromBass(i32),
    /// The note of the scale that leads to the next chord's bass.
    Approach,
}

/// A note as its line has it, before a chord has given it a pitch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrittenNote {
    pub word: Word,
    pub start: usize,
    pub steps: usize,
    pub velocity: f32,
    pub is_scooped: bool,
}

/// The notes of one written line, and its length in steps.
#[derive(Debug, Default)]
pub struct NoteLine {
    pub notes: Vec<WrittenNote>,
    pub steps: usize,
    /// A word with no length of its own is as long as the one before it.
    last_length: Option<usize>,
}

impl NoteLine {
    /// Reads bars that are parted by `|`, and checks the length of each.
    pub fn of_bars(text: &str, steps_per_bar: usize) -> Result<Self> {
        let mut line = Self::default();
        let mut last_bar = "";
        for bar in text.split('|').map(str::trim).filter(|bar| !bar.is_empty()) {
            let end = line.steps + steps_per_bar;
            last_bar = if bar == "%" { last_bar } else { bar };
            match last_bar {
                "-" => line.steps = end,
                hits if hits.contains(['X', 'x', '.']) => line.add_hits(hits)?,
                words => line.add_words(words)?,
            }
            ensure!(line.steps == end, "this is not one bar: {bar}");
        }
        Ok(line)
    }

    /// Reads words with no bars.
    pub fn of_words(text: &str) -> Result<Self> {
        let mut line = Self::default();
        line.add_words(text)?;
        Ok(line)
    }

    fn add_hits(&mut self, hits: &str) -> Result<()> {
        for mark in hits.chars() {
            if mark != '.' {
                let velocity =
                    [ACCENTED, SOFT, GHOST]["Xxo".find(mark).with_context(|| format!("{mark} is no hit"))?];
                self.notes.push(WrittenNote {
                    word: Word::Drum,
                    start: self.steps,
                    steps: 1,
                    velocity,
                    is_scooped: false,
                });
            }
            self.steps += 1;
        }
        Ok(())
    }

    fn add_words(&mut self, words: &str) -> Result<()> {
        for token in words.split_whitespace() {
            let (name, length) = token.split_once(':').map_or((token, None), |(name, length)| (name, Some(length)));
            let length = length.map(str::parse).transpose().with_context(|| format!("{token} has a bad length"))?;
            let steps = *self.last_length.insert(length.or(self.last_length).unwrap_or(1));
            match name {
                "-" => {}
                "~" => self.notes.last_mut().context("a tie has no note before it")?.steps += steps,
                _ => self.notes.push(read_note(name, self.steps, steps)?),
            }
            self.steps += steps;
        }
        Ok(())
    }
}

fn read_note(name: &str, start: usize, steps: usize) -> Result<WrittenNote> {
    let velocity = match name.chars().last() {
        Some('!') => ACCENTED,
        Some('?') => SOFT,
        _ => PLAIN,
    };
    let word = match name.trim_matches(['/', '!', '?']) {
        "*" => Word::WholeChord,
        "r" => Word::Bass,
        "t" => Word::FromBass(3),
        "f" => Word::FromBass(7),
        "o" => Word::FromBass(12),
        "l" => Word::FromBass(-4),
        "a" => Word::Approach,
        other => other.parse().map(Word::ChordNote).or_else(|_| other.parse().map(Word::Pitch))?,
    };
    Ok(WrittenNote { word, start, steps, velocity, is_scooped: name.starts_with('/') })
}
