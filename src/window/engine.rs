//! Starts Bevy, set for the least lag and memory. `docs/performance.md` gives the reasons.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, PoisonError},
};

use anyhow::{Result, anyhow};
use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    time::TimeReceiver,
    window::ExitCondition,
    winit::EventLoopProxyWrapper,
};

use super::{display, graphics::GraphicsPlugin};
use crate::{app::pace, store::settings::Settings};

const NO_DISPLAY: &str =
    "there is no display to open a window on: start the game from a desktop, or set DISPLAY or WAYLAND_DISPLAY";
const NO_GRAPHICS: &str =
    "there is no usable graphics driver: install one for Vulkan or OpenGL, such as Debian's mesa-vulkan-drivers";

pub fn plugins(settings: &Settings) -> PluginGroupBuilder {
    let primary_window = Some(display::window_for(settings));
    DefaultPlugins
        .set(WindowPlugin {
            primary_window,
            exit_condition: ExitCondition::OnAllClosed,
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "icu_provider=off,wgpu_hal=off,bevy_kira_audio=off,sctk_adwaita=off".into(),
            ..default()
        })
        .disable::<PipelinedRenderingPlugin>()
        .disable::<PanicHandlerPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
}

/// Bevy panics where it finds no display or no driver, and offers no way to ask first.
pub(super) fn start(app: &mut App) -> Result<()> {
    let (usual_hook, cause) = (panic::take_hook(), Arc::new(Mutex::new(String::new())));
    let noted = cause.clone();
    panic::set_hook(Box::new(move |panic| {
        noted.lock().unwrap_or_else(PoisonError::into_inner).push_str(panic.payload_as_str().unwrap_or_default());
    }));
    let plugins = plugins(app.world().resource()).add_before::<RenderPlugin>(GraphicsPlugin).disable::<RenderPlugin>();
    let started = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(usual_hook);
    started.map_err(|_| {
        let cause = cause.lock().unwrap_or_else(PoisonError::into_inner);
        match cause.split_whitespace().find(|word| word.starts_with("lib") && word.contains(".so")) {
            Some(library) => anyhow!("a system library is missing: install the package that has {library}"),
            None if app.world().contains_resource::<EventLoopProxyWrapper>() => anyhow!(NO_GRAPHICS),
            None => anyhow!(NO_DISPLAY),
        }
    })?;
    // With this, a frame's time would be that at which the last one was drawn, however long the game then slept.
    app.world_mut().remove_resource::<TimeReceiver>();
    Ok(())
}

/// Bevy's own handler would not wake the game, which sleeps for seconds on a menu.
pub(super) fn ctrl_c_plugin(app: &mut App) {
    let wake = pace::waker(app.world());
    let handled = ctrlc::set_handler(move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        wake();
    });
    if handled.is_ok() {
        app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);
    }
}

/// The systems are small, and handing them to other threads takes longer than running them.
pub(super) fn run_systems_in_turn(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
