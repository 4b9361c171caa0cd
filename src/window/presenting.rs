//! Chooses how frames reach the display. No choice tears.

use bevy::{
    ecs::system::NonSendMarker, prelude::*, render::renderer::RenderDevice, window::PresentMode, winit::WINIT_WINDOWS,
};
use wgpu::Backend;

use super::graphics::Graphics;
use crate::{app::frame::FrameSystems, store::settings::Settings};

/// The modes in which the device can show frames in the window.
#[derive(Resource, Default)]
struct OfferedModes(Vec<wgpu::PresentMode>);

pub(super) fn plugin(app: &mut App) {
    let systems = (find_offered_modes.run_if(resource_changed::<RenderDevice>), follow_settings);
    app.init_resource::<OfferedModes>().add_systems(Update, systems.chain().in_set(FrameSystems::Show));
}

/// The mode to present in. `Mailbox` shows the newest whole frame at each refresh and never waits, and `Fifo` queues
/// frames for the display.
///
/// Bevy's automatic modes try one that tears first, and so does its `Mailbox` where the driver has none.
pub fn present_mode(vsync: bool, offered: &[wgpu::PresentMode]) -> PresentMode {
    if !vsync && offered.contains(&wgpu::PresentMode::Mailbox) { PresentMode::Mailbox } else { PresentMode::Fifo }
}

/// Asks the device for its modes. One that cannot reach the window at all, as on a remote desktop, has none. It then fails
/// in its first frame, and is replaced.
fn find_offered_modes(
    window: Single<Entity, With<Window>>,
    graphics: Res<Graphics>,
    mut offered: ResMut<OfferedModes>,
    _main_thread: NonSendMarker,
) {
    offered.0 = match graphics.adapter.get_info().backend {
        // Only under Vulkan does it depend on the driver. Bevy keeps its own surface private.
        Backend::Vulkan => WINIT_WINDOWS.with_borrow(|windows| {
            let surface =
                windows.get_window(*window).and_then(|window| graphics.instance.create_surface(&**window).ok());
            surface.map(|surface| surface.get_capabilities(&graphics.adapter).present_modes).unwrap_or_default()
        }),
        Backend::Dx12 => vec![wgpu::PresentMode::Fifo, wgpu::PresentMode::Mailbox],
        _ => vec![wgpu::PresentMode::Fifo],
    };
}

fn follow_settings(settings: Res<Settings>, offered: Res<OfferedModes>, window: Single<&mut Window>) {
    let wanted = present_mode(settings.video.vsync, &offered.0);
    window.into_inner().map_unchanged(|window| &mut window.present_mode).set_if_neq(wanted);
}
