//! Opens a graphics device, and chooses the renderer. Bevy's own choice of adapter gives OpenGL no display, and OpenGL
//! then cannot show a picture.

use std::{
    panic::{self, AssertUnwindSafe},
    path::Path,
    sync::Arc,
};

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Adapter, Backend, Backends, Device, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, InstanceFlags,
    Limits, MemoryHints, PowerPreference, Queue, RequestAdapterOptions,
};

use super::{
    backends::{BackendOrder, sort_adapters},
    software::SoftwareRendererPlugin,
};
use crate::{
    platform::{WindowSystem, files},
    store::settings::Renderer,
};

/// The smallest block of GPU memory that wgpu will allocate.
const SMALLEST_BLOCK: u64 = 4 << 20;
/// Memory goes back to the system only a whole block at a time.
const SMALL_BLOCKS: MemoryHints =
    MemoryHints::Manual { suballocated_device_memory_block_size: SMALLEST_BLOCK..SMALLEST_BLOCK };

/// Takes the place of `RenderPlugin`, once the window system has been reached. Panics if no adapter works.
pub struct GraphicsPlugin {
    pub renderer: Renderer,
}

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let system = WindowSystem::of(app.world());
        let backends = BackendOrder::under(system).remaining();
        let graphics = Graphics::open(&backends, self.renderer, app.world().get_resource());
        let graphics = graphics.expect("there is no usable adapter");
        let render_creation = graphics.for_bevy();
        app.add_plugins(RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() });
        if graphics.renderer == Renderer::Software {
            app.add_plugins(SoftwareRendererPlugin { is_on_x11: system == Some(WindowSystem::X11) });
        }
        app.insert_resource(graphics);
    }
}

/// The device that the game draws with, and what it came from.
#[derive(Resource)]
pub(super) struct Graphics {
    pub instance: Instance,
    pub adapter: Adapter,
    pub device: Device,
    queue: Queue,
    /// The renderer that was chosen for the first device, which is never `Auto`.
    pub renderer: Renderer,
}

impl Graphics {
    /// Opens the first graphics card that works, under any of these back ends, or else a driver that uses the processor.
    /// An old card may have only OpenGL, while the system offers Vulkan or Direct3D in software.
    pub fn open(backends: &[Backend], renderer: Renderer, display: Option<&DisplayHandleWrapper>) -> Option<Self> {
        // Merely looking at another back end costs 11 MiB.
        let may_have_card = !cfg!(target_os = "linux") || files::exists(Path::new("/dev/dri"));
        let allowed = Backends::from_env().unwrap_or_default();
        let mut on_processor = Vec::new();
        for &backend in backends.iter().filter(|&&backend| allowed.contains(backend.into())) {
            // wgpu panics at some drivers that it cannot start, such as an EGL that does not know the window system.
            let started = panic::catch_unwind(AssertUnwindSafe(|| start_backend(backend, display)));
            let Ok((instance, adapters)) = started else { continue };
            for adapter in adapters {
                if may_have_card && !is_card(&adapter) {
                    on_processor.push((instance.clone(), adapter));
                } else if let Some(graphics) = Self::open_adapter(instance.clone(), adapter, renderer) {
                    return Some(graphics);
                }
            }
        }
        on_processor.into_iter().find_map(|(instance, adapter)| Self::open_adapter(instance, adapter, renderer))
    }

    fn open_adapter(instance: Instance, adapter: Adapter, renderer: Renderer) -> Option<Self> {
        let renderer = match renderer {
            Renderer::Auto if is_card(&adapter) => Renderer::Standard,
            Renderer::Auto => Renderer::Software,
            chosen => chosen,
        };
        let (device, queue) = block_on(adapter.request_device(&device_for(&adapter))).ok()?;
        Some(Self { instance, adapter, device, queue, renderer })
    }

    pub fn for_bevy(&self) -> RenderCreation {
        RenderCreation::manual(
            self.device.clone().into(),
            RenderQueue(Arc::new(WgpuWrapper::new(self.queue.clone()))),
            RenderAdapterInfo(WgpuWrapper::new(self.adapter.get_info())),
            RenderAdapter(Arc::new(WgpuWrapper::new(self.adapter.clone()))),
            RenderInstance(Arc::new(WgpuWrapper::new(self.instance.clone()))),
        )
    }
}

/// Starts a back end, and lists its adapters.
fn start_backend(backend: Backend, display: Option<&DisplayHandleWrapper>) -> (Instance, Vec<Adapter>) {
    let instance = Instance::new(InstanceDescriptor {
        backends: backend.into(),
        flags: InstanceFlags::empty(),
        display: display.map(|display| Box::new(display.0.clone()) as _),
        ..InstanceDescriptor::new_without_display_handle()
    });
    let adapters = adapters(&instance, backend);
    (instance, adapters)
}

fn is_card(adapter: &Adapter) -> bool {
    adapter.get_info().device_type != DeviceType::Cpu
}

/// A back end's adapters, best first, or only the one that `WGPU_POWER_PREF` asks for.
fn adapters(instance: &Instance, backend: Backend) -> Vec<Adapter> {
    if let Some(power_preference) = PowerPreference::from_env() {
        let options = RequestAdapterOptions { power_preference, ..default() };
        return block_on(instance.request_adapter(&options)).into_iter().collect();
    }
    let mut adapters = block_on(instance.enumerate_adapters(backend.into()));
    sort_adapters(&mut adapters, backend, |adapter| adapter.get_info().device_type);
    adapters
}

/// The device to ask an adapter for. It has WebGL 2's limits, which are all that sprites need.
///
/// Bevy then sets up no compute shaders, which NVIDIA's OpenGL offers and cannot compile. And since every device is
/// alike, what Bevy has set up for one also suits another that replaces it.
fn device_for(adapter: &Adapter) -> DeviceDescriptor<'static> {
    DeviceDescriptor {
        required_limits: Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
        // A processor's graphics memory is the game's own, where a card has plenty.
        memory_hints: if is_card(adapter) { default() } else { SMALL_BLOCKS },
        ..default()
    }
}
