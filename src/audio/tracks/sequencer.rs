//! Plays a track round and round, and changes its layers on the bar.

use super::{MusicLayers, Track};
use crate::audio::synth::{Ambience, BLOCK_SECONDS, Limiter, Mixer, Note, Stereo};

/// No sample of the music is larger than this.
pub const MUSIC_PEAK: f32 = 0.78;
/// An echo comes a dotted eighth after its note.
const ECHO_STEPS: f32 = 3.0;
/// How hard a note is played on the beat, on another eighth, and on a sixteenth between them.
const STRESS: [f32; 3] = [1.0, 0.95, 0.88];

/// A track that is being played.
pub struct Sequencer {
    track: Track,
    mixer: Mixer,
    limiter: Limiter,
    next_step: usize,
    next_note: usize,
    seconds_to_next_step: f32,
    playing: MusicLayers,
    wanted: MusicLayers,
    /// Every layer that was wanted during this bar, so that even a short combo earns the next bar.
    earned: MusicLayers,
}

impl Sequencer {
    pub fn new(track: Track, layers: MusicLayers) -> Self {
        Self {
            mixer: Mixer::new(Ambience { reverb: track.file.reverb, echo: ECHO_STEPS * track.step_seconds() }),
            track,
            limiter: Limiter::default(),
            next_step: 0,
            next_note: 0,
            seconds_to_next_step: 0.0,
            playing: layers,
            wanted: layers,
            earned: layers,
        }
    }

    /// The change is heard from the next bar line.
    pub fn set_layers(&mut self, layers: MusicLayers) {
        self.wanted = layers;
        self.earned = self.earned.union(layers);
    }

    pub fn next_block(&mut self) -> Stereo {
        if self.seconds_to_next_step <= 0.0 {
            self.play_step();
        }
        self.seconds_to_next_step -= BLOCK_SECONDS;
        self.limiter.limit(self.mixer.next_block(), MUSIC_PEAK)
    }

    fn play_step(&mut self) {
        let track = &self.track;
        let step = self.next_step;
        let step_in_bar = step % track.file.steps_per_bar;
        if step_in_bar == 0 {
            self.playing = std::mem::replace(&mut self.earned, self.wanted);
        }
        let steps_per_beat = if track.file.steps_per_bar.is_multiple_of(3) { 6 } else { 4 };
        let stress = STRESS[if step_in_bar.is_multiple_of(steps_per_beat) { 0 } else { 1 + step % 2 }];
        while let Some(note) = track.notes.get(self.next_note).filter(|note| note.start == step) {
            self.next_note += 1;
            if !self.playing.has(note.layer) {
                continue;
            }
            let (instrument, channel) = track.band[note.part];
            let is_scooped = note.is_scooped;
            let hz = note.pitch.hz();
            let seconds = note.held * track.step_seconds();
            let velocity = note.velocity * stress;
            self.mixer.play(instrument, Note { hz, seconds, velocity, is_scooped }, channel);
            if note.is_kick {
                self.mixer.duck();
            }
        }
        let swing = if step.is_multiple_of(2) { track.file.swing } else { -track.file.swing };
        self.seconds_to_next_step += track.step_seconds() * (1.0 + swing);
        self.next_step = (step + 1) % track.steps;
        if self.next_step == 0 {
            self.next_note = 0;
        }
    }
}
