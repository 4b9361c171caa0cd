//! The white shapes that effects are made of. A sprite gives each its colour, size and angle.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    Brush, Icon, Lettering, Painter, Words,
    painter::within,
    scene::{Blend, SHARP},
};
use crate::rules::Item;

/// A shape for an effect. One that has a direction points to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EffectShape {
    Square,
    Disc,
    Glow,
    /// A quarter of a glow, brightest at its lower left.
    Corner,
    /// A bright head with a tail.
    Spark,
    Star,
    /// A solid star with five points.
    FivePoints,
    /// A shock wave: sharp outside and soft inside.
    Ring,
    /// A third of a ring, which thins towards its tail.
    Arc,
    /// A bright line that tapers at both ends, with a glow on each side.
    Beam,
    /// A bar that fades out towards the right.
    Fade,
    /// Two wedges of light that widen from the middle.
    Rays,
    /// A drop with a pointed tip.
    Flame,
    /// A bright point in a glow.
    Mote,
    Chevron,
    Twister,
    Item(Item),
    Number(u32),
}

impl EffectShape {
    pub fn paint(self) -> Painter {
        let side = match self {
            Self::Square => 4,
            Self::Ring | Self::Arc => 192,
            Self::Beam | Self::Fade | Self::Rays | Self::Twister | Self::Item(_) => 96,
            _ => 48,
        };
        let mut painter = Painter::new(UVec2::splat(side));
        let area = painter.area();
        let half = side as f32 / 2.0;
        let white = Color::WHITE;
        let at = within(area);
        let centre = area.center();
        // The opacity is a function of a point that runs from -1 to 1 across the picture.
        let mut soft = |opacity: fn(Vec2) -> f32| {
            painter.shade(area, SHARP, Blend::Over, |point| Vec3::ONE.extend(opacity((point - centre) / half)));
        };
        match self {
            Self::Glow => soft(|point| (1.0 - point.length()).max(0.0).powi(3)),
            Self::Corner => soft(|Vec2 { x, y }| (1.0 - (x + 1.0).hypot(y - 1.0) / 2.0).max(0.0).powi(3)),
            Self::Spark => soft(|Vec2 { x, y }| {
                let girth = ((x + 1.0) / 1.7).min((1.0 - x) * 3.3).max(0.01);
                1.8 * girth * (1.0 - y.abs() / girth.sqrt()).max(0.0).powi(2)
            }),
            Self::Star => soft(|point| {
                let arms = (1.0 - point.x.abs().sqrt() - point.y.abs().sqrt()).max(0.0);
                3.0 * arms + 0.5 * (1.0 - point.length()).max(0.0).powi(4)
            }),
            Self::FivePoints => soft(|point| {
                // The point is folded into half of one arm, whose edge runs from the tip to a notch.
                let angle = (point.x.atan2(-point.y) + TAU / 10.0).rem_euclid(TAU / 5.0) - TAU / 10.0;
                let folded = Vec2::from_angle(angle.abs()) * point.length();
                let (tip, notch) = (Vec2::X * 0.98, Vec2::from_angle(TAU / 10.0) * 0.5);
                0.5 + 24.0 * (notch - tip).normalize().perp_dot(folded - tip)
            }),
            Self::Ring => soft(|point| {
                let inside = 0.98 - point.length();
                (inside * 60.0).clamp(0.0, 1.0)
                    * (1.4 * (-inside * 34.0).exp() + 0.1 * (1.0 - inside * 3.0).max(0.0).powi(3))
            }),
            Self::Arc => soft(|point| {
                let along = point.to_angle() / TAU * 3.0 + 1.0;
                let girth = along.min((1.0 - along) * 9.0).max(0.0) * 0.05;
                (girth - (point.length() - 0.92).abs()) * 70.0 * along.max(0.0)
            }),
            Self::Beam => soft(|Vec2 { x, y }| {
                let girth = (1.0 - x * x).powi(2);
                girth * ((0.2 * girth + 0.03 - y.abs()).max(0.0) * 16.0 + 0.3 * (1.0 - y.abs()).powi(4))
            }),
            Self::Rays => soft(|Vec2 { x, y }| ((x.abs() - y.abs()) * 7.0).clamp(0.0, 1.0) * (1.0 - x.abs()).powi(3)),
            Self::Flame => soft(|Vec2 { x, y }| {
                let girth = 0.82 * (1.0 - x) * (1.0 + x).sqrt();
                ((girth - (y + 0.14 * (4.0 * x).sin()).abs()).max(0.0) * 2.2).powi(2)
            }),
            Self::Mote => soft(|point| {
                let distance = point.length();
                ((0.2 - distance) * 14.0).max(0.0) + 0.7 * (1.0 - distance).max(0.0).powi(4)
            }),
            Self::Fade => {
                let fading = [1.0, 0.42, 0.125, 0.016, 0.0].map(|alpha| white.with_alpha(alpha));
                painter.rect(area, 0.0, Brush::gradient(area.min, at((1.0, 0.0)), &fading));
            }
            Self::Square => painter.rect(area, 0.0, white),
            Self::Disc => painter.dot(centre, half - 1.0, white),
            Self::Chevron => painter.line([(0.3, 0.15), (0.7, 0.5), (0.3, 0.85)].map(at), half * 0.3, white),
            Self::Twister => painter.icon(area.inflate(-4.0), Icon::Twister, white),
            Self::Item(item) => painter.icon(area, Icon::Item(item), white),
            Self::Number(number) => {
                let digits = Words::new(&number.to_string(), half * 1.5, -0.03, Lettering::Slanted);
                painter.words(&digits, centre - Vec2::X * digits.width / 2.0, white);
            }
        }
        painter
    }
}
