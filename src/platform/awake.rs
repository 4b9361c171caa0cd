//! Keeps the screen saver off and the machine awake. Desktops count keys and the mouse as activity, but not pads.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::mpsc,
};

use bevy::ecs::resource::Resource;
use x11rb::{protocol::screensaver::ConnectionExt, rust_connection::RustConnection};

use super::{WindowSystem, threads};

/// Keeps the machine awake until it is dropped. Neither taking nor dropping it waits for the desktop.
#[derive(Resource)]
pub struct WakeLock {
    _release: mpsc::Sender<()>,
}

impl WakeLock {
    /// Asks the desktop to stay awake. One that refuses, or has nobody to ask, goes on as it would have.
    pub fn take(system: Option<WindowSystem>, reason: String) -> Self {
        let (release, released) = mpsc::channel();
        // Each lock has a thread, because a bus may be slow to answer, and on Windows a request belongs to its thread.
        threads::spawn("wake lock", move || {
            let _saver = if system == Some(WindowSystem::X11) { suspend_x11_saver().ok() } else { None };
            let desktop = ask_desktop(reason);
            released.recv().ok();
            // `keepawake` panics here if the desktop's service has gone, and then nothing is left to release.
            panic::catch_unwind(AssertUnwindSafe(|| drop(desktop))).ok();
        });
        Self { _release: release }
    }
}

fn ask_desktop(reason: String) -> keepawake::Result<keepawake::KeepAwake> {
    keepawake::Builder::default()
        .display(true)
        // A Linux desktop does not suspend while its screen saver is held off. There this would also ask logind, and
        // give up both if either refused.
        .idle(!cfg!(target_os = "linux"))
        .reason(reason)
        .app_name("Minowell")
        .app_reverse_domain("minowell")
        .create()
}

/// Stops the X server's own saver and power saving, for as long as the connection is open. Under a plain window manager
/// there is no other.
fn suspend_x11_saver() -> anyhow::Result<RustConnection> {
    let (server, _) = x11rb::connect(None)?;
    server.screensaver_suspend(1)?.check()?;
    Ok(server)
}
