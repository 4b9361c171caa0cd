//! The system's clipboard.

use std::{
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread,
    time::Duration,
};

use bevy::prelude::*;

/// The most characters that one paste puts in a text field.
const LONGEST_PASTE: usize = 1000;
/// On X11 the program that copied the text must answer, and one that has hung never does.
const LONGEST_WAIT: Duration = Duration::from_millis(300);

/// A handle that a background task can carry.
#[derive(Resource, Clone, Default)]
pub struct Clipboard(Arc<Mutex<Contents>>);

/// The system's clipboard is opened when it is first needed, and then kept: on Linux, what was copied lasts only as
/// long as it is open.
#[derive(Default)]
enum Contents {
    #[default]
    Unopened,
    System(arboard::Clipboard),
    #[cfg(feature = "internals")]
    Memory(Option<String>),
}

impl Clipboard {
    /// A clipboard for tests, which leaves the system's alone.
    #[cfg(feature = "internals")]
    pub fn in_memory() -> Self {
        Self(Arc::new(Mutex::new(Contents::Memory(None))))
    }

    pub fn text(&self) -> Result<String, arboard::Error> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).text()
    }

    pub fn set_text(&self, text: String) -> Result<(), arboard::Error> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).set_text(text)
    }

    /// The first line that has any text, for a text field. The frame waits a moment for it, so that keys pressed just
    /// after a paste come after it.
    pub fn line(&self) -> Option<String> {
        let (clipboard, (sender, receiver)) = (self.clone(), mpsc::channel());
        thread::spawn(move || sender.send(clipboard.text()).ok());
        let text = receiver.recv_timeout(LONGEST_WAIT).ok()?.ok()?;
        let line = text
            .split(['\n', '\r'])
            .map(|line| line.trim_start_matches('\u{feff}').trim())
            .find(|line| !line.is_empty())?;
        Some(line.chars().map(|c| if c.is_control() { ' ' } else { c }).take(LONGEST_PASTE).collect())
    }
}

impl Contents {
    fn text(&mut self) -> Result<String, arboard::Error> {
        match self {
            Self::Unopened => self.open()?.text(),
            Self::System(clipboard) => clipboard.get_text(),
            #[cfg(feature = "internals")]
            Self::Memory(text) => text.clone().ok_or(arboard::Error::ContentNotAvailable),
        }
    }

    fn set_text(&mut self, text: String) -> Result<(), arboard::Error> {
        match self {
            Self::Unopened => self.open()?.set_text(text),
            Self::System(clipboard) => clipboard.set_text(text),
            #[cfg(feature = "internals")]
            Self::Memory(kept) => {
                *kept = Some(text);
                Ok(())
            }
        }
    }

    fn open(&mut self) -> Result<&mut Self, arboard::Error> {
        *self = Self::System(arboard::Clipboard::new()?);
        Ok(self)
    }
}
