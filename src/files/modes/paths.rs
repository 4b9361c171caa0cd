//! Finds mode files and piece sets under the names and paths that people give them.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::{
    files::{text_file::FileError, toml_file::TomlFile},
    platform::files,
};

/// The endings of the copies that editors leave beside a file.
const BACKUP_ENDINGS: [&str; 6] = ["~", "#", ".bak", ".old", ".orig", ".swp"];

/// The modes of a folder in the order of their names, and a problem for each that is misnamed or misplaced.
pub(super) fn mode_files(folder: &Path) -> Vec<Result<PathBuf, FileError>> {
    let paths = match visible_entries(folder) {
        Ok(paths) => paths,
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Vec::new(),
        Err(error) => return vec![Err(FileError::new(folder, error))],
    };
    let mut found = Vec::new();
    for path in paths {
        if files::is_dir(&path) {
            let misplaced = visible_entries(&path).into_iter().flatten().filter(|path| holds_mode(path));
            found.extend(misplaced.map(|path| Err(FileError::new(&path, "move it up into the modes folder itself"))));
        } else if !has_toml_name(&path) {
            found.extend(holds_mode(&path).then(|| Err(FileError::new(&path, "rename it so that it ends in .toml"))));
        } else if (files::is_file(&path) || !files::exists(&path)) && (holds_mode(&path) || !has_key(&path, &["piece"]))
        {
            found.push(Ok(path));
        }
    }
    found
}

fn visible_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_visible = |name: String| !name.starts_with('.') && !BACKUP_ENDINGS.iter().any(|end| name.ends_with(end));
    let entries = files::read_dir(folder)?.flatten().map(|entry| entry.path());
    let mut paths: Vec<_> = entries.filter(|path| is_visible(lower_case_name(path))).collect();
    paths.sort();
    Ok(paths)
}

fn holds_mode(path: &Path) -> bool {
    has_key(path, &["base", "ranked_by"])
}

/// Whether a line of the file starts with one of these keys or tables. The rest of the file may be wrong.
fn has_key(path: &Path, keys: &[&str]) -> bool {
    let is_wanted = |line: &str| {
        let key = line.trim_start().trim_start_matches('[').split_once(['=', ']']);
        key.is_some_and(|(key, _)| keys.iter().any(|wanted| crate::rules::same_word(wanted, key)))
    };
    files::is_file(path) && TomlFile::read(path).is_ok_and(|file| file.text.lines().any(is_wanted))
}

fn lower_case_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().trim().to_lowercase()
}

/// Notepad adds `.txt` to a name, and Windows hides that it has.
fn has_toml_name(path: &Path) -> bool {
    lower_case_name(path).trim_end_matches(".txt").ends_with(".toml")
}

/// A mode's id: the name of its file, in lower case and without `.toml` or `.toml.txt`.
pub(super) fn id_of(path: &Path) -> String {
    let name = lower_case_name(path);
    let name = if has_toml_name(path) { name.trim_end_matches(".txt") } else { &name };
    name.rsplit_once('.').map_or(name, |(stem, _)| stem).trim().into()
}

/// The file that a typed path means, on any platform: with either kind of slash, in any letter case, and with or
/// without its `.toml` or `.toml.txt`.
pub(super) fn resolve(folder: &Path, typed: &str) -> PathBuf {
    if files::is_file(&folder.join(typed)) {
        return folder.join(typed);
    }
    let mut path = folder.to_path_buf();
    let typed = PathBuf::from(typed.trim().replace('\\', "/"));
    for step in &typed {
        let name = lower_case_name(step.as_ref());
        let is_meant = |entry: &PathBuf| {
            ["", ".txt", ".toml", ".toml.txt"].iter().any(|end| lower_case_name(entry) == name.clone() + end)
        };
        let entries = || visible_entries(&Path::new(".").join(&path)).ok();
        let spelled =
            if files::exists(&path.join(step)) { None } else { entries().into_iter().flatten().find(is_meant) };
        path.push(spelled.as_deref().and_then(Path::file_name).unwrap_or(step));
    }
    path
}
