//! Opens the window, and puts the game in it.

mod display;
mod keeping;
mod overlay;

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, PoisonError},
};

use anyhow::{Result, anyhow};
use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    time::TimeReceiver,
    window::{ExitCondition, WindowCloseRequested},
    winit::EventLoopProxyWrapper,
};

use crate::{
    audio, coach, controls,
    folders::Folders,
    frame, game,
    modes::{Catalogue, Mode},
    pace::{self, Pace},
    player::Player,
    record::{Record, fumen::Diagram},
    screens,
    session::{self, Plan, PlayOptions},
    settings::Settings,
    store::{SaveLock, SavedGame, Store},
    terminal::warn,
    ui, view,
};

const NO_DISPLAY: &str =
    "there is no display to open a window on: start the game from a desktop, or set DISPLAY or WAYLAND_DISPLAY";
const NO_GRAPHICS: &str =
    "there is no usable graphics driver: install one for Vulkan or OpenGL, such as Debian's mesa-vulkan-drivers";

/// What the window shows first.
pub enum Opening {
    Title,
    Play { mode: Mode, plan: Box<Plan>, player: Option<Player>, options: PlayOptions },
    Resume(Box<SavedGame>, SaveLock),
    Watch(Record),
    Practice(Option<Diagram>),
}

/// Returns when the window has been closed.
pub fn open(folders: Folders, opening: Opening) -> Result<()> {
    let mut app = App::new();
    load(&mut app, folders, &opening);
    start_engine(&mut app)?;
    app.add_plugins((pace::alarm_plugin, controls::pads::plugin, overlay::plugin, audio::device_plugin));
    add_game(&mut app, opening);
    run_systems_in_turn(&mut app);
    match app.run() {
        AppExit::Error(code) if code.get() == 1 => {
            Err(anyhow!("the graphics driver failed; any game in progress is saved"))
        }
        _ => Ok(()),
    }
}

/// Reads the player's files. None of them can stop the game from starting.
pub fn load(app: &mut App, folders: Folders, opening: &Opening) {
    let mut catalogue = Catalogue::with_folder(&folders.modes());
    catalogue.problems.iter().for_each(warn);
    let mut player = None;
    if let Opening::Play { mode, player: named, options, .. } = opening {
        let unlisted = catalogue.find(&mode.id).is_err().then(|| mode.clone());
        catalogue.modes.extend(unlisted);
        app.insert_resource(options.clone());
        player = named.clone();
    }
    keeping::load_settings(app, &folders, player);
    app.insert_resource(Store::open(&folders.database())).insert_resource(catalogue).insert_resource(folders);
}

/// Bevy's plugins, set for the least lag. `docs/performance.md` gives the reasons.
pub fn engine(settings: &Settings) -> PluginGroupBuilder {
    let primary_window = Some(display::window_for(settings));
    DefaultPlugins
        .set(WindowPlugin {
            primary_window,
            exit_condition: ExitCondition::OnAllClosed,
            close_when_requested: false,
            ..default()
        })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "icu_provider=off,wgpu_hal=off,bevy_kira_audio=off".into(),
            ..default()
        })
        .disable::<PipelinedRenderingPlugin>()
        .disable::<PanicHandlerPlugin>()
}

/// Bevy panics where it finds no display or no driver, and offers no way to ask first.
fn start_engine(app: &mut App) -> Result<()> {
    let plugins = engine(app.world().resource());
    let (usual_hook, cause) = (panic::take_hook(), Arc::new(Mutex::new(String::new())));
    let noted = cause.clone();
    panic::set_hook(Box::new(move |panic| {
        noted.lock().unwrap_or_else(PoisonError::into_inner).push_str(panic.payload_as_str().unwrap_or_default());
    }));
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

/// The systems are small, and handing them to other threads takes longer than running them.
fn run_systems_in_turn(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// Everything that needs no real window, pad or sound card.
pub fn add_game(app: &mut App, opening: Opening) {
    app.init_resource::<Pace>()
        .add_plugins((frame::plugin, game::plugin, controls::plugin, session::plugin, ui::plugin, view::plugin))
        .add_plugins((screens::plugin, screens::learn::plugin, coach::plugin, display::plugin, keeping::plugin))
        .add_plugins(audio::plugin)
        .add_systems(PreUpdate, exit.run_if(on_message::<WindowCloseRequested>))
        .add_systems(Last, session::leave.run_if(on_message::<AppExit>));
    let mut opening = Some(opening);
    app.add_systems(Startup, move |world: &mut World| {
        screens::open_title(world);
        match opening.take() {
            None | Some(Opening::Title) => {}
            Some(Opening::Play { plan, .. }) => screens::play(world, *plan),
            Some(Opening::Resume(saved, lock)) => screens::resume(world, *saved, lock),
            Some(Opening::Watch(record)) => screens::watch(world, record),
            Some(Opening::Practice(diagram)) => screens::learn::open_practice(world, diagram),
        }
    });
}

fn exit(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
