//! Keeps what could not be written to a file at closing, wherever there is room, until the next start.

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process,
};

use atomic_write_file::AtomicWriteFile;
use directories::BaseDirs;

/// The folders in which one file's unsaved changes may wait.
pub struct RescueFolders {
    /// Best first. The last are in memory, and do not outlast a restart of the computer.
    folders: Vec<PathBuf>,
    /// What is known to belong to the player.
    own_paths: Vec<PathBuf>,
}

impl RescueFolders {
    pub fn of(file: &Path) -> Self {
        let file = std::path::absolute(file).unwrap_or_else(|_| file.into());
        // The file and its folder may be missing, and must have the same name when they are back.
        let existing = file.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(&file);
        let real = existing.canonicalize().map(|real| real.join(file.strip_prefix(existing).unwrap_or(&file)));
        let name = format!("minowell-{:016x}.unsaved", stable_hash(real.as_deref().unwrap_or(&file)));

        let platform = BaseDirs::new();
        let own = platform.iter().flat_map(|folders| [folders.data_local_dir(), folders.config_dir()]);
        let mut shared: Vec<_> = own.map(PathBuf::from).collect();
        shared.push(env::temp_dir());
        shared.extend(cfg!(target_os = "linux").then(|| "/dev/shm".into()));
        let folders = shared.into_iter().map(|folder| folder.join(&name));
        let home = platform.map(|folders| folders.home_dir().into());
        Self {
            folders: [file.with_added_extension("unsaved")].into_iter().chain(folders).collect(),
            own_paths: [existing.into()].into_iter().chain(home).collect(),
        }
    }

    /// Writes a new file in the first folder that takes it, and gives its path.
    pub fn keep(&self, text: &str) -> io::Result<PathBuf> {
        let name = format!("{}-{}.json", jiff::Timestamp::now().as_nanosecond(), process::id());
        let mut first_error = None;
        for folder in &self.folders {
            match self.write(folder, &name, text) {
                Ok(()) => return Ok(folder.join(name)),
                Err(error) => first_error = first_error.or(Some(error)),
            }
            fs::remove_dir(folder).ok();
        }
        Err(first_error.unwrap_or_else(|| io::ErrorKind::NotFound.into()))
    }

    fn write(&self, folder: &Path, name: &str, text: &str) -> io::Result<()> {
        folder.parent().map_or(Ok(()), fs::create_dir_all)?;
        create_private_folder(folder)?;
        if !self.is_trusted(folder) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let mut file = AtomicWriteFile::open(folder.join(name))?;
        file.write_all(text.as_bytes())?;
        file.commit()
    }

    /// The files that wait to be taken in, oldest first.
    pub fn waiting(&self) -> Vec<PathBuf> {
        let folders = self.folders.iter().filter(|folder| self.is_trusted(folder));
        let files = folders.flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
        let mut files: Vec<_> = files.filter(|path| path.extension().is_some_and(|end| end == "json")).collect();
        files.sort_by(|a, b| (a.file_name(), a).cmp(&(b.file_name(), b)));
        files.dedup();
        files
    }

    /// Anyone can make a folder in the temporary one, and settings name a program to run, so only the player's count.
    fn is_trusted(&self, folder: &Path) -> bool {
        let Ok(found) = fs::symlink_metadata(folder) else { return false };
        let is_own = |own: &PathBuf| fs::metadata(own).is_ok_and(|own| owner(&own) == owner(&found));
        found.is_dir() && self.own_paths.iter().any(is_own)
    }
}

/// Removes a file that has been taken in, and its folder if that is then empty.
pub fn remove_rescue_file(path: &Path) {
    fs::remove_file(path).ok();
    path.parent().map(fs::remove_dir);
}

/// FNV-1a. The standard library's hash may change with the compiler, and a later version must find these folders.
fn stable_hash(path: &Path) -> u64 {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

#[cfg(unix)]
fn create_private_folder(folder: &Path) -> io::Result<()> {
    std::os::unix::fs::DirBuilderExt::mode(&mut fs::DirBuilder::new(), 0o700).recursive(true).create(folder)
}

#[cfg(unix)]
fn owner(metadata: &fs::Metadata) -> Option<u32> {
    Some(std::os::unix::fs::MetadataExt::uid(metadata))
}

/// On Windows every one of these folders is the player's own.
#[cfg(not(unix))]
fn create_private_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

#[cfg(not(unix))]
fn owner(_: &fs::Metadata) -> Option<u32> {
    None
}
