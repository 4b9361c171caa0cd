//! Reads the settings file statement by statement, so that a line that is not TOML costs only itself.

use toml::{Table, Value};

use super::{PLAYERS, ProblemKind, SettingsProblem, edits::value_at};
use crate::files::{
    toml_file::{overlay, plain_key, respell_keys},
    toml_repair::statements,
    toml_values::KeyPath,
};

/// A longer header is taken as unreadable, since it is read again with each line under it.
const MAX_HEADER_BYTES: usize = 1000;

/// The settings file as TOML, with the line of each statement.
#[derive(Default)]
pub(super) struct Lines {
    /// The values, with keys in lower case but for players' names.
    pub table: Table,
    pub problems: Vec<SettingsProblem>,
    /// Each statement's line, and what it alone says.
    statements: Vec<(usize, Table)>,
}

impl Lines {
    pub fn read(text: &str) -> Self {
        let mut lines = Self::default();
        let mut next_line = 1;
        // None under a header that cannot be read: its keys must not go to the table above it.
        let mut header = Some(String::new());
        let mut headers = Table::new();
        for statement in statements(text) {
            let line = next_line;
            next_line += statement.typed.matches('\n').count();
            let source = statement.repaired.as_deref().unwrap_or(statement.typed).trim();
            let is_header = source.starts_with('[');
            let alone = match &header {
                _ if is_header => parse(source),
                Some(header) => parse(&format!("{header}\n{source}")),
                None => continue,
            };
            if is_header {
                let closed = [source.into(), format!("{source}]")].into_iter();
                header = closed.filter(|header| header.len() <= MAX_HEADER_BYTES).find(|header| parse(header).is_ok());
            }
            match alone {
                Err(cause) => lines.note(line, KeyPath::default(), ProblemKind::UnreadableLine(cause)),
                Ok(_) if source.is_empty() || source.starts_with('#') => {}
                Ok(alone) => {
                    let repeated = if is_header { repeated_header(&mut headers, &alone) } else { None };
                    if let Some(key) = repeated.or_else(|| repeated_key(&lines.table, &alone)) {
                        lines.note(line, key, ProblemKind::Repeated);
                    }
                    overlay(&mut lines.table, alone.clone());
                    lines.statements.push((line, alone));
                }
            }
        }
        lines
    }

    fn note(&mut self, line: usize, key: KeyPath, kind: ProblemKind) {
        self.problems.push(SettingsProblem { line: Some(line), key, kind });
    }

    /// The line that gives a value, or the first line of a table.
    pub fn line_of(&self, key: &KeyPath) -> Option<usize> {
        let keys: Vec<&str> = key.keys().collect();
        let mut found = self.statements.iter().filter(|(_, alone)| value_at(alone, &keys).is_some());
        let is_table = value_at(&self.table, &keys).is_some_and(Value::is_table);
        if is_table { found.next() } else { found.next_back() }.map(|&(line, _)| line)
    }
}

fn parse(text: &str) -> Result<Table, String> {
    let table = text.parse().map_err(|error: toml::de::Error| error.message().to_owned())?;
    let spelling = |table: &str, key: &str| match table {
        PLAYERS => key.into(),
        // The keys of these tables are the ids of modes, which may have hyphens and spaces.
        _ if table == "hud" || table.ends_with("play.modes") => key.trim().to_lowercase(),
        _ => plain_key(key),
    };
    respell_keys(table, "", spelling).map_err(|error| error.to_string())
}

/// Notes a header in `seen`, and gives its key if it was there already.
fn repeated_header(seen: &mut Table, alone: &Table) -> Option<KeyPath> {
    let tables = std::iter::successors(alone.iter().next(), |(_, inside)| inside.as_table()?.iter().next());
    let key = KeyPath::of_keys(tables.map(|(key, _)| key.as_str()));
    seen.insert(format!("{key:?}"), true.into()).map(|_| key)
}

/// A key to which both tables give a value.
fn repeated_key(earlier: &Table, later: &Table) -> Option<KeyPath> {
    later.iter().find_map(|(key, value)| {
        let inside = match (earlier.get(key)?, value) {
            (Value::Table(earlier), Value::Table(later)) => repeated_key(earlier, later)?,
            _ => KeyPath::default(),
        };
        Some(KeyPath::of_keys([key.as_str()]).then(inside.0))
    })
}
