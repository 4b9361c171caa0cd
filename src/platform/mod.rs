//! All that differs between systems. It knows nothing of the game.
//!
//! The rest of the game reaches the clock, threads, files and the clipboard only through this folder, so that another
//! platform, such as a browser, has one place in which to differ.
//!
//! `linux.rs`, `macos.rs` and `windows.rs` each have the same four functions.

mod abilities;
mod alarm;
mod awake;
mod clipboard;
pub mod clock;
pub mod files;
pub mod keyboard_layout;
#[cfg(not(any(windows, target_os = "macos")))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
pub mod processes;
pub mod threads;
pub mod timer;
mod waker;
#[cfg(windows)]
mod windows;

pub use abilities::{Abilities, WindowSystem};
pub use alarm::Alarm;
pub use awake::WakeLock;
pub use clipboard::{Clipboard, ClipboardError, ClipboardPlugin};
#[cfg(not(any(windows, target_os = "macos")))]
pub use linux::{attach_console, join_desktop, on_quit, show_error};
#[cfg(target_os = "macos")]
pub use macos::{attach_console, join_desktop, on_quit, show_error};
pub use waker::Waker;
#[cfg(windows)]
pub use windows::{attach_console, join_desktop, on_quit, show_error};
