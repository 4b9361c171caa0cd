//! Keeps `settings.toml` and the game's settings in step, whichever of the two changes.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use toml::Table;

use super::{
    PLAYERS, ProblemKind, Settings, SettingsProblem,
    document::edited_text,
    edits::{SettingEdit, edits_between, table_of, value_at},
    lines::Lines,
    reading::{ParsedSettings, from_table, read_settings},
};
use crate::{
    files::{
        rescue::{RescueFile, RescueFolders, remove_rescue_file},
        text_file::{FileError, read_text},
        toml_file::MAX_TOML_BYTES,
        toml_values::KeyPath,
    },
    platform::files,
    rules::HandlingKey,
    store::StoreError,
    text::player::Player,
};

/// What is at the file's path: its text, nothing, or why it cannot be read.
type Content = Result<Option<String>, String>;

/// `settings.toml` as it was last read, and the game's changes that it still lacks.
pub struct SettingsFile {
    path: PathBuf,
    /// What the file held when it was last read or written.
    content: Content,
    /// The settings that this content gives.
    saved: Table,
    /// The same, with the game's changes that are not in the file yet.
    wanted: Table,
    problems: Vec<SettingsProblem>,
    /// The rescue files whose changes are in `wanted`. They are removed once those are written.
    rescued: Vec<PathBuf>,
    /// Rescued changes that cannot be compared with the file until it has been mended.
    undecided: Vec<SettingEdit>,
    rescue_file: RescueFile,
    /// The changes that are in `rescue_file`.
    kept: Vec<SettingEdit>,
}

/// The changes that could not be written.
#[derive(Serialize, Deserialize)]
struct UnsavedSettings {
    format: u32,
    edits: Vec<SettingEdit>,
}

const RESCUE_FORMAT: u32 = 1;

impl SettingsFile {
    /// Reads the file. One that is missing or cannot be read gives the defaults. What the last run could not write is
    /// taken in.
    pub fn open(path: &Path) -> Self {
        let defaults = table_of(&Settings::default());
        let saved = defaults.clone();
        let wanted = defaults;
        let mut file = Self {
            path: path.into(),
            content: Ok(None),
            saved,
            wanted,
            problems: Vec::new(),
            rescued: Vec::new(),
            undecided: Vec::new(),
            rescue_file: RescueFile::new(path),
            kept: Vec::new(),
        };
        file.take_in(file.look());
        for path in RescueFolders::of(path).waiting() {
            let unsaved =
                files::read(&path).ok().and_then(|json| serde_json::from_slice::<UnsavedSettings>(&json).ok());
            let Some(unsaved) = unsaved.filter(|unsaved| unsaved.format == RESCUE_FORMAT) else { continue };
            file.take_in_rescued(unsaved.edits);
            file.rescued.push(path);
        }
        file
    }

    /// Gives the changes that it has made. A value that the player has edited in the file since then is newer, and stays.
    fn take_in_rescued(&mut self, edits: Vec<SettingEdit>) -> Vec<SettingEdit> {
        let (due, others): (Vec<_>, Vec<_>) =
            edits.into_iter().partition(|edit| value_at(&self.saved, &edit.keys) == edit.old.as_ref());
        for edit in &due {
            edit.apply(&mut self.wanted);
        }
        let undecided: Vec<_> = others.into_iter().filter(|edit| self.may_hide(&edit.keys)).collect();
        self.undecided.extend(undecided);
        due
    }

    /// Whether the file may have a value for this key that could not be read, so that a default stands in for it.
    fn may_hide(&self, keys: &[String]) -> bool {
        self.problems.iter().any(|problem| problem.forbids_writing() || problem.is_wrong_value_at(keys))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn settings(&self) -> Settings {
        from_table(self.wanted.clone()).map(|parsed| parsed.settings).unwrap_or_default()
    }

    /// Whether the file sets one value of a player's handling, be it to the default. One that cannot be read may.
    pub fn may_give_handling(&self, player: &Player, key: HandlingKey) -> bool {
        let Ok(text) = &self.content else { return true };
        let typed = Lines::read(text.as_deref().unwrap_or_default()).table;
        let keys = ["handling", key.word()];
        let gives = |name: &str| value_at(&typed, &[PLAYERS, name, keys[0], keys[1]]).is_some();
        value_at(&typed, &keys).is_some() || gives(player.as_str()) || gives(player.printed())
    }

    /// The problems that forbid writing come first, and then the others by line.
    pub fn problems(&self) -> &[SettingsProblem] {
        &self.problems
    }

    /// Notes changes that the game has made, for [`Self::write`].
    pub fn change(&mut self, edits: &[SettingEdit]) {
        for edit in edits {
            self.undecided.retain(|older| older.keys != edit.keys);
            // A default that stands in for a value which could not be read must not become a player's own.
            if !self.copied_from(edit).is_some_and(|shared| self.may_hide(shared)) {
                edit.apply(&mut self.wanted);
            }
        }
    }

    /// A player's own settings begin as a copy of the shared ones. If the edit is part of that copy, this gives the keys
    /// of the shared value.
    fn copied_from<'a>(&self, edit: &'a SettingEdit) -> Option<&'a [String]> {
        let [table, _name, own @ ..] = &edit.keys[..] else { return None };
        (table == PLAYERS && edit.old.is_none() && edit.new.as_ref() == value_at(&self.wanted, own)).then_some(own)
    }

    pub(super) fn look(&self) -> Content {
        match read_text(&self.path, encoding_rs::UTF_8, MAX_TOML_BYTES) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            read => read.map(Some).map_err(|error| error.to_string()),
        }
    }

    pub(super) fn is_known(&self, content: &Content) -> bool {
        *content == self.content
    }

    /// Takes the file as it now is, and gives what has been edited in it. A file that has gone, or cannot be read,
    /// changes no setting of a running game.
    pub(super) fn take_in(&mut self, content: Content) -> Vec<SettingEdit> {
        if self.is_known(&content) {
            return Vec::new();
        }
        let parsed = match &content {
            Ok(text) => read_settings(text.as_deref().unwrap_or_default()),
            Err(cause) => Err(SettingsProblem::new(KeyPath::default(), ProblemKind::UnreadableFile(cause.clone()))),
        };
        let mut edits = Vec::new();
        match parsed {
            Ok(ParsedSettings { settings, problems }) => {
                let before = std::mem::replace(&mut self.saved, table_of(&settings));
                edits = if content == Ok(None) { edits } else { edits_between(&before, &self.saved) };
                self.problems = problems;
            }
            Err(problem) => self.problems = vec![problem],
        }
        self.content = content;
        for edit in &edits {
            edit.apply(&mut self.wanted);
        }
        let undecided = std::mem::take(&mut self.undecided);
        edits.extend(self.take_in_rescued(undecided));
        edits
    }

    /// Writes the game's changes into the file as it was last read, unless a problem forbids that.
    pub fn write(&mut self) -> Result<(), StoreError> {
        if self.problems.iter().any(SettingsProblem::forbids_writing) {
            return Ok(());
        }
        if self.saved != self.wanted {
            let Ok(typed) = &self.content else { return Ok(()) };
            // The second pass writes out what would otherwise follow the first, as a player's own controls follow
            // the shared ones.
            let typed = typed.as_deref().unwrap_or_default();
            let (text, parsed) = self.edit(typed, &self.saved, &self.problems)?;
            let (text, parsed) = self.edit(&text, &table_of(&parsed.settings), &parsed.problems)?;
            replace_file(&self.path, &text)?;
            self.content = Ok(Some(text));
            self.saved = table_of(&parsed.settings);
            self.problems = parsed.problems;
            self.wanted = self.saved.clone();
        }
        for path in self.rescued.drain(..) {
            remove_rescue_file(&path);
        }
        Ok(())
    }

    /// The new text is read back, so that the game never writes a file that it would refuse.
    fn edit(
        &self,
        text: &str,
        given: &Table,
        problems: &[SettingsProblem],
    ) -> Result<(String, ParsedSettings), StoreError> {
        let refused = |cause: &dyn ToString| StoreError::Unusable(cause.to_string());
        // A player's table names only what differs, so an edit by hand to a shared table still reaches them.
        let mut edits = edits_between(given, &self.wanted);
        edits.retain(|edit| self.copied_from(edit).is_none());
        let text = edited_text(text, &edits, problems).map_err(|error| refused(&error.message()))?;
        let parsed = read_settings(&text).map_err(|problem| refused(&problem))?;
        match parsed.problems.iter().find(|problem| problem.forbids_writing()) {
            Some(problem) => Err(refused(problem)),
            None if text.len() as u64 > MAX_TOML_BYTES => Err(refused(&"the file would be too large")),
            None => Ok((text, parsed)),
        }
    }

    /// Keeps a rescue file in step with what is still unwritten. It gives the file's path if it has written it.
    pub fn rescue(&mut self) -> Result<Option<PathBuf>, FileError> {
        let edits = [self.undecided.clone(), edits_between(&self.saved, &self.wanted)].concat();
        if edits == self.kept {
            return Ok(None);
        }
        let mut path = None;
        if edits.is_empty() {
            self.rescue_file.remove();
        } else {
            let json = serde_json::to_vec(&UnsavedSettings { format: RESCUE_FORMAT, edits: edits.clone() });
            let written = json.map_err(io::Error::from).and_then(|json| self.rescue_file.write(&json));
            path = Some(written.map_err(|error| FileError::new(&self.path, error))?);
        }
        self.kept = edits;
        for path in self.rescued.drain(..) {
            remove_rescue_file(&path);
        }
        Ok(path)
    }
}

fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    // A rename would replace a file that its owner has protected.
    if files::metadata(path).is_ok_and(|file| file.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    path.parent().map_or(Ok(()), files::create_dir_all)?;
    // The file is written through a link, not over it: settings are often kept with other dotfiles.
    files::write_atomically(files::canonicalize(path).as_deref().unwrap_or(path), text.as_bytes())
}
