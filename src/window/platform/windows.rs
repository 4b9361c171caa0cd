//! Windows: the console, the window's icon, and the two ways of ending a program that winit and `ctrlc` miss.

use std::{io, os::windows::io::AsRawHandle, thread};

use bevy::{ecs::system::NonSendMarker, prelude::*, winit::WINIT_WINDOWS};
use winit::{
    dpi::PhysicalSize,
    platform::windows::{IconExtWindows, WindowExtWindows},
    window::Icon,
};
// Both preludes have a `Handle`, so the trait is named again.
use winsafe::{
    HWND, PidParent, co, gui,
    prelude::{Handle as _, *},
};

use crate::window::quit::QuitRequest;

/// The number that `build.rs` gives the icon among the program's resources.
const ICON_RESOURCE: u16 = 1;

/// It fails after a double click, where there is no console. Output that was redirected stays so.
pub(super) fn attach_console() {
    winsafe::AttachConsole(PidParent::Parent).ok();
}

pub(super) fn show_error(error: &anyhow::Error) {
    if io::stderr().as_raw_handle().is_null() {
        HWND::NULL.MessageBox(&format!("Minowell cannot start: {error:#}."), "Minowell", co::MB::ICONERROR).ok();
    }
}

pub(super) fn plugin(app: &mut App) {
    let request = app.world().resource::<QuitRequest>();
    let (on_close, on_log_off) = (request.clone(), request.clone());
    thread::spawn(move || quit_when_console_closes(&on_close));
    thread::spawn(move || quit_when_session_ends(on_log_off));
    app.add_systems(Startup, set_icon);
}

/// Windows ends the process as soon as a handler of this event returns. That of `ctrlc` returns at once, and Tokio's,
/// which is asked first because it is added later, never does.
fn quit_when_console_closes(request: &QuitRequest) -> io::Result<()> {
    tokio::runtime::Builder::new_current_thread().build()?.block_on(async {
        tokio::signal::windows::ctrl_close()?.recv().await;
        request.send();
        Ok(())
    })
}

/// A log-off or shutdown is announced only to windows, and winit does not pass it on. A hidden window hears it here.
fn quit_when_session_ends(request: QuitRequest) {
    let listener = gui::WindowMain::new(gui::WindowMainOpts { style: co::WS::POPUP, ..default() });
    let on_close = request.clone();
    // `taskkill` may choose this window to ask.
    listener.on().wm_close(move || {
        on_close.send();
        Ok(())
    });
    listener.on().wm_end_session(move |message| {
        if message.is_session_being_ended {
            request.send();
            // The process may be ended once this message is answered, so it is left to end by itself first.
            loop {
                thread::park();
            }
        }
        Ok(())
    });
    listener.run_main(Some(co::SW::HIDE)).ok();
}

/// The title bar and the task switcher do not use the program's icon by themselves.
fn set_icon(_main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            let icon = |side: f64| {
                let side = (side * window.scale_factor()) as u32;
                Icon::from_resource(ICON_RESOURCE, Some(PhysicalSize::new(side, side))).ok()
            };
            window.set_window_icon(icon(16.0));
            window.set_taskbar_icon(icon(32.0));
        }
    });
}
