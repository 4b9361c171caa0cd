//! The waves. A phase is counted in cycles.

use std::f32::consts::TAU;

use rand::Rng;
use rand_pcg::Pcg32;

use super::{
    BLOCK, Mono, each_sample,
    instrument::{Tone, Wave},
};

/// The most detuned copies that a tone can have.
const COPIES: usize = 4;

pub(super) struct Oscillator {
    phases: [f32; COPIES],
    /// Each copy's frequency as a multiple of the tone's.
    ratios: [f32; COPIES],
    modulator_phase: f32,
    noise: Pcg32,
    bit: f32,
}

impl Oscillator {
    pub fn new(tone: &Tone, seed: u64) -> Self {
        let mut noise = Pcg32::new(seed, 0);
        // Copies that all started in phase would give every note the same sweep. A lone wave starts at zero.
        let scatter = if tone.detune.len() > 1 { 0.5 } else { 0.0 };
        Self {
            phases: [(); COPIES].map(|()| scatter * white(&mut noise)),
            ratios: std::array::from_fn(|copy| tone.detune.get(copy).map_or(1.0, |cents| (cents / 1200.0).exp2())),
            modulator_phase: 0.0,
            noise,
            bit: 1.0,
        }
    }

    /// The next block, at `step` cycles a sample, with `fm_depth` radians of modulation.
    pub fn next_block(&mut self, tone: &Tone, step: f32, fm_depth: f32) -> Mono {
        let mut out = [0.0; BLOCK];
        for copy in 0..tone.detune.len().min(COPIES) {
            let start = self.phases[copy];
            let step = step * self.ratios[copy];
            let sharpness = 1.0 / step;
            let pulse = |phase: f32, width: f32| saw(phase, sharpness) - saw(phase + width, sharpness);
            match tone.wave {
                Wave::Sine if fm_depth > 0.01 => each_sample(|index| {
                    let turned = step * index as f32;
                    let modulation = sine(self.modulator_phase + turned * tone.fm.0);
                    out[index] += sine(start + turned + modulation * fm_depth / TAU);
                }),
                Wave::Sine => add_wave(&mut out, start, step, sine),
                Wave::Triangle => add_wave(&mut out, start, step, triangle),
                Wave::Saw => add_wave(&mut out, start, step, |phase| saw(phase, sharpness)),
                Wave::Square => add_wave(&mut out, start, step, |phase| pulse(phase, 0.5)),
                Wave::Pulse => add_wave(&mut out, start, step, |phase| pulse(phase, 0.25)),
                Wave::ThinPulse => add_wave(&mut out, start, step, |phase| pulse(phase, 0.125)),
                Wave::SteppedTriangle => add_wave(&mut out, start, step, |phase| round(triangle(phase) * 8.0) / 8.0),
                Wave::Noise => each_sample(|index| out[index] += white(&mut self.noise)),
                Wave::BitNoise => each_sample(|index| {
                    let phase = start + step * index as f32;
                    if round(phase) != round(phase + step) {
                        self.bit = white(&mut self.noise).signum();
                    }
                    out[index] += self.bit;
                }),
            }
            self.phases[copy] = wrap(start + step * BLOCK as f32);
        }
        self.modulator_phase = wrap(self.modulator_phase + step * tone.fm.0 * BLOCK as f32);
        out
    }
}

#[inline(always)]
fn add_wave(out: &mut Mono, start: f32, step: f32, wave: impl Fn(f32) -> f32) {
    each_sample(|index| out[index] += wave(start + step * index as f32));
}

fn white(noise: &mut Pcg32) -> f32 {
    noise.next_u32() as i32 as f32 / i32::MAX as f32
}

/// Adding 1.5 × 2²³ pushes the fraction out of a float. `f32::round` is a library call on x86-64, and far slower.
#[inline(always)]
fn round(value: f32) -> f32 {
    const SHIFT: f32 = 12_582_912.0;
    (value + SHIFT) - SHIFT
}

/// The same phase, between -0.5 and 0.5.
#[inline(always)]
fn wrap(phase: f32) -> f32 {
    phase - round(phase)
}

/// Two parabolas, which come within 0.1% of a sine.
#[inline(always)]
pub(super) fn sine(phase: f32) -> f32 {
    let phase = wrap(phase);
    let rough = phase * (8.0 - 16.0 * phase.abs());
    rough * (0.775 + 0.225 * rough.abs())
}

#[inline(always)]
fn triangle(phase: f32) -> f32 {
    4.0 * wrap(phase + 0.25).abs() - 1.0
}

/// The edge is rounded over a sample on each side (PolyBLEP), since a sharp one would alias.
#[inline(always)]
fn saw(phase: f32, samples_per_cycle: f32) -> f32 {
    let phase = wrap(phase);
    let nearness = 1.0 - (0.5 - phase.abs()) * samples_per_cycle;
    let rounding = if nearness > 0.0 { nearness * nearness } else { 0.0 };
    2.0 * phase - rounding.copysign(phase)
}
