//! How large a scene is painted.

use bevy::{prelude::*, render::RenderApp};

const MOST_ROWS: u32 = 1440;
const MOST_ROWS_WITH_NO_RENDERER: u32 = 18;
/// A scene is at most this many times as wide as it is tall.
const WIDEST: u32 = 4;

/// The most rows of pixels that a scene is painted with. In a taller window it is stretched.
#[derive(Resource, Clone, Copy, Debug)]
pub struct SceneLimit(u32);

impl SceneLimit {
    pub(super) fn of(app: &App) -> Self {
        Self(if app.get_sub_app(RenderApp).is_some() { MOST_ROWS } else { MOST_ROWS_WITH_NO_RENDERER })
    }

    pub fn apply(self, pixels: UVec2) -> UVec2 {
        let pixels = pixels.max(UVec2::ONE);
        let height = pixels.y.min(self.0);
        UVec2::new((pixels.x * height / pixels.y).clamp(1, height * WIDEST), height)
    }
}
