//! Writes the file of `minowell play --record`.

use std::fs;

use bevy::prelude::*;

use super::{Game, PlayOptions, record_so_far};
use crate::{
    game::{Boards, Tally},
    text::terminal::warn,
};

/// A game in which no person placed a piece does not replace the game before it.
pub(super) fn write(
    world: &World,
    round: Single<(Entity, &Game, &Boards)>,
    tallies: Query<&Tally>,
    options: Res<PlayOptions>,
    mut has_written: Local<bool>,
) {
    let (round, game, boards) = *round;
    let first_person = tallies.get(boards[game.stored.record.first_person().0]);
    let is_empty = first_person.is_ok_and(|tally| tally.pieces == 0);
    let Some(path) = options.record_to.as_ref().filter(|_| !(is_empty && *has_written)) else { return };
    *has_written = true;
    if let Err(error) = fs::write(path, record_so_far(world, round, game).to_json() + "\n") {
        warn(format_args!("{}: {error}", path.display()));
    }
}
