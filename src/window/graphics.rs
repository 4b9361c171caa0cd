//! Chooses the graphics adapter and the renderer. Bevy's own choice of adapter gives OpenGL no display, and OpenGL then
//! cannot show a picture.

use std::{path::Path, sync::Arc};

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
    Adapter, Backends, DeviceDescriptor, DeviceType, Features, Instance, InstanceDescriptor, InstanceFlags, Limits,
    MemoryHints, PowerPreference, RequestAdapterOptions,
    rwh::{HasDisplayHandle, RawDisplayHandle},
};

use super::software::SoftwareRendererPlugin;
use crate::store::settings::Renderer;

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
        let display = app.world().get_resource::<DisplayHandleWrapper>();
        let handle = display.and_then(|display| display.0.display_handle().ok());
        let is_on_x11 = handle.is_some_and(|handle| matches!(handle.as_raw(), RawDisplayHandle::Xlib(_)));
        let found = best_adapter(display).expect("there is no usable adapter");
        let is_software = match self.renderer {
            Renderer::Auto => !is_hardware(&found),
            Renderer::Standard => false,
            Renderer::Software => true,
        };
        let descriptor = if is_software { small_device(&found.1) } else { full_device(&found.1) };
        let render_creation = open_device(found, &descriptor).expect("the adapter has no usable device");
        app.add_plugins(RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() });
        if is_software {
            app.add_plugins(SoftwareRendererPlugin { is_on_x11 });
        }
    }
}

fn is_hardware((_, adapter): &(Instance, Adapter)) -> bool {
    adapter.get_info().device_type != DeviceType::Cpu
}

/// OpenGL is tried only where it could do better, because merely looking at it costs 11 MiB.
fn best_adapter(display: Option<&DisplayHandleWrapper>) -> Option<(Instance, Adapter)> {
    let find = |backends: Backends| {
        let instance = Instance::new(InstanceDescriptor {
            backends: backends & Backends::from_env().unwrap_or_default(),
            flags: InstanceFlags::empty(),
            display: display.map(|display| Box::new(display.0.clone()) as _),
            ..InstanceDescriptor::new_without_display_handle()
        });
        let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance);
        let adapter =
            block_on(instance.request_adapter(&RequestAdapterOptions { power_preference, ..default() })).ok()?;
        Some((instance, adapter))
    };
    // Wine offers a Direct3D 12 card beside Vulkan, and cannot compile the shaders for it.
    match find(Backends::PRIMARY - Backends::DX12).or_else(|| find(Backends::DX12)) {
        // An old card has only OpenGL, while the system offers Vulkan or Direct3D in software.
        Some(software) if !is_hardware(&software) && (cfg!(windows) || Path::new("/dev/dri").exists()) => {
            find(Backends::GL).filter(is_hardware).or(Some(software))
        }
        found => found.or_else(|| find(Backends::GL)),
    }
}

/// All that the adapter can do, as Bevy itself asks for, except the features that need `unsafe` or slow a card down.
fn full_device(adapter: &Adapter) -> DeviceDescriptor<'static> {
    DeviceDescriptor {
        required_features: adapter.features() - Features::all_experimental_mask() - Features::MAPPABLE_PRIMARY_BUFFERS,
        required_limits: adapter.limits(),
        // A processor's graphics memory is the game's own, where a card has plenty.
        memory_hints: if adapter.get_info().device_type == DeviceType::Cpu { SMALL_BLOCKS } else { default() },
        ..default()
    }
}

/// Sprites need little, and Bevy sets up no compute work for a device that cannot do it.
fn small_device(adapter: &Adapter) -> DeviceDescriptor<'static> {
    let required_limits = Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    DeviceDescriptor { required_limits, memory_hints: SMALL_BLOCKS, ..default() }
}

fn open_device((instance, adapter): (Instance, Adapter), descriptor: &DeviceDescriptor) -> Option<RenderCreation> {
    let (device, queue) = block_on(adapter.request_device(descriptor)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
