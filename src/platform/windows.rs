//! Windows: the console, the window's icon, and the two ways of ending a program that winit and `ctrlc` miss.

use std::{io, os::windows::io::AsRawHandle, thread};

use bevy::{utils::default, winit::WINIT_WINDOWS};
use winit::{
    dpi::PhysicalSize,
    platform::windows::{IconExtWindows, WindowExtWindows},
    window::Icon,
};
use winsafe::{HWND, PidParent, co, gui, prelude::*};

use super::threads;

/// The number that `build.rs` gives the icon among the program's resources.
const ICON_RESOURCE: u16 = 1;

/// Lets commands print in the terminal that started the program.
///
/// It fails after a double click, where there is no console. Output that was redirected stays so.
pub fn attach_console() {
    winsafe::AttachConsole(PidParent::Parent).ok();
}

/// Shows a message in a box, to a player who has no terminal to read it in.
pub fn show_error(message: &str) {
    if io::stderr().as_raw_handle().is_null() {
        HWND::NULL.MessageBox(message, "Minowell", co::MB::ICONERROR).ok();
    }
}

/// Calls `quit` when the console is closed, or the session ends.
pub fn on_quit(quit: impl Fn() + Clone + Send + Sync + 'static) {
    let on_close = quit.clone();
    threads::spawn("console", move || quit_when_console_closes(on_close));
    threads::spawn("session", move || quit_when_session_ends(quit));
}

/// Windows ends the process as soon as a handler of this event returns. That of `ctrlc` returns at once, and Tokio's,
/// which is asked first because it is added later, never does.
fn quit_when_console_closes(quit: impl Fn()) -> io::Result<()> {
    tokio::runtime::Builder::new_current_thread().build()?.block_on(async {
        tokio::signal::windows::ctrl_close()?.recv().await;
        quit();
        Ok(())
    })
}

/// A log-off or shutdown is announced only to windows, and winit does not pass it on. A hidden window hears it here.
fn quit_when_session_ends(quit: impl Fn() + Clone + 'static) {
    let listener = gui::WindowMain::new(gui::WindowMainOpts { style: co::WS::POPUP, ..default() });
    let on_close = quit.clone();
    // `taskkill` may choose this window to ask.
    listener.on().wm_close(move || {
        on_close();
        Ok(())
    });
    listener.on().wm_end_session(move |message| {
        if message.is_session_being_ended {
            quit();
            // The process may be ended once this message is answered, so it is left to end by itself first.
            loop {
                thread::park();
            }
        }
        Ok(())
    });
    listener.run_main(Some(co::SW::HIDE)).ok();
}

/// Gives the window the program's icon, which the title bar and the task switcher do not use by themselves. It must be
/// called on the main thread.
pub fn join_desktop(_hide: &str, _quit: &str) {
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
