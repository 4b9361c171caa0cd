//! Shows a software renderer's picture by sending the X server only the parts that have changed.
//!
//! A swap chain takes the whole picture for every frame, which is most of what a frame costs without a graphics card.

use anyhow::{Result, ensure};
use bevy::{
    ecs::schedule::ScheduleCleanupPolicy,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::Texture,
        renderer::{RenderDevice, RenderQueue, render_system},
        view::{ExtractedWindows, ViewTarget, create_surfaces},
    },
};
use wgpu::rwh::RawWindowHandle;
use x11rb::{
    connection::Connection,
    image::{BitsPerPixel, Image, ImageOrder, ScanlinePad},
    protocol::{
        Event,
        xproto::{ChangeWindowAttributesAux, ConnectionExt, CreateGCAux, EventMask, Gcontext, Window},
    },
    rust_connection::RustConnection,
};

use super::{
    canvas::Canvas,
    damage::{Damage, merged},
    readback::Readback,
};
use crate::platform::Abilities;

const DEPTH: u8 = 24;
const RGB_MASKS: [u32; 3] = [0xff_0000, 0xff00, 0xff];

/// Takes the place of Bevy's swap chain, unless the screen's pixels are of a kind that it cannot write.
pub(super) fn plugin(app: &mut App) {
    let Ok(output) = X11Output::connect() else { return };
    app.init_resource::<Abilities>().world_mut().resource_mut::<Abilities>().can_vsync = false;
    let renderer = app.sub_app_mut(RenderApp);
    renderer
        .remove_systems_in_set(Render, create_surfaces, ScheduleCleanupPolicy::RemoveSystemsOnly)
        .expect("the renderer has this system");
    renderer.insert_resource(output).add_systems(Render, show.in_set(RenderSystems::Render).after(render_system));
}

#[derive(Resource)]
struct X11Output {
    server: RustConnection,
    context: Gcontext,
    /// The window for which the server has been asked to send `Expose` events.
    watched: Option<Window>,
}

impl X11Output {
    /// Fails unless the screen has eight bits for each colour.
    fn connect() -> Result<Self> {
        let (server, screen) = x11rb::connect(None)?;
        let screen = &server.setup().roots[screen];
        let mut visuals = screen.allowed_depths.iter().flat_map(|depth| &depth.visuals);
        let masks = visuals
            .find(|visual| visual.visual_id == screen.root_visual)
            .map(|visual| [visual.red_mask, visual.green_mask, visual.blue_mask]);
        ensure!(screen.root_depth == DEPTH && masks == Some(RGB_MASKS));
        let context = server.generate_id()?;
        server.create_gc(context, screen.root, &CreateGCAux::new())?.check()?;
        Ok(Self { server, context, watched: None })
    }

    /// Asks for a window's `Expose` events. Returns whether the window is new.
    fn watch(&mut self, window: Window) -> Result<bool> {
        let is_new = self.watched.replace(window) != Some(window);
        if is_new {
            let exposure = ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE);
            self.server.change_window_attributes(window, &exposure)?;
        }
        Ok(is_new)
    }

    fn send(&self, window: Window, place: URect, bgra: Vec<u8>) -> Result<()> {
        let width = place.width().try_into()?;
        let height = place.height().try_into()?;
        let image =
            Image::new(width, height, ScanlinePad::Pad32, DEPTH, BitsPerPixel::B32, ImageOrder::LsbFirst, bgra.into())?;
        image.put(&self.server, window, self.context, place.min.x.try_into()?, place.min.y.try_into()?)?;
        Ok(())
    }

    /// Waits for the server to catch up, so that frames never queue, and says what it has uncovered.
    fn uncovered(&self) -> Result<Vec<URect>> {
        self.server.get_input_focus()?.reply()?;
        let mut parts = Vec::new();
        while let Some(event) = self.server.poll_for_event()? {
            if let Event::Expose(part) = event {
                let corner = UVec2::new(part.x.into(), part.y.into());
                parts.push(URect::from_corners(corner, corner + UVec2::new(part.width.into(), part.height.into())));
            }
        }
        Ok(parts)
    }

    /// Sends the regions of a texture that have changed, and then any that the server has uncovered.
    fn show(&mut self, window: Window, readback: &Readback, texture: &Texture, changed: &[URect]) -> Result<()> {
        let whole = [URect::new(0, 0, texture.width(), texture.height())];
        let changed = if self.watch(window)? { &whole[..] } else { changed };
        readback.read(texture, changed, |place, bgra| self.send(window, place, bgra))?;
        let uncovered = merged(self.uncovered()?.into_iter().map(|part| part.intersect(whole[0])).collect());
        readback.read(texture, &uncovered, |place, bgra| self.send(window, place, bgra))?;
        Ok(self.server.flush()?)
    }
}

fn show(
    mut output: ResMut<X11Output>,
    mut readback: Local<Option<Readback>>,
    damage: Res<Damage>,
    windows: Res<ExtractedWindows>,
    canvas: Res<Canvas>,
    targets: Query<&ViewTarget>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    if device.is_changed() {
        *readback = None;
    }
    let handle = windows.values().next().map(|window| window.handle.get_window_handle());
    let Some(RawWindowHandle::Xlib(handle)) = handle else { return };
    let Some(target) = canvas.camera.and_then(|camera| targets.get(camera).ok()) else { return };
    let readback = readback.get_or_insert_with(|| Readback::new(&device, &queue));
    let shown = output.show(handle.window as Window, readback, target.main_texture(), &damage.regions);
    if let Err(error) = shown {
        error!("the picture could not be shown: {error}");
    }
}
