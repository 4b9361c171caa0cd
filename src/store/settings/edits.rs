//! Changes to the settings, key by key, so that those of the game and those of a text editor can be merged.

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

/// A change of one value, or the removal of one value or table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SettingEdit {
    pub keys: Vec<String>,
    pub old: Option<Value>,
    pub new: Option<Value>,
}

pub(super) fn table_of(value: &impl Serialize) -> Table {
    Table::try_from(value).expect("settings are plain TOML values")
}

pub(super) fn value_at<'a>(table: &'a Table, keys: &[impl AsRef<str>]) -> Option<&'a Value> {
    let (first, rest) = keys.split_first()?;
    rest.iter().try_fold(table.get(first.as_ref())?, |value, key| value.get(key.as_ref()))
}

/// The edits that turn `old` into `new`.
pub(super) fn edits_between(old: &Table, new: &Table) -> Vec<SettingEdit> {
    let mut edits = Vec::new();
    for key in old.keys().chain(new.keys().filter(|&key| !old.contains_key(key))) {
        let own = match (old.get(key), new.get(key)) {
            (old, new) if old == new => Vec::new(),
            (old, Some(Value::Table(new))) => {
                edits_between(old.and_then(Value::as_table).unwrap_or(&Table::new()), new)
            }
            (old, new) => vec![SettingEdit { keys: Vec::new(), old: old.cloned(), new: new.cloned() }],
        };
        edits.extend(own.into_iter().map(|edit| SettingEdit { keys: [vec![key.clone()], edit.keys].concat(), ..edit }));
    }
    edits
}

impl SettingEdit {
    pub(super) fn apply(&self, table: &mut Table) {
        let Some((last, parents)) = self.keys.split_last() else { return };
        if self.new.is_none() && value_at(table, &self.keys).is_none() {
            return;
        }
        let parent = parents
            .iter()
            .try_fold(table, |table, key| table.entry(key).or_insert(Value::Table(Table::new())).as_table_mut());
        match (parent, &self.new) {
            (Some(parent), Some(new)) => drop(parent.insert(last.clone(), new.clone())),
            (Some(parent), None) => drop(parent.remove(last)),
            (None, _) => {}
        }
    }
}
