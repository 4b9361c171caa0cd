//! A two-pole state-variable filter, in the trapezoidal form that stays stable while its cutoff moves.

use std::f32::consts::PI;

use super::{Mono, SAMPLE_RATE, each_sample, instrument::Pass};

const HIGHEST_CUTOFF: f32 = 0.45 * SAMPLE_RATE as f32;

/// A low-pass, band-pass or high-pass filter.
pub(super) struct Filter {
    pass: Pass,
    damping: f32,
    /// The cutoff, warped for the sample rate.
    tuning: f32,
    state: (f32, f32),
}

impl Filter {
    pub fn new(pass: Pass, cutoff: f32, q: f32) -> Self {
        let mut filter = Self { pass, damping: 1.0 / q, tuning: 0.0, state: (0.0, 0.0) };
        filter.tune(cutoff);
        filter
    }

    pub fn tune(&mut self, cutoff: f32) {
        self.tuning = (PI * cutoff.min(HIGHEST_CUTOFF) / SAMPLE_RATE as f32).tan();
    }

    pub fn apply(&mut self, block: &mut Mono) {
        let a1 = 1.0 / (1.0 + self.tuning * (self.tuning + self.damping));
        let a2 = self.tuning * a1;
        let a3 = self.tuning * self.tuning * a1;
        let (of_input, of_band, of_low) = match self.pass {
            Pass::Low => (0.0, 0.0, 1.0),
            Pass::Band => (0.0, self.damping, 0.0),
            Pass::High => (1.0, -self.damping, -1.0),
        };
        let (mut first, mut second) = self.state;
        each_sample(|index| {
            let input = block[index];
            let band = a1 * first + a2 * (input - second);
            let low = second + a2 * first + a3 * (input - second);
            first = 2.0 * band - first;
            second = 2.0 * low - second;
            block[index] = of_input * input + of_band * band + of_low * low;
        });
        self.state = (first, second);
    }
}
