//! Writes the file of `minowell play --record`.

use bevy::prelude::*;

use super::{Game, PlayOptions, record_so_far};
use crate::{
    game::{Boards, Tally},
    platform::files,
    text::terminal::warn,
};

/// The command that writes a game to the file, as far as it has come. A game in which no person placed a piece does
/// not replace the game before it.
pub(super) struct WriteRecordFile {
    pub round: Entity,
}

/// Exists once a game has been written to the file.
#[derive(Resource)]
struct RecordFileWritten;

impl Command for WriteRecordFile {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Some(path) = &world.resource::<PlayOptions>().record_to else { return };
        let (Some(game), Some(boards)) = (world.get::<Game>(self.round), world.get::<Boards>(self.round)) else {
            return;
        };
        let first_person = world.get::<Tally>(boards[game.stored.record.first_person().0]);
        if first_person.is_some_and(|tally| tally.pieces == 0) && world.contains_resource::<RecordFileWritten>() {
            return;
        }
        if let Err(error) = files::write(path, record_so_far(world, self.round, game).to_json() + "\n") {
            warn(format_args!("{}: {error}", path.display()));
        }
        world.insert_resource(RecordFileWritten);
    }
}
