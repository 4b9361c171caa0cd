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
    text::terminal::warn,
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
            let written = fumen::write_board(&game.record, board).with_context(|| file.display().to_string())?;
            if written.cropped_pages > 0 {
                let limit = fumen::ROWS;
                let pages = written.cropped_pages;
                warn(format_args!(
                    "a fumen is {limit} rows high, so higher blocks are left out of {pages} of its pages"
                ));
            }
            output::line(written.code)?;
        }
    }
    Ok(())
}
