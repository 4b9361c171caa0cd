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
    window::ExitCondition,
    winit::EventLoopProxyWrapper,
};

use super::{display, graphics::GraphicsPlugin, platform, warm_up};
use crate::store::settings::Settings;

const NO_DISPLAY: &str =
    "there is no display to open a window on: start the game from a desktop, or set DISPLAY or WAYLAND_DISPLAY";
const NO_GRAPHICS: &str = if cfg!(target_os = "linux") {
    "there is no usable graphics driver: install one for Vulkan or OpenGL, such as Debian's mesa-vulkan-drivers"
} else {
    "there is no usable graphics driver: install the newest one for this computer's graphics card"
};
/// In each background pool. With one thread, painting a scene would hold up the bot's next move, and waiting for a
/// locked database would hold up the loading of shaders.
const FEWEST_BACKGROUND_THREADS: usize = 2;

pub fn plugins(settings: &Settings) -> PluginGroupBuilder {
    let primary_window = Some(display::window_for(settings));
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = FEWEST_BACKGROUND_THREADS;
    task_pool_options.io.min_threads = FEWEST_BACKGROUND_THREADS;
    DefaultPlugins
        .set(TaskPoolPlugin { task_pool_options })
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
        .add_before::<bevy::text::TextPlugin>(crate::ui::font_fallback::FontContextPlugin::start())
        .disable::<PipelinedRenderingPlugin>()
        .disable::<PanicHandlerPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
}

/// Bevy panics where it finds no display or no driver, and offers no way to ask first.
pub(super) fn start(app: &mut App) -> Result<()> {
    let (default_hook, cause) = (panic::take_hook(), Arc::new(Mutex::new(String::new())));
    let noted = cause.clone();
    panic::set_hook(Box::new(move |panic| {
        noted.lock().unwrap_or_else(PoisonError::into_inner).push_str(panic.payload_as_str().unwrap_or_default());
    }));
    let settings: &Settings = app.world().resource();
    let graphics = GraphicsPlugin { renderer: settings.video.renderer };
    let plugins = plugins(settings).add_before::<RenderPlugin>(graphics).disable::<RenderPlugin>();
    let started = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(default_hook);
    started
        .map_err(|_| {
            let cause = cause.lock().unwrap_or_else(PoisonError::into_inner);
            match cause.split_whitespace().find(|word| word.starts_with("lib") && word.contains(".so")) {
                Some(library) => anyhow!("a system library is missing: install the package that has {library}"),
                None if app.world().contains_resource::<EventLoopProxyWrapper>() => anyhow!(NO_GRAPHICS),
                None => anyhow!(NO_DISPLAY),
            }
        })
        .inspect_err(platform::show_error)?;
    app.add_plugins(warm_up::plugin);
    Ok(())
}

/// The systems are small, and handing them to other threads takes longer than running them.
pub(super) fn run_systems_in_turn(app: &mut App) {
    // This search for unmoved trees wakes other threads in every frame.
    app.insert_resource(StaticTransformOptimizations::Disabled);
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
