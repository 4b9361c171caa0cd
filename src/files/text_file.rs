//! Reads the small text files that players write, and says where one is wrong.

use std::{
    fmt,
    io::{self, Read},
    path::{Path, PathBuf},
};

use encoding_rs::Encoding;

use crate::platform::files::File;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
}

impl FileError {
    pub fn new(path: &Path, cause: impl fmt::Display) -> Self {
        Self { path: path.into(), line: None, cause: cause.to_string() }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}, line {line}: {}", self.path.display(), self.cause),
            None => write!(f, "{}: {}", self.path.display(), self.cause),
        }
    }
}

/// Reads a whole file as text. A byte-order mark overrides `encoding`. Text that is not in the encoding is `InvalidData`.
pub fn read_text(path: &Path, encoding: &'static Encoding, max_bytes: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(max_bytes + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > max_bytes {
        return Err(io::Error::other(format!("the file is larger than the limit of {} KiB", max_bytes / 1024)));
    }
    let (text, used, has_errors) = encoding.decode(&bytes);
    if has_errors || (used != encoding_rs::UTF_8 && is_plainly_utf8(&bytes, used)) {
        return Err(io::Error::new(io::ErrorKind::InvalidData, format!("the text is not {}", used.name())));
    }
    Ok(text.into_owned())
}

/// Whether the bytes are UTF-8, though another encoding was stated. Older encodings would garble them without an error.
fn is_plainly_utf8(bytes: &[u8], stated: &'static Encoding) -> bool {
    // A two-byte character of GBK is often valid UTF-8 by chance, so only longer ones are proof there.
    let proof = if stated.is_single_byte() { 2 } else { 3 };
    str::from_utf8(bytes).is_ok_and(|text| text.chars().any(|c| c.len_utf8() >= proof))
}
