//! Keeps the camera's texture from being cleared, and clears only the regions that are drawn again.

use bevy::{
    camera::{CameraMainTextureUsages, ClearColorConfig},
    prelude::*,
    render::{
        camera::ExtractedCamera,
        render_resource::Buffer,
        renderer::{RenderContext, RenderDevice},
        view::ViewTarget,
    },
};
use wgpu::{
    BufferUsages, Extent3d, Origin3d, TexelCopyBufferInfo, TexelCopyBufferLayout, TexelCopyTextureInfo, TextureUsages,
    util::BufferInitDescriptor,
};

use super::{damage::Damage, readback::PIXEL_BYTES};

/// The side of the square of plain colour that is copied over a region to clear it.
const TILE: u32 = 256;

/// The texture that keeps its picture from frame to frame.
#[derive(Resource, Default)]
pub struct Canvas {
    /// The last camera to draw, whose texture is the one that is shown.
    pub camera: Option<Entity>,
    /// As the texture holds it, in sRGB.
    pub clear_colour: Option<[u8; 4]>,
}

pub(super) fn keep_picture(
    mut cameras: Query<(Entity, &mut ExtractedCamera, &mut CameraMainTextureUsages)>,
    default_colour: Res<ClearColor>,
    mut canvas: ResMut<Canvas>,
) {
    let mut cameras: Vec<_> = cameras.iter_mut().collect();
    cameras.sort_by_key(|(_, camera, _)| camera.order);
    let shown_target = cameras.last().map(|(_, camera, _)| camera.target.clone());
    cameras.retain(|(_, camera, _)| Some(&camera.target) == shown_target.as_ref());

    let colour = cameras.first().and_then(|(_, camera, _)| match camera.clear_color {
        ClearColorConfig::Default => Some(default_colour.0),
        ClearColorConfig::Custom(colour) => Some(colour),
        ClearColorConfig::None => None,
    });
    canvas.camera = cameras.last().map(|&(entity, ..)| entity);
    canvas.clear_colour = colour.map(|colour| colour.to_srgba().to_u8_array());
    for (_, camera, usages) in &mut cameras {
        camera.clear_color = ClearColorConfig::None;
        usages.0 |= TextureUsages::COPY_SRC | TextureUsages::COPY_DST;
    }
}

/// A render pass can only clear a whole texture, and copying is far cheaper than drawing a quad.
pub(super) fn clear_damage(
    canvas: Res<Canvas>,
    damage: Res<Damage>,
    targets: Query<&ViewTarget>,
    mut tile: Local<Option<([u8; 4], Buffer)>>,
    device: Res<RenderDevice>,
    mut context: RenderContext,
) {
    if device.is_changed() {
        *tile = None;
    }
    let target = canvas.camera.and_then(|camera| targets.get(camera).ok());
    let Some((target, colour)) = target.zip(canvas.clear_colour) else { return };
    tile.take_if(|(filled_with, _)| *filled_with != colour);
    let (_, buffer) = tile.get_or_insert_with(|| {
        let contents = &colour.repeat((TILE * TILE) as usize);
        let descriptor = BufferInitDescriptor { label: None, contents, usage: BufferUsages::COPY_SRC };
        (colour, device.create_buffer_with_data(&descriptor))
    });
    let layout = TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(TILE * PIXEL_BYTES), rows_per_image: None };
    for &URect { min, max } in &damage.regions {
        for y in (min.y..max.y).step_by(TILE as usize) {
            for x in (min.x..max.x).step_by(TILE as usize) {
                context.command_encoder().copy_buffer_to_texture(
                    TexelCopyBufferInfo { buffer, layout },
                    TexelCopyTextureInfo { origin: Origin3d { x, y, z: 0 }, ..target.main_texture().as_image_copy() },
                    Extent3d { width: TILE.min(max.x - x), height: TILE.min(max.y - y), depth_or_array_layers: 1 },
                );
            }
        }
    }
}
