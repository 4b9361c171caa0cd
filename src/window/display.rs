//! Keeps the window and the settings in step.

use std::num::NonZero;

use bevy::{prelude::*, window::WindowMode};

use super::{awake::WindowActivity, exposure::Exposure, size};
use crate::{
    app::{frame::FrameSystems, pace::FrameLimit},
    controls::{Intent, Intents, Listening},
    platform::Abilities,
    store::settings::{Command, Settings},
};

/// The rate of frames for a window that may be out of sight. It is enough for an online board's reports.
const UNSEEN_RATE: FrameLimit = FrameLimit::PerSecond(NonZero::new(10).unwrap());
/// The rate of frames for a hidden window in which nothing is being played.
const RESTING_RATE: FrameLimit = FrameLimit::PerSecond(NonZero::new(2).unwrap());

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(size::plugin).add_systems(Update, take_global_keys.before(FrameSystems::React)).add_systems(
        Update,
        // The first frame gives the window its size, which the system then remembers when it fills the screen.
        (follow_settings.run_if(not(run_once)), limit_frames, offer_input_method).in_set(FrameSystems::Show),
    );
}

/// The window as it opens. It begins hidden, and never in fullscreen: one that did would have no size to go back to.
pub(super) fn window_for(Settings { video, .. }: &Settings) -> Window {
    Window {
        title: "Minowell".into(),
        name: Some("minowell".into()),
        resolution: (video.width.get(), video.height.get()).into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 240.0, ..default() },
        desired_maximum_frame_latency: NonZero::new(1),
        visible: false,
        ..default()
    }
}

fn follow_settings(settings: Res<Settings>, mut window: Single<&mut Window>) {
    let fullscreen = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if settings.video.fullscreen { fullscreen } else { WindowMode::Windowed };
    if window.mode != mode || !window.visible {
        window.mode = mode;
        window.visible = true;
    }
}

fn limit_frames(
    settings: Res<Settings>,
    exposure: Res<Exposure>,
    activity: Res<WindowActivity>,
    abilities: Res<Abilities>,
    mut limit: ResMut<FrameLimit>,
) {
    *limit = match (*exposure, *activity, NonZero::new(settings.video.frame_cap.get())) {
        (Exposure::Hidden, WindowActivity::Idle, _) => RESTING_RATE,
        (Exposure::Hidden, WindowActivity::Playing, _) | (Exposure::Unknown, WindowActivity::Idle, _) => UNSEEN_RATE,
        (.., Some(cap)) => FrameLimit::PerSecond(cap),
        (.., None) if settings.video.vsync && abilities.can_vsync => FrameLimit::Vsync,
        (.., None) => FrameLimit::RefreshRate,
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

/// Turns the input method (IME) on in a text field alone. Anywhere else it would swallow the game's keys.
fn offer_input_method(listening: Res<Listening>, mut window: Single<&mut Window>) {
    let is_typing = *listening == Listening::Text;
    if window.ime_enabled != is_typing {
        window.ime_enabled = is_typing;
        window.ime_position = window.size() * Vec2::new(0.3, 0.3);
    }
}
