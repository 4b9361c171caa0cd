//! Takes pieces back, in the modes that cannot be lost.

use bevy::prelude::*;

use super::{Session, clock, saving};
use crate::{
    game::{ActionQueue, AudioEvent, Snapshot, Sound, Tally},
    rules::BoardIndex,
};

/// Snapshots are kept in memory, and a game may last for hours.
const MOST_PIECES: usize = 500;

impl Session {
    pub fn has_undo(&self) -> bool {
        let record = &self.game.record;
        record.rules().allows_undo() && record.versus.is_none()
    }
}

/// Keeps the board as it is when a new piece has come.
pub(super) fn remember(world: &mut World) {
    let session = world.resource::<Session>();
    let pieces = world.get::<Tally>(session.board).map(|tally| tally.pieces);
    if session.has_undo() && session.history.back().map(|snapshot| snapshot.state.tally.pieces) != pieces {
        let snapshot = Snapshot::of(world, session.board);
        let history = &mut world.resource_mut::<Session>().into_inner().history;
        history.push_back(snapshot);
        history.drain(..history.len().saturating_sub(MOST_PIECES + 1));
    }
}

pub(super) fn take_back(world: &mut World) {
    let session = world.resource_mut::<Session>().into_inner();
    if session.history.len() < 2 {
        return;
    }
    session.history.pop_back();
    (session.game.record.assisted, session.game.rankable) = (true, false);
    let (board, Some(snapshot)) = (session.board, session.history.back().cloned()) else { return };
    snapshot.restore(world, board);
    if let Some(mut queue) = world.get_mut::<ActionQueue>(board) {
        queue.truncate(snapshot.state.input.taken);
    }
    saving::save(world, saving::Moment::Rewound);
    clock::sync_hands(world, BoardIndex::FIRST, board);
    clock::sync_handling(world, BoardIndex::FIRST, board);
    world.write_message(AudioEvent { board: Some(board), sound: Sound::MenuBack });
}
