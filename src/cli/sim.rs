//! `minowell sim`

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};

use super::output;
use crate::{
    folders::Folders,
    modes::Catalogue,
    record::{Record, Simulation, read_records},
};

#[derive(clap::Args)]
pub struct Args {
    /// One game record or several in a row; - is standard input
    file: PathBuf,
}

pub fn run(args: &Args, folders: &Folders) -> Result<()> {
    let catalogue = Catalogue::with_folder(&folders.modes());
    for record in records_in(&args.file, &catalogue)? {
        output::json(&Simulation::played(&record?).report())?;
    }
    Ok(())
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
