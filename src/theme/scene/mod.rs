//! Scenes: the pictures behind the boards and the menus. Each subject has a file that paints it as a stack of layers.
//!
//! The boards stand in the middle, so whatever is worth looking at is painted at the sides.

mod canvas;
mod land;
mod motion;
mod noise;
mod shading;
mod sky;
mod subjects;

use bevy::prelude::*;
use canvas::SceneCanvas;
pub use canvas::{PaintedScene, SceneLayer};
pub use motion::Motion;
use serde::{Deserialize, Deserializer, de};
pub(super) use shading::{Blend, SHARP};
pub use subjects::Subject;

/// A scene as a theme's file describes it: what it shows, and in which colours.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub subject: Subject,
    /// From the top of the picture down to the horizon.
    pub sky: [Hex; 5],
    pub light: Hex,
    pub far: Hex,
    pub near: Hex,
}

impl Scene {
    /// Paints the whole scene. That takes tenths of a second at the size of a window, so it is for a job.
    pub fn paint(&self, pixels: UVec2, keeps_layers: bool) -> PaintedScene {
        self.paint_on(SceneCanvas::new(pixels, keeps_layers))
    }

    /// Paints the still in at most `count` upright slices, from the left. Each is painted only when it is asked for.
    pub fn paint_in_slices(&self, pixels: UVec2, count: u32) -> impl Iterator<Item = PaintedScene> {
        let width = pixels.x as i32;
        let each = pixels.x.div_ceil(count).max(1) as i32;
        let lefts = (0..width).step_by(each as usize);
        lefts.map(move |left| self.paint_on(SceneCanvas::slice(pixels, left..width.min(left + each))))
    }

    fn paint_on(&self, mut canvas: SceneCanvas) -> PaintedScene {
        self.subject.painter()(&mut canvas, self, &mut noise::Dice::new(self.subject as i32));
        canvas.finish()
    }
}

/// A colour that is written as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hex(pub Color);

impl<'de> Deserialize<'de> for Hex {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Srgba::hex(String::deserialize(deserializer)?).map(|colour| Self(colour.into())).map_err(de::Error::custom)
    }
}
