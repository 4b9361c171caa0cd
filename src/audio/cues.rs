//! From audio events to the files that sound them, each with its pitch and loudness.

use std::{collections::HashMap, time::Duration};

use bevy::prelude::*;
use kira::Decibels;

use super::Volumes;
use crate::{
    game::{AudioEvent, Sound},
    play::Automatic,
    rules::Clear,
};

/// Copies of a sound any closer than this would add up to one loud buzz.
const SHORTEST_GAP: Duration = Duration::from_millis(20);
const CLEARS: [&str; 4] = ["line-cleared", "line-cleared-2", "line-cleared-3", "line-cleared-4"];
/// A combo climbs the pentatonic scale, which suits every piece of the music.
const COMBO_SEMITONES: [u8; 11] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const COMBO_DECIBELS_A_STEP: f32 = 0.4;
const BOT: Decibels = Decibels(-10.0);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    /// Its name under `assets/sounds`.
    pub file: &'static str,
    pub semitones: u8,
    pub volume: Decibels,
}

impl Cue {
    pub fn all_for(sound: Sound, volume: Decibels) -> Vec<Self> {
        let plain = |file| Self { file, semitones: 0, volume };
        let Sound::LineCleared(Clear { lines, combo, back_to_back, .. }) = sound else {
            return vec![plain(sound.name())];
        };
        let clear = plain(CLEARS[(lines as usize).clamp(1, CLEARS.len()) - 1]);
        let combo = (combo as usize).min(COMBO_SEMITONES.len()).checked_sub(1).map(|step| Self {
            file: "combo",
            semitones: COMBO_SEMITONES[step],
            volume: volume + Decibels(COMBO_DECIBELS_A_STEP * step as f32),
        });
        [Some(clear), combo, (back_to_back > 0).then(|| plain("back-to-back"))].into_iter().flatten().collect()
    }
}

pub(super) fn choose_cues(
    mut events: MessageReader<AudioEvent>,
    volumes: Res<Volumes>,
    bots: Query<(), With<Automatic>>,
    time: Res<Time<Real>>,
    mut last_played: Local<HashMap<&'static str, Duration>>,
    mut cues: MessageWriter<Cue>,
) {
    let Some(volume) = volumes.effects else { return events.clear() };
    let is_bots = |event: &&AudioEvent| event.board.is_some_and(|board| bots.contains(board));
    let (of_bots, of_people): (Vec<&AudioEvent>, Vec<_>) = events.read().partition(is_bots);
    // A round between two people ends in both sounds, which clash.
    let someone_won = of_people.iter().any(|event| event.sound == Sound::Goal);
    for event in of_people.iter().filter(|event| !(someone_won && event.sound == Sound::GameOver)) {
        for cue in Cue::all_for(event.sound, volume) {
            if last_played.get(cue.file).is_none_or(|&then| time.elapsed() >= then + SHORTEST_GAP) {
                last_played.insert(cue.file, time.elapsed());
                cues.write(cue);
            }
        }
    }
    for event in of_bots.iter().filter(|event| matches!(event.sound, Sound::LineCleared(_) | Sound::Garbage)) {
        cues.write_batch(Cue::all_for(event.sound, volume + BOT));
    }
}
