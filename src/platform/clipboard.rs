//! Bevy's clipboard, behind a handle that can be used off the frame's thread.
//!
//! On X11 the program that copied a text must answer each paste, and one that has hung never does. Bevy's resource
//! would hold up the frame for seconds.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc},
    time::Duration,
};

pub use bevy::clipboard::ClipboardError;
use bevy::{clipboard::Clipboard as BevyClipboard, prelude::*, text::EditableTextSystems};

use super::threads;

/// The most characters that one paste puts in a text field.
const LONGEST_PASTE: usize = 1000;
/// The longest that a frame waits for a paste into a text field.
const LONGEST_WAIT: Duration = Duration::from_millis(300);

/// Adds the [`Clipboard`], in place of Bevy's plugin of the same name.
///
/// Bevy's opens the system's clipboard as the app is built. That would reach it from every test, and on a Wayland desktop
/// can start an X server before the first frame.
pub struct ClipboardPlugin;

impl Plugin for ClipboardPlugin {
    fn build(&self, app: &mut App) {
        // Bevy's text fields, which the game does not use, would panic without Bevy's resource.
        app.init_resource::<Clipboard>()
            .configure_sets(PostUpdate, EditableTextSystems.run_if(resource_exists::<BevyClipboard>));
    }

    /// `TextPlugin` adds Bevy's plugin unless it finds one of this name.
    fn name(&self) -> &str {
        std::any::type_name::<bevy::clipboard::ClipboardPlugin>()
    }
}

/// The system's clipboard. Clones share it.
#[derive(Resource, Clone, Default)]
pub struct Clipboard(Arc<Mutex<Contents>>);

/// Where copied text is kept.
enum Contents {
    /// Opened when it is first needed, and then kept: on Linux, what was copied lasts only as long as it is open.
    System(Option<BevyClipboard>),
    #[cfg(feature = "internals")]
    Memory(Option<String>),
}

impl Default for Contents {
    fn default() -> Self {
        Self::System(None)
    }
}

impl Clipboard {
    /// A clipboard for tests, which leaves the system's alone.
    #[cfg(feature = "internals")]
    pub fn in_memory() -> Self {
        Self(Arc::new(Mutex::new(Contents::Memory(None))))
    }

    /// The copied text. This can block for seconds, so it is for jobs.
    pub fn text(&self) -> Result<String, ClipboardError> {
        match &mut *self.contents() {
            // On a desktop the answer is ready at once.
            Contents::System(system) => with_open(system, |clipboard| {
                clipboard.fetch_text().poll_result().unwrap_or(Err(ClipboardError::ContentNotAvailable))
            }),
            #[cfg(feature = "internals")]
            Contents::Memory(text) => text.clone().ok_or(ClipboardError::ContentNotAvailable),
        }
    }

    /// Copies a text. This waits for any paste that is under way, so it is for jobs.
    pub fn set_text(&self, text: String) -> Result<(), ClipboardError> {
        match &mut *self.contents() {
            Contents::System(system) => with_open(system, |clipboard| clipboard.set_text(text)),
            #[cfg(feature = "internals")]
            Contents::Memory(kept) => {
                *kept = Some(text);
                Ok(())
            }
        }
    }

    /// The first line that has any text, for a text field. The frame waits a moment for it, so that keys pressed just
    /// after a paste come after it.
    pub fn line(&self) -> Option<String> {
        let clipboard = self.clone();
        let (sender, receiver) = mpsc::channel();
        threads::spawn("paste", move || sender.send(clipboard.text()).ok());
        let text = receiver.recv_timeout(LONGEST_WAIT).ok()?.ok()?;
        let line = text
            .split(['\n', '\r'])
            .map(|line| line.trim_start_matches('\u{feff}').trim())
            .find(|line| !line.is_empty())?;
        Some(line.chars().map(|c| if c.is_control() { ' ' } else { c }).take(LONGEST_PASTE).collect())
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Opens the system's clipboard if need be, and uses it. One that could not be opened is tried again the next time.
fn with_open<T>(
    system: &mut Option<BevyClipboard>,
    work: impl FnOnce(&mut BevyClipboard) -> Result<T, ClipboardError>,
) -> Result<T, ClipboardError> {
    let result = work(system.get_or_insert_default());
    if matches!(result, Err(ClipboardError::ClipboardNotSupported)) {
        *system = None;
    }
    result
}
