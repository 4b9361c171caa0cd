//! Sums the notes that are sounding, with their reverb and echo.

use serde::Deserialize;

use super::{
    BLOCK, Channel, Instrument, Note, Stereo, add, decay_per_block,
    delay::{Echo, Reverb},
    voice::Voice,
};

/// Further tones are left out, which bounds the work and spares the device's thread from allocating.
const MOST_VOICES: usize = 128;
/// Ducked parts come back from a kick in about this time.
const DUCK_SECONDS: f32 = 0.11;

/// The reverb and the echo of a mix, in seconds.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ambience {
    /// The length of the reverb's tail.
    pub reverb: f32,
    /// The gap between echoes.
    pub echo: f32,
}

/// The voices that are sounding, and the reverb and echo that they share.
pub struct Mixer {
    voices: Vec<Voice>,
    reverb: Reverb,
    echo: Echo,
    kick: f32,
    /// `kick`, with its leap smoothed so that ducking makes no click.
    ducking: f32,
    tones_started: u64,
}

impl Mixer {
    pub fn new(room: Ambience) -> Self {
        Self {
            voices: Vec::with_capacity(MOST_VOICES),
            reverb: Reverb::new(room.reverb),
            echo: Echo::new(room.echo),
            kick: 0.0,
            ducking: 0.0,
            tones_started: 0,
        }
    }

    pub fn play(&mut self, instrument: &'static Instrument, note: Note, channel: Channel) {
        for tone in instrument.tones.iter().take(MOST_VOICES - self.voices.len()) {
            self.tones_started += 1;
            self.voices.push(Voice::new(tone, note, channel, self.tones_started));
        }
    }

    /// Makes room for a kick drum, by lowering the channels that duck.
    pub fn duck(&mut self) {
        self.kick = 1.0;
    }

    pub fn has_voices(&self) -> bool {
        !self.voices.is_empty()
    }

    pub fn next_block(&mut self) -> Stereo {
        let mut out = Stereo::default();
        let mut to_reverb = [0.0; BLOCK];
        let mut to_echo = [0.0; BLOCK];
        self.ducking += 0.25 * (self.kick - self.ducking);
        self.kick = (self.kick * decay_per_block(DUCK_SECONDS)).max(f32::EPSILON);
        for voice in &mut self.voices {
            if let Some(block) = voice.next_block(self.ducking) {
                add(&mut out.left, &block, voice.sides.0);
                add(&mut out.right, &block, voice.sides.1);
                add(&mut to_reverb, &block, voice.channel.reverb);
                add(&mut to_echo, &block, voice.channel.echo);
            }
        }
        self.voices.retain(|voice| !voice.is_finished);
        self.echo.add_to(&mut out, to_echo);
        self.reverb.add_to(&mut out, to_reverb);
        out
    }
}
