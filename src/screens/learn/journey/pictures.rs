//! The journey's small pictures: stars, and a padlock.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    coach::journey::MOST_STARS,
    theme::{Brush, colours, mix},
    ui::{Element, Ui, row},
};

/// A gold star, or the dark place for one.
pub(super) fn star(ui: &Ui, size: f32, is_lit: bool) -> Element {
    ui.picture(Vec2::splat(size), |painter| {
        let side = painter.size().x;
        let corner = |index: u8| {
            let reach = if index.is_multiple_of(2) { 0.44 } else { 0.21 };
            (Vec2::new(0.5, 0.54) + Vec2::from_angle(TAU * f32::from(index) / 10.0).rotate(Vec2::NEG_Y) * reach) * side
        };
        let shades = if is_lit {
            [mix(colours::GOLD, Color::WHITE, 0.5), colours::GOLD, mix(colours::GOLD, colours::ALARM, 0.35)]
        } else {
            [colours::EDGE; 3]
        };
        // The line rounds the points.
        painter.line((0..=10).map(corner), 0.1 * side, Brush::vertical(0.0, side, &shades));
        painter.polygon((0..10).map(corner), Brush::vertical(0.0, side, &shades));
    })
}

/// A stage's stars, of which the first `earned` are lit.
pub(super) fn stars(ui: &Ui, size: f32, earned: u32) -> Element {
    row(0.0).children((0..MOST_STARS).map(|index| star(ui, size, index < earned)))
}

pub(super) fn padlock(ui: &Ui, size: f32) -> Element {
    ui.picture(Vec2::splat(size), |painter| {
        let side = painter.size().x;
        let at = |x: f32, y: f32| Vec2::new(x, y) * side;
        painter.frame(Rect::from_corners(at(0.27, 0.08), at(0.73, 0.8)), 0.23 * side, 0.11 * side, colours::DIM);
        painter.rect(Rect::from_corners(at(0.15, 0.42), at(0.85, 0.94)), 0.12 * side, colours::DIM);
        painter.line([at(0.5, 0.62), at(0.5, 0.74)], 0.12 * side, colours::WELL);
    })
}
