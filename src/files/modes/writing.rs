//! Writes a mode that was made on screen as an ordinary mode file.

use std::{
    io,
    path::{Path, PathBuf},
};

use toml::{Table, Value};

use super::{
    Catalogue, Mode,
    file::{self, FORMAT, built_in_pieces},
    paths::resolve,
    read_mode,
};
use crate::{
    files::{text_file::FileError, toml_file::TomlFile},
    platform::files,
    rules::Rules,
};

/// Saves a mode in `folder`, and gives it as it reads back. It replaces `earlier` only if that file is still just as
/// this function wrote it, so that no edit by hand is lost. The name stays out of the file's own name.
pub fn save_mode(folder: &Path, name: &str, rules: &Rules, earlier: Option<&Mode>) -> Result<Mode, FileError> {
    let text = text_of(name, rules).ok_or_else(|| FileError::new(folder, "these rules do not make a mode file"))?;
    let untouched = earlier.and_then(|mode| {
        let path = mode.path.clone()?;
        let written = text_of(mode.name.as_deref()?, &mode.rules)?;
        (files::read_to_string(&path).ok()? == written).then_some(path)
    });
    let path = untouched.unwrap_or_else(|| free_path(folder));
    let write = || -> io::Result<()> {
        files::create_dir_all(folder)?;
        files::write_atomically(&path, text.as_bytes())
    };
    write().map_err(|error| FileError::new(&path, error))?;
    read_mode(&path)
}

fn free_path(folder: &Path) -> PathBuf {
    let names = (1_u64..).map(|number| format!("custom-{number}"));
    let mut free = names.filter(|name| !files::exists(&resolve(folder, name)));
    folder.join(free.next().unwrap_or_default()).with_extension("toml")
}

/// The shortest file that gives these rules, on any built-in mode as its base. One that sets no key in vain comes first.
fn text_of(name: &str, rules: &Rules) -> Option<String> {
    let wanted = table_of(rules)?;
    let mut texts = Vec::new();
    for base in Catalogue::built_in().all() {
        let mut table = changes(&table_of(&base.rules)?, &wanted);
        let head = [("format", Value::from(FORMAT)), ("base", base.id.as_str().into()), ("name", name.into())];
        table.extend(head.map(|(key, value)| (key.to_owned(), value)));
        texts.push(toml::to_string(&table).ok()?);
        // Reading a file works out its overrides, unless one is for a value that the base has too.
        if table.remove("overrides").is_some() {
            texts.push(toml::to_string(&table).ok()?);
        }
    }
    texts.sort_by_key(String::len);

    let mut with_unused_keys = None;
    for text in texts {
        let file = TomlFile { path: PathBuf::new(), text };
        // A base may have a key that these rules lack, and a file cannot take one away.
        match file::parse(&file) {
            Ok(mode) if *mode.rules != *rules => {}
            Ok(mode) if mode.unused_keys.is_empty() => return Some(file.text),
            Ok(_) => with_unused_keys = with_unused_keys.or(Some(file.text)),
            Err(_) => {}
        }
    }
    with_unused_keys
}

fn table_of(rules: &Rules) -> Option<Table> {
    let mut table = Table::try_from(rules).ok()?;
    if let Some(&(name, _)) = built_in_pieces().iter().find(|(_, set)| *set == rules.pieces.set) {
        *table.get_mut("pieces")?.get_mut("set")? = name.into();
    }
    Some(table)
}

fn changes(base: &Table, wanted: &Table) -> Table {
    let change = |(key, value): (&String, &Value)| match (base.get(key), value) {
        (Some(old), _) if old == value => None,
        (Some(Value::Table(old)), Value::Table(new)) => Some((key.clone(), changes(old, new).into())),
        _ => Some((key.clone(), value.clone())),
    };
    wanted.iter().filter_map(change).collect()
}
