//! Reads parts of the camera's texture back to the processor, through one small buffer.

use std::sync::mpsc;

use anyhow::Result;
use bevy::{
    prelude::*,
    render::{
        render_resource::{Buffer, Texture},
        renderer::{RenderDevice, RenderQueue},
    },
};
use wgpu::{
    BufferDescriptor, BufferUsages, COPY_BYTES_PER_ROW_ALIGNMENT, Extent3d, MapMode, Origin3d, PollType,
    TexelCopyBufferInfo, TexelCopyBufferLayout, TexelCopyTextureInfo,
};

/// A pixel of the texture is a byte each of red, green, blue and alpha.
pub(super) const PIXEL_BYTES: u32 = 4;
/// What a press changes fits in this at once. A whole picture takes several turns, and is never held twice.
const BUFFER_BYTES: u32 = 1 << 20;
/// The most bytes of one band. The X server copies one while the next is made ready.
const BAND_BYTES: u32 = BUFFER_BYTES / 4;

/// The buffer through which pixels are read. It belongs to one device.
pub struct Readback {
    buffer: Buffer,
    device: RenderDevice,
    queue: RenderQueue,
}

/// Some rows of a region, and where they lie in the buffer.
#[derive(Clone, Copy)]
struct Band {
    place: URect,
    offset: u32,
    /// The bytes from one row to the next, with their padding.
    row_bytes: u32,
}

impl Readback {
    pub fn new(device: &RenderDevice, queue: &RenderQueue) -> Self {
        let buffer = device.create_buffer(&BufferDescriptor {
            label: Some("readback"),
            size: BUFFER_BYTES.into(),
            usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        Self { buffer, device: device.clone(), queue: queue.clone() }
    }

    /// Gives `take` each region in bands from the top down, with the band's pixels as blue, green, red and alpha.
    pub fn read(
        &self,
        texture: &Texture,
        regions: &[URect],
        mut take: impl FnMut(URect, Vec<u8>) -> Result<()>,
    ) -> Result<()> {
        let mut bands = Vec::new();
        let mut offset = 0;
        for region in regions.iter().filter(|region| !region.is_empty()) {
            let row_bytes = (region.width() * PIXEL_BYTES).next_multiple_of(COPY_BYTES_PER_ROW_ALIGNMENT);
            let rows = (BAND_BYTES / row_bytes).max(1);
            for top in (region.min.y..region.max.y).step_by(rows as usize) {
                let place = URect::new(region.min.x, top, region.max.x, region.max.y.min(top + rows));
                if offset + place.height() * row_bytes > BUFFER_BYTES {
                    self.read_bands(texture, &bands, &mut take)?;
                    bands.clear();
                    offset = 0;
                }
                bands.push(Band { place, offset, row_bytes });
                offset += place.height() * row_bytes;
            }
        }
        self.read_bands(texture, &bands, &mut take)
    }

    /// A whole texture's size, and its pixels as [`Self::read`] gives them.
    #[cfg(feature = "internals")]
    pub fn read_whole(&self, texture: &Texture) -> Result<(UVec2, Vec<u8>)> {
        let size = UVec2::new(texture.width(), texture.height());
        let mut whole = Vec::new();
        self.read(texture, &[URect::from_corners(UVec2::ZERO, size)], |_, pixels| {
            whole.extend(pixels);
            Ok(())
        })?;
        Ok((size, whole))
    }

    /// Copies bands that fit the buffer together, waits for them, and hands them over.
    fn read_bands(
        &self,
        texture: &Texture,
        bands: &[Band],
        take: &mut impl FnMut(URect, Vec<u8>) -> Result<()>,
    ) -> Result<()> {
        if bands.is_empty() {
            return Ok(());
        }
        let mut encoder = self.device.create_command_encoder(&default());
        for &Band { place, offset, row_bytes } in bands {
            let origin = Origin3d { x: place.min.x, y: place.min.y, z: 0 };
            let layout =
                TexelCopyBufferLayout { offset: offset.into(), bytes_per_row: Some(row_bytes), rows_per_image: None };
            encoder.copy_texture_to_buffer(
                TexelCopyTextureInfo { origin, ..texture.as_image_copy() },
                TexelCopyBufferInfo { buffer: &self.buffer, layout },
                Extent3d { width: place.width(), height: place.height(), depth_or_array_layers: 1 },
            );
        }
        self.queue.submit([encoder.finish()]);

        let (done, mapped) = mpsc::channel();
        self.buffer.map_async(MapMode::Read, .., move |result| {
            done.send(result).ok();
        });
        self.device.poll(PollType::wait_indefinitely())?;
        mapped.recv()??;
        let bytes = self.buffer.get_mapped_range(..);
        let taken = bands.iter().try_for_each(|band| take(band.place, band.bgra(&bytes)));
        drop(bytes);
        self.buffer.unmap();
        taken
    }
}

impl Band {
    fn bgra(self, buffer: &[u8]) -> Vec<u8> {
        let width = (self.place.width() * PIXEL_BYTES) as usize;
        let height = self.place.height() as usize;
        let mut pixels = Vec::with_capacity(width * height);
        for row in buffer[self.offset as usize..].chunks(self.row_bytes as usize).take(height) {
            pixels.extend_from_slice(&row[..width]);
        }
        for pixel in pixels.as_chunks_mut().0 {
            *pixel = u32::from_be_bytes(*pixel).rotate_right(8).to_le_bytes();
        }
        pixels
    }
}
