//! Where the game keeps its files.

use std::path::PathBuf;

use bevy::ecs::resource::Resource;
use directories::ProjectDirs;

#[derive(Resource, Clone, Debug)]
pub struct Folders {
    config: PathBuf,
    data: PathBuf,
}

impl Folders {
    /// Settings and data in one folder.
    pub fn all_in(folder: PathBuf) -> Self {
        Self { config: folder.clone(), data: folder }
    }

    /// None if the platform knows no home for this user.
    pub fn of_platform() -> Option<Self> {
        let folders = ProjectDirs::from("", "", "minowell")?;
        Some(Self { config: folders.config_dir().into(), data: folders.data_dir().into() })
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn database(&self) -> PathBuf {
        self.data.join("minowell.db")
    }

    pub fn modes(&self) -> PathBuf {
        self.data.join("modes")
    }
}
