//! Keeps a sound under a ceiling, by turning it down just before each peak.

use super::{Stereo, decay_per_block};

const RECOVERY_SECONDS: f32 = 0.04;

/// A limiter that looks one block ahead.
#[derive(Default)]
pub struct Limiter {
    /// The block that goes out next, and the most gain that it can take.
    held: Option<(Stereo, f32)>,
    gain: f32,
}

impl Limiter {
    /// Takes a block, and gives back the one before it.
    pub fn limit(&mut self, block: Stereo, ceiling: f32) -> Stereo {
        let peak = block.peak();
        let allowed = if peak > ceiling.max(0.0) { ceiling.max(0.0) / peak } else { 1.0 };
        let Some((mut out, allowed_before)) = self.held.replace((block, allowed)) else {
            self.gain = allowed;
            return Stereo::default();
        };
        let recovered = 1.0 - (1.0 - self.gain) * decay_per_block(RECOVERY_SECONDS);
        let gain = recovered.min(allowed).min(allowed_before);
        out.fade(std::mem::replace(&mut self.gain, gain), gain);
        out
    }

    /// Limits a whole sound in place. `ceiling` is given the index of each block.
    pub fn limit_all(blocks: &mut [Stereo], ceiling: impl Fn(usize) -> f32) {
        let mut limiter = Self::default();
        for index in 0..=blocks.len() {
            let (block, ceiling) = blocks.get(index).map_or((Stereo::default(), 0.0), |&block| (block, ceiling(index)));
            let limited = limiter.limit(block, ceiling);
            if index > 0 {
                blocks[index - 1] = limited;
            }
        }
    }
}
