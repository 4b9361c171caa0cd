//! Reads JSON that holds a record or a mode's rules.
//!
//! Serde compiles a type's reader again for each kind of source, and that of the rules is large. So all go through one.

use anyhow::Result;
use serde::de::DeserializeOwned;

/// One JSON value as its type. An error names the field at fault.
pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    let mut source = serde_json::Deserializer::from_slice(json);
    let value = serde_path_to_error::deserialize(&mut source)?;
    source.end()?;
    Ok(value)
}
