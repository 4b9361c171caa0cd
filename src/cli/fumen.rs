//! `minowell fumen`

use anyhow::{Context, Result};

use super::{
    input::{BoardChoice, RecordFile, games_in},
    output,
};
use crate::{
    files::{folders::Folders, modes::Catalogue},
    record::fumen,
    rules::BoardIndex,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: RecordFile,
    #[command(flatten)]
    boards: BoardChoice,
}

pub fn run(Args { input: RecordFile { file }, boards }: &Args, folders: &Folders) -> Result<()> {
    let catalogue = Catalogue::with_folder(&folders.modes());
    for game in games_in(file, &catalogue)? {
        let game = game?;
        for board in boards.of(&game, BoardIndex::FIRST).with_context(|| file.display().to_string())? {
            output::line(fumen::write_board(&game.record, board).with_context(|| file.display().to_string())?)?;
        }
    }
    Ok(())
}
