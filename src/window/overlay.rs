//! F3: the time that a frame takes, and the graphics adapter.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::{
    input::common_conditions::input_just_pressed,
    prelude::*,
    render::{Render, RenderApp, RenderSystems, renderer::RenderAdapterInfo},
};

use crate::{
    platform::clock::Instant,
    text::locale::Locale,
    theme::colours,
    ui::{Spawner, TextStyle, column, live_text, set_text},
};

/// The figure is held this long, so that it can be read.
const SHOWN_FOR: Duration = Duration::from_millis(250);

#[derive(Component, PartialEq)]
struct Overlay;

#[derive(Component, PartialEq)]
struct FrameTimeText;

#[derive(Component, PartialEq)]
struct AdapterText;

/// The time from the start of a frame until it has been handed to the display. Sleep between frames is left out.
#[derive(Resource, Clone, Default)]
struct FrameTime(Arc<Mutex<Timing>>);

#[derive(Default)]
struct Timing {
    began: Option<Instant>,
    shown: Option<(Instant, Duration)>,
}

impl FrameTime {
    fn timing(&self) -> MutexGuard<'_, Timing> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn plugin(app: &mut App) {
    let frame_time = FrameTime::default();
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.insert_resource(frame_time.clone()).add_systems(Render, end_frame.in_set(RenderSystems::Cleanup));
    }
    app.insert_resource(frame_time)
        .add_systems(First, begin_frame)
        .add_systems(Update, (toggle.run_if(input_just_pressed(KeyCode::F3)), write_frame_time, write_adapter).chain());
}

fn begin_frame(frame_time: Res<FrameTime>) {
    frame_time.timing().began = Some(Instant::now());
}

fn end_frame(frame_time: Res<FrameTime>) {
    let mut timing = frame_time.timing();
    if timing.shown.is_none_or(|(since, _)| since.elapsed() >= SHOWN_FOR) {
        timing.shown = timing.began.map(|began| (Instant::now(), began.elapsed()));
    }
}

fn toggle(shown: Query<Entity, With<Overlay>>, mut spawner: Spawner) {
    if let Ok(overlay) = shown.single() {
        return spawner.commands.entity(overlay).despawn();
    }
    let panel = column(0.0).ground(colours::WELL, 8.0).padding(10.0, 6.0).align(AlignItems::End);
    let panel = panel.style(|node| {
        node.position_type = PositionType::Absolute;
        node.right = px(6);
        node.top = px(6);
    });
    let lines = [live_text(TextStyle::STRONG).with(FrameTimeText), live_text(TextStyle::SMALL).with(AdapterText)];
    spawner.spawn(panel.with(Overlay).with(GlobalZIndex(2)).children(lines));
}

fn write_frame_time(words: Single<&mut Text, With<FrameTimeText>>, frame_time: Res<FrameTime>, locale: Res<Locale>) {
    let millis = frame_time.timing().shown.map_or(0.0, |(_, took)| took.as_secs_f64() * 1000.0);
    set_text(words.into_inner(), locale.with("frame-time", [("ms", format!("{millis:.1}").into())]));
}

/// The adapter can change while the overlay shows, after a render error.
fn write_adapter(words: Single<&mut Text, With<AdapterText>>, adapter: Res<RenderAdapterInfo>) {
    set_text(words.into_inner(), format!("{} ({:?})", adapter.name, adapter.backend));
}
