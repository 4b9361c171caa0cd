//! `minowell fumen`

use anyhow::{Context, Result};

use super::{
    input::{RecordFile, records_in},
    output,
};
use crate::{
    files::{folders::Folders, modes::Catalogue},
    record::fumen,
};

pub fn run(RecordFile { file }: &RecordFile, folders: &Folders) -> Result<()> {
    let catalogue = Catalogue::with_folder(&folders.modes());
    for record in records_in(file, &catalogue)? {
        output::line(fumen::write_record(&record?).with_context(|| file.display().to_string())?)?;
    }
    Ok(())
}
