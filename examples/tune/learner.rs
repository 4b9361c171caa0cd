//! Fits the network to states and what came of them, by gradient descent on exact copies of its weights.

use minowell::{
    bot::{Network, ONE_ROW, Outlook, State, Training, UNITS, patterns},
    rules::Stream,
};

/// Errors past this many rows pull no harder, so that one loss does not wreck a rare pattern.
const MOST_ERROR: f32 = 15.0;
/// A rare pattern takes larger steps than a common one: at most 1 / √this times as large.
const LEAST_SHARE: f32 = 0.002;

#[derive(Clone, Copy)]
pub struct Sample {
    pub state: State,
    pub outlook: Outlook,
    pub target: f32,
}

pub struct Learner {
    training: Training,
    weights: Vec<[f32; UNITS]>,
    /// How often each pattern has been shown, and the number of samples.
    shown: Vec<f32>,
    samples: f32,
}

impl Learner {
    /// Goes on from the weights in a network's file. Patterns that the file lacks start at nothing.
    pub fn from_bytes(bytes: &[u8], training: Training) -> Self {
        let weights: Vec<f32> =
            bytes.as_chunks().0.iter().map(|&two| f32::from(i16::from_le_bytes(two)) / ONE_ROW).collect();
        Self::with(weights.as_chunks().0.to_vec(), training)
    }

    /// Small random weights, without which all units would learn the same.
    pub fn untaught(chance: &mut Stream, training: Training) -> Self {
        let units = |_| [(); UNITS].map(|()| (chance.below(41) as f32 - 19.0) / 500.0);
        Self::with((0..training.pattern_count()).map(units).collect(), training)
    }

    fn with(mut weights: Vec<[f32; UNITS]>, training: Training) -> Self {
        weights.resize(training.pattern_count(), [0.0; UNITS]);
        Self { training, shown: vec![1.0; weights.len()], weights, samples: 1.0 }
    }

    /// The weights as a network's file has them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rounded = |&weight: &f32| ((weight * ONE_ROW + 0.5f32.copysign(weight)) as i16).to_le_bytes();
        self.weights.as_flattened().iter().map(rounded).collect::<Vec<_>>().into_flattened()
    }

    pub fn network(&self) -> Network {
        Network::from_bytes(&self.to_bytes()).expect("there are weights for every pattern")
    }

    /// Takes one step towards the sample, and returns the error before it.
    pub fn learn(&mut self, sample: &Sample, rate: f32) -> f32 {
        let shown = patterns(&sample.state, &sample.outlook, self.training);
        let mut sums = [0f32; UNITS];
        for pattern in shown.iter().copied().map(usize::from) {
            let weights = self.weights[pattern];
            sums = std::array::from_fn(|unit| sums[unit] + weights[unit]);
        }
        let sign = |unit| if unit < UNITS / 2 { 1.0 } else { -1.0 };
        let worth: f32 = sums.iter().enumerate().map(|(unit, sum)| sign(unit) * sum.max(0.0)).sum();
        let error = sample.target - worth;
        let pull = rate * error.clamp(-MOST_ERROR, MOST_ERROR);
        let steps: [f32; UNITS] = std::array::from_fn(|unit| if sums[unit] > 0.0 { sign(unit) * pull } else { 0.0 });
        self.samples += 1.0;
        for pattern in shown.iter().copied().map(usize::from) {
            self.shown[pattern] += 1.0;
            let boost = (self.shown[pattern] / self.samples + LEAST_SHARE).sqrt().recip();
            self.weights[pattern].iter_mut().zip(steps).for_each(|(weight, step)| *weight += step * boost);
        }
        // Halved before a float stops counting by ones.
        if self.samples > 1e6 {
            self.shown.iter_mut().chain([&mut self.samples]).for_each(|count| *count /= 2.0);
        }
        error
    }
}
