//! Finds modes: the built-in ones, and the files in a player's `modes` folder.

mod file;
mod paths;

use std::{
    path::Path,
    sync::{Arc, LazyLock},
};

use bevy::ecs::resource::Resource;

use self::paths::{id_of, mode_files, resolve};
use crate::{
    files::{text_file::FileError, toml_file::TomlFile},
    rules::{Rules, quoted},
};

pub const MODERN: [&str; 6] = ["marathon", "endless", "sprint", "ultra", "dig", "zen"];
pub const OLD_SCHOOL: [&str; 6] = ["classic", "retro", "wide", "tower", "odd", "arcade"];
/// The versus mode is found by its id but not listed, since it needs more than one board.
pub const VERSUS: &str = "versus";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mode {
    pub id: String,
    /// A player's own words for their mode. Built-in modes are named in the translations.
    pub name: Option<String>,
    pub about: Option<String>,
    pub rules: Arc<Rules>,
}

static BUILT_IN: LazyLock<Vec<Mode>> = LazyLock::new(|| MODERN.into_iter().chain(OLD_SCHOOL).map(load).collect());
static VERSUS_MODE: LazyLock<Mode> = LazyLock::new(|| load(VERSUS));

fn load(id: &str) -> Mode {
    file::built_in("modes", id).and_then(|file| file::parse(&file).ok()).expect("built-in modes are tested")
}

pub fn versus() -> &'static Mode {
    &VERSUS_MODE
}

/// The rules of boards that keep no record. No player can choose it, so its id stays free for their own mode.
pub fn practice() -> &'static Mode {
    static PRACTICE: LazyLock<Mode> = LazyLock::new(|| load("practice"));
    &PRACTICE
}

/// Every mode that can be chosen, and what is wrong with the files that cannot.
#[derive(Resource, Clone, PartialEq)]
pub struct Catalogue {
    pub modes: Vec<Mode>,
    pub problems: Vec<FileError>,
}

impl Catalogue {
    pub fn built_in() -> Self {
        Self { modes: BUILT_IN.clone(), problems: Vec::new() }
    }

    pub fn with_folder(folder: &Path) -> Self {
        let mut catalogue = Self::built_in();
        for found in mode_files(folder) {
            match found.and_then(|path| Ok((read_mode(&path)?, path))) {
                Ok((mode, path)) if catalogue.find(&mode.id).is_ok() => {
                    let cause = format!("there is already a mode named {}: rename the file", quoted(&mode.id));
                    catalogue.problems.push(FileError::new(&path, cause));
                }
                Ok((mode, _)) => catalogue.modes.push(mode),
                Err(problem) => catalogue.problems.push(problem),
            }
        }
        catalogue
    }

    pub fn find(&self, id: &str) -> Result<&Mode, String> {
        let id = id.trim().to_lowercase();
        self.modes.iter().find(|mode| mode.id == id).or_else(|| (id == VERSUS).then(versus)).ok_or_else(|| {
            match self.problems.iter().find(|problem| id_of(&problem.path) == id) {
                Some(problem) => problem.to_string(),
                None => {
                    let known: Vec<&str> = self.modes.iter().map(|mode| mode.id.as_str()).collect();
                    format!("unknown mode {}; the modes are: {}", quoted(&id), known.join(", "))
                }
            }
        })
    }

    /// A mode by its id, or else from the file at that path, or else by the name of its file in the modes folder.
    pub fn find_or_read(&self, id_or_path: &Path) -> Result<Mode, String> {
        let typed = id_or_path.to_string_lossy();
        let path = if id_or_path.exists() { id_or_path.into() } else { resolve(Path::new(""), &typed) };
        let listed = || self.find(&id_of(&path)).ok().filter(|mode| !is_built_in(&mode.id));
        match self.find(&typed) {
            Err(_)
                if !path.exists()
                    && path.parent() == Some(Path::new(""))
                    && let Some(mode) = listed() =>
            {
                Ok(mode.clone())
            }
            Err(_) if path.is_file() || path.extension().is_some() => {
                read_mode(&path).map_err(|problem| problem.to_string())
            }
            found => found.cloned(),
        }
    }
}

pub fn read_mode(path: &Path) -> Result<Mode, FileError> {
    file::parse(&TomlFile::read(path)?)
}

pub fn is_built_in(id: &str) -> bool {
    MODERN.contains(&id) || OLD_SCHOOL.contains(&id) || id == VERSUS
}
