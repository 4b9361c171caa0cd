//! The render graph of a frame in which little has changed: Bevy's sprite and UI phases, once for each damaged region.

use bevy::{
    core_pipeline::{core_2d::Transparent2d, upscaling::upscaling},
    ecs::schedule::ScheduleLabel,
    input::gamepad::GamepadEvent,
    prelude::*,
    render::{
        Extract, RenderApp,
        camera::ExtractedCamera,
        render_phase::{SortedPhaseItem, SortedRenderPhase, ViewSortedRenderPhases},
        render_resource::{LoadOp, Operations, RenderPassDepthStencilAttachment, RenderPassDescriptor, StoreOp},
        renderer::{RenderContext, ViewQuery},
        view::{ExtractedView, ViewDepthTexture, ViewTarget},
    },
    ui_render::{TransparentUi, UiCameraView},
    window::WindowEvent,
};

use super::damage::Damage;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct PartialRedraw;

/// Whether a key, pad or mouse is what woke the game.
#[derive(Resource, Default)]
struct WokenByInput(bool);

pub(super) fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp)
        .init_resource::<WokenByInput>()
        .add_systems(ExtractSchedule, note_input)
        .add_systems(PartialRedraw, (draw_damage, upscaling.run_if(swap_chain_needs_picture)).chain());
}

/// Bevy extracts the camera anew for each frame, with its own graph.
pub(super) fn choose_graph(damage: Res<Damage>, mut cameras: Query<&mut ExtractedCamera>) {
    if !damage.is_total {
        cameras.iter_mut().for_each(|mut camera| camera.schedule = PartialRedraw.intern());
    }
}

fn note_input(
    mut window: Extract<MessageReader<WindowEvent>>,
    mut pads: Extract<MessageReader<GamepadEvent>>,
    mut woken: ResMut<WokenByInput>,
) {
    let is_input = |event: &&WindowEvent| matches!(event, WindowEvent::KeyboardInput(_) | WindowEvent::CursorMoved(_));
    woken.0 = window.read().filter(is_input).count() + pads.read().count() > 0;
}

/// Bevy does not say when the window has been uncovered, so any wake-up that is not input may mean that.
fn swap_chain_needs_picture(damage: Res<Damage>, woken: Res<WokenByInput>) -> bool {
    !damage.regions.is_empty() || !woken.0
}

fn draw_damage(
    world: &World,
    view: ViewQuery<(&ExtractedView, &ViewTarget, &ViewDepthTexture, Option<&UiCameraView>)>,
    views: Query<&ExtractedView>,
    sprites: Res<ViewSortedRenderPhases<Transparent2d>>,
    nodes: Res<ViewSortedRenderPhases<TransparentUi>>,
    mut context: RenderContext,
) {
    let entity = view.entity();
    let (view, target, depth, ui_view) = view.into_inner();
    if let Some(phase) = sprites.get(&view.retained_view_entity) {
        // Sprites never write to the depth texture, so it stays as the last full redraw cleared it.
        let depth_ops = Some(Operations { load: LoadOp::Load, store: StoreOp::Store });
        let depth = RenderPassDepthStencilAttachment { view: depth.view(), depth_ops, stencil_ops: None };
        draw_phase(world, &mut context, target, Some(depth), phase, entity);
    }
    if let Some(&UiCameraView(entity)) = ui_view
        && let Some(phase) = views.get(entity).ok().and_then(|view| nodes.get(&view.retained_view_entity))
    {
        draw_phase(world, &mut context, target, None, phase, entity);
    }
}

fn draw_phase<Item: SortedPhaseItem>(
    world: &World,
    context: &mut RenderContext,
    target: &ViewTarget,
    depth_stencil_attachment: Option<RenderPassDepthStencilAttachment>,
    phase: &SortedRenderPhase<Item>,
    view: Entity,
) {
    let regions = &world.resource::<Damage>().regions;
    if regions.is_empty() {
        return;
    }
    let color_attachments = &[Some(target.get_color_attachment())];
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments,
        depth_stencil_attachment,
        ..default()
    });
    for region in regions {
        pass.set_scissor_rect(region.min.x, region.min.y, region.width(), region.height());
        if let Err(error) = phase.render(&mut pass, world, view) {
            error!("drawing failed: {error:?}");
        }
    }
}
