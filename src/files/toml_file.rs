//! Reads TOML as players type it, and traces a fault in its values to a line.

use std::path::{Path, PathBuf};

use toml::{Table, Value};

use super::{
    text_file::{FileError, read_text},
    toml_repair::statements,
};
use crate::rules::{KeyError, same_word};

/// The largest mode, piece set or settings file.
pub const MAX_TOML_BYTES: u64 = 256 * 1024;

/// A TOML file that remembers its text, so that a fault in its values can be traced to a line.
pub struct TomlFile {
    pub path: PathBuf,
    pub text: String,
}

impl TomlFile {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let text = read_text(path, encoding_rs::UTF_8, MAX_TOML_BYTES).map_err(|error| FileError::new(path, error))?;
        Ok(Self::repaired(path, &text))
    }

    /// The file with its slips mended. A line that is past repair stays as it was typed.
    pub fn repaired(path: &Path, typed: &str) -> Self {
        let parts = statements(typed).into_iter().map(|part| part.repaired.unwrap_or_else(|| part.typed.into()));
        Self { path: path.into(), text: parts.collect() }
    }

    /// The values, with each key as [`plain_key`] spells it.
    pub fn table(&self) -> Result<Table, FileError> {
        let table = self.text.parse().map_err(|error: toml::de::Error| FileError {
            line: error.span().map(|span| self.line_at(span.start)),
            ..FileError::new(&self.path, error.message())
        })?;
        respell_keys(table, "", |_, key| plain_key(key)).map_err(|error| self.locate(error))
    }

    /// Finds the line of a key, or else of the nearest table above it.
    pub fn locate(&self, error: KeyError) -> FileError {
        let line = toml_edit::Document::parse(&self.text).ok().and_then(|document| {
            let mut item = document.as_item();
            let mut start = None;
            let mut rest = error.key.as_str();
            while let Some((child, span, after)) = child_at(item, rest) {
                item = child;
                start = span.or(start);
                rest = after;
            }
            start.map(|start| self.line_at(start))
        });
        FileError { line, ..FileError::new(&self.path, error) }
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }
}

/// Follows the first step of a path such as `.piece[2].shape`: the item, where it starts, and the path left.
fn child_at<'a, 'p>(item: &'a toml_edit::Item, path: &'p str) -> Option<(&'a toml_edit::Item, Option<usize>, &'p str)> {
    if let Some((index, rest)) = path.strip_prefix('[').and_then(|inside| inside.split_once(']')) {
        let child = item.get(index.parse::<usize>().ok()?)?;
        return Some((child, child.span().map(|span| span.start), rest));
    }
    let path = path.strip_prefix('.').unwrap_or(path);
    let table = item.as_table_like()?;
    table.iter().find_map(|(key, child)| {
        let (step, rest) = path.split_at_checked(key.len())?;
        let is_whole_step = same_word(step, key) && (rest.is_empty() || rest.starts_with(['.', '[']));
        is_whole_step.then(|| (child, table.key(key).and_then(|key| key.span()).map(|span| span.start), rest))
    })
}

/// A key in lower case, with underscores between its words.
pub fn plain_key(key: &str) -> String {
    key.trim().to_lowercase().replace(['-', ' '], "_")
}

/// Changes every key to what `spelling` makes of its table's dotted path and of the key.
pub fn respell_keys(table: Table, path: &str, spelling: fn(&str, &str) -> String) -> Result<Table, KeyError> {
    let mut plain = Table::new();
    for (key, value) in table {
        let key = spelling(path, &key);
        let path = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
        let inside = |value| match value {
            Value::Table(table) => respell_keys(table, &path, spelling).map(Value::Table),
            value => Ok(value),
        };
        let value = match value {
            Value::Array(values) => Value::Array(values.into_iter().map(inside).collect::<Result<_, _>>()?),
            value => inside(value)?,
        };
        if plain.insert(key, value).is_some() {
            return Err(KeyError::new(path, "it is given twice, in two spellings"));
        }
    }
    Ok(plain)
}

/// Lays `changes` over `base`, table by table.
pub fn overlay(base: &mut Table, changes: Table) {
    for (key, change) in changes {
        match (base.get_mut(&key), change) {
            (Some(Value::Table(base)), Value::Table(changes)) => overlay(base, changes),
            (_, change) => drop(base.insert(key, change)),
        }
    }
}
