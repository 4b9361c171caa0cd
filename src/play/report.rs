//! Gives each game that ends its [`GameReport`].

use bevy::prelude::*;

use super::{Game, RoundResult, record_so_far};
use crate::{
    app::jobs::RunningJob,
    progress::GameReport,
    store::{MakeGameReport, NewGame, Store, settings::Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_report);
}

fn start_report(
    added: On<Add, RoundResult>,
    world: &World,
    rounds: Query<(&Game, &RoundResult)>,
    store: Res<Store>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let round = added.entity;
    let Ok((game, result)) = rounds.get(round) else { return };
    let game = NewGame { record: record_so_far(world, round, game), ..game.stored.clone() };
    let is_for_beginner = settings.growth_of(&game.player).is_beginning();
    let job = MakeGameReport { store: store.clone(), game, outcome: result.outcome, is_for_beginner };
    let add_report = move |report: GameReport, commands: &mut Commands| {
        // The player may have left the results by now.
        if let Ok(mut round) = commands.get_entity(round) {
            round.try_insert(report);
        }
    };
    commands.spawn((Name::new("Game report"), RunningJob::with_callback(job, add_report)));
}
