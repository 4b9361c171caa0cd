//! The files under `assets/`, built into the binary so that it runs from any folder.
//!
//! With the `dev` feature they are read from the checkout instead, and some can be edited while the game runs.

#[cfg(any(feature = "dev", feature = "internals"))]
pub mod edits;

use std::{
    collections::BTreeMap,
    ops::Deref,
    sync::{LazyLock, OnceLock},
};

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;

/// Each file's content, by its path under `assets/` with forward slashes.
type AssetFiles = BTreeMap<String, &'static [u8]>;

static AT_START: LazyLock<AssetFiles> = LazyLock::new(files_at_start);

#[cfg(not(feature = "dev"))]
fn files_at_start() -> AssetFiles {
    static BUILT_IN: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets");
    let mut files = AssetFiles::new();
    let mut folders = vec![&BUILT_IN];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().map(|file| (file.path().to_string_lossy().into_owned(), file.contents())));
    }
    files
}

#[cfg(feature = "dev")]
fn files_at_start() -> AssetFiles {
    let files = edits::read_folder(edits::CHECKOUT.as_ref(), |_| true).expect(edits::CHECKOUT);
    files.into_iter().map(|(path, content)| (path, &*content.leak())).collect()
}

fn current_files() -> &'static AssetFiles {
    #[cfg(any(feature = "dev", feature = "internals"))]
    if let Some(edited) = edits::edited_files() {
        return edited;
    }
    &AT_START
}

pub fn bytes(path: &str) -> Option<&'static [u8]> {
    current_files().get(path).copied()
}

pub fn text(path: &str) -> Option<&'static str> {
    str::from_utf8(bytes(path)?).ok()
}

/// A TOML file as its type. An error names the file and the line.
pub fn try_data<T: DeserializeOwned>(path: &str) -> Result<T> {
    let text = text(path).with_context(|| format!("{path} is missing"))?;
    toml::from_str(text).with_context(|| path.to_owned())
}

/// A TOML file as its type. Panics if it is missing or wrong, which a test of each such file rules out.
pub fn data<T: DeserializeOwned>(path: &str) -> T {
    try_data(path).expect("the assets are tested")
}

/// The text of every file in a folder, in the order of their names.
pub fn texts_in(folder: &str) -> impl Iterator<Item = &'static str> + use<> {
    files_in(folder).filter_map(|(_, content)| str::from_utf8(content).ok())
}

/// Every file in a folder, in order, with its name less its extension.
pub fn files_in(folder: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> + use<> {
    let prefix = format!("{folder}/");
    current_files().iter().filter_map(move |(path, &content)| {
        let name = path.strip_prefix(&prefix).filter(|name| !name.contains('/'))?;
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        Some((stem, content))
    })
}

/// A `LazyLock` for a value that is made from assets. It is made again after they have been edited.
pub struct LazyAsset<T: 'static> {
    make: fn() -> T,
    at_start: OnceLock<T>,
    #[cfg(any(feature = "dev", feature = "internals"))]
    after_edits: edits::ValuesByEdit<T>,
}

impl<T> LazyAsset<T> {
    pub const fn new(make: fn() -> T) -> Self {
        Self {
            make,
            at_start: OnceLock::new(),
            #[cfg(any(feature = "dev", feature = "internals"))]
            after_edits: edits::ValuesByEdit::new(),
        }
    }
}

impl<T> Deref for LazyAsset<T> {
    type Target = T;

    fn deref(&self) -> &T {
        #[cfg(any(feature = "dev", feature = "internals"))]
        if let Some(edited) = edits::edited_files() {
            return self.after_edits.get_or_make(edited, self.make);
        }
        self.at_start.get_or_init(self.make)
    }
}
