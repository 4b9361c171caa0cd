//! What every built-in track must have. `examples/synth` measures all of each; here, its weakest parts are measured.

use std::{collections::BTreeSet, f32::consts::TAU};

use minowell::{
    audio::{
        Volumes,
        synth::{BLOCK, SAMPLE_RATE, Stereo},
        tracks::{MUSIC_PEAK, MusicLayer, MusicLayers, Track, TrackNote},
    },
    files::assets,
    store::settings::AudioSettings,
    theme::Theme,
};

use super::{
    meter::{self, BLOCKS_PER_SECOND, Reading, WINDOW_SECONDS},
    peak,
};

fn every_track() -> impl Iterator<Item = (&'static str, Track)> {
    assets::files_in("music").map(|(name, _)| (name, Track::named(name).unwrap()))
}

#[test]
fn every_theme_has_a_track_and_every_track_a_theme() {
    let used = BTreeSet::from_iter(Theme::all().iter().map(|theme| theme.music.as_str()));
    assert_eq!(used, assets::files_in("music").map(|(name, _)| name).collect());
    assert!(used.len() >= 6);
}

#[test]
fn every_track_lasts_two_minutes_and_has_sections_a_bass_drums_and_every_layer() {
    for (name, track) in every_track() {
        assert!(track.steps as f32 * track.step_seconds() >= 120.0, "{name} is short");
        assert!(BTreeSet::from_iter(track.file.form.split_whitespace()).len() >= 4, "{name} has few sections");
        let parts: Vec<&str> = track.file.parts.keys().map(String::as_str).collect();
        for names in [&["tune"][..], &["bass"], &["kick", "drum"]] {
            let plays = |part: usize, layer| names.contains(&parts[part]) && layer == MusicLayer::First;
            assert!(track.notes.iter().any(|note| plays(note.part, note.layer)), "{name} has no {names:?}");
        }
        for layer in [MusicLayer::Second, MusicLayer::Third, MusicLayer::Combo, MusicLayer::Danger] {
            assert!(track.notes.iter().any(|note| note.layer == layer), "{name} has no {layer:?} layer");
        }
    }
}

/// Effects are played in the key that the track names.
#[test]
fn every_track_is_in_the_key_that_it_names() {
    for (name, track) in every_track() {
        let parts: Vec<&String> = track.file.parts.keys().collect();
        let pitched = track.notes.iter().filter(|note| ["tune", "bass"].contains(&parts[note.part].as_str()));
        let (inside, outside): (Vec<_>, Vec<_>) =
            pitched.map(|note| note.pitch).partition(|&pitch| track.file.key.has(pitch));
        assert!(outside.len() * 15 < inside.len(), "{name}: {} notes of {}", outside.len(), inside.len());
    }
}

/// The track, turned to begin at the window of its first layer whose notes add up to the least `weight`.
fn from_lightest(mut track: Track, weight: fn(&TrackNote) -> i32) -> Track {
    let (steps, window) = (track.steps, (WINDOW_SECONDS as f32 / track.step_seconds()) as usize);
    track.notes.retain(|note| note.layer == MusicLayer::First);
    let total = |start: &usize| -> i32 {
        track.notes.iter().filter(|note| (note.start + steps - start) % steps < window).map(weight).sum()
    };
    let start = (0..steps).step_by(track.file.steps_per_bar).min_by_key(total).unwrap();
    track.notes.iter_mut().for_each(|note| note.start = (note.start + steps - start) % steps);
    track.notes.sort_by_key(|note| note.start);
    track
}

#[test]
fn the_first_layer_of_every_track_is_loud_and_bright_enough_where_it_is_thinnest_and_lowest() {
    let volume = Volumes::of(&AudioSettings::default()).music.unwrap().0;
    let weights: [fn(&TrackNote) -> i32; 2] = [|_| 1, |note| (note.pitch.0 - 72).max(0) * note.held as i32];
    for weight in weights {
        for (name, track) in every_track() {
            let blocks = meter::play(from_lightest(track, weight), MusicLayers::default(), WINDOW_SECONDS);
            let reading = Reading::of(&blocks, volume);
            assert!(reading.is_good() && reading.peak < -6.0, "{name}: {reading:?}");
            assert!(peak(&blocks) < MUSIC_PEAK + 0.001, "{name}");
        }
    }
}

#[test]
fn the_meter_reads_known_sines_rightly() {
    let sample = |index: usize| {
        let sine = |hz: usize| (TAU * (index * hz % SAMPLE_RATE as usize) as f32 / SAMPLE_RATE as f32).sin();
        0.2 * sine(200) + 0.1 * sine(4000)
    };
    let block = |block: usize| {
        let left = std::array::from_fn(|index| sample(block * BLOCK + index));
        Stereo { left, right: left }
    };
    let second: Vec<_> = (0..BLOCKS_PER_SECOND).map(block).collect();
    // The powers are 0.02 and 0.005, which come to -16.02 dB.
    let reading = Reading::of(&second.repeat(WINDOW_SECONDS), -6.0);
    assert!((reading.quietest + 22.02).abs() < 0.05 && (reading.loudest + 22.02).abs() < 0.05, "{reading:?}");
    assert!((reading.least_treble - 0.2).abs() < 0.005 && reading.is_good(), "{reading:?}");
    assert!(!Reading { quietest: -27.0, ..reading }.is_good() && !Reading { least_treble: 0.09, ..reading }.is_good());
}
