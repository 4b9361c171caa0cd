//! Goes on drawing after a lost device or any other render error, where Bevy would quit.
//!
//! The game opens a new device and a new window, under the next back end if the same one keeps failing. It ends,
//! with a last save, only when none is left.

use std::{
    mem,
    panic::{self, AssertUnwindSafe},
    time::Duration,
};

use bevy::{
    ecs::{
        schedule::{ScheduleLabel, SingleThreadedExecutor},
        system::RunSystemOnce,
    },
    prelude::*,
    render::{
        GpuResourceAppExt, Render, RenderApp, RenderScheduleOrder,
        error_handler::{RenderErrorHandler, RenderErrorPolicy},
        renderer::RenderDevice,
        view::{ExtractedWindows, WindowSurfaces},
    },
    sprite_render::{ImageBindGroups, SpriteMeta},
    window::{PrimaryWindow, WindowFocused},
    winit::DisplayHandleWrapper,
};
use wgpu::{Device, PollType};

use super::{backends::BackendOrder, display, fatal::CrashLog, graphics::Graphics};
use crate::{
    app::pace::Pace,
    platform::{Waker, WindowSystem},
    play::Pause,
    store::settings::Settings,
};

/// How the app ends when every back end has failed. Bevy's own errors have the code 1.
pub const NO_DEVICE_LEFT: AppExit = AppExit::from_code(3);

/// Guards the renderer. It must be added after `GraphicsPlugin`.
pub fn plugin(app: &mut App) {
    let backends = BackendOrder::under(WindowSystem::of(app.world()));
    app.init_resource::<CrashLog>()
        .insert_resource(Recovery { backends, device: DeviceState::Arriving })
        .insert_resource(RenderErrorHandler(|error, world, renderer| {
            renderer.run_system_once(leak_swap_chain).ok();
            let error = format!("{:?}: {}", error.ty, error.description);
            world.run_system_once_with(replace_device, error).unwrap_or(RenderErrorPolicy::StopRendering)
        }))
        .add_systems(PreUpdate, (adopt_device.run_if(resource_changed::<RenderDevice>), exit_without_device));

    let renderer = app.sub_app_mut(RenderApp).add_systems(GuardedRender, render_or_abandon_device);
    // Bevy makes all else anew for each device, but would draw sprites from the old one's buffers.
    renderer.init_gpu_resource::<SpriteMeta>().init_gpu_resource::<ImageBindGroups>();
    for label in &mut renderer.world_mut().resource_mut::<RenderScheduleOrder>().labels {
        if *label == Render.intern() {
            *label = GuardedRender.intern();
        }
    }
}

/// Runs in place of Bevy's `Render` schedule, and catches its panics.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct GuardedRender;

#[derive(Resource)]
struct Recovery {
    backends: BackendOrder,
    device: DeviceState,
}

#[derive(Clone, Copy, PartialEq)]
enum DeviceState {
    /// The device has been opened, and Bevy takes it within two frames.
    Arriving,
    InUse {
        since: Duration,
    },
    NoneLeft,
}

fn replace_device(
    In(error): In<String>,
    mut recovery: ResMut<Recovery>,
    mut graphics: ResMut<Graphics>,
    handle: Option<Res<DisplayHandleWrapper>>,
    windows: Query<(Entity, &Window)>,
    settings: Res<Settings>,
    log: Res<CrashLog>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) -> RenderErrorPolicy {
    pace.warm_up_again();
    waker.wake();
    // In any other state, this is one more error of a device that has already been given up.
    if let DeviceState::InUse { since } = recovery.device {
        log.note(format_args!("render error: {error}"));
        commands.trigger(Pause);
        recovery.backends.note_failure(graphics.adapter.get_info().backend, time.elapsed() - since);
        recovery.device = match Graphics::open(&recovery.backends.remaining(), graphics.renderer, handle.as_deref()) {
            Some(new) => {
                *graphics = new;
                if let Ok((entity, window)) = windows.single() {
                    replace_window(entity, window, &settings, &mut commands);
                }
                DeviceState::Arriving
            }
            None => DeviceState::NoneLeft,
        };
    }
    match recovery.device {
        DeviceState::NoneLeft => RenderErrorPolicy::StopRendering,
        _ => RenderErrorPolicy::Recover(graphics.for_bevy()),
    }
}

/// Leaks the swap chain: wgpu panics if it is made to drop one whose device was lost while it held a frame.
fn leak_swap_chain(mut windows: ResMut<ExtractedWindows>, mut surfaces: ResMut<WindowSurfaces>) {
    for window in windows.values_mut() {
        mem::forget(window.swap_chain_texture.take());
    }
    mem::forget(mem::take(&mut *surfaces));
}

/// Opens a new window. The old one still belongs to the old swap chain, and a driver may refuse to give it a second.
fn replace_window(entity: Entity, old: &Window, settings: &Settings, commands: &mut Commands) {
    let mut new = Window { position: old.position, ..display::window_for(settings) };
    if !settings.video.fullscreen && old.size().min_element() > 0.0 {
        new.resolution.set(old.width(), old.height());
    }
    // This lets go of the keys that are down, whose releases the old window will not hear.
    commands.write_message(WindowFocused { window: entity, focused: false });
    commands.entity(entity).despawn();
    commands.spawn((new, PrimaryWindow));
}

fn adopt_device(
    mut recovery: ResMut<Recovery>,
    mut images: ResMut<Assets<Image>>,
    graphics: Res<Graphics>,
    log: Res<CrashLog>,
    time: Res<Time<Real>>,
) {
    recovery.device = DeviceState::InUse { since: time.elapsed() };
    log.note(format_args!("drawing with {:?}", graphics.adapter.get_info()));
    // Going over the images marks each as changed. Bevy would not send those that were made while it had no device.
    for _ in images.iter_mut() {}
}

/// Ends the app when no device is left, with a frame to save in. Bevy would exit between two frames.
fn exit_without_device(recovery: Res<Recovery>, mut exit: MessageWriter<AppExit>) {
    if recovery.device == DeviceState::NoneLeft {
        exit.write(NO_DEVICE_LEFT);
    }
}

/// Runs `Render`. When a device is lost in the middle of it, wgpu panics in the next call that maps a buffer or waits
/// for it.
fn render_or_abandon_device(world: &mut World) {
    world.schedule_scope(Render, |world, schedule| {
        if panic::catch_unwind(AssertUnwindSafe(|| schedule.run(world))).is_err() {
            // The old executor would take the systems that ran before the panic as done for the next frame.
            schedule.set_executor(SingleThreadedExecutor::new());
            abandon(world.resource::<RenderDevice>().wgpu_device());
        }
    });
}

/// Makes wgpu report a device as lost, if it has not already, so that another takes its place.
fn abandon(device: &Device) {
    device.destroy();
    // The loss is reported by the next poll, which panics if the driver has lost the device too.
    panic::catch_unwind(AssertUnwindSafe(|| device.poll(PollType::wait_indefinitely()))).ok();
}
