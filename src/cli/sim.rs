//! `minowell sim`

use anyhow::Result;

use super::{
    input::{RecordFile, records_in},
    output,
};
use crate::{
    files::{folders::Folders, modes::Catalogue},
    record::Simulation,
};

pub fn run(file: &RecordFile, folders: &Folders) -> Result<()> {
    let catalogue = Catalogue::with_folder(&folders.modes());
    records_in(&file.file, &catalogue)?.try_for_each(|record| Ok(output::json(&Simulation::played(&record?).report())?))
}
