//! How each layer of a living scene moves. At time 0 every layer is where it was painted, which is the still picture.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::noise::ramp;

/// Lengths are in the scene's units, and times in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Still,
    /// Travels, swings to and fro, and dims by `fade`. What leaves at one edge comes back at the other.
    Float {
        velocity: Vec2,
        swing: Vec2,
        fade: f32,
        period: f32,
    },
    /// Water, whose waves grow towards the viewer.
    Ripple,
    /// A plant that bends from its foot.
    Sway {
        reach: f32,
        period: f32,
    },
    /// A creature that bobs, and trails its lower part.
    Swim {
        reach: f32,
        period: f32,
    },
    /// Waves of light that run sideways.
    Curtain {
        period: f32,
    },
    /// A line on the ground that comes from the horizon towards the viewer.
    Approach {
        horizon: f32,
        /// The height at which it was painted.
        y: f32,
        period: f32,
    },
    /// Lightning, which is seen at the start of each period.
    Strike {
        period: f32,
    },
}

/// Where a strip of a layer is at one moment, and how opaque.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StripPose {
    pub offset: Vec2,
    pub alpha: f32,
}

impl Motion {
    pub fn drift(reach: f32, period: f32) -> Self {
        Self::Float { velocity: Vec2::ZERO, swing: Vec2::X * reach, fade: 0.0, period }
    }

    pub fn twinkle(fade: f32, period: f32) -> Self {
        Self::Float { velocity: Vec2::ZERO, swing: Vec2::ZERO, fade, period }
    }

    /// A layer that bends is cut into this many columns and rows, which move apart.
    pub fn strips(self) -> UVec2 {
        match self {
            Self::Ripple => UVec2::new(1, 120),
            Self::Sway { .. } | Self::Swim { .. } => UVec2::new(1, 48),
            Self::Curtain { .. } => UVec2::new(160, 1),
            Self::Still | Self::Float { .. } | Self::Approach { .. } | Self::Strike { .. } => UVec2::ONE,
        }
    }

    /// `strip` is the middle of a strip, as a share of the layer's `area`.
    pub fn pose(self, area: Rect, strip: Vec2, scene: Vec2, time: f32) -> StripPose {
        let wave = |phase: f32, period: f32| (phase + TAU * time / period).sin() - phase.sin();
        let dip = |period: f32| 0.5 - 0.5 * (TAU * time / period).cos();
        let (offset, alpha) = match self {
            Self::Still => (Vec2::ZERO, 1.0),
            Self::Float { velocity, swing, fade, period } => {
                let (lap, travelled) = (scene + area.size(), area.max + velocity * time);
                let wrapped = Vec2::select(velocity.cmpeq(Vec2::ZERO), area.max, travelled.rem_euclid(lap));
                let swung = swing * Vec2::new(wave(0.0, period), wave(0.0, period * 1.37));
                (wrapped - area.max + swung, 1.0 - fade * dip(period))
            }
            Self::Ripple => {
                let distance = 1.0 / (strip.y + 0.25);
                let waves = wave(distance * 19.0, 3.1) + 0.6 * wave(distance * 43.0, -1.9);
                (Vec2::X * waves * (0.3 + 2.4 * strip.y), 1.0)
            }
            Self::Sway { reach, period } => {
                let height = 1.0 - strip.y;
                (Vec2::X * reach * height * height * wave(-2.5 * height, period), 1.0)
            }
            Self::Swim { reach, period } => {
                let trail = ramp(0.3, 1.0, strip.y) * wave(-7.0 * strip.y, period / 2.0);
                (Vec2::new(0.4 * trail + 0.5 * wave(0.0, period * 3.3), wave(0.0, period)) * reach, 1.0)
            }
            Self::Curtain { period } => {
                let lift = 7.0 * wave(strip.x * 7.0, period) + 3.0 * wave(strip.x * 17.0, -period * 0.6);
                (Vec2::Y * lift, 1.0 - 0.13 * wave(strip.x * 13.0, period * 0.45).powi(2))
            }
            Self::Approach { horizon, y, period } => {
                // Distance is 1 at the foot of the picture, and the ground is drawn as far as `FARTHEST`.
                let (floor, start) = (scene.y - horizon, y - horizon);
                let distance = 1.0 + (floor / start - 1.0 - time / period).rem_euclid(Self::FARTHEST - 1.0);
                (Vec2::Y * (floor / distance - start), 1.0)
            }
            Self::Strike { period } => {
                (Vec2::ZERO, ramp(1.1, 0.1, time % period) + ramp(period - 0.2, period, time % period))
            }
        };
        StripPose { offset, alpha }
    }

    pub const FARTHEST: f32 = 9.0;
}
