//! Reads JSON that holds a record, a replay or a mode's rules.
//!
//! Serde compiles a type's reader again for each kind of source, and that of the rules is large. So all go through one.

use anyhow::Result;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// One JSON value as its type. An error names the field at fault.
pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    let mut source = serde_json::Deserializer::from_slice(json);
    let value = serde_path_to_error::deserialize(&mut source)?;
    source.end()?;
    Ok(value)
}

/// A number that JavaScript wrote, if it is a whole one. It has one kind of number, so `12.0` is as whole as `12`.
pub fn whole_number(value: &Value) -> Option<u64> {
    let number = value.as_f64().filter(|number| number.fract() == 0.0 && (0.0..=2_f64.powi(53)).contains(number))?;
    Some(number as u64)
}
