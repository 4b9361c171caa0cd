//! Chooses the graphics adapter. Bevy's own choice gives OpenGL no display, and then it cannot show a picture.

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
    Adapter, Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor, InstanceFlags, Limits, MemoryHints,
    PowerPreference, RequestAdapterOptions,
    rwh::{HasDisplayHandle, RawDisplayHandle},
};

use super::x11_output::X11Output;

/// Of graphics memory, that wgpu allows.
const SMALLEST_BLOCK: u64 = 4 << 20;

/// Takes the place of `RenderPlugin`, once the window system has been reached. Panics if no adapter works.
pub(super) struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let display: &DisplayHandleWrapper = app.world().resource();
        let is_x11 =
            display.0.display_handle().is_ok_and(|handle| matches!(handle.as_raw(), RawDisplayHandle::Xlib(_)));
        let found = best_adapter(display).expect("there is no usable adapter");
        let direct = (is_x11 && !is_hardware(&found)).then(X11Output::connect).and_then(Result::ok);
        let render_creation = open_device(found).expect("the adapter has no usable device");
        app.add_plugins(RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() });
        if let Some(output) = direct {
            output.install(app);
        }
    }
}

fn is_hardware((_, adapter): &(Instance, Adapter)) -> bool {
    adapter.get_info().device_type != DeviceType::Cpu
}

/// OpenGL is tried only where it could do better, because merely looking at it costs 11 MiB.
fn best_adapter(display: &DisplayHandleWrapper) -> Option<(Instance, Adapter)> {
    let find = |backends: Backends| {
        let instance = Instance::new(InstanceDescriptor {
            backends: backends & Backends::from_env().unwrap_or_default(),
            flags: InstanceFlags::empty(),
            ..InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()))
        });
        let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance);
        let adapter =
            block_on(instance.request_adapter(&RequestAdapterOptions { power_preference, ..default() })).ok()?;
        Some((instance, adapter))
    };
    match find(Backends::PRIMARY) {
        // An old card has only OpenGL, beside Mesa's Vulkan in software.
        Some(software) if !is_hardware(&software) && Path::new("/dev/dri").exists() => {
            find(Backends::GL).filter(is_hardware).or(Some(software))
        }
        found => found.or_else(|| find(Backends::GL)),
    }
}

/// Sprites need little, and Bevy sets up no compute work for a device that cannot do it.
fn open_device((instance, adapter): (Instance, Adapter)) -> Option<RenderCreation> {
    let required_limits = Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    // Memory goes back to the system only a whole block at a time.
    let memory_hints = MemoryHints::Manual { suballocated_device_memory_block_size: SMALLEST_BLOCK..SMALLEST_BLOCK };
    let descriptor = DeviceDescriptor { required_limits, memory_hints, ..default() };
    let (device, queue) = block_on(adapter.request_device(&descriptor)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
