//! macOS: the application menu, since Quit in winit's own menu ends the process before another frame can save the game.

use std::{
    io::{self, IsTerminal},
    process::{Command, Stdio},
    sync::Arc,
};

use bevy::log::error;
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};

const QUIT: &str = "quit";
/// The message is an argument, so none of it is read as AppleScript.
const ALERT: &str =
    "on run words_given\ndisplay alert \"Minowell\" message (item 1 of words_given) as critical\nend run";

/// A program has its terminal without asking.
pub fn attach_console() {}

/// Calls `quit` when Quit is chosen in the menu.
pub fn on_quit(quit: impl Fn() + Clone + Send + Sync + 'static) {
    MenuEvent::set_event_handler(Some(Arc::new(move |event: MenuEvent| {
        if event.id == QUIT {
            quit();
        }
    })));
}

/// Replaces winit's menu with one that has these two labels. It must be called on the main thread.
pub fn join_desktop(hide: &str, quit: &str) {
    match menu(hide, quit) {
        Ok(menu) => {
            menu.init_for_nsapp();
            // The menu must last as long as the program.
            std::mem::forget(menu);
        }
        Err(error) => error!("the application menu could not be made: {error}"),
    }
}

fn menu(hide: &str, quit: &str) -> muda::Result<Menu> {
    let hide = PredefinedMenuItem::hide(Some(hide));
    let quit = MenuItem::with_id(QUIT, quit, true, "Cmd+Q".parse().ok());
    Menu::with_items(&[&Submenu::with_items("Minowell", true, &[&hide, &PredefinedMenuItem::separator(), &quit])?])
}

/// Shows a message in an alert, to a player who has no terminal to read it in.
pub fn show_error(message: &str) {
    if !io::stderr().is_terminal() {
        let mut command = Command::new("osascript");
        command.args(["-e", ALERT, message]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok();
    }
}
