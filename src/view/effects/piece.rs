//! The effects of handling a piece. They come several times a second, so each is brief and covers little.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    effect::{Effect, pale},
    particle::{Particle, Role},
};
use crate::theme::EffectShape;

/// The longest trail behind a hard drop, in cells.
const LONGEST_TRAIL: f32 = 8.0;

/// Where a piece's cells are, and its colour.
pub struct PieceShown {
    pub cells: Vec<Vec2>,
    pub colour: Color,
}

impl PieceShown {
    pub fn middle(&self) -> Vec2 {
        self.cells.iter().sum::<Vec2>() / self.cells.len() as f32
    }

    /// The cells that have no other beyond them in the direction `step`.
    fn edge(&self, step: Vec2) -> impl Iterator<Item = Vec2> {
        self.cells.iter().copied().filter(move |&cell| !self.cells.contains(&(cell + step)))
    }
}

impl Effect {
    /// A faint image of the piece where it has just been.
    pub fn afterimage(&mut self, piece: &PieceShown, growth: f32) {
        for &cell in &piece.cells {
            self.add(Particle::new(EffectShape::Square, piece.colour.with_alpha(0.07), cell, 0.08).scaled(1.0, growth));
        }
    }

    /// The piece has turned into a place where it would score as a spin.
    pub fn spin_mark(&mut self, piece: &PieceShown) {
        let middle = piece.middle();
        for angle in [0.0, TAU / 3.0, -TAU / 3.0] {
            self.add(
                Particle::new(EffectShape::Arc, pale(piece.colour), middle, 0.34)
                    .scaled(3.6, 5.6)
                    .turned(angle, 11.0)
                    .as_role(Role::Mark),
            );
        }
        self.sheen(piece, 0.5);
        self.scatter(7.0, |effect, share| {
            let from = middle + Vec2::from_angle(TAU * share) * 1.4;
            Particle::new(EffectShape::Star, pale(piece.colour), from, effect.between(0.3, 0.45))
                .scaled(1.2, 0.6)
                .swirling(middle, 1.6, 2.4)
        });
    }

    pub fn hard_drop(&mut self, piece: &PieceShown, rows: f32) {
        let length = rows.min(LONGEST_TRAIL);
        let tops = if length > 0.0 { Vec::from_iter(piece.edge(Vec2::Y)) } else { Vec::new() };
        for top in tops {
            self.add(Self::column(top + Vec2::Y * 0.4, 1.0, length, 0.17, piece.colour.with_alpha(0.26)));
            self.scatter(2.0, |effect, _| {
                let from = top + Vec2::new(effect.between(-0.4, 0.4), effect.between(0.1, 0.6) * length);
                Particle::new(EffectShape::Star, pale(piece.colour), from, effect.between(0.15, 0.25))
                    .scaled(0.6, 0.3)
                    .thrown((0.0, 5.0), 3.0, 0.0)
            });
        }
    }

    pub fn lock(&mut self, piece: &PieceShown) {
        self.sheen(piece, 0.42);
    }

    fn sheen(&mut self, piece: &PieceShown, alpha: f32) {
        for &cell in &piece.cells {
            self.add(
                Particle::new(EffectShape::Square, Color::WHITE.with_alpha(alpha), cell, 0.17).as_role(Role::Sheen),
            );
        }
    }
}
