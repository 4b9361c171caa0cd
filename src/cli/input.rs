//! The files of game records that commands take.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};

use crate::{
    files::modes::Catalogue,
    record::{Record, read_records},
};

#[derive(clap::Args)]
pub struct RecordFile {
    /// One game record or several in a row; - is standard input
    pub file: PathBuf,
}

/// At least one record, or an error.
pub fn records_in(path: &Path, catalogue: &Catalogue) -> Result<impl Iterator<Item = Result<Record>>> {
    let (name, input): (_, Box<dyn Read>) = match path.to_str() {
        Some("-") => ("standard input".into(), Box::new(io::stdin())),
        _ => (path.display().to_string(), Box::new(File::open(path).with_context(|| path.display().to_string())?)),
    };
    let mut records = read_records(input, catalogue).peekable();
    records.peek().ok_or_else(|| anyhow!("{name}: it is empty, and a game record was expected"))?;
    Ok(records.map(move |record| record.with_context(|| name.clone())))
}
