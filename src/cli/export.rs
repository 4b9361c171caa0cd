//! `minowell export`

use anyhow::Result;

use super::{output, with_database};
use crate::{files::folders::Folders, store::GameId};

#[derive(clap::Args)]
pub struct Args {
    /// A game from `minowell scores` or `minowell saves`
    id: i64,
}

pub fn run(args: &Args, folders: &Folders) -> Result<()> {
    Ok(output::json_text(&with_database(folders, |database| database.record(GameId(args.id)))?.to_json())?)
}
