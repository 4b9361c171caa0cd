//! The keys that a mode's file sets itself. Each is obeyed, or else named as having no effect.

use std::fmt;

use toml::Table;

use crate::{
    files::{text_file::FileError, toml_file::TomlFile},
    rules::{HandlingStyle, KeyError, MoveRules, Override, Rules},
};

/// A key that a mode's file sets to no effect.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnusedKey {
    /// Its dotted path, such as `locking.delay`.
    pub key: String,
    /// Where it stands, and why it has no effect.
    pub note: FileError,
}

impl fmt::Display for UnusedKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.note.fmt(f)
    }
}

/// The keys that a file sets in its tables, and does not inherit, each as its dotted path.
pub(super) struct OwnKeys(Vec<String>);

impl OwnKeys {
    pub fn of(file: &Table) -> Self {
        let mut paths = Vec::new();
        for (section, value) in file {
            let keys = value.as_table().into_iter().flat_map(Table::keys);
            paths.extend(keys.map(|key| format!("{section}.{key}")));
        }
        let formula = file.get("attack").and_then(|attack| attack.get("formula")?.as_table());
        paths.extend(formula.into_iter().flat_map(Table::keys).map(|key| format!("attack.formula.{key}")));
        Self(paths)
    }

    fn has(&self, path: &str) -> bool {
        self.0.iter().any(|own| own == path)
    }

    /// Makes these keys count in place of what the rules would do by themselves.
    pub fn obey_in(&self, rules: &mut Rules) {
        for &key in Override::ALL {
            if self.asks_for(key, rules) && !self.has_table_for(key, rules) {
                rules.overrides.set(key, true);
            }
        }
        rules.settle_overrides();
    }

    fn asks_for(&self, key: Override, rules: &Rules) -> bool {
        let is_in_preset = key.word().strip_prefix("moves.").is_some_and(|key| MoveRules::PRESET_KEYS.contains(&key));
        let picks_players_handling = self.has("moves.handling") && rules.moves.handling == HandlingStyle::Player;
        match key {
            Override::Speed => self.has("speed.row") || self.has("speed.gravity"),
            _ => self.has(key.word()) || (is_in_preset && picks_players_handling),
        }
    }

    /// Whether the file also gives the arcade's own table for this, which is the more exact of the two.
    fn has_table_for(&self, key: Override, rules: &Rules) -> bool {
        let table = match key {
            Override::Speed => "frames.gravity",
            Override::Das | Override::LockDelay | Override::EntryDelay => "frames.delays",
            _ => return false,
        };
        self.has(table) && rules.has_arcade_controls()
    }

    /// Those of these keys that have no effect, in the order of their lines.
    pub fn unused_in(&self, rules: &Rules, file: &TomlFile) -> Vec<UnusedKey> {
        let mut unused = Vec::new();
        for key in &self.0 {
            if let Some(cause) = rules.why_unused(key) {
                let note = file.locate(KeyError::new(key, format!("it has no effect: {cause}")));
                unused.push(UnusedKey { key: key.clone(), note });
            }
        }
        unused.sort_by_key(|unused| unused.note.line);
        unused
    }
}
