//! Reads one mode file: lays it over its base, brings in its piece set, and checks the result.

use std::path::Path;

use serde::Deserialize;
use toml::{Table, Value};

use super::{
    FOR_RIVALS, Mode, built_in_ids,
    own_keys::OwnKeys,
    paths::{id_of, resolve},
};
use crate::{
    files::{
        assets::{self, LazyAsset},
        text_file::FileError,
        toml_file::{TomlFile, overlay},
        toml_values::{respell, typed},
    },
    platform::files,
    rules::{FieldRules, KeyError, MoveRules, PieceSet, Rules, quoted, same_word},
};

/// The version of the mode and piece set formats.
pub(super) const FORMAT: i64 = 1;
const MAX_TEXT_CHARS: usize = 200;

pub fn built_in(folder: &str, id: &str) -> Option<TomlFile> {
    let path = format!("{folder}/{}.toml", id.trim().to_lowercase());
    Some(TomlFile { text: assets::text(&path)?.into(), path: path.into() })
}

pub fn parse(file: &TomlFile) -> Result<Mode, FileError> {
    let own = versioned_table(file)?;
    let own_keys = OwnKeys::of(&own);
    let mut table = over_base(file, own, 0)?;
    if !table.contains_key("ranked_by") {
        let cause =
            "a mode starts from a built-in one, as in `base = \"marathon\"`, or gives every rule from `ranked_by` on";
        return Err(FileError::new(&file.path, cause));
    }
    let name = take_text(file, &mut table, "name")?;
    let about = take_text(file, &mut table, "about")?;
    if let Some(set) = table.get_mut("pieces").and_then(|pieces| pieces.get_mut("set"))
        && !lists_pieces(set)
    {
        *set = piece_set(file, set)?;
    }
    let left_out = fill_left_out_keys(&mut table);
    let mut rules: Rules = typed(table).map_err(|error| file.locate(error))?;
    rules.check().map_err(|error| file.locate(error))?;
    own_keys.obey_in(&mut rules);
    if let Some(key) = left_out.into_iter().find(|key| rules.why_unused(key).is_none()) {
        return Err(file.locate(KeyError::new(key, "this key is missing, and the mode needs it")));
    }
    let unused_keys = own_keys.unused_in(&rules, file);
    Ok(Mode { id: id_of(&file.path), path: None, name, about, rules: rules.into(), unused_keys })
}

/// Lays a file's table over that of its base, which is a built-in mode. `depth` counts the files that build on this one.
fn over_base(file: &TomlFile, mut own: Table, depth: usize) -> Result<Table, FileError> {
    let Some(id) = take_text(file, &mut own, "base")? else { return Ok(own) };
    if depth > built_in_ids().count() {
        return Err(file.locate(KeyError::new("base", "the bases form a circle")));
    }
    let Some(base) = built_in("modes", &id_of(id.as_ref())) else {
        let known = built_in_ids().chain(FOR_RIVALS).collect::<Vec<_>>().join(", ");
        return Err(file.locate(KeyError::new("base", format!("{} is not one of: {known}", quoted(&id)))));
    };
    let mut table = over_base(&base, versioned_table(&base)?, depth + 1)?;
    drop_replaced_preset(&mut table, &own, "field", "losing", &FieldRules::PRESET_KEYS);
    drop_replaced_preset(&mut table, &own, "moves", "handling", &MoveRules::PRESET_KEYS);
    overlay(&mut table, own);
    Ok(table)
}

/// Where a file picks another preset than its base, the base's exceptions to the old one must not hide the new.
fn drop_replaced_preset(base: &mut Table, own: &Table, section: &str, preset: &str, keys: &[&str]) {
    let Some(chosen) = own.get(section).and_then(|own| own.get(preset)?.as_str()) else { return };
    let Some(base) = base.get_mut(section).and_then(Value::as_table_mut) else { return };
    if !base.get(preset).and_then(Value::as_str).is_some_and(|inherited| same_word(inherited, chosen)) {
        base.retain(|key, _| !keys.contains(&key));
    }
}

/// Gives a value to the keys that a file with no base may leave out where they have no effect, and lists those keys.
fn fill_left_out_keys(table: &mut Table) -> Vec<String> {
    let stand_ins = [
        ("field", "losing", Value::from("modern")),
        ("moves", "handling", Value::from("nes")),
        ("speed", "row", Value::from(1000)),
        ("speed", "first_level", Value::from(0)),
        ("locking", "delay", Value::from(500)),
        ("locking", "moves", Value::from(15)),
    ];
    let mut left_out = Vec::new();
    for (section, key, value) in stand_ins {
        if let Some(keys) = table.entry(section).or_insert_with(|| Table::new().into()).as_table_mut()
            && !keys.contains_key(key)
        {
            keys.insert(key.into(), value);
            left_out.push(format!("{section}.{key}"));
        }
    }
    left_out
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
    static SETS: LazyAsset<[(&str, PieceSet); 4]> = LazyAsset::new(|| {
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
    let is_own = same_word("arcade", name) && files::is_file(&beside) && beside != mode.path;
    let standard = if is_own { None } else { built_in("pieces", name) };
    let file = match standard {
        Some(file) => file,
        None => TomlFile::read(&beside).map_err(|error| {
            refuse(format!("it is not standard, nes, arcade or odd, nor a readable file ({error})"))
        })?,
    };
    // The fault is reported as the mode file's, so that asking for the mode shows it.
    let set = read_pieces(&file).map_err(|error| refuse(error.to_string()))?;
    Value::try_from(set).map_err(|error| refuse(error.to_string()))
}
