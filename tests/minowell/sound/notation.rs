//! How a track's text becomes notes.

use minowell::audio::tracks::harmony::Pitch;

use super::small_track;

/// Each note's step and pitch, for one part with these fields over these chords.
fn notes(fields: &str, chords: &str) -> anyhow::Result<Vec<(usize, Pitch)>> {
    let text = format!("parts.one = {{ instrument = 'piano', {fields} }}\nsections.a.chords = '{chords}'");
    Ok(small_track("a", &text)?.notes.iter().map(|note| (note.start, note.pitch)).collect())
}

fn expect(notes: &[(usize, &str)]) -> Vec<(usize, Pitch)> {
    notes.iter().map(|&(step, name)| (step, name.parse().unwrap())).collect()
}

#[test]
fn a_line_repeats_until_its_fill_and_a_length_holds_until_the_next() {
    let played = notes("line = 'A4:4 - F#5:8', fill = '-:12 Bb2:2 ~'", "C | C | C").unwrap();
    assert_eq!(played, expect(&[(0, "A4"), (8, "F#5"), (16, "A4"), (24, "F#5"), (44, "Bb2")]));
    assert_eq!("A4".parse::<Pitch>().unwrap().hz(), 440.0);
}

#[test]
fn a_bass_line_follows_the_chords_and_leads_into_the_next() {
    let played = notes("centre = 'C3', line = 'r:4 t f a'", "Am | F/C").unwrap();
    let bars = [(0, "A2"), (4, "C3"), (8, "E3"), (12, "B2"), (16, "C3"), (20, "F3"), (24, "A3"), (28, "B2")];
    assert_eq!(played, expect(&bars));
}

#[test]
fn chords_keep_their_common_notes_and_move_the_others_by_a_step() {
    let played = notes("centre = 'E4', line = '*:8 *'", "C F").unwrap();
    assert_eq!(played, expect(&[(0, "C4"), (0, "E4"), (0, "G4"), (8, "C4"), (8, "F4"), (8, "A4")]));
}

#[test]
fn a_harmony_takes_long_notes_from_the_chord_and_passing_ones_from_the_scale() {
    let played = notes("is_harmony = true, line = 'C5:6 D5:2 E5:8'", "C").unwrap();
    assert_eq!(played, expect(&[(0, "G4"), (6, "B4"), (8, "C5")]));
}

#[test]
fn a_slip_in_a_track_is_named() {
    let slips = [
        ("line = 'C4:15'", "C", "not one bar: C4:15"),
        ("line = 'H4:16'", "C", "H4 does not start with a note"),
        ("line = '- | -'", "C | C | C", "does not fit"),
        ("line = '*:16'", "Cwrong", "no chord is called Cwrong"),
        ("doubles = ['nobody']", "C", "a.nobody"),
    ];
    for (fields, chords, message) in slips {
        let error = format!("{:#}", notes(fields, chords).unwrap_err());
        assert!(error.contains(message), "{error}");
    }
}
