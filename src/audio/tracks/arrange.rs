//! Writes out a track's form, chords and lines as one list of notes.

use anyhow::{Context, Result, ensure};

use super::{
    MusicLayer,
    harmony::{Chord, Pitch},
    notation::{NoteLine, Word, WrittenNote},
    track::{Part, TrackFile},
};

/// A note that starts this few steps before a chord, and is held into it, belongs to that chord.
const ANTICIPATION: usize = 2;

/// A note of an arranged track, with its pitch and its place in time worked out.
#[derive(Clone, Copy, Debug)]
pub struct TrackNote {
    pub start: usize,
    /// How long it is held, in steps.
    pub held: f32,
    /// An index into the track's band.
    pub part: usize,
    pub layer: MusicLayer,
    pub pitch: Pitch,
    pub velocity: f32,
    pub is_scooped: bool,
    pub is_kick: bool,
}

/// The notes in the order of their starts, and the track's length in steps.
pub(super) fn arrange(file: &TrackFile) -> Result<(Vec<TrackNote>, usize)> {
    for name in file.sections.values().flat_map(|section| section.keys()) {
        ensure!(file.parts.contains_key(name) || name == "chords" || name == "like", "no part is called {name}");
    }
    // One chord for each step of the track.
    let mut chords = Vec::new();
    let mut sections = Vec::new();
    for name in file.form.split_whitespace() {
        let start = chords.len();
        chords.extend(chords_of(file, name).with_context(|| format!("in the chords of {name}"))?);
        sections.push((name, start, chords.len() - start));
    }
    ensure!(!chords.is_empty(), "the form is empty");

    let mut notes = Vec::new();
    for (section, section_start, steps) in sections {
        for (index, (name, part)) in file.parts.iter().enumerate() {
            for source in part.doubles.iter().chain([name]) {
                let written =
                    line_of(file, section, source, steps).with_context(|| format!("in {section}.{source}"))?;
                for note in written.into_iter().map(|note| WrittenNote { start: section_start + note.start, ..note }) {
                    notes.extend(pitches(file, part, note, &chords).into_iter().map(|pitch| TrackNote {
                        start: note.start,
                        held: note.steps as f32 * part.gate,
                        part: index,
                        layer: part.layer,
                        pitch: pitch.up(part.transpose),
                        velocity: note.velocity,
                        is_scooped: note.is_scooped,
                        is_kick: part.is_kick,
                    }));
                }
            }
        }
    }
    notes.sort_by_key(|note| note.start);
    Ok((notes, chords.len()))
}

/// What a section, or else one that it is like, says under `name`.
fn look_up<'a>(file: &'a TrackFile, section: &str, name: &str) -> Option<&'a str> {
    let likes = std::iter::successors(file.sections.get(section), |section| file.sections.get(section.get("like")?));
    likes.take(file.sections.len()).find_map(|section| section.get(name)).map(String::as_str)
}

/// The chords of a bar share it equally.
fn chords_of(file: &TrackFile, section: &str) -> Result<Vec<Chord>> {
    let mut by_step = Vec::new();
    for bar in look_up(file, section, "chords").context("there are none")?.split('|') {
        let chords = bar.split_whitespace().map(str::parse).collect::<Result<Vec<Chord>>>()?;
        ensure!(!chords.is_empty(), "a bar is empty");
        by_step.extend((0..file.steps_per_bar).map(|step| chords[step * chords.len() / file.steps_per_bar]));
    }
    Ok(by_step)
}

/// A part's line, repeated to the length of the section and ended by its fill.
fn line_of(file: &TrackFile, section: &str, name: &str, steps: usize) -> Result<Vec<WrittenNote>> {
    let part = file.parts.get(name).context("there is no such part")?;
    let line = NoteLine::of_bars(look_up(file, section, name).unwrap_or(&part.line), file.steps_per_bar)?;
    if line.steps == 0 {
        return Ok(Vec::new());
    }
    ensure!(steps.is_multiple_of(line.steps), "the line does not fit its section");
    let fill = NoteLine::of_bars(&part.fill, file.steps_per_bar)?;
    let fill_start = steps.checked_sub(fill.steps).context("the fill is longer than the section")?;
    let moved = |note: &WrittenNote, by: usize| WrittenNote { start: note.start + by, ..*note };
    let repeats = (0..steps).step_by(line.steps).flat_map(|from| line.notes.iter().map(move |note| moved(note, from)));
    let ending = fill.notes.iter().map(|note| moved(note, fill_start));
    Ok(repeats.filter(|note| note.start < fill_start).chain(ending).collect())
}

fn pitches(file: &TrackFile, part: &Part, note: WrittenNote, chords: &[Chord]) -> Vec<Pitch> {
    let chord_at = |step: usize| chords[step % chords.len()];
    let chord = chord_at(note.start + note.steps.saturating_sub(1).min(ANTICIPATION));
    let bass = chord.bass_near(part.centre);
    let pitch = match note.word {
        Word::WholeChord => return chord.voicing(part.centre),
        // A note of the chord, or a long one, is harmonised from the chord. A passing note moves in thirds.
        Word::Pitch(pitch) if part.is_harmony && (chord.has(pitch) || note.steps > 2) => chord.harmony_below(pitch),
        Word::Pitch(pitch) if part.is_harmony => file.key.step_from(file.key.step_from(pitch, -1), -1),
        Word::Pitch(pitch) => pitch,
        Word::Drum => part.centre,
        Word::ChordNote(index) => {
            let voicing = chord.voicing(part.centre);
            voicing[index % voicing.len()].up(12 * (index / voicing.len()) as i32)
        }
        Word::Bass => bass,
        Word::FromBass(semitones) => chord.note_beyond(bass, semitones),
        Word::Approach => match chord_at(note.start + note.steps).bass_near(part.centre) {
            // There is no note between two that are a step apart, so the bass goes round by its fifth.
            next if (next.0 - bass.0).abs() <= 2 => chord.note_beyond(bass, 7),
            next => file.key.step_from(next, (bass.0 - next.0).signum()),
        },
    };
    vec![pitch]
}
