//! Hands a painted picture to Bevy.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::Painter;

impl Painter {
    /// The picture as an image. The game keeps the pixels as well as the renderer, since a lost graphics device takes
    /// its copy with it.
    pub fn into_image(self) -> Image {
        let size = Extent3d { width: self.pixmap.width(), height: self.pixmap.height(), depth_or_array_layers: 1 };
        Image::new(
            size,
            TextureDimension::D2,
            self.pixmap.take_demultiplied(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::default(),
        )
    }

    /// The image of a scene, which is too large to hold twice. Only the renderer keeps it, and a new device has it
    /// painted again.
    pub fn into_scene_image(self) -> Image {
        Image { asset_usage: RenderAssetUsages::RENDER_WORLD, ..self.into_image() }
    }

    /// The image of a picture that is shown pixel for pixel, which a software renderer then draws faster.
    pub fn into_sharp_image(self) -> Image {
        Image { sampler: ImageSampler::nearest(), ..self.into_image() }
    }

    /// The image of a scene that is shown pixel for pixel.
    pub fn into_sharp_scene_image(self) -> Image {
        Image { sampler: ImageSampler::nearest(), ..self.into_scene_image() }
    }

    /// The image of a white shape that will be stretched. Clear pixels are white too, or they would darken its edge.
    pub fn into_mask(self) -> Image {
        let mut image = self.into_image();
        for pixel in image.data.iter_mut().flat_map(|data| data.chunks_exact_mut(4)) {
            pixel[..3].fill(u8::MAX);
        }
        image
    }
}
