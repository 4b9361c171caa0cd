//! Turns TOML values into their types, taking a value of the wrong kind for what it clearly means.

use std::fmt;

use serde::de::DeserializeOwned;
use serde_path_to_error::Segment;
use toml::{Table, Value};

use crate::rules::KeyError;

/// Each value that must be respelled costs another pass over its file, so their number is limited.
const MAX_RESPELLINGS: usize = 300;

/// Where a value is in a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyPath(pub Vec<KeyStep>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum KeyStep {
    Key(String),
    Index(usize),
}

/// A value that does not fit its type, however it is spelled.
pub struct WrongValue {
    pub path: KeyPath,
    pub cause: String,
}

/// Turns a table into its type, naming the key at fault.
pub fn typed<T: DeserializeOwned>(table: Table) -> Result<T, KeyError> {
    respell(&mut Value::Table(table)).map_err(|wrong| KeyError::new(wrong.path.to_string(), wrong.cause))
}

/// Changes values such as `20.0` and `"yes"` into the spellings that `T` reads, and gives the `T`.
pub fn respell<T: DeserializeOwned>(root: &mut Value) -> Result<T, WrongValue> {
    let mut result = strictly::<T>(root);
    for _ in 0..MAX_RESPELLINGS {
        let Err(wrong) = result else { break };
        result = respell_one(root, wrong)?;
    }
    result
}

/// Finds a spelling that mends one value, and gives the outcome of reading the whole with it.
fn respell_one<T: DeserializeOwned>(
    root: &mut Value,
    mut wrong: WrongValue,
) -> Result<Result<T, WrongValue>, WrongValue> {
    let Some(original) = wrong.path.find(root).cloned() else { return Err(wrong) };
    let is_wrong_kind = |cause: &str| cause.starts_with("invalid type") || cause.starts_with("invalid length");
    // Serde would take a list for a table's values in order.
    if is_wrong_kind(&wrong.cause) && wrong.cause.contains("expected struct") {
        return Err(WrongValue { cause: "it must be a table".into(), ..wrong });
    }
    for spelling in other_spellings(&original) {
        wrong.path.set(root, spelling);
        match strictly(root) {
            Err(again) if again.path == wrong.path => {
                if is_wrong_kind(&wrong.cause) && !is_wrong_kind(&again.cause) {
                    wrong.cause = again.cause;
                }
            }
            outcome => return Ok(outcome),
        }
    }
    wrong.path.set(root, original);
    Err(wrong)
}

fn strictly<T: DeserializeOwned>(root: &Value) -> Result<T, WrongValue> {
    serde_path_to_error::deserialize(root.clone()).map_err(|error| {
        let step = |segment: &Segment| match segment {
            Segment::Seq { index } => KeyStep::Index(*index),
            other => KeyStep::Key(other.to_string()),
        };
        WrongValue { path: KeyPath(error.path().iter().map(step).collect()), cause: error.inner().message().into() }
    })
}

fn other_spellings(value: &Value) -> Vec<Value> {
    let whole = |number: f64| (number.fract() == 0.0 && number.abs() < 1e15).then_some(Value::Integer(number as i64));
    let in_a_list = Some(Value::Array(vec![value.clone()]));
    let spellings = match value {
        Value::Float(number) => vec![whole(*number), in_a_list],
        Value::Integer(number) => {
            let switch = (0..=1).contains(number).then_some(Value::Boolean(*number == 1));
            vec![switch, Some(number.to_string().into()), in_a_list]
        }
        Value::Boolean(is_on) => vec![Some(if *is_on { "on" } else { "off" }.into())],
        Value::String(text) => {
            let word = text.trim().to_lowercase();
            let number = word.trim_end_matches('%').trim_end().parse::<f64>().ok();
            let switch = match word.as_str() {
                "true" | "yes" | "on" | "1" => Some(true),
                "false" | "no" | "off" | "0" => Some(false),
                _ => None,
            };
            let entries: Vec<&str> = text.split(',').map(str::trim).collect();
            let list = match word.as_str() {
                "" | "none" => Some(Value::Array(Vec::new())),
                // A comma alone is the name of a key.
                _ if entries.contains(&"") => in_a_list,
                _ => Some(entries.into()),
            };
            vec![number.and_then(whole), number.map(Value::Float), switch.map(Value::Boolean), list]
        }
        Value::Array(list) if list.len() == 1 => vec![list.first().cloned()],
        _ => Vec::new(),
    };
    spellings.into_iter().flatten().collect()
}

/// The keys that `T` passes over, of a table that it can read.
pub fn unknown_keys<T: DeserializeOwned>(root: Value) -> Vec<KeyPath> {
    let mut unknown = Vec::new();
    serde_ignored::deserialize::<_, _, T>(root, |path| unknown.push(KeyPath::of_ignored(&path))).ok();
    unknown
}

impl KeyPath {
    pub fn of_keys<'a>(keys: impl IntoIterator<Item = &'a str>) -> Self {
        Self(keys.into_iter().map(|key| KeyStep::Key(key.into())).collect())
    }

    fn of_ignored(path: &serde_ignored::Path) -> Self {
        use serde_ignored::Path;
        match path {
            Path::Root => Self::default(),
            Path::Seq { parent, index } => Self::of_ignored(parent).then([KeyStep::Index(*index)]),
            Path::Map { parent, key } => Self::of_ignored(parent).then([KeyStep::Key(key.clone())]),
            Path::Some { parent } | Path::NewtypeStruct { parent } | Path::NewtypeVariant { parent } => {
                Self::of_ignored(parent)
            }
        }
    }

    pub fn then(mut self, steps: impl IntoIterator<Item = KeyStep>) -> Self {
        self.0.extend(steps);
        self
    }

    /// The keys alone, without the places in lists.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|step| if let KeyStep::Key(key) = step { Some(key.as_str()) } else { None })
    }

    pub fn find<'a>(&self, root: &'a mut Value) -> Option<&'a mut Value> {
        self.0.iter().try_fold(root, |value, step| match step {
            KeyStep::Key(key) => value.get_mut(key),
            KeyStep::Index(index) => value.get_mut(*index),
        })
    }

    fn set(&self, root: &mut Value, value: Value) {
        if let Some(place) = self.find(root) {
            *place = value;
        }
    }
}

impl fmt::Display for KeyPath {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0.is_empty() {
            return f.write_str("top level");
        }
        self.0.iter().enumerate().try_for_each(|(place, step)| match step {
            KeyStep::Key(key) => write!(f, "{}{key}", if place == 0 { "" } else { "." }),
            KeyStep::Index(index) => write!(f, "[{index}]"),
        })
    }
}
