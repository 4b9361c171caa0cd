//! Whole games between built-in bots, by the real rules and clock, with no window and as fast as they can be played.

use bevy::ecs::system::{IntoSystem, System};

use super::{BotPlayer, BotStrength, drive_bots};
use crate::{
    game::{self, ActionQueue},
    record::{Record, Simulation},
    rules::{BoardIndex, Ticks},
};

/// A bot looks at its board when it asks to, and within this many ticks of anything else that happens there.
const GLANCE: Ticks = 16;

/// Has the built-in bots of a record that has not begun play it, until it ends or `most_ticks` have passed. Gives the
/// record with their inputs, and the game where it stopped.
///
/// The clock waits while a bot thinks, so the record is the same on any machine. A board of any other driver plays
/// the inputs that it has.
pub fn play_record(mut record: Record, most_ticks: Ticks) -> (Record, Simulation) {
    let mut game = Simulation::new(&record);
    for (index, (board, &entity)) in record.boards.iter().zip(&game.boards).enumerate() {
        if let Some(strength) = BotStrength::of(board.driver) {
            let bot = BotPlayer::new(&strength, record.bot_seed(BoardIndex(index)));
            game.world.entity_mut(entity).insert(bot.stopping_the_clock());
        }
    }
    let mut drive = IntoSystem::into_system(drive_bots);
    drive.initialize(&mut game.world);
    while !game.has_ended() && game.now() < most_ticks {
        drive.run((), &mut game.world).expect("it needs only a query");
        let next_event = game::quiet_ticks(&mut game.world).saturating_add(1).max(GLANCE);
        let asked = game.boards.iter().filter_map(|&board| game.world.get::<BotPlayer>(board)?.wake_in());
        let step = asked.fold(next_event, Ticks::min).max(1);
        game.run_to(game.now().saturating_add(step).min(most_ticks));
    }
    record.until = game.now();
    for (board, &entity) in record.boards.iter_mut().zip(&game.boards) {
        board.inputs = game.world.get::<ActionQueue>(entity).map(|queue| queue.0.clone()).unwrap_or_default();
    }
    (record, game)
}
