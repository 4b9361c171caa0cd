//! Reads records and replays one after another from a stream, holding only one at a time.

use std::io::{BufRead, BufReader, Read};

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Record, RecordJson, import::Import, tetrio};
use crate::files::modes::Catalogue;

pub const MAX_RECORD_BYTES: u64 = 64 << 20;
const MAX_DEPTH: u32 = 50;

/// One JSON object of a file.
pub enum Games {
    Record(Record),
    Replay(Import),
}

pub fn read_games(input: impl Read, catalogue: &Catalogue) -> impl Iterator<Item = Result<Games>> {
    let mut input = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(input));
    (1..).map_while(move |number| read_one(&mut input, catalogue, number).transpose())
}

/// Each round of a TETR.IO replay counts as a record.
pub fn read_records(input: impl Read, catalogue: &Catalogue) -> impl Iterator<Item = Result<Record>> {
    read_games(input, catalogue).flat_map(|games| match games {
        Ok(Games::Record(record)) => vec![Ok(record)],
        Ok(Games::Replay(import)) => import.rounds.into_iter().map(|round| Ok(round.record)).collect(),
        Err(error) => vec![Err(error)],
    })
}

fn read_one(input: &mut impl BufRead, catalogue: &Catalogue, number: usize) -> Result<Option<Games>> {
    let which = || format!("record {number}");
    let text = next_object(input).with_context(which)?;
    if text.is_empty() {
        return Ok(None);
    }
    if !text.starts_with(b"{") {
        return Err(anyhow!("a game record is a JSON object, and starts with `{{`").context(which()));
    }
    match serde_path_to_error::deserialize::<_, RecordJson>(&mut serde_json::Deserializer::from_slice(&text)) {
        Ok(json) => Ok(Some(Games::Record(json.into_record(catalogue).with_context(which)?))),
        Err(error) => match tetrio::is_replay(&text) {
            Ok(true) => Ok(Some(Games::Replay(tetrio::read(&text)?))),
            Err(broken) if !broken.is_data() => Err(anyhow!("broken JSON: {broken}").context(which())),
            _ => Err(anyhow!("{error}").context(which())),
        },
    }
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
            b'{' if !in_string && depth == MAX_DEPTH => {
                bail!("it nests past the recursion limit of {MAX_DEPTH} objects")
            }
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
