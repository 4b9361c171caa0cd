//! The `software` renderer, which draws only what has changed. A processor pays for each pixel, and a moving piece
//! changes few.
//!
//! The camera's texture keeps its picture from frame to frame. Each frame lists the quads that Bevy is about to draw,
//! compares the list with the last one, and draws Bevy's own phases into the regions that differ. Where it cannot tell
//! what has changed, Bevy's own 2D graph draws the whole picture.

mod canvas;
pub mod damage;
mod draw_list;
mod fingerprint;
mod interface;
mod memory;
mod partial;
pub mod readback;
mod sprites;
mod x11_output;

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        renderer::{RenderGraph, RenderGraphSystems},
    },
};

use crate::app::pace::Scenery;

/// It must be added after Bevy's `RenderPlugin`.
pub struct SoftwareRendererPlugin {
    /// Whether the window is on an X server, which can be sent parts of a picture.
    pub is_on_x11: bool,
}

impl Plugin for SoftwareRendererPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(Scenery::Still)
            .sub_app_mut(RenderApp)
            .init_resource::<canvas::Canvas>()
            .init_resource::<damage::Damage>()
            .init_resource::<draw_list::DrawList>()
            .init_resource::<fingerprint::ImageEdits>()
            .init_resource::<interface::Gradients>()
            .add_systems(ExtractSchedule, interface::extract_gradients)
            .add_systems(Render, canvas::keep_picture.in_set(RenderSystems::CreateViews))
            .add_systems(
                Render,
                (fingerprint::count_image_edits, draw_list::list_quads)
                    .chain()
                    .after(RenderSystems::PhaseSort)
                    .before(RenderSystems::Prepare),
            )
            .add_systems(
                RenderGraph,
                (damage::find_damage, canvas::clear_damage, partial::choose_graph)
                    .chain()
                    .in_set(RenderGraphSystems::Begin),
            );
        app.add_plugins((partial::plugin, memory::plugin));
        if self.is_on_x11 {
            app.add_plugins(x11_output::plugin);
        }
    }
}
