//! Things that many scenes have on the ground: ridges, mountains, pines and grass.

use bevy::prelude::*;

use super::{
    noise::{Dice, noise, peaks, ramp},
    shading::{Blend, SHARP, rgb},
};
use crate::theme::{Brush, Painter};

/// The colours of a range of mountains.
pub struct Slopes {
    pub lit: Color,
    pub shaded: Color,
    /// The range fades into this at its foot.
    pub haze: Color,
    pub foot: f32,
    /// Slopes that face this point of the width are lit.
    pub light_x: f32,
}

impl Painter {
    /// Points along a line across the whole picture.
    pub fn across(&self, height: impl Fn(f32) -> f32) -> impl Iterator<Item = Vec2> {
        let Rect { min, max } = self.extent();
        (min.x as i32 - 2..max.x as i32 + 4).step_by(2).map(move |x| Vec2::new(x as f32, height(x as f32)))
    }

    /// Fills from `skyline` to the height `base`, which may be above it or below.
    pub fn ridge(&mut self, skyline: impl Fn(f32) -> f32, base: f32, brush: impl Into<Brush>) {
        let Rect { min, max } = self.extent();
        let corners = [Vec2::new(max.x + 4.0, base), Vec2::new(min.x - 4.0, base)];
        self.polygon(self.across(skyline).chain(corners).collect::<Vec<_>>(), brush);
    }

    /// Each summit has a lit face and a shaded one, which meet in a crooked spur.
    pub fn mountains(&mut self, skyline: impl Fn(f32) -> f32, slopes: Slopes) {
        const MARGIN: f32 = 300.0;
        let (extent, pixel) = (self.extent(), self.pixel());
        let heights: Vec<f32> =
            (0..(extent.width() + 2.0 * MARGIN) as u32).map(|x| skyline(x as f32 - MARGIN)).collect();
        let height = |x: f32| {
            let place = (x + MARGIN).clamp(0.0, heights.len() as f32 - 2.0);
            heights[place as usize].lerp(heights[place as usize + 1], place.fract())
        };
        let summit = heights.iter().copied().fold(slopes.foot, f32::min);
        let [lit, shaded, haze] = [slopes.lit, slopes.shaded, slopes.haze].map(rgb);
        self.shade(Rect::new(extent.min.x, summit - 1.0, extent.max.x, slopes.foot), SHARP, Blend::Over, |point| {
            let depth = point.y - height(point.x);
            if depth < -pixel {
                return Vec4::ZERO;
            }
            let crook = (peaks(point.y / 34.0 + 3.0 * noise(point.x / 150.0, 0.0), 1) - 0.5) * depth.min(80.0) * 1.25;
            let (x, reach) = (point.x + crook, 3.0 + depth * 0.4);
            let facing =
                (height(x + reach) - height(x - reach)) / reach * ((slopes.light_x - x) / 60.0).clamp(-1.0, 1.0);
            let colour = shaded.lerp(lit, 0.75 * ramp(0.0, 0.12, facing) + 0.25 * ramp(-1.2, 1.4, facing));
            let hazy = ramp(summit, slopes.foot + 10.0, point.y).powi(2);
            colour.lerp(haze, hazy).extend(depth / pixel + 0.5)
        });
    }

    pub fn pine(&mut self, foot: Vec2, height: f32, colour: Color, dice: &mut Dice) {
        let tiers = (height / 13.0).clamp(4.0, 22.0) as u32;
        let (spread, lean) = (height * dice.between(0.17, 0.23), dice.between(-0.025, 0.025) * height);
        let mut side = |sign: f32| -> Vec<Vec2> {
            let tier = |tier: u32| {
                let share = (tier as f32 + dice.between(0.8, 1.2)) / (tiers as f32 + 1.0);
                let (reach, trunk) =
                    (spread * share.powf(0.9) * dice.between(0.72, 1.18), foot.x + lean * (1.0 - share));
                let (y, gap) = (foot.y - height * (1.0 - share), height / tiers as f32);
                [(0.62, -0.28), (1.0, 0.12), (0.72, 0.14), (0.76, 0.32), (0.36, 0.16)]
                    .map(|(out, down)| Vec2::new(trunk + sign * reach * out, y + gap * down))
            };
            (0..tiers).flat_map(tier).chain([foot + Vec2::new(sign * height * 0.02, 4.0)]).collect()
        };
        let (right, left) = (side(1.0), side(-1.0));
        self.polygon([foot + Vec2::new(lean, -height)].into_iter().chain(right).chain(left.into_iter().rev()), colour);
    }

    /// A slope that is covered with pines. `height` says how tall they grow at each x.
    pub fn wood(&mut self, ground: impl Fn(f32) -> f32, height: impl Fn(f32) -> f32, colour: Color, dice: &mut Dice) {
        let extent = self.extent();
        let mut x = extent.min.x;
        while x < extent.max.x + 20.0 {
            let tallest = height(x);
            if tallest > 6.0 {
                self.pine(Vec2::new(x, ground(x) + tallest * 0.16), tallest * dice.between(0.6, 1.15), colour, dice);
            }
            x += tallest.max(20.0) * dice.between(0.1, 0.3);
        }
        self.ridge(ground, extent.max.y + 2.0, colour);
    }

    /// Blades that grow in tufts along `ground`.
    pub fn grass(&mut self, ground: impl Fn(f32) -> f32, height: f32, colour: Color, dice: &mut Dice) {
        for foot in self.across(ground).collect::<Vec<_>>().into_iter().step_by(2) {
            let length = height * noise(foot.x / 45.0, 2.0).powi(2) * dice.between(0.3, 1.0);
            let tip = Vec2::new(dice.between(-0.45, 0.45), -1.0) * length;
            let bend = tip * Vec2::new(0.25, 0.55);
            let blade = [Vec2::new(-1.6, 4.0), bend - Vec2::X, tip, bend + Vec2::X, Vec2::new(1.6, 4.0)];
            self.polygon(blade.map(|corner| foot + corner), colour);
        }
    }

    /// Tints what has been painted, from nothing at the height `top` to `strength` at `bottom`.
    pub fn fog(&mut self, top: f32, bottom: f32, colour: Color, strength: f32) {
        let (colour, extent) = (rgb(colour), self.extent());
        self.shade(extent, Vec2::new(256.0, 3.0), Blend::Atop, |point| {
            colour.extend(strength * ramp(top, bottom, point.y))
        });
    }

    /// A rounded shape that passes near each of the points.
    pub fn blob(&mut self, points: &[Vec2], brush: impl Into<Brush>) {
        let mut path = tiny_skia::PathBuilder::new();
        let start = points[0].midpoint(points[points.len() - 1]);
        path.move_to(start.x, start.y);
        for (corner, &next) in points.iter().zip(points.iter().cycle().skip(1)) {
            let end = corner.midpoint(next);
            path.quad_to(corner.x, corner.y, end.x, end.y);
        }
        self.fill(path.finish(), brush.into());
    }

    /// A pointed oval from `root` to `tip`.
    pub fn leaf(&mut self, root: Vec2, tip: Vec2, fatness: f32, brush: impl Into<Brush>) {
        let (middle, side) = (root.lerp(tip, 0.45), (tip - root).perp() * fatness);
        self.blob(&[root, root, middle + side, tip, tip, middle - side], brush);
    }
}

/// From 0 in the middle of the picture, where the boards are, to 1 at its sides.
pub fn outwards(x: f32, width: f32) -> f32 {
    (2.0 * x / width - 1.0).abs()
}
