//! Stacks the layers of a scene as they are painted, and keeps the still picture that they add up to.

use std::{array, sync::LazyLock};

use bevy::prelude::*;

use super::{Motion, noise::noise, shading::Blend};
use crate::theme::Painter;

/// The height of every scene, in its own units. Its width follows the window's shape.
pub const HEIGHT: f32 = 720.0;
/// A layer that moves sideways reaches this far past the edges.
const OVERSCAN: f32 = 48.0;
const LINEAR_STEPS: usize = 4096;

pub struct SceneLayer {
    pub picture: Painter,
    /// In the scene's units.
    pub area: Rect,
    pub motion: Motion,
}

pub struct PaintedScene {
    pub still: Painter,
    /// From back to front. There are none unless they were asked for.
    pub layers: Vec<SceneLayer>,
    /// In the scene's units.
    pub size: Vec2,
}

pub(super) struct SceneCanvas {
    pub width: f32,
    /// Pixels to a unit.
    scale: f32,
    keeps_layers: bool,
    scene: PaintedScene,
}

static TO_LINEAR: LazyLock<[f32; 256]> =
    LazyLock::new(|| array::from_fn(|byte| Srgba::gamma_function(byte as f32 / 255.0)));
static TO_BYTE: LazyLock<[u8; LINEAR_STEPS + 1]> = LazyLock::new(|| {
    array::from_fn(|step| (Srgba::gamma_function_inverse(step as f32 / LINEAR_STEPS as f32) * 255.0).round() as u8)
});

impl SceneCanvas {
    pub fn new(pixels: UVec2, keeps_layers: bool) -> Self {
        let still = Painter::new(pixels);
        let scale = still.size().y / HEIGHT;
        let size = still.size() / scale;
        Self { width: size.x, scale, keeps_layers, scene: PaintedScene { still, layers: Vec::new(), size } }
    }

    pub fn finish(self) -> PaintedScene {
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
        let (min, max) = ((area.min * self.scale).floor(), (area.max * self.scale).ceil());
        let view = tiny_skia::Transform::from_row(self.scale, 0.0, 0.0, self.scale, -min.x, -min.y);
        Painter { view, ..Painter::new((max - min).as_uvec2()) }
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

    /// Blends in linear light, as the renderer does, so that the still picture equals the stack of layers.
    pub fn add(&mut self, picture: Painter, motion: Motion) {
        let (to_linear, to_byte) = (&*TO_LINEAR, &*TO_BYTE);
        let still = &mut self.scene.still.pixmap;
        let (width, height) = (still.width() as i32, still.height() as i32);
        let (left, top) = (-picture.view.tx as i32, -picture.view.ty as i32);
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
        let (still, mut water) = (&self.scene.still, self.wide_band(horizon, HEIGHT));
        let (last, depths) = (still.size() - 1.0, super::shading::rgb(depths));
        water.shade(water.extent(), Vec2::new(3.0, 0.0), Blend::Over, |point| {
            let nearness = ((point.y - horizon) / (HEIGHT - horizon)).max(0.0);
            let distance = 1.0 / (nearness + 0.22);
            let wave = noise(point.x * distance * 0.011, distance * 34.0) - 0.5;
            let seen = Vec2::new(
                point.x + wave * (3.0 + 26.0 * nearness),
                horizon - (point.y - horizon) * (1.08 + wave * 0.16) - 1.0,
            );
            let seen = (seen * self.scale).clamp(Vec2::ZERO, last).as_uvec2();
            let pixel = still.pixmap.pixel(seen.x, seen.y).unwrap_or(tiny_skia::PremultipliedColorU8::TRANSPARENT);
            let colour = Vec3::new(pixel.red().into(), pixel.green().into(), pixel.blue().into()) / 255.0;
            colour.lerp(depths, 0.2 + 0.5 * nearness + 0.1 * wave).extend(1.0)
        });
        water
    }
}
