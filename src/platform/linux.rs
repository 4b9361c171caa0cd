//! Linux, where the desktop entry gives the icon and every polite request to quit is a signal.

use std::{
    io::{self, IsTerminal},
    process::{Command, Stdio},
};

/// A program has its terminal without asking.
pub fn attach_console() {}

/// There is no way of quitting but the signals.
pub fn on_quit(_quit: impl Fn() + Clone + Send + Sync + 'static) {}

/// The desktop needs nothing more of the program.
pub fn join_desktop(_hide: &str, _quit: &str) {}

/// Shows a message as a notification, to a player who has no terminal to read it in.
pub fn show_error(message: &str) {
    if !io::stderr().is_terminal() {
        let mut command = Command::new("notify-send");
        command.args(["--urgency=critical", "--icon=minowell", "--", "Minowell", message]);
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok();
    }
}
