//! Reads records one after another from a stream, holding only one at a time.

use std::io::{BufRead, BufReader, Read};

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Record, RecordJson};
use crate::files::modes::Catalogue;

pub const MAX_RECORD_BYTES: u64 = 64 << 20;

pub fn read_records(input: impl Read, catalogue: &Catalogue) -> impl Iterator<Item = Result<Record>> {
    let mut input = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(input));
    (1..).map_while(move |number| {
        read_one(&mut input, catalogue).with_context(|| format!("record {number}")).transpose()
    })
}

fn read_one(input: &mut impl BufRead, catalogue: &Catalogue) -> Result<Option<Record>> {
    let text = next_object(input)?;
    if text.is_empty() {
        return Ok(None);
    }
    if !text.starts_with(b"{") {
        bail!("a game record is a JSON object, and starts with `{{`");
    }
    let json: RecordJson = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(&text)).map_err(
        |error| match error.inner().classify() {
            serde_json::error::Category::Data => anyhow!("{error}"),
            _ => anyhow!("broken JSON: {}", error.inner()),
        },
    )?;
    Ok(Some(json.into_record(catalogue)?))
}

/// The bytes up to the brace that closes the first one. Finding the end first lets a record
/// that is too large be refused before any of it is built.
fn next_object(input: &mut impl BufRead) -> Result<Vec<u8>> {
    let (mut text, mut depth, mut in_string, mut escaped) = (Vec::new(), 0_u32, false, false);
    for (byte, count) in input.bytes().zip(1..) {
        let byte = byte?;
        if count > MAX_RECORD_BYTES {
            bail!("it is larger than the limit of {} MiB", MAX_RECORD_BYTES >> 20);
        }
        match byte {
            _ if depth == 0 && byte.is_ascii_whitespace() => continue,
            _ if escaped => escaped = false,
            b'\\' if in_string => escaped = true,
            b'"' => in_string = !in_string,
            b'{' if !in_string => depth += 1,
            b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        text.push(byte);
        if depth == 0 {
            break;
        }
    }
    Ok(text)
}
