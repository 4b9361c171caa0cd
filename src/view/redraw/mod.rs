//! Draws only what has changed. A software renderer pays for each pixel, and a moving piece changes few.
//!
//! The camera's texture keeps its picture from frame to frame. Bevy's own sprite and interface phases are
//! drawn into the damaged parts of it, and then it is copied to the window.

pub mod damage;

use bevy::{
    camera::ClearColorConfig,
    core_pipeline::{core_2d::Transparent2d, upscaling::upscaling},
    ecs::schedule::ScheduleLabel,
    input::gamepad::GamepadEvent,
    prelude::*,
    render::{
        Extract, Render, RenderApp, RenderSystems,
        camera::CameraRenderGraph,
        render_phase::{SortedPhaseItem, SortedRenderPhase, ViewSortedRenderPhases},
        render_resource::{LoadOp, Operations, RenderPassDepthStencilAttachment, RenderPassDescriptor, StoreOp},
        renderer::{RenderContext, ViewQuery},
        view::{ExtractedView, ViewDepthTexture, ViewTarget},
    },
    ui_render::{TransparentUi, UiCameraView},
    window::WindowEvent,
};

use damage::Damage;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Redraw;

/// Whether a key, pad or mouse is what woke the game.
#[derive(Resource, Default)]
struct WokenByInput(bool);

pub(super) fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer
        .init_resource::<Damage>()
        .init_resource::<WokenByInput>()
        .add_systems(ExtractSchedule, note_input)
        .add_systems(Render, damage::find_damage.after(RenderSystems::PhaseSort).before(RenderSystems::Prepare))
        .add_systems(Redraw, (draw_damage, upscaling.run_if(window_needs_picture)).chain());
}

/// The backdrop is opaque, so nothing needs clearing.
pub(super) fn camera_parts() -> impl Bundle {
    (Camera { clear_color: ClearColorConfig::None, ..default() }, CameraRenderGraph::new(Redraw))
}

fn note_input(
    mut window: Extract<MessageReader<WindowEvent>>,
    mut pads: Extract<MessageReader<GamepadEvent>>,
    mut woken: ResMut<WokenByInput>,
) {
    let is_input = |event: &&WindowEvent| matches!(event, WindowEvent::KeyboardInput(_) | WindowEvent::CursorMoved(_));
    woken.0 = window.read().filter(is_input).count() + pads.read().count() > 0;
}

/// Bevy does not tell of an uncovered window, so any other wake-up may be one.
fn window_needs_picture(damage: Res<Damage>, woken: Res<WokenByInput>) -> bool {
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
        // Sprites need a depth texture and never write to it, so it stays at the zero that it began with.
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
