//! Keeps frames coming at the start until the shaders have loaded. Nothing wakes the game when they arrive, so on a
//! slow machine the window would stay blank until the first press.

use bevy::{
    core_pipeline::core_2d::Transparent2d,
    prelude::*,
    render::{
        MainWorld, Render, RenderApp, RenderSystems,
        render_phase::{CachedRenderPipelinePhaseItem, SortedPhaseItem, ViewSortedRenderPhases},
        render_resource::PipelineCache,
    },
    ui_render::TransparentUi,
};

use crate::app::pace::Pace;

/// Whether the last frame left something out because its pipeline was not ready.
#[derive(Resource, Default)]
struct MissingPipeline(bool);

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp)
        .init_resource::<MissingPipeline>()
        .add_systems(ExtractSchedule, extend_warm_up)
        .add_systems(
            Render,
            (find_missing_pipeline::<Transparent2d>, find_missing_pipeline::<TransparentUi>)
                .in_set(RenderSystems::Cleanup),
        );
}

fn find_missing_pipeline<Item: SortedPhaseItem + CachedRenderPipelinePhaseItem>(
    phases: Res<ViewSortedRenderPhases<Item>>,
    pipelines: Res<PipelineCache>,
    mut missing: ResMut<MissingPipeline>,
) {
    let mut items = phases.values().flat_map(|phase| phase.items.values());
    missing.0 |= items.any(|item| pipelines.get_render_pipeline(item.cached_pipeline()).is_none());
}

fn extend_warm_up(mut missing: ResMut<MissingPipeline>, mut main_world: ResMut<MainWorld>) {
    if std::mem::take(&mut missing.0) {
        main_world.resource_mut::<Pace>().extend_warm_up();
    }
}
