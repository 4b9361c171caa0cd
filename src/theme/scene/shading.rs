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
    /// What the picture covers, in the coordinates of its shapes.
    pub fn extent(&self) -> Rect {
        let corner = -Vec2::new(self.view.tx, self.view.ty);
        Rect::from_corners(corner / self.view.sx, (corner + self.size()) / self.view.sx)
    }

    /// The side of a pixel, in the coordinates of shapes.
    pub fn pixel(&self) -> f32 {
        1.0 / self.view.sx
    }

    /// `shader` gives sRGB and opacity. It is sampled once in each `step`, and the pixels between are interpolated.
    pub fn shade(&mut self, area: Rect, step: Vec2, blend: Blend, shader: impl Fn(Vec2) -> Vec4) {
        let (scale, origin) = (self.view.sx, Vec2::new(self.view.tx, self.view.ty));
        let min = (area.min * scale + origin).round().clamp(Vec2::ZERO, self.size()).as_usizevec2();
        let max = (area.max * scale + origin).round().clamp(Vec2::ZERO, self.size()).as_usizevec2();
        let step = (step * scale).max(Vec2::ONE).as_usizevec2();
        let samples = |y: usize| -> Vec<Vec4> {
            let sample = |x: usize| {
                let colour =
                    shader((Vec2::new(x as f32, y as f32) + 0.5 - origin) / scale).clamp(Vec4::ZERO, Vec4::ONE);
                colour.truncate().extend(1.0) * colour.w
            };
            (min.x..max.x + step.x).step_by(step.x).map(sample).collect()
        };
        let (width, mut below) = (self.pixmap.width() as usize, samples(min.y));
        let pixels = self.pixmap.data_mut().as_chunks_mut::<4>().0;
        for top in (min.y..max.y).step_by(step.y) {
            let above = std::mem::replace(&mut below, samples(top + step.y));
            for y in top..max.y.min(top + step.y) {
                let down = (y - top) as f32 / step.y as f32;
                for (index, span) in pixels[y * width..][min.x..max.x].chunks_mut(step.x).enumerate() {
                    let [left, right] = [index, index + 1].map(|index| above[index].lerp(below[index], down));
                    if left.w + right.w < 0.002 {
                        continue;
                    }
                    for (across, pixel) in span.iter_mut().enumerate() {
                        let dither = hash((index * step.x + across) as i32, y as i32);
                        blend.apply(pixel, left.lerp(right, across as f32 / step.x as f32), dither);
                    }
                }
            }
        }
    }

    /// A soft light that has gone at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: impl Into<Vec2>, colour: Color, strength: f32) {
        let (radius, colour): (Vec2, _) = (radius.into(), rgb(colour));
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
