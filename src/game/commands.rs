//! Entity commands, by which an ordinary system starts, stops and restores boards.

use bevy::prelude::*;

use super::RoundSnapshot;
use crate::rules::Held;

/// A command for a board, which puts its first piece in play with these actions down.
pub fn begin_board(held: Held) -> impl EntityCommand<Out = ()> {
    move |mut board: EntityWorldMut| {
        let entity = board.id();
        board.world_scope(|world| super::begin(world, entity, &held));
    }
}

/// A command for a round, which starts or stops its boards.
pub fn run_round(is_running: bool) -> impl EntityCommand<Out = ()> {
    move |mut round: EntityWorldMut| {
        let entity = round.id();
        round.world_scope(|world| super::set_running(world, entity, is_running));
    }
}

/// A command for a round, which puts its boards as the snapshot has them, ready to run on.
pub fn restore_round(snapshot: RoundSnapshot) -> impl EntityCommand<Out = ()> {
    move |mut round: EntityWorldMut| {
        let entity = round.id();
        round.world_scope(|world| {
            snapshot.restore(world, entity);
            super::set_running(world, entity, true);
        });
    }
}
