//! `minowell resume`

use anyhow::{Context, Result};

use super::with_database;
use crate::{
    files::folders::Folders,
    store::{Database, GameId},
    window::{self, Opening},
};

#[derive(clap::Args)]
pub struct Args {
    /// A game from `minowell saves`; without it, the newest
    id: Option<i64>,
}

pub fn run(args: &Args, folders: Folders) -> Result<()> {
    let id = match args.id {
        Some(id) => GameId(id),
        None => with_database(&folders, Database::saves)?.first().context("there is no unfinished game")?.id,
    };
    let (lock, saved) = with_database(&folders, |database| Ok((database.claim(id)?, database.saved_game(id)?)))?;
    window::open(folders, Opening::Resume(saved.into(), lock))
}
