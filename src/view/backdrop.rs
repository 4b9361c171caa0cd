//! The camera, and the ground behind every screen.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};

use super::Layer;
use crate::theme::Look;

#[derive(Component)]
pub(super) struct Backdrop;

pub(super) fn spawn_camera_and_backdrop(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    commands.spawn((Backdrop, Sprite::default(), Layer::Backdrop.at(Vec2::ZERO)));
}

pub(super) fn follow_theme(look: Res<Look>, mut backdrop: Single<&mut Sprite, With<Backdrop>>) {
    backdrop.color = look.theme.ground();
}

/// Makes a unit of the world one pixel of the screen, so that blocks can be placed exactly.
pub(super) fn fit_to_window(
    window: Single<&Window, Changed<Window>>,
    mut projection: Single<&mut Projection>,
    mut backdrop: Single<&mut Sprite, With<Backdrop>>,
) {
    backdrop.custom_size = Some(window.physical_size().as_vec2());
    if let Projection::Orthographic(projection) = &mut **projection {
        projection.scale = window.scale_factor();
    }
}
