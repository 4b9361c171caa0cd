//! Measures music as a player hears it at the default volumes. The tests use this file too.

use std::{f32::consts::PI, ops::RangeInclusive};

use minowell::audio::{
    synth::{BLOCK, SAMPLE_RATE, Stereo},
    tracks::{MusicLayers, Sequencer, Track},
};

pub const WINDOW_SECONDS: usize = 15;
/// The average level of any window, in dBFS.
pub const LOUDNESS: RangeInclusive<f32> = -26.0..=-19.0;
/// The least share of a window's power that lies above 1 kHz.
pub const LEAST_TREBLE: f32 = 0.1;
/// The filter lets through some of what lies under its cutoff, where tunes are. Set this high, it does not flatter them.
const TREBLE_HZ: f32 = 1100.0;
pub const BLOCKS_PER_SECOND: usize = SAMPLE_RATE as usize / BLOCK;

pub fn play(track: Track, layers: MusicLayers, seconds: usize) -> Vec<Stereo> {
    let mut sequencer = Sequencer::new(track, layers);
    (0..seconds * BLOCKS_PER_SECOND).map(|_| sequencer.next_block()).collect()
}

/// The extremes over every window that starts on a whole second.
#[derive(Debug)]
pub struct Reading {
    /// Of both sides mixed to one, which is the quieter way to hear them.
    pub quietest: f32,
    pub loudest: f32,
    pub least_treble: f32,
    pub peak: f32,
}

impl Reading {
    /// `volume` is in decibels.
    pub fn of(blocks: &[Stereo], volume: f32) -> Self {
        let mut treble = [0.541, 1.307].map(HighPass::new);
        let measure = |second: &[Stereo]| {
            let mut sums = [0.0; 3];
            for (left, right) in second.iter().flat_map(|block| block.left.iter().zip(&block.right)) {
                let mono = (left + right) / 2.0;
                let high = treble[0].pass(mono);
                let high = treble[1].pass(high);
                sums = [sums[0] + mono * mono, sums[1] + (left * left + right * right) / 2.0, sums[2] + high * high];
            }
            sums.map(|sum| sum / SAMPLE_RATE as f32)
        };
        let seconds: Vec<[f32; 3]> = blocks.chunks_exact(BLOCKS_PER_SECOND).map(measure).collect();
        let decibels = |power: f32| 10.0 * power.log10() + volume;
        let peak = decibels(blocks.iter().map(Stereo::peak).fold(0.0, f32::max).powi(2));
        let mut reading = Self { quietest: f32::INFINITY, loudest: f32::NEG_INFINITY, least_treble: 1.0, peak };
        for window in seconds.windows(WINDOW_SECONDS) {
            let mean = |kind: usize| window.iter().map(|powers| powers[kind]).sum::<f32>() / WINDOW_SECONDS as f32;
            reading.quietest = reading.quietest.min(decibels(mean(0)));
            reading.loudest = reading.loudest.max(decibels(mean(1)));
            reading.least_treble = reading.least_treble.min(mean(2) / mean(0));
        }
        reading
    }

    pub fn is_good(&self) -> bool {
        LOUDNESS.contains(&self.quietest) && LOUDNESS.contains(&self.loudest) && self.least_treble > LEAST_TREBLE
    }
}

/// Two of these make a fourth-order Butterworth filter. It shares no code with the synthesizer that it measures.
struct HighPass {
    gain: f32,
    feedback: (f32, f32),
    state: (f32, f32),
}

impl HighPass {
    fn new(q: f32) -> Self {
        let (sin, cos) = (2.0 * PI * TREBLE_HZ / SAMPLE_RATE as f32).sin_cos();
        let (alpha, scale) = (sin / (2.0 * q), 1.0 / (1.0 + sin / (2.0 * q)));
        Self {
            gain: (1.0 + cos) / 2.0 * scale,
            feedback: (-2.0 * cos * scale, (1.0 - alpha) * scale),
            state: (0.0, 0.0),
        }
    }

    fn pass(&mut self, sample: f32) -> f32 {
        let input = self.gain * sample;
        let out = input + self.state.0;
        self.state = (self.state.1 - 2.0 * input - self.feedback.0 * out, input - self.feedback.1 * out);
        out
    }
}
