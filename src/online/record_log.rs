//! The file of `--record`, which gets each round of a room as a line.

use std::{
    io::{self, Read, Seek, SeekFrom, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};

use crate::{platform::files::File, record::Record};

/// Adds records to the end of a file. It never leaves half a line, and never changes what the file held.
pub struct RecordLog {
    /// With none, nothing is written.
    path: Option<PathBuf>,
    /// The lines that could not be written. They are tried again with the next.
    waiting: String,
}

impl RecordLog {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path, waiting: String::new() }
    }

    pub fn add(&mut self, record: &Record) -> Result<()> {
        if self.path.is_some() {
            self.waiting += &(record.to_json() + "\n");
        }
        self.flush()
    }

    /// Tries again to write the rounds that wait.
    pub fn flush(&mut self) -> Result<()> {
        let Some(path) = &self.path else { return Ok(()) };
        if self.waiting.is_empty() {
            return Ok(());
        }
        let file = File::options().read(true).append(true).create(true).open(path);
        file.and_then(|file| append(file, &self.waiting)).with_context(|| path.display().to_string())?;
        self.waiting.clear();
        Ok(())
    }
}

fn append(mut file: File, lines: &str) -> io::Result<()> {
    if !file.metadata()?.is_file() {
        return file.write_all(lines.as_bytes());
    }
    // Several rooms may share the file.
    file.lock()?;
    let length = file.metadata()?.len();
    let mut last_byte = [b'\n'];
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last_byte)?;
    }
    let text = if last_byte == *b"\n" { lines.to_owned() } else { format!("\n{lines}") };
    // A file takes less than it is given only when it has no more room. Asking again could end the process.
    if file.write(text.as_bytes())? < text.len() {
        file.set_len(length)?;
        return Err(io::ErrorKind::StorageFull.into());
    }
    Ok(())
}
