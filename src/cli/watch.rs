//! `minowell watch`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::input::records_in;
use crate::{
    files::{folders::Folders, modes::Catalogue},
    window::{self, Opening},
};

#[derive(clap::Args)]
pub struct Args {
    /// A game record; - is standard input
    file: PathBuf,
}

pub fn run(args: &Args, folders: Folders) -> Result<()> {
    let catalogue = Catalogue::with_folder(&folders.modes());
    let mut records = records_in(&args.file, &catalogue)?;
    let record = records.next().context("a game record was expected")??;
    ensure!(
        records.next().transpose()?.is_none(),
        "{}: it holds several records, and the viewer shows one",
        args.file.display()
    );
    window::open(folders, Opening::Watch(record))
}
