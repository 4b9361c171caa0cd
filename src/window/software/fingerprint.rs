//! A hash of everything that decides how a quad looks.

use std::hash::{BuildHasher, Hash, Hasher};

use bevy::{
    ecs::system::SystemParam,
    platform::{collections::HashMap, hash::FixedHasher},
    prelude::*,
    render::{render_asset::RenderAssets, texture::GpuImage},
    sprite_render::SpriteAssetEvents,
};

/// Two quads with the same fingerprint draw the same pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub(super) fn with(self, value: impl Hash) -> Self {
        Self(FixedHasher.hash_one((self.0, value)))
    }

    pub(super) fn with_floats(self, values: &[f32]) -> Self {
        let mut hasher = FixedHasher.build_hasher();
        hasher.write_u64(self.0);
        values.iter().for_each(|value| hasher.write_u32(value.to_bits()));
        Self(hasher.finish())
    }

    pub(super) fn with_rect(self, rect: Rect) -> Self {
        self.with_floats(&[rect.min.x, rect.min.y, rect.max.x, rect.max.y])
    }

    /// For Bevy's larger types, which hold floats and so have no `Hash`. It is too slow for every glyph and sprite.
    pub(super) fn with_debug(self, value: impl std::fmt::Debug) -> Self {
        self.with(format!("{value:?}"))
    }
}

/// How often each image has been changed. Bevy writes new pixels into the same texture where it can.
#[derive(Resource, Default)]
pub(super) struct ImageEdits(HashMap<AssetId<Image>, u32>);

pub(super) fn count_image_edits(events: Res<SpriteAssetEvents>, mut edits: ResMut<ImageEdits>) {
    for event in &events.images {
        match *event {
            AssetEvent::Added { id } | AssetEvent::Modified { id } => {
                let count = edits.0.entry(id).or_default();
                *count = count.wrapping_add(1);
            }
            AssetEvent::Removed { id } | AssetEvent::Unused { id } => _ = edits.0.remove(&id),
            AssetEvent::LoadedWithDependencies { .. } => {}
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Images<'w> {
    textures: Res<'w, RenderAssets<GpuImage>>,
    edits: Res<'w, ImageEdits>,
}

impl Images<'_> {
    pub(super) fn fingerprint(&self, image: AssetId<Image>) -> Fingerprint {
        let texture = self.textures.get(image).map(|texture| texture.texture_view.id());
        Fingerprint::default().with((texture, self.edits.0.get(&image)))
    }

    /// An image that has not reached the renderer has no size, and is not drawn.
    pub(super) fn size(&self, image: AssetId<Image>) -> Vec2 {
        self.textures.get(image).map_or(Vec2::ZERO, |texture| texture.size_2d().as_vec2())
    }
}
