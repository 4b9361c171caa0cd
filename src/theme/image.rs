//! Hands a painted picture to Bevy.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::Painter;

impl Painter {
    /// Only the renderer keeps the pixels.
    pub fn into_image(self) -> Image {
        let size = Extent3d { width: self.pixmap.width(), height: self.pixmap.height(), depth_or_array_layers: 1 };
        Image::new(
            size,
            TextureDimension::D2,
            self.pixmap.take_demultiplied(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        )
    }
}
