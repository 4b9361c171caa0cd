//! Notes when a game shows that a beginner is ready for more figures.

use bevy::prelude::*;

use super::{Person, RoundResult};
use crate::{
    game::{Boards, Clock, Tally},
    progress::Growth,
    record::Imported,
    store::settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(grow);
}

/// Marks a board whose player has grown into more figures by its game.
#[derive(Component, Clone, Copy)]
pub struct HasGrown(pub Growth);

fn grow(
    added: On<Add, RoundResult>,
    rounds: Query<&Boards>,
    boards: Query<(Entity, &Person, &Tally, &Clock), Without<Imported>>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let Ok(round) = rounds.get(added.entity) else { return };
    for (board, person, tally, clock) in boards.iter_many(round.iter()) {
        let growth = Growth::shown_by(tally, clock.0);
        if growth > settings.growth_of(&person.player) {
            settings.play_of_mut(&person.player).growth = growth;
            commands.entity(board).insert(HasGrown(growth));
        }
    }
}
