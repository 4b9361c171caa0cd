//! Collects the particles and the jolt of one effect, and has the parts that many effects share.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::particle::{Particle, Role};
use crate::{
    theme::{EffectShape, mix},
    view::banners,
};

pub const GOLD: Color = Color::srgb(1.0, 0.75, 0.24);
pub const FIRE: Color = Color::srgb(1.0, 0.42, 0.12);
pub const RED: Color = Color::srgb(1.0, 0.2, 0.26);
pub const ICE: Color = Color::srgb(0.4, 0.88, 1.0);

/// Lengths are in cells, from the lower left corner of the field.
pub struct Effect {
    pub field: Vec2,
    pub accent: Color,
    /// The seven colours of the pieces.
    pub rainbow: [Color; 7],
    pub particles: Vec<Particle>,
    /// How far the board is knocked from its place.
    pub jolt: Vec2,
    /// The share of the full number of particles that is made.
    density: f32,
    chance: Pcg32,
}

/// The white-hot middle of a coloured light.
pub fn pale(colour: Color) -> Color {
    mix(colour, Color::WHITE, 0.65)
}

/// A pale colour that is laid thinly over a scene only greys it, so light is of the colour's pure hue.
fn vivid(colour: Color) -> Color {
    let colour = Hsla::from(colour);
    Hsla { saturation: (2.0 * colour.saturation).min(1.0), lightness: 0.58, ..colour }.into()
}

impl Effect {
    pub fn new(field: Vec2, accent: Color, rainbow: [Color; 7], density: f32, seed: u64) -> Self {
        Self {
            field,
            accent,
            rainbow,
            particles: Vec::new(),
            jolt: Vec2::ZERO,
            density,
            chance: Pcg32::seed_from_u64(seed),
        }
    }

    pub(super) fn add(&mut self, particle: Particle) {
        self.particles.push(particle);
    }

    pub(super) fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.chance.random::<f32>()
    }

    /// Adds up to `count` particles. `make` is told how far through them it is, from 0 to 1.
    pub(super) fn scatter(&mut self, count: f32, mut make: impl FnMut(&mut Self, f32) -> Particle) {
        let count = (count * self.density).ceil();
        for index in 0..count as u32 {
            let particle = make(self, index as f32 / count);
            self.add(particle);
        }
    }

    pub(super) fn middle(&self) -> Vec2 {
        self.field / 2.0
    }

    /// Where a banner stands.
    pub(super) fn banner(&self) -> Vec2 {
        self.field * Vec2::new(0.5, banners::HEIGHT_SHARE)
    }

    /// The x of each wall, and the way out from it.
    pub(super) fn walls(&self) -> [(f32, f32); 2] {
        [(-0.14, -1.0), (self.field.x + 0.14, 1.0)]
    }

    pub(super) fn spark(&mut self, from: Vec2, velocity: Vec2, life: f32, colour: Color) -> Particle {
        let (length, girth) = (0.4 + velocity.length() * 0.055, self.between(0.24, 0.46));
        let colour = mix(colour, Color::WHITE, self.between(0.0, 0.85));
        Particle::new(EffectShape::Spark, colour, from, life * self.between(0.6, 1.0))
            .sized((length, girth), (0.6, girth * 0.7))
            .thrown(velocity, 4.0, 9.0)
            .along_path()
    }

    pub(super) fn shard(&mut self, from: Vec2, velocity: Vec2, life: f32, colour: Color) -> Particle {
        let (size, spin) = (self.between(0.25, 0.5), self.between(-12.0, 12.0));
        Particle::new(EffectShape::Square, colour, from, life)
            .scaled(size, size * 0.35)
            .thrown(velocity, 2.0, 34.0)
            .turned(0.0, spin)
    }

    pub(super) fn wave(&mut self, centre: Vec2, radius: f32, life: f32, colour: Color, delay: f32) {
        self.add(
            Particle::new(EffectShape::Ring, colour, centre, life).scaled(radius * 0.5, radius * 2.0).after(delay),
        );
    }

    /// Sparks in every direction.
    pub(super) fn burst(&mut self, centre: Vec2, count: f32, speed: f32, life: f32, colour: Color, delay: f32) {
        self.scatter(count, |effect, share| {
            let velocity = Vec2::from_angle(TAU * share + effect.between(0.0, 0.3)) * speed * effect.between(0.55, 1.0);
            effect.spark(centre + velocity * 0.02, velocity, life, colour).after(delay)
        });
    }

    /// A line of light across the field, which reaches `reach` past each wall.
    pub(super) fn beam(&mut self, y: f32, reach: f32, life: f32, colour: Color) {
        let (centre, length) = (Vec2::new(self.field.x / 2.0, y), self.field.x + 2.0 * reach);
        for (colour, length, girth) in [(vivid(colour), length * 1.15, 3.6), (Color::WHITE, length * 0.85, 1.9)] {
            let beam = Particle::new(EffectShape::Beam, colour, centre, life)
                .sized((length * 0.65, girth), (length, girth * 0.25));
            self.add(beam.as_role(Role::Flash));
        }
    }

    /// Light that stands on `foot` and fades upwards.
    pub(super) fn column(foot: Vec2, width: f32, height: f32, life: f32, colour: Color) -> Particle {
        Particle::new(EffectShape::Fade, colour, foot + Vec2::Y * height / 2.0, life)
            .sized((height, width), (height, width))
            .turned(FRAC_PI_2, 0.0)
    }

    /// The whole frame shines, and its light spills a little to each side.
    pub(super) fn light_frame(&mut self, colour: Color, life: f32) {
        const REACH: f32 = 1.1;
        let (middle, span, spill) = (self.middle(), self.field + 0.2, vivid(colour).with_alpha(0.55));
        for out in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let (side, length) = (middle + out * span / 2.0, span.dot(out.perp().abs()));
            let corner = side + out.perp() * (length + REACH) / 2.0;
            for (shape, colour, centre, size) in [
                (EffectShape::Square, pale(colour), side, (0.1, length + 0.1)),
                (EffectShape::Fade, spill, side + out * REACH / 2.0, (REACH, length)),
                (EffectShape::Corner, spill, corner + out * REACH / 2.0, (REACH, REACH)),
            ] {
                let light = Particle::new(shape, colour, centre, life).turned(out.to_angle(), 0.0);
                self.add(light.sized(size, size).as_role(Role::Flash));
            }
        }
    }

    /// Lights the scene behind the board.
    pub(super) fn light_sky(&mut self, y: f32, size: f32, colour: Color) {
        let centre = Vec2::new(self.field.x / 2.0, y);
        let light = Particle::new(
            EffectShape::Glow,
            vivid(colour).with_alpha((0.12 + 0.085 * size).min(0.5)),
            centre,
            0.5 + 0.12 * size,
        );
        self.add(light.scaled(34.0 + 4.0 * size, 44.0 + 8.0 * size).as_role(Role::SkyLight));
    }

    pub(super) fn fireworks(&mut self, rockets: u8, delay: f32) {
        for rocket in 0..rockets {
            let (x, out) = self.walls()[usize::from(rocket % 2)];
            let top = Vec2::new(x + out * self.between(-2.0, 10.0), self.field.y * self.between(0.55, 1.0));
            let (colour, start) = (self.rainbow[usize::from(rocket * 3) % 7], delay + 0.2 * f32::from(rocket));
            let (foot, climb) = (Vec2::new(x, 0.0), 0.35);
            let path = super::particle::Trajectory::Flight { via: Vec2::new(x, top.y * 0.7), to: top };
            let rocket = Particle::new(EffectShape::Spark, pale(colour), foot, climb).sized((2.4, 0.3), (1.4, 0.3));
            self.add(Particle { path, ..rocket.along_path().after(start) });
            self.burst(top, 14.0, 26.0, 0.7, colour, start + climb);
            self.scatter(22.0, |effect, share| {
                let velocity = Vec2::from_angle(TAU * share) * effect.between(10.0, 17.0);
                let mote =
                    Particle::new(EffectShape::Mote, mix(colour, Color::WHITE, 0.3), top, effect.between(0.8, 1.2));
                mote.scaled(1.7, 0.9).thrown(velocity, 3.0, 5.0).after(start + climb)
            });
        }
    }

    pub(super) fn confetti(&mut self, count: f32) {
        self.scatter(count, |effect, share| {
            let (x, out) = effect.walls()[usize::from(share < 0.5)];
            let velocity = Vec2::new(out * effect.between(-16.0, 22.0), effect.between(0.9, 2.9) * effect.field.y);
            let (colour, spin) = (effect.rainbow[effect.between(0.0, 6.99) as usize], effect.between(-14.0, 14.0));
            Particle::new(EffectShape::Square, colour, Vec2::new(x, 0.5), effect.between(1.4, 2.1))
                .sized((0.52, 0.3), (0.46, 0.24))
                .thrown(velocity, 2.6, 14.0)
                .turned(spin, spin)
        });
    }
}
