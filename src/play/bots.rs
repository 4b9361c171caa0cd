//! Has the bots of a versus round play, rest and forfeit.

use std::time::Duration;

use bevy::prelude::*;

use super::{Session, clock};
use crate::{
    app::pace::Pace,
    bot::{self, BotPlayer, Strength},
    game,
    record::Driver,
    rules::Seat,
    store::settings::Settings,
    text::terminal::warn,
};

/// A bot that has only rested keeps its hands where they were. A new one starts with none on the keys.
pub(super) fn seat(world: &mut World, seat: Seat, board: Entity) {
    let record = &world.resource::<Session>().game.record;
    let strength = match record.driver(seat) {
        Driver::Bot(level) => Strength::Level(level),
        Driver::Program => Strength::Command(world.resource::<Settings>().versus.bot_command.clone()),
        Driver::Person => return,
    };
    if world.get::<BotPlayer>(board).is_none() {
        let player = BotPlayer::new(&strength, record.start.seed ^ seat as u64);
        world.entity_mut(board).insert(player);
        clock::sync_hands(world, seat, board);
    }
}

/// Says whether a bot has forfeited, which ends the round.
pub(super) fn drive(world: &mut World) -> bool {
    for (seat, board) in game::seats(world, world.resource::<Session>().board) {
        let Some(player) = world.get::<BotPlayer>(board) else { continue };
        if let Some(forfeit) = player.forfeit().cloned() {
            warn(format_args!("the bot forfeits: {forfeit}"));
            world.resource_mut::<Session>().forfeit = Some((seat, forfeit));
            return true;
        }
        if let Some(ticks) = bot::drive(world, board) {
            world.resource_mut::<Pace>().wake_in(Duration::from_millis(ticks.into()));
        }
    }
    false
}

pub(super) fn rest(world: &mut World) {
    for (_, board) in game::seats(world, world.resource::<Session>().board) {
        world.get_mut::<BotPlayer>(board).iter_mut().for_each(|player| player.rest());
    }
}
