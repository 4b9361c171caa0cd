//! Has the bots of a versus round play, rest and forfeit.

use std::time::Duration;

use bevy::prelude::*;

use super::{Session, clock};
use crate::{
    app::pace::Pace,
    bot::{self, BotPlayer, Strength},
    game,
    record::Driver,
    rules::BoardIndex,
    store::settings::Settings,
    text::terminal::warn,
};

/// A bot that has only rested keeps its hands where they were. A new one starts with none on the keys.
pub(super) fn seat(world: &mut World, seat: BoardIndex, board: Entity) {
    let record = &world.resource::<Session>().game.record;
    let strength = match record.boards[seat.0].driver {
        Driver::Bot(level) => Strength::Level(level),
        Driver::Program => Strength::Command(world.resource::<Settings>().versus.bot_command.clone()),
        Driver::Person => return,
    };
    if world.get::<BotPlayer>(board).is_none() {
        let player = BotPlayer::new(&strength, record.bot_seed(seat));
        world.entity_mut(board).insert(player);
        clock::sync_hands(world, seat, board);
    }
}

pub(super) fn drive(world: &mut World) {
    world.run_system_cached(bot::drive_bots).ok();
    for (seat, board) in game::boards(world, world.resource::<Session>().round) {
        let Some(player) = world.get::<BotPlayer>(board) else { continue };
        let (forfeit, wake_in) = (player.forfeit().cloned(), player.wake_in());
        if let Some(forfeit) = forfeit.filter(|_| world.resource::<Session>().forfeit.is_none()) {
            warn(format_args!("the bot forfeits: {forfeit}"));
            world.resource_mut::<Session>().forfeit = Some((seat, forfeit));
        }
        if let Some(ticks) = wake_in {
            world.resource_mut::<Pace>().wake_in(Duration::from_millis(ticks.into()));
        }
    }
}

pub(super) fn rest(world: &mut World) {
    for (_, board) in game::boards(world, world.resource::<Session>().round) {
        world.get_mut::<BotPlayer>(board).iter_mut().for_each(|player| player.rest());
    }
}
