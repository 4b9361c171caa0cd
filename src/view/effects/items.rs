//! The effects of the items, the drill and the twister.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;

use super::{
    effect::{Effect, FIRE, GOLD, pale},
    particle::{Particle, Role},
};
use crate::{
    rules::Item,
    theme::{EffectShape, mix},
};

const DUST: Color = Color::srgb(0.75, 0.66, 0.56);

impl Effect {
    /// The item's icon floats up from the field, towards the slots.
    pub fn item_earned(&mut self, item: Item, colour: Color) {
        let from = Vec2::new(self.field.x / 2.0, self.field.y * 0.6);
        let velocity = (Vec2::new(-1.5, self.field.y - 2.0) - from) * 2.0;
        self.add(Particle::new(EffectShape::Item(item), colour, from, 0.8).scaled(4.0, 2.2).thrown(velocity, 2.0, 0.0));
        self.wave(from, 3.5, 0.4, colour, 0.0);
    }

    /// `piece` is where the falling piece was.
    pub fn item_used(&mut self, item: Item, piece: Vec2, colour: Color) {
        let field = self.field;
        self.light_frame(colour, 0.5);
        match item {
            // The piece is drawn together into the bomb.
            Item::Bomb => {
                self.add(Particle::new(EffectShape::Ring, colour, piece, 0.4).scaled(9.0, 1.2));
                self.scatter(16.0, |effect, share| {
                    let from = piece + Vec2::from_angle(TAU * share) * effect.between(3.0, 4.5);
                    effect.spark(from, Vec2::X * 14.0, 0.4, colour).swirling(piece, 0.3, 0.1)
                });
            }
            // Arrows run down the column that the drill will bore.
            Item::Drill => {
                for step in (1..=piece.y.clamp(0.0, 24.0) as u8).map(f32::from) {
                    let arrow = Particle::new(EffectShape::Chevron, colour, piece - Vec2::Y * step, 0.25);
                    self.add(arrow.scaled(1.2, 0.8).turned(-FRAC_PI_2, 0.0).after(step * 0.018));
                }
            }
            // The bar is delivered on a line of light.
            Item::Bar => {
                let entrance = Vec2::new(field.x / 2.0, field.y - 0.5);
                self.beam(entrance.y, 4.0, 0.4, colour);
                self.scatter(20.0, |effect, share| {
                    let side = if share < 0.5 { -1.0 } else { 1.0 };
                    let from = entrance + Vec2::new(side * effect.between(5.0, 9.0), effect.between(-0.5, 0.5));
                    effect.spark(from, Vec2::X * -side * 26.0, 0.4, colour)
                });
            }
            // A broom crosses the floor.
            Item::Sweep => {
                self.add(
                    Particle::new(EffectShape::Item(item), colour, Vec2::new(field.x + 1.0, 1.4), 0.6)
                        .scaled(3.0, 3.0)
                        .thrown((-6.0 * (field.x + 9.0), 0.0), 6.0, -24.0),
                );
                self.beam(1.0, 7.0, 0.35, colour);
                self.scatter(36.0, |effect, share| {
                    let from = Vec2::new(field.x * (1.0 - share), effect.between(0.0, 2.0));
                    let velocity = Vec2::new(-effect.between(30.0, 80.0), effect.between(0.0, 22.0));
                    effect.spark(from, velocity, 0.55, colour).after(share * 0.18)
                });
                self.jolt = Vec2::X * -0.3;
            }
            // Rubble falls from the roof, and dust rolls out along the floor.
            Item::Quake => {
                self.scatter(34.0, |effect, share| {
                    let (from, delay) = (Vec2::new(field.x * share, field.y - 0.3), effect.between(0.0, 0.3));
                    let size = effect.between(0.35, 0.9);
                    let rock = effect.shard(from, Vec2::Y * -26.0, 0.9, mix(colour, DUST, share * 7.0 % 1.0));
                    rock.scaled(size, size * 0.8).after(delay)
                });
                self.dust(1.6);
                self.jolt = Vec2::new(0.3, -0.42);
            }
            // A clock's face, whose hand winds back.
            Item::Slow => {
                let (middle, radius) = (self.middle(), field.min_element() * 0.38);
                for hour in (0..12_u8).map(|hour| TAU * f32::from(hour) / 12.0) {
                    let mark =
                        Particle::new(EffectShape::Square, colour, middle + Vec2::from_angle(hour) * radius, 0.9);
                    self.add(mark.sized((0.8, 0.16), (0.5, 0.16)).turned(hour, 0.0).after(hour * 0.05));
                }
                self.add(
                    Particle::new(EffectShape::Arc, pale(colour), middle, 1.2)
                        .scaled(radius * 2.6, radius * 2.6)
                        .turned(0.0, 5.0),
                );
                self.add(
                    Particle::new(EffectShape::Item(item), colour.with_alpha(0.6), middle, 1.2)
                        .scaled(2.0, radius)
                        .turned(-PI / 4.0, PI / 4.0),
                );
            }
        }
    }

    pub fn explosion(&mut self, centre: Vec2) {
        for (colour, size, life) in [(FIRE, 15.0, 0.55), (GOLD, 10.0, 0.4), (Color::WHITE, 7.0, 0.25)] {
            self.add(
                Particle::new(EffectShape::Glow, colour, centre, life).scaled(size * 0.5, size).as_role(Role::Flash),
            );
        }
        self.wave(centre, 6.5, 0.4, GOLD, 0.0);
        self.burst(centre, 30.0, 52.0, 0.7, GOLD, 0.0);
        self.scatter(22.0, |effect, share| {
            let velocity = Vec2::from_angle(TAU * share) * effect.between(14.0, 30.0);
            let flame = Particle::new(EffectShape::Flame, mix(FIRE, GOLD, effect.between(0.0, 1.0)), centre, 0.55);
            flame.sized((4.0, 2.2), (2.0, 0.8)).thrown(velocity, 5.0, -26.0).along_path()
        });
        self.light_frame(FIRE, 0.45);
        self.light_sky(centre.y, 3.0, FIRE);
        self.jolt = Vec2::new(0.18, -0.34);
    }

    /// The fuse spits as the bomb moves.
    pub fn fuse(&mut self, bomb: Vec2) {
        self.burst(bomb + Vec2::splat(0.45), 4.0, 6.0, 0.3, GOLD, 0.0);
    }

    /// The drill stops inside the stack, so a ring over the blocks shows where.
    pub fn drill_stopped(&mut self, drill: Vec2) {
        self.chips(drill, 22.0);
        for angle in [0.0, PI] {
            let arc = Particle::new(EffectShape::Arc, GOLD, drill, 0.45).scaled(1.6, 4.0);
            self.add(arc.turned(angle, 20.0).as_role(Role::Mark));
        }
        self.burst(drill, 14.0, 30.0, 0.5, GOLD, 0.0);
    }

    /// The drill throws chips as it moves.
    pub fn chips(&mut self, drill: Vec2, count: f32) {
        self.scatter(count, |effect, _| {
            let velocity = Vec2::new(effect.between(-7.0, 7.0), effect.between(2.0, 6.0 + count * 0.7));
            effect.spark(drill - Vec2::Y * 0.5, velocity, 0.25 + count * 0.015, DUST)
        });
    }

    /// Wind gathers around the piece while the twister warns, and is flung out when it strikes.
    pub fn wind(&mut self, piece: Vec2, has_struck: bool) {
        let (radius, spread) = if has_struck { (1.5, 4.0) } else { (6.0, 0.4) };
        self.scatter(22.0, |effect, share| {
            let from = piece + Vec2::from_angle(TAU * share) * radius * effect.between(0.7, 1.0);
            effect.spark(from, Vec2::X * 26.0, 0.55, GOLD).swirling(piece, -3.6, spread)
        });
        let arcs: &[f32] = if has_struck { &[0.0, PI] } else { &[] };
        for &angle in arcs {
            // A mirrored arc leads clockwise.
            self.add(
                Particle::new(EffectShape::Arc, GOLD, piece, 0.4).sized((4.0, -4.0), (9.0, -9.0)).turned(angle, -14.0),
            );
        }
    }

    /// Dust puffs out from the foot of each wall.
    pub(super) fn dust(&mut self, force: f32) {
        for (x, out) in self.walls() {
            self.scatter(7.0 * force, |effect, _| {
                let velocity = Vec2::new(out * effect.between(3.0, 14.0), effect.between(0.0, 4.0)) * force;
                Particle::new(EffectShape::Glow, DUST.with_alpha(0.4), Vec2::new(x, 0.3), 0.4 + 0.2 * force)
                    .scaled(1.0, 3.0 * force)
                    .thrown(velocity, 4.0, -2.0)
            });
        }
    }
}
