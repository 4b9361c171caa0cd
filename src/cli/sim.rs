//! `minowell sim`

use std::collections::HashSet;

use anyhow::{Result, ensure};
use bevy::ecs::entity::Entity;

use super::{
    input::{RecordFile, records_in},
    output,
};
use crate::{
    files::{folders::Folders, modes::Catalogue},
    game::Phase,
    record::Simulation,
    rules::{End, MAX_BLOCKS, MAX_PIECES},
    text::terminal::warn,
};

pub fn run(file: &RecordFile, folders: &Folders) -> Result<()> {
    let catalogue = Catalogue::with_folder(&folders.modes());
    let mut modes_played = HashSet::new();
    for record in records_in(&file.file, &catalogue)? {
        let record = record?;
        if let Ok(mode) = catalogue.find(&record.mode)
            && mode.rules == *record.rules()
            && modes_played.insert(&mode.id)
        {
            for key in &mode.unused_keys {
                warn(key);
            }
        }
        let played = Simulation::played(&record);
        let is_cut_short = |&board: &Entity| played.world.get::<Phase>(board) == Some(&Phase::Over(End::Limit));
        ensure!(
            !played.boards.iter().any(is_cut_short),
            "after {} ms the game is at the limit of {MAX_PIECES} pieces, or of {MAX_BLOCKS} blocks locked and removed",
            played.now()
        );
        output::json(&played.report())?;
    }
    Ok(())
}
