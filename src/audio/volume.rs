//! How loud effects and music are, by the settings and the window's focus.

use bevy::{prelude::*, window::WindowFocused};
use kira::Decibels;

use crate::store::settings::{Percent, Settings};

/// Half way along a slider is 9 dB down, which the ear takes for about half as loud.
const DECIBELS_A_TENFOLD: f32 = 30.0;

/// None is silence.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Volumes {
    pub effects: Option<Decibels>,
    pub music: Option<Decibels>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Focus {
    /// A new window reports that it lacks the focus before it is first given it, which is no loss.
    #[default]
    Awaited,
    Held,
    Lost,
}

pub(super) fn follow_settings_and_focus(
    settings: Res<Settings>,
    mut changes: MessageReader<WindowFocused>,
    mut focus: Local<Focus>,
    mut volumes: ResMut<Volumes>,
) {
    *focus = changes.read().fold(*focus, |focus, change| match (focus, change.focused) {
        (_, true) => Focus::Held,
        (Focus::Awaited, false) => Focus::Awaited,
        (_, false) => Focus::Lost,
    });
    let audio = &settings.audio;
    let level = |own: Percent| {
        let share = (audio.master.get() * own.get()) as f32 / 10_000.0;
        (share > 0.0 && !audio.muted && *focus != Focus::Lost).then(|| Decibels(DECIBELS_A_TENFOLD * share.log10()))
    };
    volumes.set_if_neq(Volumes { effects: level(audio.effects), music: level(audio.music) });
}
