//! Shows a software renderer's picture by sending the X server only the parts that have changed.
//!
//! A swap chain takes the whole picture for every frame, which is most of what a frame costs without a graphics card.

use anyhow::{Result, ensure};
use bevy::{
    ecs::schedule::ScheduleCleanupPolicy,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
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
/// The server copies one band while the next is made ready, and no second picture is held in memory.
const BAND_ROWS: u32 = 64;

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

    fn watch(&mut self, window: Window) -> Result<()> {
        if self.watched.replace(window) != Some(window) {
            let exposure = ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE);
            self.server.change_window_attributes(window, &exposure)?;
        }
        Ok(())
    }

    fn send(&self, window: Window, picture: &Readback, region: URect) -> Result<()> {
        for top in (region.min.y..region.max.y).step_by(BAND_ROWS as usize) {
            let band = URect::new(region.min.x, top, region.max.x, region.max.y.min(top + BAND_ROWS));
            let (width, height, pixels) = (band.width().try_into()?, band.height().try_into()?, picture.bgra(band));
            Image::new(
                width,
                height,
                ScanlinePad::Pad32,
                DEPTH,
                BitsPerPixel::B32,
                ImageOrder::LsbFirst,
                pixels.into(),
            )?
            .put(&self.server, window, self.context, band.min.x.try_into()?, band.min.y.try_into()?)?;
        }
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

    fn show(&mut self, window: Window, picture: &Readback, changed: &[URect]) -> Result<()> {
        self.watch(window)?;
        changed.iter().try_for_each(|&region| self.send(window, picture, region))?;
        let uncovered = self.uncovered()?.into_iter().map(|part| part.intersect(picture.bounds()));
        merged(uncovered.collect()).into_iter().try_for_each(|region| self.send(window, picture, region))?;
        Ok(self.server.flush()?)
    }
}

fn show(
    mut output: ResMut<X11Output>,
    mut picture: Local<Option<Readback>>,
    damage: Res<Damage>,
    windows: Res<ExtractedWindows>,
    canvas: Res<Canvas>,
    targets: Query<&ViewTarget>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    if device.is_changed() {
        *picture = None;
    }
    let handle = windows.values().next().map(|window| window.handle.get_window_handle());
    let Some(RawWindowHandle::Xlib(handle)) = handle else { return };
    let Some(target) = canvas.camera.and_then(|camera| targets.get(camera).ok()) else { return };
    let texture = target.main_texture();
    picture.take_if(|picture| !picture.fits(texture));
    let is_new = picture.is_none();
    let picture = picture.get_or_insert_with(|| Readback::new(&device, texture));
    let changed = if is_new { &[picture.bounds()][..] } else { &damage.regions };
    let shown = picture
        .update(&device, &queue, texture, changed)
        .and_then(|()| output.show(handle.window as Window, picture, changed));
    if let Err(error) = shown {
        error!("the picture could not be shown: {error}");
    }
}
