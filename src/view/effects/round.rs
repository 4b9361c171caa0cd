//! The effects of a round's course: levels, the last lines, attacks, and how it ends.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{
    effect::{Effect, GOLD, ICE, RED, pale},
    particle::{Particle, Role, Trajectory},
};
use crate::theme::EffectShape;

/// An attack's flight takes as long as its rows usually wait before they can rise.
const FLIGHT: f32 = 0.34;
const TAIL: u8 = 26;
const INK: Color = Color::srgb(0.02, 0.1, 0.18);

impl Effect {
    /// A line of light climbs the field, with arrows at its walls.
    pub fn level_up(&mut self) {
        let (field, accent) = (self.field, self.accent);
        let climb = |particle: Particle| particle.thrown((0.0, field.y * 2.1), 1.7, 0.0);
        let girth = (field.x * 1.5, 1.1);
        self.add(climb(
            Particle::new(EffectShape::Beam, pale(accent), Vec2::X * field.x / 2.0, 0.9).sized(girth, girth),
        ));
        let wake = Self::column(Vec2::new(field.x / 2.0, -3.0), field.x, 3.0, 0.9, accent.with_alpha(0.22));
        self.add(climb(wake.turned(-FRAC_PI_2, 0.0)));
        self.light_frame(accent, 0.9);
        for (x, out) in self.walls() {
            for step in (0..4_u8).map(f32::from) {
                let arrow = Particle::new(EffectShape::Chevron, accent, Vec2::new(x - out * 0.9, 0.5), 0.9);
                self.add(climb(arrow.scaled(1.2 - 0.15 * step, 0.9).turned(FRAC_PI_2, 0.0).after(0.05 * step)));
            }
        }
        self.scatter(22.0, |effect, share| {
            let from = Vec2::new(effect.between(0.3, field.x - 0.3), share * field.y);
            Particle::new(EffectShape::Star, pale(accent), from, 0.6)
                .scaled(1.1, 0.4)
                .thrown((0.0, 5.0), 2.0, 0.0)
                .after(share * share * 0.5 + share * 0.3)
        });
    }

    /// The finish line has come down to the height `left`.
    pub fn last_lines(&mut self, left: f32) {
        let width = self.field.x;
        self.add(
            Particle::new(EffectShape::Beam, GOLD, Vec2::new(width / 2.0, left), 0.7)
                .sized((width, 0.9), (width * 1.5, 0.4))
                .after(0.15),
        );
        for (x, _) in self.walls() {
            self.burst(Vec2::new(x, left), 16.0 - left, 12.0, 0.6, GOLD, 0.15);
        }
    }

    /// A comet that bears the number of its rows. `unit` is the side of the largest cell on screen, in this board's cells.
    pub fn attack(&mut self, from: Vec2, to: Vec2, rows: u32, unit: f32, is_threat: bool) {
        let (colour, size) = (if is_threat { RED } else { ICE }, unit * (1.0 + 0.09 * rows.min(10) as f32));
        // The comet stops short of the meter, which would lie over its number.
        let to = to - Vec2::X * 0.85 * size;
        let via = from.midpoint(to) + Vec2::Y * from.distance(to) * 0.3;
        let flying = |shape, colour| Particle {
            path: Trajectory::Flight { via, to },
            ..Particle::new(shape, colour, from, FLIGHT)
        };
        for step in (0..TAIL).map(|step| f32::from(step) / f32::from(TAIL)) {
            let (length, fade) = (from.distance(to) * 0.2, (1.0 - step).powi(2));
            for (colour, girth) in [(colour.with_alpha(0.4 * fade), 2.6), (Color::WHITE.with_alpha(0.5 * fade), 0.9)] {
                let girth = (length, size * girth * (1.0 - 0.7 * step));
                self.add(flying(EffectShape::Beam, colour).sized(girth, girth).along_path().after(0.018 + step * 0.2));
            }
        }
        for (shape, colour, size) in [
            (EffectShape::Glow, colour, size * 5.5),
            (EffectShape::Disc, Color::WHITE, size),
            (EffectShape::Number(rows), INK, size),
        ] {
            self.add(flying(shape, colour).scaled(size, size));
            self.add(Particle::new(shape, colour, to, 0.45).scaled(size * 1.3, size).after(FLIGHT));
        }
        self.wave(to, size * 3.0, 0.4, colour, FLIGHT);
        self.burst(to, 8.0 + 2.0 * rows.min(10) as f32, 14.0 * size, 0.45, colour, FLIGHT);
    }

    /// Waiting rows break up at the meter.
    pub fn cancel(&mut self, rows: u32) {
        let height = (rows as f32).min(self.field.y);
        let middle = Vec2::new(-0.6, height / 2.0);
        self.add(
            Particle::new(EffectShape::Beam, pale(ICE), middle, 0.45)
                .sized((height + 3.0, 3.0), (height + 7.0, 1.0))
                .turned(FRAC_PI_2, 0.0)
                .as_role(Role::Flash),
        );
        self.wave(middle, 2.5 + height / 2.0, 0.4, ICE, 0.0);
        for row in (0..height as u8).map(f32::from) {
            let block =
                Particle::new(EffectShape::Square, RED, Vec2::new(-0.6, row + 0.5), 0.7).sized((0.5, 0.85), (0.4, 0.7));
            self.add(block.thrown((-16.0 - 2.0 * row, 20.0 + row), 3.0, 30.0).turned(0.0, 7.0));
        }
        self.scatter(8.0 + 4.0 * height, |effect, share| {
            let velocity = Vec2::new(effect.between(-16.0, 3.0), effect.between(2.0, 16.0));
            effect.shard(
                Vec2::new(-0.6, share * height),
                velocity,
                0.7,
                if share * 7.0 % 1.0 < 0.5 { RED } else { pale(ICE) },
            )
        });
    }

    pub fn garbage(&mut self) {
        let floor = Vec2::X * self.field.x / 2.0;
        self.add(
            Particle::new(EffectShape::Beam, RED, floor - Vec2::Y * 0.14, 0.4)
                .sized((self.field.x * 1.6, 2.2), (self.field.x * 1.9, 0.8))
                .as_role(Role::Flash),
        );
        self.light_frame(RED, 0.4);
        self.dust(1.3);
        self.jolt = Vec2::Y * 0.26;
    }

    /// The frame breaks at the top, and falls. A knock-out also sends out a shock wave.
    pub fn top_out(&mut self, is_knock_out: bool) {
        let (field, top) = (self.field, Vec2::new(self.field.x / 2.0, self.field.y));
        self.beam(top.y, 5.0, 0.6, RED);
        self.light_sky(top.y, 3.0, RED);
        self.light_frame(RED, 1.0);
        for (x, out) in self.walls() {
            self.scatter(24.0, |effect, share| {
                let velocity = Vec2::new(out * effect.between(1.0, 11.0), effect.between(0.0, 10.0));
                effect.shard(Vec2::new(x, field.y * (1.0 - share)), velocity, 1.0, RED).after(share * 0.5)
            });
        }
        if is_knock_out {
            for slope in [-1.0, 1.0] {
                let slash = Particle::new(EffectShape::Beam, RED, self.banner(), 1.1).turned(slope, 0.0);
                self.add(slash.sized((field.x, 4.5), (field.x * 2.0, 3.0)).as_role(Role::Mark));
            }
            self.wave(self.banner(), field.y * 0.95, 0.7, RED, 0.0);
            self.wave(self.banner(), field.y * 0.7, 0.7, Color::WHITE, 0.1);
            self.burst(self.banner(), 44.0, field.y * 3.4, 0.9, RED, 0.0);
        }
        self.jolt = Vec2::new(0.25, -0.45);
    }

    /// A goal, a win or a new best.
    pub fn celebration(&mut self) {
        self.wave(self.banner(), self.field.y * 0.9, 0.9, GOLD, 0.0);
        self.light_frame(GOLD, 1.4);
        self.light_sky(self.field.y / 2.0, 5.0, GOLD);
        self.confetti(80.0);
        self.fireworks(7, 0.0);
    }
}
