//! Reads one mode file: lays it over its base, brings in its piece set, and checks the result.

use std::{path::Path, sync::LazyLock};

use serde::Deserialize;
use toml::{Table, Value};

use super::{
    Mode, built_in_ids,
    paths::{id_of, resolve},
};
use crate::{
    files::{
        assets,
        text_file::FileError,
        toml_file::{TomlFile, overlay},
        toml_values::{respell, typed},
    },
    rules::{KeyError, PieceSet, Rules, quoted, same_word},
};

/// The version of the mode and piece set formats.
pub(super) const FORMAT: i64 = 1;
const MAX_TEXT_CHARS: usize = 200;

pub fn built_in(folder: &str, id: &str) -> Option<TomlFile> {
    let path = format!("{folder}/{}.toml", id.trim().to_lowercase());
    Some(TomlFile { text: assets::text(&path)?.into(), path: path.into() })
}

pub fn parse(file: &TomlFile) -> Result<Mode, FileError> {
    let mut table = with_base(file)?;
    if !table.contains_key("ranked_by") {
        let cause =
            "a mode starts from a built-in one, as in `base = \"marathon\"`, or gives every rule from `ranked_by` on";
        return Err(FileError::new(&file.path, cause));
    }
    let (name, about) = (take_text(file, &mut table, "name")?, take_text(file, &mut table, "about")?);
    if let Some(set) = table.get_mut("pieces").and_then(|pieces| pieces.get_mut("set")).filter(|set| !lists_pieces(set))
    {
        *set = piece_set(file, set)?;
    }
    let rules: Rules = typed(table).map_err(|error| file.locate(error))?;
    rules.check().map_err(|error| file.locate(error))?;
    Ok(Mode { id: id_of(&file.path), path: None, name, about, rules: rules.into() })
}

/// Only built-in modes can be bases, so there is no cycle to look for.
fn with_base(file: &TomlFile) -> Result<Table, FileError> {
    let mut changes = versioned_table(file)?;
    let Some(base) = take_text(file, &mut changes, "base")? else { return Ok(changes) };
    let mut table = with_base(&built_in("modes", &id_of(base.as_ref())).ok_or_else(|| {
        let known = built_in_ids().collect::<Vec<_>>().join(", ");
        file.locate(KeyError::new("base", format!("{} is not one of: {known}", quoted(&base))))
    })?)?;
    overlay(&mut table, changes);
    Ok(table)
}

fn versioned_table(file: &TomlFile) -> Result<Table, FileError> {
    let mut table = file.table()?;
    match table.remove("format").map(|mut format| respell::<i64>(&mut format)) {
        None | Some(Ok(FORMAT)) => Ok(table),
        Some(_) => Err(file.locate(KeyError::new("format", format!("this version of the game reads format {FORMAT}")))),
    }
}

fn take_text(file: &TomlFile, table: &mut Table, key: &str) -> Result<Option<String>, FileError> {
    match table.remove(key) {
        None => Ok(None),
        Some(Value::Integer(number)) => Ok(Some(number.to_string())),
        Some(Value::String(text)) if text.chars().count() <= MAX_TEXT_CHARS => {
            Ok(Some(text).filter(|text| !text.trim().is_empty()))
        }
        Some(_) => {
            let cause = format!("it must be text in quotes, of at most {MAX_TEXT_CHARS} characters");
            Err(file.locate(KeyError::new(key, cause)))
        }
    }
}

fn lists_pieces(set: &Value) -> bool {
    set.as_array().is_some_and(|pieces| pieces.iter().any(Value::is_table))
}

fn read_pieces(file: &TomlFile) -> Result<PieceSet, FileError> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct SetFile {
        piece: PieceSet,
    }

    Ok(typed::<SetFile>(versioned_table(file)?).map_err(|error| file.locate(error))?.piece)
}

/// Each built-in set, with its name.
pub fn built_in_pieces() -> &'static [(&'static str, PieceSet)] {
    static SETS: LazyLock<[(&str, PieceSet); 4]> = LazyLock::new(|| {
        let load = |name| built_in("pieces", name).and_then(|file| read_pieces(&file).ok()).expect("it is tested");
        ["standard", "odd", "nes", "arcade"].map(|name| (name, load(name)))
    });
    &*SETS
}

/// The pieces that `name` stands for: a built-in set, or a file beside the mode's.
fn piece_set(mode: &TomlFile, name: &Value) -> Result<Value, FileError> {
    let refuse = |cause: String| mode.locate(KeyError::new("pieces.set", cause));
    let name = name
        .as_str()
        .ok_or_else(|| refuse("it must be standard, nes, arcade, odd or a file's path, in quotes".into()))?;
    let beside = resolve(mode.path.parent().unwrap_or(Path::new("")), name);
    // The arcade set came after the first release, when a player's own file may already have had its name.
    let is_own = same_word("arcade", name) && beside.is_file() && beside != mode.path;
    let file = match built_in("pieces", name).filter(|_| !is_own) {
        Some(file) => file,
        None => TomlFile::read(&beside).map_err(|error| {
            refuse(format!("it is not standard, nes, arcade or odd, nor a readable file ({error})"))
        })?,
    };
    // The fault is reported as the mode file's, so that asking for the mode shows it.
    let set = read_pieces(&file).map_err(|error| refuse(error.to_string()))?;
    Value::try_from(set).map_err(|error| refuse(error.to_string()))
}
