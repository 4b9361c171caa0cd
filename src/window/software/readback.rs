//! A copy of the camera's texture that the processor can read.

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
    BufferDescriptor, BufferUsages, Extent3d, MapMode, Origin3d, PollType, TexelCopyBufferInfo, TexelCopyBufferLayout,
    TexelCopyTextureInfo,
};

/// A pixel of the texture is a byte each of red, green, blue and alpha.
pub(super) const PIXEL_BYTES: u32 = 4;

pub struct Readback {
    buffer: Buffer,
    size: UVec2,
    row_bytes: u32,
    is_mapped: bool,
}

impl Readback {
    pub fn new(device: &RenderDevice, texture: &Texture) -> Self {
        let size = UVec2::new(texture.width(), texture.height());
        let row_bytes = (size.x * PIXEL_BYTES).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = device.create_buffer(&BufferDescriptor {
            label: None,
            size: u64::from(row_bytes) * u64::from(size.y),
            usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        Self { buffer, size, row_bytes, is_mapped: false }
    }

    pub fn fits(&self, texture: &Texture) -> bool {
        self.size == UVec2::new(texture.width(), texture.height())
    }

    pub fn bounds(&self) -> URect {
        URect::from_corners(UVec2::ZERO, self.size)
    }

    fn offset(&self, x: u32, y: u32) -> usize {
        y as usize * self.row_bytes as usize + (x * PIXEL_BYTES) as usize
    }

    /// Copies these regions from the texture, and waits for them. The rest of the copy stays as it was.
    pub fn update(
        &mut self,
        device: &RenderDevice,
        queue: &RenderQueue,
        texture: &Texture,
        regions: &[URect],
    ) -> Result<()> {
        if regions.is_empty() && self.is_mapped {
            return Ok(());
        }
        if std::mem::take(&mut self.is_mapped) {
            self.buffer.unmap();
        }
        let mut encoder = device.create_command_encoder(&default());
        for region in regions {
            let URect { min: UVec2 { x, y }, .. } = *region;
            let layout = TexelCopyBufferLayout {
                offset: self.offset(x, y) as u64,
                bytes_per_row: Some(self.row_bytes),
                rows_per_image: None,
            };
            encoder.copy_texture_to_buffer(
                TexelCopyTextureInfo { origin: Origin3d { x, y, z: 0 }, ..texture.as_image_copy() },
                TexelCopyBufferInfo { buffer: &self.buffer, layout },
                Extent3d { width: region.width(), height: region.height(), depth_or_array_layers: 1 },
            );
        }
        queue.submit([encoder.finish()]);
        let (done, mapped) = mpsc::channel();
        self.buffer.map_async(MapMode::Read, .., move |result| _ = done.send(result));
        device.poll(PollType::wait_indefinitely())?;
        mapped.recv()??;
        self.is_mapped = true;
        Ok(())
    }

    /// A region's pixels, row by row, as of the last `update`.
    pub fn bgra(&self, region: URect) -> Vec<u8> {
        let all = self.buffer.get_mapped_range(..);
        let mut pixels = Vec::with_capacity((region.size().element_product() * PIXEL_BYTES) as usize);
        for y in region.min.y..region.max.y {
            pixels.extend_from_slice(&all[self.offset(region.min.x, y)..self.offset(region.max.x, y)]);
        }
        for pixel in pixels.as_chunks_mut().0 {
            *pixel = u32::from_be_bytes(*pixel).rotate_right(8).to_le_bytes();
        }
        pixels
    }
}
