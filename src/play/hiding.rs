//! Hides the pieces of a ranked game while it is paused, so that a pause buys no time to think.

use bevy::prelude::*;

use super::{CurrentRound, Game};
use crate::{app::states::RoundState, game::Boards, progress::RatedRound, rules::Measure, store::NewGame};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(RoundState::Paused), hide_fields);
    // Not on leaving the pause: the board of the handling settings does that, while the game waits behind it.
    for state in [RoundState::CountingDown, RoundState::Running, RoundState::Over] {
        app.add_systems(OnEnter(state), show_fields);
    }
}

/// Marks a board whose blocks, piece, hold and previews are not drawn.
#[derive(Component)]
pub struct HiddenField;

impl NewGame {
    /// Whether the game can take a place in a table, or move the player's rating.
    pub fn is_ranked(&self) -> bool {
        let record = &self.record;
        (self.rankable && record.rules().ranked_by != Measure::Nothing) || RatedRound::opponent(record).is_some()
    }
}

fn hide_fields(round: Single<(&Game, &Boards), With<CurrentRound>>, mut commands: Commands) {
    let (game, boards) = *round;
    if game.stored.is_ranked() {
        for board in boards.iter() {
            commands.entity(board).try_insert(HiddenField);
        }
    }
}

fn show_fields(boards: Single<&Boards, With<CurrentRound>>, mut commands: Commands) {
    for board in boards.iter() {
        commands.entity(board).try_remove::<HiddenField>();
    }
}
