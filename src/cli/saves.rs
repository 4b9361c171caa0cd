//! `minowell saves`

use anyhow::Result;
use serde_json::json;

use super::{output, with_database};
use crate::{files::folders::Folders, store::Database, text::figures};

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, folders: &Folders) -> Result<()> {
    let saves = with_database(folders, Database::saves)?.into_iter();
    if args.json {
        let rows = saves.map(|save| {
            json!({"id": save.id, "player": save.player.printed(), "mode": save.mode, "pieces": save.pieces, "time": save.time})
        });
        return Ok(output::json(&rows.collect::<Vec<_>>())?);
    }
    let rows = saves.map(|save| {
        let pieces = figures::number(save.pieces);
        let time = figures::time(save.time, 0);
        [save.id.to_string(), save.player.printed().into(), save.mode, pieces, time, figures::date(save.date)]
    });
    Ok(output::table(["ID", "PLAYER", "MODE", "PIECES", "TIME", "DATE"], rows)?)
}
