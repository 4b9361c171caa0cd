//! The effects of clearing lines. Each better deed adds something of its own to all that a lesser one has.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::{
    effect::{Effect, FIRE, GOLD, pale},
    particle::{Particle, Role},
    piece::PieceShown,
};
use crate::{
    rules::{Clear, Spin},
    theme::{EffectShape, mix},
};

/// A combo's effect stops growing at this length.
const LONGEST_COMBO: u32 = 12;
const MOST_SHARDS: usize = 50;

/// How big a deed is: 1 for a single, 3 for four lines, and 8 for a perfect clear.
fn size_of(clear: Clear) -> f32 {
    let lines = clear.lines.min(4) as f32;
    let base = match clear.spin {
        _ if clear.perfect => return 8.0,
        Spin::None => [0.0, 1.0, 1.5, 2.1, 3.0][lines as usize],
        Spin::Mini => 1.0 + 0.6 * lines,
        Spin::Full => 3.2 + 0.45 * lines,
    };
    let bonus = 0.3 * f32::from(clear.back_to_back > 0) + 0.5 * clear.combo.min(LONGEST_COMBO) as f32;
    (base + bonus).min(7.0)
}

impl Effect {
    /// `blocks` are those that went, with their colours.
    pub fn clear(&mut self, clear: Clear, piece: &PieceShown, blocks: &[(Vec2, Color)]) {
        let size = size_of(clear);
        let colour = match clear.spin {
            _ if clear.perfect => GOLD,
            Spin::None if clear.lines < 4 => self.accent,
            _ => piece.colour,
        };
        let mut rows: Vec<f32> = blocks.iter().map(|(block, _)| block.y).collect();
        rows.sort_by(f32::total_cmp);
        rows.dedup();
        let level = rows.iter().sum::<f32>() / rows.len().max(1) as f32;

        self.shatter(blocks, 0.5 + 0.35 * size);
        for &y in &rows {
            self.beam(y, 4.6 * size.min(5.0) - 2.5, 0.2 + 0.045 * size, colour);
        }
        self.light_sky(level, size, colour);
        let walls = if size > 1.0 && !rows.is_empty() { Vec::from_iter(self.walls()) } else { Vec::new() };
        for (x, out) in walls {
            self.scatter(8.0 * size - 6.0, |effect, share| {
                let from = Vec2::new(x - out * effect.between(-1.0, 3.0), rows[(share * rows.len() as f32) as usize]);
                let velocity =
                    Vec2::new(out * effect.between(0.3, 1.0), effect.between(-0.12, 0.55)) * (30.0 + 10.0 * size);
                effect.spark(from, velocity, 0.45 + 0.08 * size, colour)
            });
            self.scatter(5.0 * size - 5.0, |effect, share| {
                let velocity =
                    Vec2::new(out * effect.between(0.3, 1.0), effect.between(0.0, 0.85)) * (34.0 + 7.0 * size);
                let (shape, life) =
                    (if share < 0.3 { EffectShape::Star } else { EffectShape::Mote }, 0.7 + 0.08 * size);
                let colour = mix(colour, Color::WHITE, effect.between(0.2, 0.8));
                Particle::new(shape, colour, Vec2::new(x, level), effect.between(0.5, life))
                    .scaled(effect.between(1.2, 2.2), 0.9)
                    .thrown(velocity, 4.5, -3.0)
                    .turned(0.0, 1.5)
            });
            if size >= 3.0 {
                let runner = Particle::new(EffectShape::Spark, pale(colour), Vec2::new(x, level), 0.5)
                    .sized((7.0, 0.9), (4.0, 0.5));
                self.add(runner.thrown((0.0, 4.0 * (self.field.y - level - 1.0)), 4.0, 0.0).along_path());
            }
        }
        if size >= 3.0 {
            self.jolt = Vec2::new(0.0, -0.08 - 0.05 * size);
            self.light_frame(if clear.combo >= 4 && !clear.perfect { FIRE } else { colour }, 0.3 + 0.07 * size);
            self.add(
                Self::column(
                    Vec2::new(self.field.x / 2.0, level),
                    self.field.x,
                    (3.0 * size).min(self.field.y - level),
                    0.4,
                    colour.with_alpha(0.3),
                )
                .as_role(Role::Flash),
            );
        }
        if clear.spin != Spin::None {
            self.spin(piece, if clear.spin == Spin::Full { size } else { 1.0 });
        }
        if clear.combo >= 2 {
            self.combo(clear.combo.min(LONGEST_COMBO) as f32);
        }
        if clear.perfect {
            self.perfect_clear();
        }
    }

    /// Blocks go white hot, shrink away from the middle outwards, and break into shards of their own colour.
    pub fn shatter(&mut self, blocks: &[(Vec2, Color)], force: f32) {
        self.scatter(blocks.len().min(MOST_SHARDS) as f32, |effect, share| {
            let (centre, colour) = blocks[(share * blocks.len() as f32 + 0.01) as usize];
            let life = 0.16 + 0.5 * (centre.x / effect.field.x - 0.5).abs();
            Particle::new(EffectShape::Square, mix(colour, Color::WHITE, 0.7), centre, life)
                .scaled(1.0, 0.0)
                .as_role(Role::Flash)
        });
        self.scatter(blocks.len().min(MOST_SHARDS) as f32, |effect, share| {
            let (from, colour) = blocks[(share * blocks.len() as f32) as usize];
            let outwards = (from.x - effect.field.x / 2.0) * effect.between(0.6, 2.0);
            let velocity = Vec2::new(outwards, effect.between(4.0, 13.0)) * force;
            effect.shard(from, velocity, 0.32 + 0.16 * force, colour)
        });
    }

    /// A whirl that spreads from the piece.
    pub fn spin(&mut self, piece: &PieceShown, size: f32) {
        let (middle, reach) = (piece.middle(), 3.0 + 2.2 * size);
        self.wave(middle, reach, 0.3 + 0.07 * size, piece.colour, 0.0);
        for angle in [0.0, TAU / 3.0, -TAU / 3.0] {
            self.add(
                Particle::new(EffectShape::Arc, pale(piece.colour), middle, 0.3 + 0.06 * size)
                    .scaled(4.0, reach * 1.15)
                    .turned(angle, 8.0),
            );
        }
        self.scatter(8.0 * size, |effect, share| {
            let (from, spread) = (middle + Vec2::from_angle(TAU * share), reach * effect.between(0.45, 1.1));
            effect.spark(from, Vec2::X * 24.0, 0.45 + 0.1 * size, piece.colour).swirling(middle, 2.4, spread)
        });
    }

    /// Flames climb the walls, higher and hotter with each clear in a row.
    fn combo(&mut self, length: f32) {
        let (height, colour) = (self.field.y * (length / 9.0).min(1.0), mix(GOLD, FIRE, length / 8.0));
        for (x, out) in self.walls() {
            let life = 0.55 + 0.05 * length;
            self.add(Self::column(Vec2::new(x, 0.0), 0.22, height * 1.4, life, pale(colour)));
            self.scatter(4.5 * length, |effect, share| {
                let from = Vec2::new(x + out * effect.between(-0.25, 0.35), share * height);
                let velocity = Vec2::new(out * effect.between(-1.5, 2.5), effect.between(5.0, 9.0 + length));
                let (colour, girth) = (
                    mix(colour, GOLD, effect.between(0.0, 1.0)).with_alpha(0.5),
                    effect.between(0.7, 1.0 + 0.09 * length),
                );
                let flame = Particle::new(EffectShape::Flame, colour, from, life * effect.between(0.6, 1.0));
                flame
                    .sized((girth * 2.6, girth), (girth * 1.5, girth * 0.4))
                    .along_path()
                    .thrown(velocity, 2.0, -4.0)
                    .after(share * 0.22)
            });
        }
    }

    /// Rays wheel in the empty field.
    fn perfect_clear(&mut self) {
        let middle = self.banner();
        for ray in 0..7_u8 {
            let ray = Particle::new(EffectShape::Rays, mix(GOLD, FIRE, 0.25).with_alpha(0.7), middle, 1.3)
                .turned(FRAC_PI_2 + TAU / 14.0 * f32::from(ray), 0.5);
            self.add(ray.sized((6.0, 0.8), (self.field.y * 2.6, self.field.y * 0.3)).after(0.08));
        }
        self.scatter(16.0, |effect, share| {
            let from = middle + Vec2::new(effect.between(-0.5, 0.5) * effect.field.x, effect.between(-3.5, 3.5));
            Particle::new(EffectShape::Star, pale(GOLD), from, 0.5).scaled(0.4, 2.4).turned(0.0, 1.0).after(share)
        });
        for (radius, delay) in [(0.9, 0.08), (0.6, 0.24)] {
            self.wave(middle, self.field.y * radius, 0.9, GOLD.with_alpha(0.7), delay);
        }
        self.confetti(70.0);
        self.fireworks(4, 0.1);
    }
}
