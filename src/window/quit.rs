//! Makes every polite request to end the program end it as closing the window does, with a last save.

use std::{
    process,
    sync::{Arc, OnceLock},
    time::Duration,
};

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated};

use crate::{
    platform::{self, Waker, clock::Instant},
    text::locale::Locale,
};

/// A request that is repeated after this long ends a game that has hung. One that comes sooner changes nothing,
/// because a desktop that logs out sends SIGTERM and SIGHUP together.
const FORCE_QUIT_AFTER: Duration = Duration::from_secs(10);
/// What a shell reports of a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;

/// Asks the game to end, from any thread.
#[derive(Resource, Clone)]
struct QuitRequest {
    first_asked: Arc<OnceLock<Instant>>,
    waker: Waker,
}

impl QuitRequest {
    fn send(&self) {
        if self.first_asked.get_or_init(Instant::now).elapsed() > FORCE_QUIT_AFTER {
            process::exit(INTERRUPTED);
        }
        self.waker.wake();
    }
}

/// Handles the requests to quit. Bevy's own handler would not wake the game, which sleeps for seconds on a menu.
pub(super) fn plugin(app: &mut App) {
    let request = QuitRequest { first_asked: default(), waker: Waker::from_world(app.world_mut()) };
    app.insert_resource(request.clone())
        .add_systems(First, join_desktop.run_if(on_message::<WindowCreated>))
        .add_systems(First, exit_when_asked);
    let quit = move || request.send();
    // This covers SIGINT, SIGTERM and SIGHUP, and on Windows Ctrl+C and Ctrl+Break.
    if let Err(error) = ctrlc::set_handler(quit.clone()) {
        error!("signals will end the game without a last save: {error}");
    }
    platform::on_quit(quit);
}

fn join_desktop(locale: Res<Locale>, _main_thread: NonSendMarker) {
    platform::join_desktop(&locale.text("app-menu-hide"), &locale.text("app-menu-quit"));
}

fn exit_when_asked(request: Res<QuitRequest>, mut exit: MessageWriter<AppExit>) {
    if request.first_asked.get().is_some() {
        exit.write(AppExit::Success);
    }
}
