//! Hands a painted picture to Bevy.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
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

    /// For a picture that is shown pixel for pixel, which a software renderer then draws faster.
    pub fn into_sharp_image(self) -> Image {
        Image { sampler: ImageSampler::nearest(), ..self.into_image() }
    }

    /// For a white shape that will be stretched. Clear pixels are white too, or they would darken its edge.
    pub fn into_mask(self) -> Image {
        let mut image = self.into_image();
        image.data.iter_mut().flat_map(|data| data.chunks_exact_mut(4)).for_each(|pixel| pixel[..3].fill(u8::MAX));
        image
    }
}
