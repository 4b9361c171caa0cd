//! Notices edits to the checkout's assets, so that the `dev` feature can show them with no build.
//!
//! The game holds `&'static` references into its assets, so each edit leaks the files and values that it replaces.

use std::{
    cell::Cell,
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    ptr,
    sync::{Mutex, PoisonError, RwLock},
};

use super::{AssetFiles, current_files};
use crate::platform::files;

/// The `assets` folder that this program was built beside.
pub const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");
/// How the paths of the files that a running game follows begin. The others are read once, at the start.
const FOLLOWED: [&str; 8] =
    ["instruments/", "locales/", "mode-themes.toml", "modes/", "music/", "pieces/", "sounds/", "themes/"];

/// The files after the last edit that was applied.
static APPLIED: RwLock<Option<&'static AssetFiles>> = RwLock::new(None);

thread_local! {
    /// The files after an edit that this thread is trying out.
    static ON_TRIAL: Cell<Option<&'static AssetFiles>> = const { Cell::new(None) };
}

/// The files that this thread sees in place of those at the start, if there has been an edit.
pub(super) fn edited_files() -> Option<&'static AssetFiles> {
    ON_TRIAL.get().or_else(|| *APPLIED.read().unwrap_or_else(PoisonError::into_inner))
}

/// Each file's content as it was read, by its path in the folder.
type FolderContents = BTreeMap<String, Vec<u8>>;

/// Reads the wanted files under a folder, less those that editors keep beside them.
pub(super) fn read_folder(root: &Path, is_wanted: fn(&str) -> bool) -> io::Result<FolderContents> {
    let mut contents = FolderContents::new();
    let mut folders = vec![String::new()];
    while let Some(folder) = folders.pop() {
        for entry in files::read_dir(root.join(&folder))? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let path = format!("{folder}{name}");
            if name.starts_with(['.', '#']) || name.ends_with('~') {
                continue;
            }
            if files::is_dir(&entry.path()) {
                folders.push(path + "/");
            } else if is_wanted(&path) {
                contents.insert(path, files::read(entry.path())?);
            }
        }
    }
    Ok(contents)
}

fn is_followed(path: &str) -> bool {
    FOLLOWED.iter().any(|start| path.starts_with(start)) && (path.ends_with(".toml") || path.ends_with(".ftl"))
}

/// Compares a folder with the assets that are in use.
pub struct AssetWatcher {
    folder: PathBuf,
    last_seen: FolderContents,
    /// Whether `last_seen` has been given as an edit, or found to be none.
    is_handled: bool,
}

impl AssetWatcher {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, last_seen: FolderContents::new(), is_handled: true }
    }

    /// Reads the folder, and gives each edit once. An editor empties or moves a file before it writes it, so a change
    /// counts only when two polls in a row have seen it.
    pub fn poll(&mut self) -> Option<AssetEdit> {
        let contents = read_folder(&self.folder, is_followed).ok()?;
        if contents != self.last_seen {
            self.last_seen = contents;
            self.is_handled = false;
            return None;
        }
        if self.is_handled {
            return None;
        }
        self.is_handled = true;
        AssetEdit::towards(contents)
    }
}

/// A change to the assets that is not in use yet.
pub struct AssetEdit {
    /// The files that were changed, added or removed.
    pub paths: Vec<String>,
    files: &'static AssetFiles,
}

impl AssetEdit {
    /// The edit that makes the followed files those of `contents`. None if they already are.
    fn towards(contents: FolderContents) -> Option<Self> {
        let mut files = current_files().clone();
        let is_removed = |path: &String| is_followed(path) && !contents.contains_key(path);
        let mut paths: Vec<String> = files.extract_if(.., |path, _| is_removed(path)).map(|(path, _)| path).collect();
        for (path, content) in contents {
            if files.get(&path).copied() != Some(content.as_slice()) {
                paths.push(path.clone());
                files.insert(path, content.leak());
            }
        }
        (!paths.is_empty()).then(|| Self { paths, files: Box::leak(Box::new(files)) })
    }

    /// Runs `work` on the edited assets. Other threads still see the old ones, so a bad edit reaches none of them.
    pub fn try_out<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = ON_TRIAL.replace(Some(self.files));
        let result = work();
        ON_TRIAL.set(before);
        result
    }

    /// Makes the edited assets those of every thread.
    pub fn apply(&self) {
        *APPLIED.write().unwrap_or_else(PoisonError::into_inner) = Some(self.files);
    }
}

/// The values that one `LazyAsset` has had, each with the files that it was made from.
pub(super) struct ValuesByEdit<T: 'static>(Mutex<Vec<(&'static AssetFiles, &'static T)>>);

impl<T> ValuesByEdit<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    pub fn get_or_make(&self, files: &'static AssetFiles, make: fn() -> T) -> &'static T {
        let mut values = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&(_, value)) = values.iter().rfind(|(made_from, _)| ptr::eq(*made_from, files)) {
            return value;
        }
        let value: &'static T = Box::leak(Box::new(make()));
        values.push((files, value));
        value
    }
}
