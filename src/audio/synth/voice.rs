//! One tone of one note, from its start until it has died away.

use super::{
    BLOCK_SECONDS, Mono, SAMPLE_RATE, decay_per_block, each_sample, fade,
    filter::Filter,
    instrument::Tone,
    oscillator::{Oscillator, sine},
};

/// A voice ends when its envelope is 48 dB down.
const INAUDIBLE: f32 = 0.004;
/// A scooped note starts this many semitones off, and comes home in this time.
const SCOOP: (f32, f32) = (-2.0, 0.035);
const VIBRATO_WAIT: f32 = 0.14;
const VIBRATO_GROWTH: f32 = 0.3;

/// A note to be played on an instrument.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub hz: f32,
    pub seconds: f32,
    /// From 0 to 1. A harder note is louder and brighter.
    pub velocity: f32,
    /// Whether the note slides up into its pitch.
    pub is_scooped: bool,
}

/// Where a note goes in the mix.
#[derive(Clone, Copy, Debug, Default)]
pub struct Channel {
    pub gain: f32,
    /// From -1, the left, to 1.
    pub pan: f32,
    pub reverb: f32,
    pub echo: f32,
    /// The share of its level that the note loses at each kick.
    pub duck: f32,
}

/// A value that dies away, a block at a time.
struct Decay {
    value: f32,
    kept: f32,
}

impl Decay {
    fn new((value, seconds): (f32, f32)) -> Self {
        Self { value, kept: decay_per_block(seconds) }
    }

    /// The value is cut to zero once it is too small to hear, which spares the work that depends on it.
    fn next(&mut self) -> f32 {
        let value = self.value;
        self.value = if value.abs() > 0.001 { value * self.kept } else { 0.0 };
        value
    }
}

/// One tone of a note that is sounding.
pub(super) struct Voice {
    tone: &'static Tone,
    pub channel: Channel,
    /// The gains of the left and the right side.
    pub sides: (f32, f32),
    hz: f32,
    cutoff: f32,
    held: f32,
    age: f32,
    oscillator: Oscillator,
    filter: Option<Filter>,
    decay: Decay,
    release: Decay,
    bend: Decay,
    sweep: Decay,
    fm_depth: Decay,
    gain: f32,
    pub is_finished: bool,
}

impl Voice {
    pub fn new(tone: &'static Tone, note: Note, channel: Channel, seed: u64) -> Self {
        let tracking = if tone.hz.is_some() { 1.0 } else { (note.hz / 440.0 * note.velocity).sqrt() };
        let cutoff = tone.filter.map_or(0.0, |(_, cutoff, _)| cutoff * tracking);
        let pan = (channel.pan + tone.pan).clamp(-1.0, 1.0);
        Self {
            tone,
            channel: Channel { gain: channel.gain * tone.gain * note.velocity, ..channel },
            sides: ((1.0 - pan).sqrt(), (1.0 + pan).sqrt()),
            hz: tone.hz.unwrap_or(note.hz * tone.ratio),
            cutoff,
            held: note.seconds,
            age: -tone.wait,
            oscillator: Oscillator::new(tone, seed),
            filter: tone.filter.map(|(pass, _, q)| Filter::new(pass, cutoff, q)),
            decay: Decay::new((1.0 - tone.sustain, tone.decay)),
            release: Decay::new((1.0, tone.release.unwrap_or(f32::INFINITY))),
            bend: Decay::new(if note.is_scooped { SCOOP } else { tone.bend }),
            sweep: Decay::new(tone.sweep),
            fm_depth: Decay::new((tone.fm.1 * note.velocity, tone.fm.2)),
            gain: 0.0,
            // A partial that the sample rate cannot hold would fold back as a false note.
            is_finished: tone.hz.is_none() && note.hz * tone.ratio > 0.45 * SAMPLE_RATE as f32,
        }
    }

    /// The next block, unless the voice has yet to start. `kick` is 1 just after a kick, and falls to 0.
    pub fn next_block(&mut self, kick: f32) -> Option<Mono> {
        self.age += BLOCK_SECONDS;
        if self.age <= 0.0 || self.is_finished {
            return None;
        }
        let step = self.frequency() / SAMPLE_RATE as f32;
        let mut block = self.oscillator.next_block(self.tone, step, self.fm_depth.next());
        if let Some(filter) = &mut self.filter {
            let octaves = self.sweep.next();
            if octaves != 0.0 {
                filter.tune(self.cutoff * octaves.exp2());
            }
            filter.apply(&mut block);
        }
        let drive = self.tone.drive;
        if drive > 0.0 {
            each_sample(|index| block[index] *= (1.0 + drive) / (1.0 + drive * block[index].abs()));
        }
        let gain = self.envelope() * self.channel.gain * (1.0 - self.channel.duck * kick);
        fade(&mut block, std::mem::replace(&mut self.gain, gain), gain);
        Some(block)
    }

    fn frequency(&mut self) -> f32 {
        let (cents, rate) = self.tone.vibrato;
        let growth = ((self.age - VIBRATO_WAIT) / VIBRATO_GROWTH).clamp(0.0, 1.0);
        let semitones = self.bend.next() + cents / 100.0 * growth * sine(self.age * rate);
        if semitones == 0.0 { self.hz } else { self.hz * (semitones / 12.0).exp2() }
    }

    fn envelope(&mut self) -> f32 {
        let is_rising = self.age < self.tone.attack;
        let level = if is_rising { self.age / self.tone.attack } else { self.tone.sustain + self.decay.next() };
        let released = if self.age > self.held { self.release.next() } else { 1.0 };
        self.is_finished = if is_rising { released } else { level * released } < INAUDIBLE;
        let (depth, rate) = self.tone.tremolo;
        let tremolo = 1.0 - depth * (0.5 + 0.5 * sine(self.age * rate - 0.25));
        if self.is_finished { 0.0 } else { level * released * tremolo }
    }
}
