//! Scales the page with the window.

use bevy::{prelude::*, text::FontAtlasSet};

use crate::store::settings::Settings;

/// The page at the usual interface size, in a 4:3 window. A wider or taller window gives it more room.
const USUAL_PAGE: Vec2 = Vec2::new(960.0, 720.0);
/// A small window, such as a phone's, gets a smaller page and not smaller text: a unit is at least this many points.
const SMALLEST_UNIT: f32 = 0.9;
/// Every page can lay itself out when its shorter side has this many units, so it is never given fewer.
const SHORTEST_SIDE: f32 = 420.0;
/// The same limit for its longer side.
const SHORTEST_LENGTH: f32 = 850.0;

/// The size of the page, and of its unit of length.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Metrics {
    /// The window, in the page's units.
    pub size: Vec2,
    /// Pixels of the screen to a unit.
    pub scale: f32,
}

pub(super) fn follow_window(
    window: Single<&Window>,
    settings: Res<Settings>,
    mut metrics: ResMut<Metrics>,
    mut ui_scale: ResMut<UiScale>,
    mut glyphs: ResMut<FontAtlasSet>,
) {
    let pixels = window.physical_size().max(UVec2::splat(64)).as_vec2();
    let usual = (pixels / USUAL_PAGE).min_element().max(SMALLEST_UNIT * window.scale_factor());
    let wanted = usual * settings.video.interface_size.get() as f32 / 100.0;
    let scale = wanted.min(pixels.min_element() / SHORTEST_SIDE).min(pixels.max_element() / SHORTEST_LENGTH);
    if metrics.scale != scale {
        // Glyphs are kept for each size, so dragging the window's corner would pile them up.
        glyphs.clear();
    }
    metrics.set_if_neq(Metrics { size: pixels / scale, scale });
    ui_scale.reborrow().map_unchanged(|ui_scale| &mut ui_scale.0).set_if_neq(scale / window.scale_factor());
}
