//! `minowell practice`

use anyhow::{Context, Result};

use crate::{
    files::folders::Folders,
    record::fumen,
    window::{self, Opening},
};

#[derive(clap::Args)]
pub struct Args {
    /// A fumen code or URL, whose first page is the starting field
    fumen: Option<String>,
}

pub fn run(args: &Args, folders: Folders) -> Result<()> {
    let diagram = args.fumen.as_deref().map(fumen::read).transpose().context("FUMEN")?;
    window::open(folders, Opening::Practice(diagram))
}
