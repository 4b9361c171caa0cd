//! `minowell manual`

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::{Generator, Shell};

use super::Cli;
use crate::platform::files;

#[derive(clap::Args)]
pub struct Args {
    /// The folder in which `man` and `completions` are made
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Args { folder }: &Args) -> Result<()> {
    write_pages(&folder.join("man"))
        .and_then(|()| write_completions(&folder.join("completions")))
        .with_context(|| folder.display().to_string())
}

fn write_pages(folder: &Path) -> io::Result<()> {
    files::create_dir_all(folder)?;
    clap_mangen::generate_to(Cli::command(), folder)
}

fn write_completions(folder: &Path) -> io::Result<()> {
    files::create_dir_all(folder)?;
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        // Given the file itself, the generator would panic on a full disk.
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Cli::command(), "minowell", &mut script);
        files::write(folder.join(shell.file_name("minowell")), script)?;
    }
    Ok(())
}
