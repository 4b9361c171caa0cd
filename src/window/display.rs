//! Keeps the window and the settings in step.

use std::num::NonZero;

use bevy::{
    prelude::*,
    window::{PresentMode, WindowMode},
};

use super::size;
use crate::{
    app::{frame::FrameSystems, pace::FrameLimit},
    controls::{Intent, Intents, Listening},
    store::settings::{Command, Settings, VideoSettings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(size::plugin).add_systems(Update, take_global_keys.before(FrameSystems::React)).add_systems(
        Update,
        // The first frame gives the window its size, which the system then remembers when it fills the screen.
        (follow_settings.run_if(not(run_once)), limit_frames, offer_input_method).in_set(FrameSystems::Show),
    );
}

/// The window begins hidden, and never in fullscreen: one that did would have no size to go back to.
pub(super) fn window_for(Settings { video, .. }: &Settings) -> Window {
    Window {
        title: "Minowell".into(),
        name: Some("minowell".into()),
        resolution: (video.width.get(), video.height.get()).into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 240.0, ..default() },
        desired_maximum_frame_latency: NonZero::new(1),
        present_mode: present_mode(video),
        visible: false,
        ..default()
    }
}

fn present_mode(video: &VideoSettings) -> PresentMode {
    if video.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync }
}

fn follow_settings(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let fullscreen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if settings.video.fullscreen { fullscreen } else { WindowMode::Windowed };
    let wanted = (mode, present_mode(&settings.video), true);
    if (window.mode, window.present_mode, window.visible) != wanted {
        (window.mode, window.present_mode, window.visible) = wanted;
    }
}

fn limit_frames(settings: Res<Settings>, mut limit: ResMut<FrameLimit>) {
    *limit = match NonZero::new(settings.video.frame_cap.get()) {
        Some(cap) => FrameLimit::PerSecond(cap),
        None if settings.video.vsync => FrameLimit::Vsync,
        None => FrameLimit::RefreshRate,
    };
}

fn take_global_keys(keys: Res<ButtonInput<KeyCode>>, intents: Res<Intents>, mut settings: ResMut<Settings>) {
    if keys.just_pressed(KeyCode::F11) {
        settings.video.fullscreen ^= true;
    }
    if intents.contains(&Intent::Command(Command::Mute)) {
        settings.audio.muted ^= true;
    }
}

/// Anywhere but in a text field, an input method would swallow the game's keys.
fn offer_input_method(listening: Res<Listening>, mut window: Single<&mut Window>) {
    let is_typing = *listening == Listening::Text;
    if window.ime_enabled != is_typing {
        (window.ime_enabled, window.ime_position) = (is_typing, window.size() * Vec2::new(0.3, 0.3));
    }
}
