//! Stacks the layers of a scene as they are painted, and keeps the still picture that they add up to.

use std::{array, ops::Range, sync::LazyLock};

use bevy::prelude::*;

use super::{Motion, noise::noise, shading::Blend};
use crate::theme::Painter;

/// The height of every scene, in its own units. Its width follows the window's shape.
pub const HEIGHT: f32 = 720.0;
/// A layer that moves sideways reaches this far past the edges.
const OVERSCAN: f32 = 48.0;
/// Water mirrors what lies up to this far to either side, so a slice is painted with this margin.
const MIRROR_REACH: f32 = 20.0;
const LINEAR_STEPS: usize = 4096;

/// One picture of a living scene, and how it moves.
pub struct SceneLayer {
    pub picture: Painter,
    /// In the scene's units.
    pub area: Rect,
    pub motion: Motion,
}

/// A scene, or one upright slice of its still.
pub struct PaintedScene {
    pub still: Painter,
    /// From back to front. There are none unless they were asked for.
    pub layers: Vec<SceneLayer>,
    /// The size of the whole scene, in its own units.
    pub size: Vec2,
}

/// What a subject paints on.
pub(super) struct SceneCanvas {
    pub width: f32,
    /// Pixels to a unit.
    scale: f32,
    keeps_layers: bool,
    /// The columns of pixels that are wanted, if only a slice is.
    slice: Option<Range<i32>>,
    /// The column at which the still's pixmap begins.
    left: i32,
    scene: PaintedScene,
}

static TO_LINEAR: LazyLock<[f32; 256]> =
    LazyLock::new(|| array::from_fn(|byte| Srgba::gamma_function(byte as f32 / 255.0)));
static TO_BYTE: LazyLock<[u8; LINEAR_STEPS + 1]> = LazyLock::new(|| {
    array::from_fn(|step| (Srgba::gamma_function_inverse(step as f32 / LINEAR_STEPS as f32) * 255.0).round() as u8)
});

impl SceneCanvas {
    pub fn new(pixels: UVec2, keeps_layers: bool) -> Self {
        Self { keeps_layers, ..Self::holding(pixels, 0..pixels.x as i32) }
    }

    /// A canvas that gives only some columns of the still, and takes only that share of the memory.
    pub fn slice(pixels: UVec2, columns: Range<i32>) -> Self {
        let margin = (MIRROR_REACH * pixels.y as f32 / HEIGHT) as i32 + 2;
        let held = (columns.start - margin).max(0)..(columns.end + margin).min(pixels.x as i32);
        Self { slice: Some(columns), ..Self::holding(pixels, held) }
    }

    fn holding(pixels: UVec2, columns: Range<i32>) -> Self {
        let still = Painter::new(UVec2::new(columns.len() as u32, pixels.y));
        let scale = still.size().y / HEIGHT;
        let size = pixels.max(UVec2::ONE).as_vec2() / scale;
        let scene = PaintedScene { still, layers: Vec::new(), size };
        Self { width: size.x, scale, keeps_layers: false, slice: None, left: columns.start, scene }
    }

    pub fn finish(mut self) -> PaintedScene {
        let still = &mut self.scene.still.pixmap;
        if let Some(columns) = self.slice {
            let wanted =
                tiny_skia::IntRect::from_xywh(columns.start - self.left, 0, columns.len() as u32, still.height());
            if let Some(without_margin) = wanted.and_then(|wanted| still.clone_rect(wanted)) {
                *still = without_margin;
            }
        }
        self.scene
    }

    /// A point at a share of the width, and a height in units.
    pub fn at(&self, share: f32, y: f32) -> Vec2 {
        Vec2::new(share * self.width, y)
    }

    pub fn rows(&self, top: f32, bottom: f32) -> Rect {
        Rect::new(0.0, top, self.width, bottom)
    }

    /// An empty layer that covers `area`, on which shapes are given in the scene's units.
    pub fn layer(&self, area: Rect) -> Painter {
        let min = (area.min * self.scale).floor().as_ivec2();
        let max = (area.max * self.scale).ceil().as_ivec2().max(min + 1);
        let mut held = IRect { min, max };
        if self.slice.is_some() {
            // A layer that lies outside the slice keeps its nearest column, since no pixmap is empty.
            held.min.x = self.left.clamp(min.x, max.x - 1);
            held.max.x = (self.left + self.scene.still.pixmap.width() as i32).clamp(held.min.x + 1, max.x);
        }
        let corner = held.min.as_vec2();
        let view = tiny_skia::Transform::from_row(self.scale, 0.0, 0.0, self.scale, -corner.x, -corner.y);
        let whole = Some(IRect { min: min - held.min, max: max - held.min });
        Painter { view, whole, ..Painter::new(held.size().as_uvec2()) }
    }

    pub fn band(&self, top: f32, bottom: f32) -> Painter {
        self.layer(self.rows(top, bottom))
    }

    /// A band with room to move sideways.
    pub fn wide_band(&self, top: f32, bottom: f32) -> Painter {
        self.layer(Rect::new(-OVERSCAN, top, self.width + OVERSCAN, bottom))
    }

    pub fn around(&self, centre: Vec2, radius: f32) -> Painter {
        self.layer(Rect::from_center_half_size(centre, Vec2::splat(radius)))
    }

    /// Lays a layer over the still. It blends in linear light, as the renderer does, so that the still picture equals the stack of layers.
    pub fn add(&mut self, picture: Painter, motion: Motion) {
        let to_linear = &*TO_LINEAR;
        let to_byte = &*TO_BYTE;
        let still = &mut self.scene.still.pixmap;
        let width = still.width() as i32;
        let height = still.height() as i32;
        let left = -picture.view.tx as i32 - self.left;
        let top = -picture.view.ty as i32;
        let target = still.data_mut();
        for (row, y) in picture.pixmap.data().chunks_exact(4 * picture.pixmap.width() as usize).zip(top..) {
            for (over, x) in row.chunks_exact(4).zip(left..) {
                if over[3] == 0 || x < 0 || y < 0 || x >= width || y >= height {
                    continue;
                }
                let under = &mut target[4 * (y * width + x) as usize..][..4];
                if over[3] == u8::MAX {
                    under.copy_from_slice(over);
                    continue;
                }
                let alpha = f32::from(over[3]) / 255.0;
                for channel in 0..3 {
                    let colour = to_linear[((f32::from(over[channel]) / alpha + 0.5) as usize).min(255)];
                    let blend = colour * alpha + to_linear[usize::from(under[channel])] * (1.0 - alpha);
                    under[channel] = to_byte[(blend * LINEAR_STEPS as f32 + 0.5) as usize];
                }
            }
        }
        if self.keeps_layers {
            self.scene.layers.push(SceneLayer { area: picture.extent(), picture, motion });
        }
    }

    /// Water below `horizon`, which mirrors all that has been added and darkens to `depths` at the front.
    pub fn mirror(&self, horizon: f32, depths: Color) -> Painter {
        let still = &self.scene.still;
        let last = still.size() - 1.0;
        let depths = super::shading::rgb(depths);
        let mut water = self.wide_band(horizon, HEIGHT);
        water.shade(water.extent(), Vec2::new(3.0, 0.0), Blend::Over, |point| {
            let nearness = ((point.y - horizon) / (HEIGHT - horizon)).max(0.0);
            let distance = 1.0 / (nearness + 0.22);
            let wave = noise(point.x * distance * 0.011, distance * 34.0) - 0.5;
            let seen = Vec2::new(
                point.x + wave * (3.0 + 26.0 * nearness),
                horizon - (point.y - horizon) * (1.08 + wave * 0.16) - 1.0,
            );
            let seen = (seen * self.scale - Vec2::X * self.left as f32).clamp(Vec2::ZERO, last).as_uvec2();
            let pixel = still.pixmap.pixel(seen.x, seen.y).unwrap_or(tiny_skia::PremultipliedColorU8::TRANSPARENT);
            let colour = Vec3::new(pixel.red().into(), pixel.green().into(), pixel.blue().into()) / 255.0;
            colour.lerp(depths, 0.2 + 0.5 * nearness + 0.1 * wave).extend(1.0)
        });
        water
    }
}
