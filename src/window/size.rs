//! Opens the window at a size that fits the screen, and remembers the size that the player gives it.

use bevy::{
    prelude::*,
    window::{Monitor, PrimaryMonitor, RawHandleWrapper, WindowResized},
};
use wgpu::rwh::RawDisplayHandle;

use crate::{app::frame::FrameSystems, rules::Within, store::settings::Settings};

/// The room that a window's frame and a taskbar or dock need, in logical pixels. Winit cannot ask for the work area.
const DESKTOP_MARGIN: Vec2 = vec2(16.0, 96.0);

/// The size to which the window was shrunk for this screen. It is not the player's choice, so it is not remembered.
#[derive(Resource)]
struct ShrunkTo(Vec2);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, (fit_to_screen, show_window))
        .add_systems(Update, remember_size.before(FrameSystems::React));
}

fn fit_to_screen(
    window: Single<(&mut Window, Option<&RawHandleWrapper>)>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut commands: Commands,
) {
    let (mut window, handle) = window.into_inner();
    // A Wayland compositor tells winit how large a new window may be, and rounds the scale that it gives of a monitor.
    if handle.is_some_and(|handle| matches!(handle.get_display_handle(), RawDisplayHandle::Wayland(_))) {
        return;
    }
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else { return };
    let scale = monitor.scale_factor as f32;
    let room = monitor.physical_size().as_vec2() / scale - DESKTOP_MARGIN;
    let share = (room / window.size()).min_element();
    if share < 1.0 {
        let least = vec2(window.resize_constraints.min_width, window.resize_constraints.min_height);
        let size = (window.size() * share).floor().max(least);
        window.resolution.set(size.x, size.y);
        commands.insert_resource(ShrunkTo(size));
    }
    // Windows puts each new window further down than the last, whether or not it then fits.
    if share < 1.0 || cfg!(windows) {
        let corner = ((room - window.size()) / 2.0 * scale).max(Vec2::ZERO);
        window.position = WindowPosition::At(monitor.physical_position + corner.as_ivec2());
    }
}

/// A window that is to fill the screen stays hidden until it does.
fn show_window(mut window: Single<&mut Window>, settings: Res<Settings>) {
    window.visible = !settings.video.fullscreen;
}

fn remember_size(
    mut resizes: MessageReader<WindowResized>,
    shrunk: Option<Res<ShrunkTo>>,
    mut settings: ResMut<Settings>,
) {
    let Some(size) = resizes.read().last().map(|resize| vec2(resize.width, resize.height)) else { return };
    let is_minimised = size.y <= 0.0;
    // Sizes are rounded to the screen's own pixels on their way through the window system.
    let is_shrunk = shrunk.is_some_and(|shrunk| shrunk.0.abs_diff_eq(size, 1.0));
    if is_minimised || is_shrunk || settings.video.fullscreen {
        return;
    }
    let width = Within::clamped(size.x.round() as u32);
    let height = Within::clamped(size.y.round() as u32);
    if settings.video.width != width || settings.video.height != height {
        settings.video.width = width;
        settings.video.height = height;
    }
}
