//! From the game's events to the sound effects that answer them, each with its pitch and loudness.

use std::{collections::HashMap, time::Duration};

use bevy::prelude::*;
use kira::Decibels;

use super::Volumes;
use crate::{
    game::{AudioEvent, BoardOf, Sound},
    play::{Automatic, Silent},
    rules::Clear,
};

/// Copies of a sound any closer than this would add up to one loud buzz.
const SHORTEST_GAP: Duration = Duration::from_millis(20);
const CLEARS: [&str; 4] = ["line-cleared", "line-cleared-2", "line-cleared-3", "line-cleared-4"];
/// A combo climbs the pentatonic scale, which suits every chord of the music's key.
const COMBO_SEMITONES: [i32; 11] = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
const COMBO_DECIBELS_PER_STEP: f32 = 0.4;
/// A surge climbs the same scale as it charges, from the rows that it starts with in League.
const FIRST_SURGE_ROWS: u32 = 4;
const BOT: Decibels = Decibels(-10.0);
/// Once a bot has been heard, the others are not until it has been quiet for this long.
const BOT_TURN: Duration = Duration::from_secs(2);

/// Asks for one sound effect.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    /// Its name in the files under `assets/sounds`.
    pub effect: &'static str,
    pub semitones: i32,
    /// Relative to the effect's own loudness.
    pub volume: Decibels,
}

impl Cue {
    pub fn plain(effect: &'static str) -> Self {
        Self { effect, semitones: 0, volume: Decibels::IDENTITY }
    }

    pub fn all_for(sound: Sound) -> Vec<Self> {
        if let Sound::SurgeCharged { rows } = sound {
            let step = (rows.saturating_sub(FIRST_SURGE_ROWS) as usize).min(COMBO_SEMITONES.len() - 1);
            return vec![Self { semitones: COMBO_SEMITONES[step], ..Self::plain(sound.name()) }];
        }
        let Sound::LineCleared(Clear { lines, combo, back_to_back, .. }) = sound else {
            return vec![Self::plain(sound.name())];
        };
        let clear = Self::plain(CLEARS[(lines as usize).clamp(1, CLEARS.len()) - 1]);
        let combo = (combo as usize).min(COMBO_SEMITONES.len()).checked_sub(1).map(|step| Self {
            effect: "combo",
            semitones: COMBO_SEMITONES[step],
            volume: Decibels(COMBO_DECIBELS_PER_STEP * step as f32),
        });
        [Some(clear), combo, (back_to_back > 0).then(|| Self::plain("back-to-back"))].into_iter().flatten().collect()
    }

    fn of_a_bot(self) -> Self {
        Self { volume: self.volume + BOT, ..self }
    }
}

/// What was heard lately, which keeps fast repeats and many bots from making a din.
#[derive(Default)]
pub(super) struct Recent {
    effects: HashMap<&'static str, Duration>,
    bot: Option<(Entity, Duration)>,
}

impl Recent {
    fn admits_effect(&mut self, effect: &'static str, now: Duration) -> bool {
        let is_admitted = self.effects.get(effect).is_none_or(|&then| now >= then + SHORTEST_GAP);
        if is_admitted {
            self.effects.insert(effect, now);
        }
        is_admitted
    }

    fn admits_bot(&mut self, board: Entity, now: Duration) -> bool {
        let is_admitted = self.bot.is_none_or(|(heard, then)| heard == board || now >= then + BOT_TURN);
        if is_admitted {
            self.bot = Some((board, now));
        }
        is_admitted
    }
}

pub(super) fn choose_cues(
    mut sounds: MessageReader<AudioEvent>,
    volumes: Res<Volumes>,
    bots: Query<(), With<Automatic>>,
    boards: Query<&BoardOf>,
    silent_rounds: Query<(), With<Silent>>,
    time: Res<Time<Real>>,
    mut recent: Local<Recent>,
    mut cues: MessageWriter<Cue>,
) {
    if volumes.effects.is_none() {
        return sounds.clear();
    }
    let now = time.elapsed();
    let is_silent = |board| boards.get(board).is_ok_and(|round| silent_rounds.contains(round.0));
    let mut loud = Vec::new();
    let mut quiet = Vec::new();
    for &AudioEvent { board, sound } in sounds.read() {
        match board {
            Some(board) if is_silent(board) => {}
            Some(board) if bots.contains(board) => match sound {
                Sound::LineCleared(_) | Sound::Garbage | Sound::SurgeCharged { .. }
                    if recent.admits_bot(board, now) =>
                {
                    quiet.extend(Cue::all_for(sound).into_iter().map(Cue::of_a_bot));
                }
                // An attack that is coming at a person sounds an octave below their own.
                Sound::Attack { to, .. } if !bots.contains(to) => {
                    quiet.push(Cue { semitones: -12, ..Cue::plain(sound.name()).of_a_bot() });
                }
                // A bot's surge is a warning, so it is as loud as a person's.
                Sound::Surge => loud.push(Cue { semitones: -5, ..Cue::plain(sound.name()) }),
                Sound::KnockOut => loud.extend(Cue::all_for(sound)),
                _ => {}
            },
            _ => loud.extend(Cue::all_for(sound)),
        }
    }

    // A round between two people ends in both sounds, which clash.
    if loud.contains(&Cue::plain(Sound::Goal.name())) {
        loud.retain(|cue| cue.effect != Sound::GameOver.name());
    }
    cues.write_batch(loud.into_iter().filter(|cue| recent.admits_effect(cue.effect, now)).chain(quiet));
}
