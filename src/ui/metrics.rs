//! Scales the page with the window.

use bevy::{prelude::*, text::FontAtlasSet};

use crate::store::settings::Settings;

/// The page at the usual interface size, in a 4:3 window. A wider or taller window gives it more room.
const SMALLEST_PAGE: Vec2 = Vec2::new(960.0, 720.0);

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
    let (fitting, wanted) = (pixels / SMALLEST_PAGE, settings.video.interface_size.get() as f32 / 100.0);
    // Pages can give up some height for a larger interface, but no width.
    let scale = (fitting.min_element() * wanted).min(fitting.x);
    if metrics.scale != scale {
        // Glyphs are kept for each size, so dragging the window's corner would pile them up.
        glyphs.clear();
    }
    metrics.set_if_neq(Metrics { size: pixels / scale, scale });
    ui_scale.reborrow().map_unchanged(|ui_scale| &mut ui_scale.0).set_if_neq(scale / window.scale_factor());
}
