//! Paints soft things, such as skies, mist and glows, from a function of the position.

use bevy::prelude::*;

use super::noise::hash;
use crate::theme::Painter;

#[derive(Clone, Copy, PartialEq)]
pub enum Blend {
    Over,
    /// Only brightens.
    Light,
    /// Colours only what has been painted already.
    Atop,
}

/// For a shader that is sampled at every pixel.
pub const SHARP: Vec2 = Vec2::ZERO;
/// For a shader with no detail smaller than a few units.
pub const SOFT: Vec2 = Vec2::splat(4.0);

pub fn rgb(colour: Color) -> Vec3 {
    colour.to_srgba().to_vec3()
}

/// Faint light is dimmed as well as thinned. At full brightness, each step of its opacity would show as grain.
pub fn light(colour: Vec3, opacity: f32) -> Vec4 {
    (colour * (0.3 + opacity * 14.0).min(1.0)).extend(opacity)
}

/// The colour at a share of the way through evenly spaced ones. The curve is smooth, so that no band shows.
pub fn gradient(colours: &[Vec3], share: f32) -> Vec3 {
    let place = share.clamp(0.0, 1.0) * (colours.len() - 1) as f32;
    let (index, t) = (place as usize, place.fract());
    let [a, b, c, d] =
        [index.saturating_sub(1), index, index + 1, index + 2].map(|at| colours[at.min(colours.len() - 1)]);
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}

impl Painter {
    /// The whole picture in the pixmap's pixels, with any columns that the pixmap does not hold.
    fn whole_in_pixels(&self) -> Rect {
        self.whole.map_or(self.area(), |whole| whole.as_rect())
    }

    fn origin(&self) -> Vec2 {
        Vec2::new(self.view.tx, self.view.ty)
    }

    /// What the picture covers, in the coordinates of its shapes.
    pub fn extent(&self) -> Rect {
        let Rect { min, max } = self.whole_in_pixels();
        Rect::from_corners((min - self.origin()) / self.view.sx, (max - self.origin()) / self.view.sx)
    }

    /// The side of a pixel, in the coordinates of shapes.
    pub fn pixel(&self) -> f32 {
        1.0 / self.view.sx
    }

    /// Paints an area with `shader`, which gives sRGB and opacity. It is sampled once in each `step`, and the pixels
    /// between are interpolated.
    pub fn shade(&mut self, area: Rect, step: Vec2, blend: Blend, shader: impl Fn(Vec2) -> Vec4) {
        let scale = self.view.sx;
        let origin = self.origin();
        let whole = self.whole_in_pixels();
        let width = self.pixmap.width() as i32;
        // Samples are counted from the area's corner in the whole picture, so that its slices meet with no seam.
        let [min, max] = [area.min, area.max]
            .map(|corner| (corner * scale + origin - whole.min).round().clamp(Vec2::ZERO, whole.size()) + whole.min)
            .map(|corner| corner.as_ivec2());
        let step = (step * scale).max(Vec2::ONE).as_ivec2();
        let left = min.x + (-min.x).max(0) / step.x * step.x;
        let right = max.x.min(width);
        if right <= left.max(0) {
            return;
        }
        let samples = |y: i32| -> Vec<Vec4> {
            let sample = |x: i32| {
                let point = (IVec2::new(x, y).as_vec2() + 0.5 - origin) / scale;
                let colour = shader(point).clamp(Vec4::ZERO, Vec4::ONE);
                colour.truncate().extend(1.0) * colour.w
            };
            (left..right + step.x).step_by(step.x as usize).map(sample).collect()
        };
        let pixels = self.pixmap.data_mut().as_chunks_mut::<4>().0;
        let mut below = samples(min.y);
        for top in (min.y..max.y).step_by(step.y as usize) {
            let above = std::mem::replace(&mut below, samples(top + step.y));
            for y in top..max.y.min(top + step.y) {
                let down = (y - top) as f32 / step.y as f32;
                let row = &mut pixels[(y * width) as usize..][..width as usize];
                for (index, start) in (left..right).step_by(step.x as usize).enumerate() {
                    let [from, to] = [index, index + 1].map(|index| above[index].lerp(below[index], down));
                    if from.w + to.w < 0.002 {
                        continue;
                    }
                    for x in start.max(0)..right.min(start + step.x) {
                        let colour = from.lerp(to, (x - start) as f32 / step.x as f32);
                        blend.apply(&mut row[x as usize], colour, hash(x - min.x, y));
                    }
                }
            }
        }
    }

    /// A soft light that has gone at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: impl Into<Vec2>, colour: Color, strength: f32) {
        let radius: Vec2 = radius.into();
        let colour = rgb(colour);
        self.shade(Rect::from_center_half_size(centre, radius), (radius / 24.0).min(SOFT), Blend::Light, |point| {
            let distance = ((point - centre) / radius).length().min(1.0);
            light(colour, strength * (1.0 - distance).powi(2) / (1.0 + 5.0 * distance * distance))
        });
    }

    pub fn halo(&mut self, centre: Vec2, radius: f32, colour: Color, strength: f32) {
        self.glow(centre, Vec2::splat(radius), colour, strength);
    }
}

impl Blend {
    /// Both colours are premultiplied. The dither hides the steps of a slow gradient.
    fn apply(self, pixel: &mut [u8; 4], over: Vec4, dither: f32) {
        let under = Vec4::new(pixel[0].into(), pixel[1].into(), pixel[2].into(), pixel[3].into());
        let colour = match self {
            Self::Over => over * 255.0 + under * (1.0 - over.w),
            Self::Light => over * 255.0 + under * (1.0 - over),
            Self::Atop => over * under.w + under * (1.0 - over.w),
        } + (0.02 + 0.96 * dither);
        let alpha = colour.w as u8;
        *pixel = [alpha.min(colour.x as u8), alpha.min(colour.y as u8), alpha.min(colour.z as u8), alpha];
    }
}
