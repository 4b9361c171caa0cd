//! One channel of sound, and the ways to make and shape it. Times are in seconds.

use std::{
    f32::consts::{PI, TAU},
    ops::{Deref, DerefMut},
};

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

pub const RATE: u32 = 32_000;
pub const SAMPLE: f32 = 1.0 / RATE as f32;

#[derive(Clone, Default)]
pub struct Wave(Vec<f32>);

impl Deref for Wave {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.0
    }
}

impl DerefMut for Wave {
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.0
    }
}

impl FromIterator<f32> for Wave {
    fn from_iter<I: IntoIterator<Item = f32>>(samples: I) -> Self {
        Self(samples.into_iter().collect())
    }
}

pub fn samples(time: f32) -> usize {
    (time * RATE as f32).round() as usize
}

pub fn amplitude(decibels: f32) -> f32 {
    10_f32.powf(decibels / 20.0)
}

/// Rises from 0 to 1 with no corner at either end, since a corner is heard as a click.
pub fn ease(progress: f32) -> f32 {
    0.5 - 0.5 * (PI * progress.clamp(0.0, 1.0)).cos()
}

/// A frequency that moves from one value towards another, most of the way within `time`.
pub fn glide(from: f32, to: f32, time: f32) -> impl Fn(f32) -> f32 {
    move |now| to * (from / to).powf((-3.0 * now / time).exp())
}

impl Wave {
    pub fn silence(samples: usize) -> Self {
        Self(vec![0.0; samples])
    }

    pub fn from_fn(length: f32, mut sample: impl FnMut(f32) -> f32) -> Self {
        (0..samples(length)).map(|index| sample(index as f32 * SAMPLE)).collect()
    }

    pub fn sine(length: f32, frequency: impl Fn(f32) -> f32) -> Self {
        let mut phase = 0.0_f32;
        Self::from_fn(length, |now| {
            phase = (phase + frequency(now) * SAMPLE).fract();
            (TAU * phase).sin()
        })
    }

    /// White noise through a band-pass filter, which narrows as `resonance` grows.
    pub fn noise(length: f32, centre: impl Fn(f32) -> f32, resonance: f32) -> Self {
        let mut random = Pcg32::seed_from_u64(1);
        let (mut band_state, mut low_state) = (0.0, 0.0);
        let noise = Self::from_fn(length, |now| {
            let white = random.next_u32() as i32 as f32 / i32::MAX as f32;
            let gain = (PI * centre(now) * SAMPLE).tan();
            let band = (band_state + gain * (white - low_state)) / (1.0 + gain * (gain + 1.0 / resonance));
            band_state = 2.0 * band - band_state;
            low_state += 2.0 * gain * band;
            band
        });
        noise.peaking_at(0.0)
    }

    pub fn shaped(mut self, gain: impl Fn(f32) -> f32) -> Self {
        self.iter_mut().enumerate().for_each(|(index, sample)| *sample *= gain(index as f32 * SAMPLE));
        self
    }

    pub fn faded(self, attack: f32, release: f32) -> Self {
        let length = self.len() as f32 * SAMPLE;
        self.shaped(|now| ease(now / attack) * ease((length - now) / release))
    }

    /// Begins at once and dies away over its length.
    pub fn struck(self) -> Self {
        let length = self.len() as f32 * SAMPLE;
        self.shaped(|now| (-5.0 * now / length).exp()).faded(0.002, length / 4.0)
    }

    /// Beats `rate` times a second.
    pub fn fluttering(self, rate: f32) -> Self {
        self.shaped(|now| 0.6 + 0.4 * (TAU * rate * now).cos())
    }

    /// Takes the edge off what lies above `cutoff`.
    pub fn dulled(mut self, cutoff: f32) -> Self {
        let (pull, mut first, mut second) = (1.0 - (-TAU * cutoff * SAMPLE).exp(), 0.0, 0.0);
        for sample in self.iter_mut() {
            first += pull * (*sample - first);
            second += pull * (first - second);
            *sample = second;
        }
        self
    }

    pub fn peak(&self) -> f32 {
        self.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    pub fn peaking_at(self, decibels: f32) -> Self {
        let gain = amplitude(decibels) / self.peak();
        self.shaped(|_| gain)
    }

    /// Mixes in another wave from time `start`, growing to hold it.
    pub fn with(mut self, start: f32, gain: f32, other: Self) -> Self {
        let start = samples(start);
        self.0.resize(self.len().max(start + other.len()), 0.0);
        self.add_round(start, gain, &other);
        self
    }

    /// Mixes in another wave. What rings past the end comes round to the start, so a loop has no seam.
    pub fn add_round(&mut self, start: usize, gain: f32, other: &Self) {
        let length = self.len();
        other.iter().enumerate().for_each(|(index, sample)| self[(start + index) % length] += gain * sample);
    }
}
