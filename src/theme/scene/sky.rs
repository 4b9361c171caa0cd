//! Things that many scenes have in their sky or water: a gradient, stars, rays, mist and specks of light.

use bevy::prelude::*;

use super::{
    Motion, Scene,
    canvas::{HEIGHT, SceneCanvas},
    noise::{Dice, bump, clouds, noise, ramp},
    shading::{Blend, SOFT, gradient, light, rgb},
};
use crate::theme::{Painter, mix};

impl SceneCanvas {
    /// The opaque layer that every scene begins with.
    pub fn sky(&self, scene: &Scene, horizon: f32) -> Painter {
        let (mut sky, colours) = (self.band(0.0, HEIGHT), scene.sky.map(|colour| rgb(colour.0)));
        sky.shade(sky.extent(), Vec2::new(256.0, 2.0), Blend::Over, |point| {
            gradient(&colours, point.y / horizon).extend(1.0)
        });
        sky
    }

    /// A few bright stars, each a layer so that it can twinkle.
    pub fn bright_stars(&mut self, bottom: f32, count: u32, dice: &mut Dice) {
        for _ in 0..count {
            let (centre, size) = (dice.point_in(self.rows(8.0, bottom)), dice.between(4.0, 9.0));
            let mut star = self.around(centre, size + 1.0);
            star.halo(centre, size, Color::srgb(0.8, 0.88, 1.0), 0.5);
            for arm in [Vec2::X, Vec2::Y] {
                let outline = [arm * size, arm.perp() * 0.6, -arm * size, -arm.perp() * 0.6];
                star.polygon(outline.map(|corner| centre + corner * 0.8), Color::WHITE.with_alpha(0.7));
            }
            self.add(star, Motion::twinkle(0.85, dice.between(2.5, 6.0)));
        }
    }

    /// Shafts of light that fan out from `source`, in two sets that come and go.
    pub fn rays(&mut self, source: Vec2, reach: f32, colour: Color, strength: f32) {
        for (seed, period) in [(3.0, 11.0), (9.0, -17.0)] {
            let (mut rays, colour) = (self.wide_band(0.0, reach), rgb(colour));
            rays.shade(rays.extent(), SOFT, Blend::Over, |point| {
                let angle = (point - source).to_angle();
                let shaft = ramp(0.45, 0.95, 0.75 * noise(angle * 13.0, seed) + 0.25 * noise(angle * 31.0, seed));
                let fan = ramp(0.15, 0.6, angle.sin()) * ramp(20.0, 240.0, point.distance(source));
                light(colour, strength * shaft * fan * (1.0 - point.y / reach).max(0.0).powi(2))
            });
            self.add(rays, Motion::Float { velocity: Vec2::ZERO, swing: Vec2::X * 30.0, fade: 0.6, period });
        }
    }

    /// A drifting bank of mist around the height `middle`.
    pub fn mist(&mut self, middle: f32, thickness: f32, colour: Color, strength: f32, period: f32) {
        let (mut mist, colour) = (self.wide_band(middle - 2.2 * thickness, middle + 2.2 * thickness), rgb(colour));
        mist.shade(mist.extent(), SOFT, Blend::Over, |point| {
            let wisps = ramp(0.25, 0.85, clouds(point.x / 210.0, point.y / thickness * 1.3 + middle, 3));
            colour.extend(strength * wisps * bump(point.y - middle, thickness))
        });
        self.add(mist, Motion::drift(44.0, period));
    }

    /// Fireflies, embers or plankton.
    pub fn specks(&mut self, area: Rect, count: u32, size: f32, colour: Color, velocity: Vec2, dice: &mut Dice) {
        for _ in 0..count {
            let (centre, nearness) = (dice.point_in(area), dice.between(0.35, 1.0));
            let mut speck = self.around(centre, size * nearness);
            speck.halo(centre, size * nearness, colour, 0.55);
            speck.dot(centre, size * nearness * 0.12, mix(colour, Color::WHITE, 0.6));
            let swing = dice.point_in(Rect::new(-26.0, -16.0, 26.0, 16.0));
            let period = dice.between(5.0, 11.0);
            self.add(speck, Motion::Float { velocity: velocity * nearness, swing, fade: 0.8, period });
        }
    }
}

impl Painter {
    /// Faint stars that thin out towards `bottom`.
    pub fn stars(&mut self, bottom: f32, count: u32, dice: &mut Dice) {
        let area = Rect { max: Vec2::new(self.extent().max.x, bottom), ..self.extent() };
        for _ in 0..count {
            let (centre, brightness) = (dice.point_in(area), dice.between(0.0, 1.0).powi(3));
            let colour = mix(Color::srgb(0.75, 0.85, 1.0), Color::srgb(1.0, 0.92, 0.82), dice.between(0.0, 1.0));
            let alpha = (0.3 + 0.7 * brightness) * ramp(bottom, bottom * 0.35, centre.y);
            self.dot(centre, 0.55 + 0.75 * brightness, colour.with_alpha(alpha));
        }
    }
}

impl Painter {
    /// The path of sparkles that a light at `x` lays on water.
    pub fn glitter(&mut self, x: f32, horizon: f32, colour: Color) {
        let colour = rgb(colour);
        self.shade(Rect::new(x - 190.0, horizon, x + 190.0, HEIGHT), Vec2::X * 2.0, Blend::Light, |point| {
            let nearness = ((point.y - horizon) / (HEIGHT - horizon)).max(0.0);
            let distance = 1.0 / (nearness + 0.35);
            let path = bump(point.x - x, 26.0 + 58.0 * nearness);
            let crest = noise((point.x - x) * distance * 0.036, distance * 66.0);
            colour.extend(path * (0.14 + 0.8 * ramp(0.86 - 0.3 * path, 0.92, crest)) * (1.0 - 0.6 * nearness))
        });
    }
}
