//! Reads `settings.toml`, and writes changes into it without disturbing the rest.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike};

use super::{Controls, Settings};
use crate::{
    files::{
        text_file::FileError,
        toml_file::{TomlFile, overlay, typed},
    },
    rules::{KeyError, same_word},
    text::player::Player,
};

/// The version of the settings format.
const FORMAT: i64 = 1;
/// The table whose keys are players' names, and so keep their letter case.
const PLAYERS: &str = "players";

pub struct SettingsFile {
    path: PathBuf,
    /// The settings as last read or written. Only what differs from these is written.
    known: Table,
}

impl SettingsFile {
    /// A file that is not there gives the defaults.
    pub fn read(path: &Path) -> Result<Settings, FileError> {
        parse(&text_at(path)?)
    }

    pub fn new(path: PathBuf, settings: &Settings) -> Self {
        Self { path, known: table_of(settings) }
    }

    /// Reads the file again first, so that edits made while the game runs are kept, and a broken file is left alone.
    pub fn write(&mut self, settings: &Settings) -> Result<(), FileError> {
        let wanted = table_of(settings);
        if wanted == self.known {
            return Ok(());
        }
        let file = text_at(&self.path)?;
        parse(&file)?;
        let mut document: DocumentMut = file.text.parse().map_err(|error| FileError::new(&self.path, error))?;
        if file.text.is_empty() {
            document["format"] = toml_edit::value(FORMAT);
        }
        write_changes(document.as_table_mut(), &self.known, &wanted, same_word);
        let line_break = if file.text.contains("\r\n") { "\r\n" } else { "\n" };
        let text: String = document.to_string().lines().flat_map(|line| [line, line_break]).collect();
        replace_file(&self.path, &text).map_err(|error| FileError::new(&self.path, error))?;
        self.known = wanted;
        Ok(())
    }
}

fn text_at(path: &Path) -> Result<TomlFile, FileError> {
    if path.exists() { TomlFile::read(path) } else { Ok(TomlFile { path: path.into(), text: String::new() }) }
}

fn replace_file(path: &Path, text: &str) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    // Through a link, not over it: settings are often kept with other dotfiles.
    let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

fn table_of(value: &impl serde::Serialize) -> Table {
    Table::try_from(value).expect("settings are plain TOML values")
}

fn parse(file: &TomlFile) -> Result<Settings, FileError> {
    let mut table = table_of(&Settings::default());
    overlay(&mut table, file.table(Some(PLAYERS))?);
    from_table(table).map_err(|error| file.locate(error))
}

fn from_table(mut table: Table) -> Result<Settings, KeyError> {
    if table.get("format").is_some_and(|format| *format != Value::Integer(FORMAT)) {
        return Err(KeyError::new("format", format!("this version of the game reads format {FORMAT}")));
    }
    let Some(Value::Table(players)) = table.remove(PLAYERS) else {
        return Err(KeyError::new(PLAYERS, "it must be a table"));
    };
    let mut settings: Settings = typed(table.clone())?;
    settings.shared = typed(table)?;
    for (name, own) in players {
        let key = format!("{PLAYERS}.{name}");
        let Value::Table(own) = own else { return Err(KeyError::new(key, "it must be a table")) };
        let mut controls = table_of(&settings.shared);
        overlay(&mut controls, own);
        let controls: Controls =
            typed(controls).map_err(|error| KeyError::new(format!("{key}.{}", error.key), error.cause))?;
        settings.players.insert(Player::named(&name).map_err(|cause| KeyError::new(key, cause))?, controls);
    }
    Ok(settings)
}

fn write_changes(document: &mut dyn TableLike, known: &Table, wanted: &Table, same_key: fn(&str, &str) -> bool) {
    let spelling = |document: &dyn TableLike, key: &str| {
        document.iter().map(|(typed, _)| typed).find(|typed| same_key(key, typed)).unwrap_or(key).to_owned()
    };
    for key in known.keys().filter(|&key| !wanted.contains_key(key)) {
        document.remove(&spelling(document, key));
    }
    for (key, value) in wanted.iter().filter(|&(key, value)| known.get(key) != Some(value)) {
        let entry = document.entry(&spelling(document, key));
        if let Value::Table(wanted) = value {
            let mut new = toml_edit::Table::new();
            new.set_implicit(true);
            let same_key = if key == PLAYERS { <str as PartialEq>::eq } else { same_word };
            if let Some(table) = entry.or_insert(Item::Table(new)).as_table_like_mut() {
                write_changes(
                    table,
                    known.get(key).and_then(Value::as_table).unwrap_or(&Table::new()),
                    wanted,
                    same_key,
                );
            }
        } else if let Ok(mut new) = value.to_string().parse::<toml_edit::Value>() {
            let item = entry.or_insert(Item::Value(new.clone()));
            // The decor holds a comment on the same line.
            *new.decor_mut() = item.as_value().map(|old| old.decor().clone()).unwrap_or_default();
            *item = Item::Value(new);
        }
    }
}
