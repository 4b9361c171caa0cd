//! Minowell, a falling-block game. Its public interface is the command line, which [`run`] starts.

#[doc(hidden)]
#[path = "."]
mod private {
    pub mod art;
    pub mod assets;
    pub mod audio;
    pub mod bot;
    pub mod cli;
    pub mod coach;
    pub mod controls;
    pub mod errand;
    pub mod figures;
    pub mod folders;
    pub mod frame;
    pub mod game;
    pub mod locale;
    pub mod modes;
    pub mod pace;
    pub mod player;
    pub mod record;
    pub mod rules;
    pub mod screens;
    pub mod session;
    pub mod settings;
    pub mod store;
    pub mod terminal;
    pub mod text_file;
    pub mod toml_file;
    pub mod ui;
    pub mod view;
    pub mod window;
    pub mod worker;
}

#[cfg(not(feature = "internals"))]
use private::*;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub use private::*;

/// Does what this process's arguments ask for, as the `minowell` command.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
