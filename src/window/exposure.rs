//! Finds whether anyone can see the window, and draws nothing while nobody can.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    render::{
        Render, RenderApp,
        view::{ExtractedWindows, create_surfaces},
    },
    window::WindowOccluded,
    winit::WINIT_WINDOWS,
};

use crate::app::{frame::FrameSystems, pace::Pace};

/// No event says that a window is no longer minimised, or that a focused one is, so the game looks this often.
const LOOK_AGAIN: Duration = Duration::from_secs(1);

/// Whether anyone can see the window.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Exposure {
    #[default]
    Shown,
    /// The window lacks the focus, and the system does not say whether it is minimised. Wayland never does.
    Unknown,
    /// The window is minimised, wholly covered, or has no pixels.
    Hidden,
}

impl Exposure {
    /// A window's exposure. `is_minimised` asks the system, which is slow, so it is called only for a window that lacks
    /// the focus.
    pub fn of(window: &Window, is_covered: bool, is_minimised: impl FnOnce() -> Option<bool>) -> Self {
        if window.physical_size().min_element() == 0 {
            return Self::Hidden;
        }
        if window.focused {
            return Self::Shown;
        }
        match (is_covered, is_minimised()) {
            (true, _) | (_, Some(true)) => Self::Hidden,
            (false, Some(false)) => Self::Shown,
            (false, None) => Self::Unknown,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exposure>()
        .add_systems(Update, (find_exposure, rest_cameras).chain().before(FrameSystems::React));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, keep_swap_chain.before(create_surfaces));
    }
}

fn find_exposure(
    window: Single<(Entity, &Window)>,
    mut coverings: MessageReader<WindowOccluded>,
    mut is_covered: Local<bool>,
    mut next_look: Local<Duration>,
    time: Res<Time<Real>>,
    mut exposure: ResMut<Exposure>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    if let Some(covering) = coverings.read().last() {
        *is_covered = covering.occluded;
    }
    let is_minimised = || WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized());
    let mut found = Exposure::of(window, *is_covered, is_minimised);
    // On X11, a fullscreen window that is minimised under the pointer is told that it has the focus again.
    if window.focused && (*exposure == Exposure::Hidden || time.elapsed() >= *next_look) {
        *next_look = time.elapsed() + LOOK_AGAIN;
        if is_minimised() == Some(true) {
            found = Exposure::Hidden;
        }
    }
    exposure.set_if_neq(found);
}

fn rest_cameras(exposure: Res<Exposure>, mut cameras: Query<&mut Camera>, mut pace: ResMut<Pace>) {
    let is_hidden = *exposure == Exposure::Hidden;
    for camera in &mut cameras {
        camera.map_unchanged(|camera| &mut camera.is_active).set_if_neq(!is_hidden);
    }
    if is_hidden {
        pace.wake_in(LOOK_AGAIN);
    }
}

/// Windows gives a minimised window no pixels. Bevy would make it a swap chain of one, which a driver may refuse.
fn keep_swap_chain(mut windows: ResMut<ExtractedWindows>) {
    for window in windows.values_mut().filter(|window| window.physical_width.min(window.physical_height) <= 1) {
        window.size_changed = false;
        window.present_mode_changed = false;
    }
}
