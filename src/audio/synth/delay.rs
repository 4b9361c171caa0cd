//! The reverb and the echo, and the delay line that both are made of.

use super::{BLOCK, Mono, SAMPLE_RATE, Stereo, add, each_sample, filter::Filter, instrument::Pass};

/// The lengths, in samples, share no factor, so that the reflections do not pile up on one pitch.
const REFLECTIONS: [usize; 8] = [1049, 1277, 1489, 1733, 1999, 2281, 2593, 2903];
const DIFFUSERS: [usize; 4] = [113, 163, 277, 397];
const DIFFUSION: f32 = 0.62;
/// The share of each sample that is smeared into the next at every reflection, so that the treble dies first.
const DAMPING: f32 = 0.22;
const ECHO_FEEDBACK: f32 = 0.42;
/// A tail that decays for ever reaches denormal floats, which are slow. It rests on this instead.
const FLOOR: f32 = 1e-12;

struct DelayLine {
    samples: Vec<f32>,
    at: usize,
}

impl DelayLine {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length.max(BLOCK)], at: 0 }
    }

    fn before_end(&self) -> usize {
        BLOCK.min(self.samples.len() - self.at)
    }

    fn read(&self) -> Mono {
        let mut block = [0.0; BLOCK];
        let split = self.before_end();
        block[..split].copy_from_slice(&self.samples[self.at..self.at + split]);
        block[split..].copy_from_slice(&self.samples[..BLOCK - split]);
        block
    }

    fn write(&mut self, block: &Mono) {
        let split = self.before_end();
        self.samples[self.at..self.at + split].copy_from_slice(&block[..split]);
        self.samples[..BLOCK - split].copy_from_slice(&block[split..]);
        self.at = (self.at + BLOCK) % self.samples.len();
    }
}

struct Reflection {
    line: DelayLine,
    feedback: f32,
    last_sample: f32,
}

impl Reflection {
    fn read(&mut self) -> Mono {
        let block = self.line.read();
        let mut damped = [0.0; BLOCK];
        each_sample(|index| {
            let before = if index == 0 { self.last_sample } else { block[index - 1] };
            damped[index] = self.feedback * (block[index] + DAMPING * (before - block[index]));
        });
        self.last_sample = block[BLOCK - 1];
        damped
    }
}

/// A feedback delay network.
pub(super) struct Reverb {
    /// Bass in a reverb only muddies the mix.
    bass_cut: Filter,
    diffusers: [DelayLine; 4],
    reflections: [Reflection; 8],
}

impl Reverb {
    /// The tail falls by 60 dB in `seconds`.
    pub fn new(seconds: f32) -> Self {
        // The mixing in `add_to` multiplies the level by √8, which is taken off here.
        let feedback = |length| 0.001_f32.powf(length as f32 / SAMPLE_RATE as f32 / seconds) / 8_f32.sqrt();
        let reflection =
            |length| Reflection { line: DelayLine::new(length), feedback: feedback(length), last_sample: 0.0 };
        Self {
            bass_cut: Filter::new(Pass::High, 260.0, 0.6),
            diffusers: DIFFUSERS.map(DelayLine::new),
            reflections: REFLECTIONS.map(reflection),
        }
    }

    pub fn add_to(&mut self, out: &mut Stereo, mut input: Mono) {
        input[0] += FLOOR;
        self.bass_cut.apply(&mut input);
        for diffuser in &mut self.diffusers {
            let mut delayed = diffuser.read();
            add(&mut input, &delayed, DIFFUSION);
            diffuser.write(&input);
            add(&mut delayed, &input, -DIFFUSION);
            input = delayed;
        }
        let mut blocks = self.reflections.each_mut().map(Reflection::read);
        // A Hadamard matrix sends every line into every other.
        for stride in [1, 2, 4] {
            for first in (0..blocks.len()).filter(|line| line & stride == 0) {
                let one = blocks[first];
                let other = blocks[first + stride];
                each_sample(|index| {
                    blocks[first][index] = one[index] + other[index];
                    blocks[first + stride][index] = one[index] - other[index];
                });
            }
        }
        add(&mut out.left, &blocks[1], 0.8);
        add(&mut out.right, &blocks[2], 0.8);
        for (reflection, block) in self.reflections.iter_mut().zip(&mut blocks) {
            add(block, &input, 1.0);
            reflection.line.write(block);
        }
    }
}

/// Repeats that go from the left to the right and back, each duller than the last.
pub(super) struct Echo {
    left: DelayLine,
    right: DelayLine,
    tone: Filter,
}

impl Echo {
    pub fn new(seconds: f32) -> Self {
        let line = || DelayLine::new((seconds * SAMPLE_RATE as f32) as usize);
        Self { left: line(), right: line(), tone: Filter::new(Pass::Band, 1400.0, 0.3) }
    }

    pub fn add_to(&mut self, out: &mut Stereo, mut input: Mono) {
        let left = self.left.read();
        let mut right = self.right.read();
        each_sample(|index| right[index] *= ECHO_FEEDBACK.sqrt());
        input[0] += FLOOR;
        add(&mut input, &right, ECHO_FEEDBACK.sqrt());
        self.tone.apply(&mut input);
        self.left.write(&input);
        self.right.write(&left);
        out.add(&Stereo { left, right }, 1.0);
    }
}
