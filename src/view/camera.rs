//! The one camera.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};

pub(super) fn spawn_camera(mut commands: Commands) {
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

/// Makes a unit of the world one pixel of the screen, so that blocks can be placed exactly.
pub(super) fn fit_to_window(window: Single<&Window, Changed<Window>>, mut projection: Single<&mut Projection>) {
    if let Projection::Orthographic(projection) = &mut **projection {
        projection.scale = window.scale_factor();
    }
}
