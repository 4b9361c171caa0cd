//! The effects of a surge: it is drawn in as it charges, and breaks out as lightning.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::{
    effect::{Effect, pale},
    particle::{Particle, Role},
};
use crate::theme::{EffectShape, mix};

const VIOLET: Color = Color::srgb(0.72, 0.56, 1.0);
const HOT_PINK: Color = Color::srgb(1.0, 0.42, 0.72);
/// A surge's colour and effects stop growing at this many rows.
const HOTTEST: u32 = 16;
const BOLT_STEPS: u8 = 9;

/// How large a surge is, from 0 to 1.
fn heat(rows: u32) -> f32 {
    rows.min(HOTTEST) as f32 / HOTTEST as f32
}

/// The colour of a surge, which runs hotter as it grows.
pub fn surge_colour(rows: u32) -> Color {
    mix(VIOLET, HOT_PINK, heat(rows).powi(2))
}

impl Effect {
    /// Sparks wind in towards the field, and a charge crackles up its walls.
    pub fn surge_charging(&mut self, rows: u32) {
        let (colour, heat, middle) = (surge_colour(rows), heat(rows), self.middle());
        self.scatter(20.0 + 24.0 * heat, |effect, share| {
            let from = middle + Vec2::from_angle(TAU * share) * effect.field.y * effect.between(0.6, 0.85);
            let spark = effect.spark(from, Vec2::X * 30.0, 0.8, colour);
            spark.swirling(middle, 1.3, 0.3).after(effect.between(0.1, 0.3))
        });
        let ring = Particle::new(EffectShape::Ring, colour, middle, 0.6);
        self.add(ring.scaled(self.field.y * 1.3, self.field.x * 0.8).after(0.15));
        for (x, _) in self.walls() {
            let top = Vec2::new(x, self.field.y * (0.5 + 0.5 * heat));
            self.bolt(Vec2::new(x, 0.0), top, 0.45, colour, 0.25);
        }
    }

    /// Lightning leaves the cleared rows in every direction, and the board recoils.
    pub fn surge_breaking(&mut self, from: Vec2, rows: u32) {
        let (colour, heat) = (surge_colour(rows), heat(rows));
        self.light_frame(colour, 0.8);
        self.light_sky(from.y, 5.0 + 3.0 * heat, colour);
        self.beam(from.y, 14.0 + 10.0 * heat, 0.5, colour);
        for (angle, delay) in [(0.0, 0.0), (-0.55, 0.04), (0.55, 0.07), (-1.15, 0.1), (1.15, 0.12)] {
            let reach = self.field.y * (0.8 + 0.3 * heat) * self.between(0.8, 1.0);
            self.bolt(from, from + Vec2::from_angle(FRAC_PI_2 + angle) * reach, 1.0, colour, delay);
        }
        self.wave(from, self.field.y * 0.8, 0.6, colour, 0.0);
        self.burst(from, 30.0 + 30.0 * heat, self.field.y * 2.6, 0.8, colour, 0.0);
        self.jolt = Vec2::new(0.0, -0.35 - 0.2 * heat);
    }

    /// A jagged line that runs from one point to another. `sway` is how far it strays to each side.
    fn bolt(&mut self, from: Vec2, to: Vec2, sway: f32, colour: Color, delay: f32) {
        let across = (to - from).normalize_or_zero().perp();
        let mut start = from;
        for step in 1..=BOLT_STEPS {
            let share = f32::from(step) / f32::from(BOLT_STEPS);
            let side = if step % 2 == 0 { sway } else { -sway };
            let end = from.lerp(to, share) + across * side * self.between(0.2, 1.0);
            let (length, thickness) = (start.distance(end), 1.0 - 0.55 * share);
            for (shape, colour, size) in [
                (EffectShape::Beam, colour, Vec2::new(1.7 * length, 1.6 * thickness)),
                (EffectShape::Square, pale(colour), Vec2::new(length, 0.17 * thickness)),
            ] {
                let part =
                    Particle::new(shape, colour, start.midpoint(end), 0.42).sized(size, size * Vec2::new(1.0, 0.6));
                self.add(part.turned((end - start).to_angle(), 0.0).as_role(Role::Mark).after(delay + 0.1 * share));
            }
            start = end;
        }
    }

    /// Puts off all of the effect, so that the attacks of one clear fly one after another.
    pub fn put_off(&mut self, seconds: f32) {
        for particle in &mut self.particles {
            particle.delay += seconds;
        }
    }
}
