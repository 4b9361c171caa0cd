//! Chooses the music: the theme gives the track, and the play gives its layers.

use bevy::prelude::*;
use kira::Decibels;

use super::{
    Volumes,
    tracks::{MusicLayer, MusicLayers},
};
use crate::theme::CurrentTheme;

const PAUSED: Decibels = Decibels(-9.0);
/// In a mode whose level stands still, this many lines count as a level.
const LINES_PER_LEVEL: u32 = 10;

/// What should be playing now.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Music {
    /// Its name under `assets/music`.
    pub track: &'static str,
    /// How loud it is. None is silence.
    pub volume: Option<Decibels>,
    pub layers: MusicLayers,
}

/// What the music knows of a round.
#[derive(Clone, Copy, Debug, Default)]
pub struct Excitement {
    pub is_paused: bool,
    pub is_over: bool,
    pub level: u32,
    pub lines: u32,
    pub clears_in_a_row: u32,
    pub is_in_danger: bool,
}

/// Counts the levels from where the track began, so that each scene of a journey builds up afresh.
#[derive(Default)]
pub struct BuildUp {
    /// The track of the round so far, and how far on the round was when that track began.
    began: Option<(&'static str, u32)>,
}

impl BuildUp {
    pub fn layers(&mut self, track: &'static str, round: Option<Excitement>) -> MusicLayers {
        let Some(round) = round.filter(|round| !round.is_over) else {
            self.began = None;
            // Nothing can be earned in the menus, so their track has its whole band. Results have the first layer.
            return if round.is_none() {
                MusicLayers::from_iter([MusicLayer::Second, MusicLayer::Third])
            } else {
                default()
            };
        };
        let progress = round.level.saturating_sub(1).max(round.lines / LINES_PER_LEVEL);
        let start = match self.began {
            Some((before, start)) if before == track && start <= progress => start,
            Some((before, _)) if before != track => progress,
            // A new round, or one that has gone back, counts from the first level.
            _ => 0,
        };
        self.began = Some((track, start));
        let earned = [
            (MusicLayer::Second, progress > start),
            (MusicLayer::Third, progress > start + 1),
            (MusicLayer::Combo, round.clears_in_a_row > 1 && !round.is_paused),
            (MusicLayer::Danger, round.is_in_danger && !round.is_paused),
        ];
        earned.into_iter().filter_map(|(layer, is_earned)| is_earned.then_some(layer)).collect()
    }
}

pub(super) fn choose_music(
    In(round): In<Option<Excitement>>,
    theme: Res<CurrentTheme>,
    volumes: Res<Volumes>,
    mut build_up: Local<BuildUp>,
    mut music: ResMut<Music>,
) {
    let track = theme.music();
    let layers = build_up.layers(track, round);
    let is_paused = round.is_some_and(|round| round.is_paused);
    let volume = volumes.music.map(|volume| if is_paused { volume + PAUSED } else { volume });
    music.set_if_neq(Music { track, volume, layers });
}
