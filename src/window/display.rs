//! Keeps the window and the settings in step.

use std::num::NonZero;

use bevy::{
    prelude::*,
    window::{PresentMode, WindowMode, WindowResized},
};

use crate::{
    app::frame::FrameSystems,
    controls::{Intent, Intents, Listening},
    rules::Within,
    store::settings::{Command, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_global_keys, remember_size).before(FrameSystems::React)).add_systems(
        Update,
        (follow_settings.run_if(resource_changed::<Settings>), offer_input_method).in_set(FrameSystems::Show),
    );
}

pub(super) fn window_for(settings: &Settings) -> Window {
    let (mode, present_mode) = modes_for(settings);
    Window {
        title: "Minowell".into(),
        name: Some("minowell".into()),
        resolution: (settings.video.width.get(), settings.video.height.get()).into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 240.0, ..default() },
        desired_maximum_frame_latency: NonZero::new(1),
        mode,
        present_mode,
        ..default()
    }
}

fn modes_for(Settings { video, .. }: &Settings) -> (WindowMode, PresentMode) {
    (
        if video.fullscreen {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        },
        if video.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync },
    )
}

fn follow_settings(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let wanted = modes_for(&settings);
    if (window.mode, window.present_mode) != wanted {
        (window.mode, window.present_mode) = wanted;
    }
}

fn take_global_keys(keys: Res<ButtonInput<KeyCode>>, intents: Res<Intents>, mut settings: ResMut<Settings>) {
    if keys.just_pressed(KeyCode::F11) {
        settings.video.fullscreen ^= true;
    }
    if intents.contains(&Intent::Command(Command::Mute)) {
        settings.audio.muted ^= true;
    }
}

fn remember_size(mut resizes: MessageReader<WindowResized>, mut settings: ResMut<Settings>) {
    // A minimised window has no size.
    let Some(resize) = resizes.read().last().filter(|resize| resize.height > 0.0 && !settings.video.fullscreen) else {
        return;
    };
    let size = (Within::clamped(resize.width.round() as u32), Within::clamped(resize.height.round() as u32));
    if (settings.video.width, settings.video.height) != size {
        (settings.video.width, settings.video.height) = size;
    }
}

/// Anywhere but in a text field, an input method would swallow the game's keys.
fn offer_input_method(listening: Res<Listening>, mut window: Single<&mut Window>) {
    let is_typing = *listening == Listening::Text;
    if window.ime_enabled != is_typing {
        (window.ime_enabled, window.ime_position) = (is_typing, window.size() * Vec2::new(0.3, 0.3));
    }
}
