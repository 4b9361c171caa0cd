//! The camera, and the glow behind every screen.

use bevy::{
    asset::RenderAssetUsages,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::Layer;
use crate::theme::colours::{BACKGROUND_CENTRE, BACKGROUND_EDGE};

const GLOW_SIZE: UVec2 = UVec2::new(256, 144);

#[derive(Component)]
pub(super) struct Backdrop;

pub(super) fn spawn_camera_and_backdrop(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled, super::redraw::camera_parts()));
    let pixels = (0..GLOW_SIZE.y).flat_map(|y| (0..GLOW_SIZE.x).map(move |x| UVec2::new(x, y))).flat_map(|pixel| {
        let from_glow = (pixel.as_vec2() / GLOW_SIZE.as_vec2() - Vec2::new(0.5, 0.38)).length();
        let share = EaseFunction::SineOut.sample_clamped(from_glow / 0.68);
        BACKGROUND_CENTRE.to_srgba().mix(&BACKGROUND_EDGE.to_srgba(), share).to_u8_array()
    });
    let size = Extent3d { width: GLOW_SIZE.x, height: GLOW_SIZE.y, depth_or_array_layers: 1 };
    let glow = Image::new(
        size,
        TextureDimension::D2,
        pixels.collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    commands.spawn((Backdrop, Sprite::from_image(images.add(glow)), Layer::Backdrop.at(Vec2::ZERO)));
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
