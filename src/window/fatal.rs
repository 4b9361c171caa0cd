//! Tells the player why the game has had to stop, and leaves a log file for whoever is asked to help.

use std::{
    collections::VecDeque,
    env::consts::{ARCH, OS},
    fmt::Display,
    io,
    path::Path,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use anyhow::anyhow;
use bevy::prelude::*;

use crate::{
    platform::{self, clock::now_utc, files},
    text::locale::{Language, Locale},
};

/// Older notes are dropped, so that a fault that keeps coming cannot fill memory.
const MOST_NOTES: usize = 100;

/// Why the window could not open, or could not stay open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FatalError {
    NoDisplay,
    /// The window system has gone while the game ran.
    DisplayLost,
    /// The file name of a system library that could not be loaded.
    MissingLibrary(String),
    /// Fontconfig is installed, but has no font.
    NoFonts,
    NoGraphics,
    /// Every back end has failed while drawing.
    GraphicsFailed,
    Panic,
}

impl FatalError {
    fn in_words(&self, locale: &Locale) -> String {
        match self {
            Self::NoDisplay => locale.text("fatal-no-display"),
            Self::DisplayLost => locale.text("fatal-display-lost"),
            Self::MissingLibrary(library) => locale.with("fatal-missing-library", [("library", library.into())]),
            Self::NoFonts => locale.text("fatal-no-fonts"),
            Self::NoGraphics if cfg!(target_os = "linux") => locale.text("fatal-no-graphics-linux"),
            Self::NoGraphics => locale.text("fatal-no-graphics"),
            Self::GraphicsFailed => locale.text("fatal-graphics-failed"),
            Self::Panic => locale.text("fatal-panic"),
        }
    }
}

/// The adapters that were opened, their errors, and any panic. It reaches the disk only after a fatal error.
#[derive(Resource, Clone, Default)]
pub struct CrashLog(Arc<Mutex<VecDeque<String>>>);

impl CrashLog {
    fn notes(&self) -> MutexGuard<'_, VecDeque<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn note(&self, event: impl Display) {
        let note = format!("{:.3} {event}\n", now_utc());
        let mut notes = self.notes();
        if notes.len() == MOST_NOTES {
            notes.pop_front();
        }
        notes.push_back(note);
    }

    /// Notes each panic from now on, of any thread, as well as printing it.
    pub(super) fn note_panics(&self) {
        let log = self.clone();
        let print = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            log.note(panic);
            print(panic);
        }));
    }

    fn write(&self, path: &Path) -> io::Result<()> {
        let mut text = format!("Minowell {} on {OS} {ARCH}\n", env!("CARGO_PKG_VERSION"));
        text.extend(self.notes().iter().map(String::as_str));
        if let Some(folder) = path.parent() {
            files::create_dir_all(folder)?;
        }
        files::write(path, text)
    }

    /// Writes the log and shows the error in the player's language. The result says the same for the terminal.
    pub(super) fn report(&self, error: &FatalError, path: &Path, language: Language) -> anyhow::Error {
        let english = Locale::new(Language::English);
        self.note(error.in_words(&english));
        let has_log = self.write(path).is_ok();
        let message = |locale: &Locale| {
            let cause = error.in_words(locale);
            if !has_log {
                return cause;
            }
            locale.with("fatal-with-log", [("cause", cause.into()), ("log", path.display().to_string().into())])
        };
        // With no display there is no desktop to show it on.
        if *error != FatalError::NoDisplay {
            let locale = Locale::new(language);
            platform::show_error(&locale.with("fatal-heading", [("message", message(&locale).into())]));
        }
        anyhow!(message(&english))
    }
}
