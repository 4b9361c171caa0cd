//! The thread that writes the settings as they change, and reads the file again when it is edited.

use std::{
    sync::{Arc, mpsc},
    time::Duration,
};

use bevy::{ecs::resource::Resource, platform::cell::SyncCell};

use super::{
    Settings, SettingsFile, SettingsProblem,
    edits::{SettingEdit, edits_between, table_of},
    reading::from_table,
};
use crate::{
    platform::Waker,
    store::{
        StoreError,
        worker::{Urgency, Worker, WorkerStatus},
    },
    text::terminal::warn,
};

/// How often the file is looked at. That costs no frame unless it has changed.
const CHECK_EVERY: Duration = Duration::from_millis(300);

/// What is wrong with the settings file, if anything.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SettingsStatus {
    pub problems: Vec<SettingsProblem>,
    /// Why the game's changes are not in the file, if it could be read and yet not written.
    pub write_error: Option<StoreError>,
}

/// The window's handle on the settings' thread.
#[derive(Resource)]
pub struct SettingsWatcher {
    worker: Worker<Vec<SettingEdit>>,
    status: Arc<WorkerStatus<SettingsStatus>>,
    file_edits: SyncCell<mpsc::Receiver<Vec<SettingEdit>>>,
    /// The game's settings as last seen. Only what differs from these is written.
    seen: Settings,
}

impl SettingsWatcher {
    /// Starts the thread. What differs between `settings` and the file at this moment is not written, unless it changes
    /// again.
    pub fn start(mut file: SettingsFile, settings: &Settings) -> Self {
        let status = Arc::new(WorkerStatus::default());
        status.set(SettingsStatus { problems: file.problems().into(), write_error: None });
        let (edited, file_edits) = mpsc::channel();
        let shown = status.clone();
        let mut last_look = None;
        let mut last_news = None;
        let worker = Worker::spawn("settings", CHECK_EVERY, move |edits: Vec<Vec<SettingEdit>>, urgency| {
            file.change(&edits.concat());
            let content = file.look();
            // An editor empties a file before it writes it, so a change counts only once it has been seen twice.
            let is_steady = last_look.replace(content.clone()).as_ref() == Some(&content);
            if urgency == Urgency::Routine && !is_steady && !file.is_known(&content) {
                return;
            }
            let edits = file.take_in(content);
            if !edits.is_empty() && edited.send(edits).is_ok() {
                shown.wake();
            }
            let write_error = file.write().err();
            shown.set(SettingsStatus { problems: file.problems().into(), write_error });
            if let Some(news) = rescue(&mut file).filter(|news| Some(news) != last_news.as_ref()) {
                warn(&news);
                last_news = Some(news);
            }
        });
        Self { worker, status, file_edits: SyncCell::new(file_edits), seen: settings.clone() }
    }

    pub fn wake_with(&self, waker: Waker) {
        self.status.wake_with(waker);
    }

    pub fn status(&self) -> SettingsStatus {
        self.status.get()
    }

    /// Has whatever changed since the last call written to the file.
    pub fn save(&mut self, settings: &Settings) {
        if *settings != self.seen {
            self.worker.send(edits_between(&table_of(&self.seen), &table_of(settings)));
            self.seen = settings.clone();
        }
    }

    /// `settings` with the edits that have been made in the file since the last call, if there were any.
    pub fn reloaded(&mut self, settings: &Settings) -> Option<Settings> {
        let edits: Vec<SettingEdit> = self.file_edits.get().try_iter().flatten().collect();
        if edits.is_empty() {
            return None;
        }
        self.save(settings);
        let mut table = table_of(settings);
        for edit in &edits {
            edit.apply(&mut table);
        }
        self.seen = from_table(table).ok()?.settings;
        Some(self.seen.clone())
    }

    /// Returns when the file has been looked at, and every change has been tried.
    #[cfg(feature = "internals")]
    pub fn settle(&self) {
        self.worker.wait();
    }
}

/// Gives what there is to say of the rescue file, if anything has been tried.
fn rescue(file: &mut SettingsFile) -> Option<String> {
    Some(match file.rescue().transpose()? {
        Ok(kept) => format!("{}: unsaved settings are kept in {}", file.path().display(), kept.display()),
        Err(error) => format!("{error}; the unsaved settings cannot be kept anywhere"),
    })
}
