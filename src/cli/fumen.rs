//! `minowell fumen`

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::{output, sim::records_in};
use crate::{folders::Folders, modes::Catalogue, record::fumen};

#[derive(clap::Args)]
pub struct Args {
    /// One game record or several in a row; - is standard input
    file: PathBuf,
}

pub fn run(args: &Args, folders: &Folders) -> Result<()> {
    let catalogue = Catalogue::with_folder(&folders.modes());
    for record in records_in(&args.file, &catalogue)? {
        output::line(fumen::write_record(&record?).with_context(|| args.file.display().to_string())?)?;
    }
    Ok(())
}
