//! What a scene can show.

mod aurora;
mod castle;
mod cavern;
mod deep;
mod dunes;
mod forest;
mod grid;
mod handheld;
mod lake;
mod moon;
mod orbit;
mod reef;
mod storm;

/// What every subject's file paints with.
mod prelude {
    pub use std::f32::consts::{PI, TAU};

    pub use bevy::prelude::*;

    pub(super) use crate::theme::{
        Brush, Painter, mix,
        scene::{
            Motion, Scene,
            canvas::{HEIGHT, SceneCanvas},
            land::{Slopes, outwards},
            noise::{Dice, bump, clouds, hash, noise, peaks, ramp},
            shading::{Blend, SHARP, SOFT, gradient, rgb},
        },
    };
}

use prelude::{Dice, Scene, SceneCanvas};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Lake,
    Forest,
    Reef,
    Deep,
    Aurora,
    Storm,
    Moon,
    Dunes,
    Cavern,
    Orbit,
    Castle,
    Handheld,
    Grid,
    /// The handheld, from so near that its glass fills the picture.
    HandheldGlass,
}

impl Subject {
    /// What is shown in its place when the boards take the window's whole width.
    pub fn behind_wide_boards(self) -> Self {
        if self == Self::Handheld { Self::HandheldGlass } else { self }
    }

    pub(super) fn painter(self) -> fn(&mut SceneCanvas, &Scene, &mut Dice) {
        match self {
            Self::Lake => lake::paint,
            Self::Forest => forest::paint,
            Self::Reef => reef::paint,
            Self::Deep => deep::paint,
            Self::Aurora => aurora::paint,
            Self::Storm => storm::paint,
            Self::Moon => moon::paint,
            Self::Dunes => dunes::paint,
            Self::Cavern => cavern::paint,
            Self::Orbit => orbit::paint,
            Self::Castle => castle::paint,
            Self::Handheld => handheld::paint,
            Self::Grid => grid::paint,
            Self::HandheldGlass => handheld::paint_glass,
        }
    }
}
