//! Keeps what could not be written to a file, wherever there is room, until it can be.

use std::{
    env, io,
    path::{Path, PathBuf},
    process,
};

use directories::BaseDirs;

use crate::platform::{
    clock::now_utc,
    files::{self, File, TryLockError},
};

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
        let existing = file.ancestors().skip(1).find(|folder| files::exists(folder)).unwrap_or(&file);
        let real = files::canonicalize(existing).map(|real| real.join(file.strip_prefix(existing).unwrap_or(&file)));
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

    /// Writes a new file in the first folder that takes it, and gives its path and its lock.
    fn keep(&self, content: &[u8]) -> io::Result<(PathBuf, File)> {
        let name = self.next_name();
        let mut first_error = None;
        for folder in &self.folders {
            let path = folder.join(&name);
            match self.write(folder, &path, content) {
                Ok(lock) => return Ok((path, lock)),
                Err(error) => first_error = first_error.or(Some(error)),
            }
            remove_rescue_file(&path);
        }
        Err(first_error.unwrap_or_else(|| io::ErrorKind::NotFound.into()))
    }

    /// A name begins with the time, or with a later one if the clock has gone back since an earlier file.
    fn next_name(&self) -> String {
        let time_of = |file: &PathBuf| file.file_name()?.to_str()?.split_once('-')?.0.parse::<i128>().ok();
        let after_the_others = self.files().iter().filter_map(time_of).max().unwrap_or(0).saturating_add(1);
        format!("{}-{}.json", now_utc().as_nanosecond().max(after_the_others), process::id())
    }

    fn write(&self, folder: &Path, path: &Path, content: &[u8]) -> io::Result<File> {
        folder.parent().map_or(Ok(()), files::create_dir_all)?;
        files::create_private_dir(folder)?;
        if !self.is_trusted(folder) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let lock = File::create(lock_path(path))?;
        lock.lock()?;
        files::write_atomically(path, content)?;
        Ok(lock)
    }

    /// The files that wait to be taken in, oldest first. Those of a game that is still running are its own to save.
    pub fn waiting(&self) -> Vec<PathBuf> {
        let is_in_use = |file: &PathBuf| {
            File::open(lock_path(file))
                .is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
        };
        self.files().into_iter().filter(|file| !is_in_use(file)).collect()
    }

    fn files(&self) -> Vec<PathBuf> {
        let folders = self.folders.iter().filter(|folder| self.is_trusted(folder));
        let entries = folders.flat_map(files::read_dir).flatten().flatten().map(|entry| entry.path());
        let mut paths: Vec<_> = entries.filter(|path| path.extension().is_some_and(|end| end == "json")).collect();
        paths.sort_by(|a, b| (a.file_name(), a).cmp(&(b.file_name(), b)));
        paths.dedup();
        paths
    }

    /// Anyone can make a folder in the temporary one, and settings name a program to run, so only the player's count.
    fn is_trusted(&self, folder: &Path) -> bool {
        let Ok(found) = files::symlink_metadata(folder) else { return false };
        let is_own = |own: &PathBuf| files::metadata(own).is_ok_and(|own| files::have_same_owner(&own, &found));
        found.is_dir() && self.own_paths.iter().any(is_own)
    }
}

/// Removes a file that has been taken in, and its folder if that is then empty.
pub fn remove_rescue_file(path: &Path) {
    files::remove_file(path).ok();
    files::remove_file(lock_path(path)).ok();
    path.parent().map(files::remove_dir);
}

fn lock_path(rescue_file: &Path) -> PathBuf {
    rescue_file.with_extension("lock")
}

/// The rescue file of this run. It is written again as more goes unsaved, and stays when this is dropped.
pub struct RescueFile {
    /// The file whose changes it holds.
    original: PathBuf,
    /// Where it is, and the lock that keeps other processes from taking it in.
    held: Option<(PathBuf, File)>,
}

impl RescueFile {
    pub fn new(original: &Path) -> Self {
        Self { original: original.into(), held: None }
    }

    /// Replaces its content where it is, or else in the first folder that takes it, and gives its path.
    pub fn write(&mut self, content: &[u8]) -> io::Result<PathBuf> {
        if let Some((path, _)) = &self.held
            && files::write_atomically(path, content).is_ok()
        {
            return Ok(path.clone());
        }
        let (path, lock) = RescueFolders::of(&self.original).keep(content)?;
        self.remove();
        self.held = Some((path.clone(), lock));
        Ok(path)
    }

    pub fn remove(&mut self) {
        if let Some((path, lock)) = self.held.take() {
            files::remove_file(&path).ok();
            drop(lock);
            remove_rescue_file(&path);
        }
    }
}

impl Drop for RescueFile {
    fn drop(&mut self) {
        if let Some((path, _)) = &self.held {
            files::remove_file(lock_path(path)).ok();
        }
    }
}

/// FNV-1a. The standard library's hash may change with the compiler, and a later version must find these folders.
fn stable_hash(path: &Path) -> u64 {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}
