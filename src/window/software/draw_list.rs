//! Lists what Bevy is about to draw, from back to front.

use bevy::{
    core_pipeline::core_2d::{AlphaMask2d, Opaque2d, Transparent2d},
    prelude::*,
    render::{
        camera::ExtractedCamera,
        render_phase::{ViewBinnedRenderPhases, ViewSortedRenderPhases},
        render_resource::CachedRenderPipelineId,
        view::ExtractedView,
    },
    ui_render::{TransparentUi, UiCameraView},
};

use super::{fingerprint::Fingerprint, interface::Interface, sprites::Sprites};

/// A sprite, a glyph or one layer of a UI node.
#[derive(Clone, Copy)]
pub struct Quad {
    pub fingerprint: Fingerprint,
    /// A box around every pixel that it can touch, measured from the top left of the window.
    pub bounds: Rect,
    pub pipeline: CachedRenderPipelineId,
}

impl Quad {
    pub(super) fn new(fingerprint: Fingerprint, corners: [Vec2; 4], pipeline: CachedRenderPipelineId) -> Self {
        let bounds = corners.into_iter().fold(Rect::EMPTY, |bounds, corner| bounds.union_point(corner));
        Self { fingerprint: fingerprint.with(pipeline), bounds, pipeline }
    }
}

/// The corners of a square of side one around the origin, in the order in which Bevy's UI clips them.
pub(super) const CORNERS: [Vec2; 4] = [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)];

/// It is `None` in a frame that draws anything whose changes cannot be followed: a mesh, a custom material, or a
/// second camera.
#[derive(Resource, Default)]
pub struct DrawList(pub Option<Vec<Quad>>);

pub(super) fn list_quads(
    mut list: ResMut<DrawList>,
    cameras: Query<(&ExtractedView, Option<&UiCameraView>), With<ExtractedCamera>>,
    views: Query<&ExtractedView>,
    opaque_phases: Res<ViewBinnedRenderPhases<Opaque2d>>,
    masked_phases: Res<ViewBinnedRenderPhases<AlphaMask2d>>,
    sprite_phases: Res<ViewSortedRenderPhases<Transparent2d>>,
    ui_phases: Res<ViewSortedRenderPhases<TransparentUi>>,
    sprites: Sprites,
    mut interface: Interface,
) {
    let capacity = list.0.as_ref().map_or(0, Vec::len);
    list.0 = cameras.single().ok().and_then(|(view, ui_view)| {
        let key = &view.retained_view_entity;
        if !opaque_phases.get(key)?.is_empty() || !masked_phases.get(key)?.is_empty() {
            return None;
        }
        let mut quads = Vec::with_capacity(capacity);
        sprites.list(sprite_phases.get(key)?, view, &mut quads)?;
        let ui_view = views.get(ui_view?.0).ok()?;
        interface.list(ui_phases.get(&ui_view.retained_view_entity)?, &mut quads)?;
        Some(quads)
    });
}
