//! Keeps down the memory that drawing takes. Without a card, graphics memory is the game's own, and a block of it that
//! has once been used stays with the game.

use bevy::{
    ecs::system::StaticSystemParam,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        mesh::allocator::MeshAllocatorSettings,
        render_asset::{ExtractedAssets, RenderAsset, RenderAssets, prepare_assets},
        renderer::{RenderDevice, RenderQueue},
        texture::GpuImage,
    },
};
use wgpu::PollType;

/// Once this many bytes of pictures wait in staging buffers, they are copied before any more are staged.
const MOST_STAGED: usize = 1 << 20;

pub(super) fn plugin(app: &mut App) {
    // The only mesh is a quad of Bevy's own, which is never drawn. Slabs that meshes share would keep 8 MiB of accounts
    // for it, so each mesh gets a buffer of its own size.
    let mut meshes = MeshAllocatorSettings::default();
    meshes.slab_allocator_settings.large_threshold = 0;
    app.sub_app_mut(RenderApp).insert_resource(meshes).add_systems(
        Render,
        upload_pictures_in_turn.in_set(RenderSystems::PrepareAssets).before(prepare_assets::<GpuImage>),
    );
}

/// Makes textures of this frame's pictures, a few at a time. Bevy would stage them all until the frame's end, and a new
/// page can change every glyph sheet at once.
fn upload_pictures_in_turn(
    mut pictures: ResMut<ExtractedAssets<GpuImage>>,
    mut textures: ResMut<RenderAssets<GpuImage>>,
    graphics: StaticSystemParam<<GpuImage as RenderAsset>::Param>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let mut graphics = graphics.into_inner();
    let mut staged = 0;
    for (id, picture) in pictures.extracted.drain(..) {
        if staged >= MOST_STAGED {
            queue.submit([]);
            // A device that has been lost is found, and replaced, by the rest of the frame.
            device.poll(PollType::wait_indefinitely()).ok();
            staged = 0;
        }
        staged += GpuImage::byte_len(&picture).unwrap_or(0);
        let previous = textures.remove(id);
        if let Ok(texture) = GpuImage::prepare_asset(picture, id, &mut graphics, previous.as_ref()) {
            textures.insert(id, texture);
        }
    }
}
