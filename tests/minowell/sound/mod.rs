//! The music and the sound effects, the choice among them, and playing them.

mod cues;
mod device;
mod effects;
#[path = "../../../examples/synth/meter.rs"]
mod meter;
mod music;
mod notation;
mod playback;
mod tracks;

use minowell::{
    audio::synth::Stereo,
    rules::{Clear, Spin},
};

const BIGGEST_CLEAR: Clear = Clear { lines: 4, spin: Spin::Full, back_to_back: 1, combo: 30, perfect: true };

fn peak(blocks: &[Stereo]) -> f32 {
    blocks.iter().map(Stereo::peak).fold(0.0, f32::max)
}

/// A track of a bar each second, with these parts and sections.
fn small_track(form: &str, rest: &str) -> anyhow::Result<minowell::audio::tracks::Track> {
    let head = format!("tempo = 240\nkey = 'C major'\nsteps_per_bar = 16\nreverb = 0.1\nform = '{form}'");
    minowell::audio::tracks::Track::read(&format!("{head}\n{rest}"))
}
