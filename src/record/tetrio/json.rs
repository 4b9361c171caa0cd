//! Parses the parts of a replay, within limits that keep a large file from taking many times its size in memory.

use std::{fmt, marker::PhantomData};

use anyhow::{Result, anyhow, ensure};
use serde::{Deserialize, Deserializer, de};
use serde_json::{Value, value::RawValue};

/// The options, the results and each event's data are built whole. Real ones have a few thousand bytes.
const MAX_PART_BYTES: usize = 256 << 10;

/// A JSON list that is refused as soon as it has more than `MOST` entries.
pub(super) struct List<T, const MOST: usize>(pub Vec<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for List<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(ListVisitor(PhantomData))
    }
}

struct ListVisitor<T, const MOST: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> de::Visitor<'de> for ListVisitor<T, MOST> {
    type Value = List<T, MOST>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut list = Vec::new();
        while let Some(entry) = entries.next_element()? {
            if list.len() == MOST {
                return Err(de::Error::custom(format!("it has more than the limit of {MOST} entries")));
            }
            list.push(entry);
        }
        Ok(List(list))
    }
}

/// Parses a part of the file. The message names the field, since a line number inside a part would mislead.
pub(super) fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T> {
    serde_json::from_str(json).or_else(|_| {
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(|error| {
            let cause = error.inner().to_string();
            let cause = cause.rsplit_once(" at line ").map_or(cause.as_str(), |(cause, _)| cause);
            let cause: String = cause.chars().take(120).collect();
            match error.path().iter().next() {
                Some(_) => anyhow!("{}: {cause}", error.path()),
                None => anyhow!("{cause}"),
            }
        })
    })
}

/// Builds the whole of a small part. A part that is not there is null.
pub(super) fn value(part: Option<&RawValue>) -> Result<Value> {
    let json = part.map_or("null", RawValue::get);
    ensure!(json.len() <= MAX_PART_BYTES, "it is larger than the limit of {} KiB", MAX_PART_BYTES >> 10);
    parse(json)
}
