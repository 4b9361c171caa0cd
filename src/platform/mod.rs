//! All that differs between systems. It knows nothing of the game.
//!
//! `linux.rs`, `macos.rs` and `windows.rs` each have the same four functions.

mod abilities;
mod awake;
mod clipboard;
pub mod clock;
pub mod files;
#[cfg(not(any(windows, target_os = "macos")))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
pub mod threads;
pub mod timer;
#[cfg(windows)]
mod windows;

pub use abilities::{Abilities, WindowSystem};
pub use awake::WakeLock;
pub use clipboard::{Clipboard, ClipboardError};
#[cfg(not(any(windows, target_os = "macos")))]
pub use linux::{attach_console, join_desktop, on_quit, show_error};
#[cfg(target_os = "macos")]
pub use macos::{attach_console, join_desktop, on_quit, show_error};
#[cfg(windows)]
pub use windows::{attach_console, join_desktop, on_quit, show_error};
