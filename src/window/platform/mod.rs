//! What a program must do differently to be at home on each system.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

use bevy::prelude::*;

/// Lets commands print in the terminal that started the program. Only on Windows does that need asking for.
pub fn attach_console() {
    #[cfg(windows)]
    windows::attach_console();
}

/// Call it before a window's command has read anything, because it may start the program again.
pub fn prepare_for_window() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    linux::restart_with_lean_heap();
}

/// Says why the game cannot start to a player who has no terminal to read it in.
pub(super) fn show_error(_error: &anyhow::Error) {
    #[cfg(windows)]
    windows::show_error(_error);
}

pub(super) fn plugin(_app: &mut App) {
    #[cfg(target_os = "macos")]
    _app.add_plugins(macos::plugin);
    #[cfg(windows)]
    _app.add_plugins(windows::plugin);
}
