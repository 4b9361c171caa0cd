//! Reads and writes messages, one a line, in bounded memory.

use std::io::{self, BufRead, Read, Write};

use serde::{Serialize, de::DeserializeOwned};

const MAX_LINE_KIB: usize = 1024;

/// Why a line is no message.
#[derive(Debug, thiserror::Error)]
pub enum BadLine {
    /// The rest of the line has not been read.
    #[error("it is longer than the limit of {MAX_LINE_KIB} KiB")]
    TooLong,
    #[error(transparent)]
    Malformed(#[from] serde_json::Error),
    #[error("it is blank")]
    Blank,
}

/// Reads the next line as a message. None at the end of the input.
pub fn read<T: DeserializeOwned>(input: &mut impl BufRead) -> Option<Result<T, BadLine>> {
    let mut line = Vec::new();
    let limit = MAX_LINE_KIB * 1024;
    input.take(limit as u64).read_until(b'\n', &mut line).ok().filter(|&bytes| bytes > 0)?;
    Some(match line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii() {
        _ if line.len() == limit && !line.ends_with(b"\n") => Err(BadLine::TooLong),
        [] => Err(BadLine::Blank),
        text => serde_json::from_slice(text).map_err(BadLine::from),
    })
}

pub fn write(output: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    output.write_all(&line)?;
    output.flush()
}
