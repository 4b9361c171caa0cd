//! How loud effects and music are, by the settings and the window's focus.

use bevy::{prelude::*, window::WindowFocused};
use kira::Decibels;

use super::tracks::{EFFECTS_PEAK, MUSIC_PEAK};
use crate::store::settings::{AudioSettings, Percent, Settings};

/// Half way along a slider is 9 dB down, which the ear takes for about half as loud.
const DECIBELS_PER_TENFOLD: f32 = 30.0;
/// Effects that sound together may fill the output this far. The rest is left for the resamplers' overshoot.
const SAFE_PEAK: f32 = 0.9;

/// How loud the effects and the music are. None is silence.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Volumes {
    pub effects: Option<Decibels>,
    pub music: Option<Decibels>,
}

impl Volumes {
    pub fn of(settings: &AudioSettings) -> Self {
        let decibels = |percent: Percent| Decibels(DECIBELS_PER_TENFOLD * (percent.get() as f32 / 100.0).log10());
        let own = |percent: Percent| (percent.get() > 0).then(|| decibels(percent));
        let effects = own(settings.effects);
        let music = own(settings.music);
        // Where the two would clip together, both are turned down, so that their balance is still the player's.
        let peak = EFFECTS_PEAK * amplitude(effects) + MUSIC_PEAK * amplitude(music);
        let trim = Decibels(-20.0 * peak.max(1.0).log10());
        let master = if settings.muted { None } else { own(settings.master) };
        let level = |own: Option<Decibels>| Some(own? + master? + trim);
        Self { effects: level(effects), music: level(music) }
    }

    /// How high effects may peak together, before their volume is applied, without clipping over the music.
    pub fn effects_ceiling(&self) -> f32 {
        ((SAFE_PEAK - MUSIC_PEAK * amplitude(self.music)) / amplitude(self.effects)).max(EFFECTS_PEAK)
    }
}

fn amplitude(volume: Option<Decibels>) -> f32 {
    volume.map_or(0.0, |volume| super::synth::amplitude(volume.0))
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum WindowFocus {
    /// A new window reports that it lacks the focus before it is first given it, which is no loss.
    #[default]
    Awaited,
    Held,
    Lost,
}

pub(super) fn follow_settings_and_focus(
    settings: Res<Settings>,
    mut changes: MessageReader<WindowFocused>,
    mut focus: Local<WindowFocus>,
    mut volumes: ResMut<Volumes>,
) {
    *focus = changes.read().fold(*focus, |focus, change| match (focus, change.focused) {
        (_, true) => WindowFocus::Held,
        (WindowFocus::Awaited, false) => WindowFocus::Awaited,
        (_, false) => WindowFocus::Lost,
    });
    volumes.set_if_neq(if *focus == WindowFocus::Lost { Volumes::default() } else { Volumes::of(&settings.audio) });
}
