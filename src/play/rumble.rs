//! Says how hard each game event on a person's board shakes their pad.

use bevy::prelude::*;

use super::Session;
use crate::{
    controls::Rumble,
    game::{GameEvent, GameEventKind},
    rules::{BoardIndex, Spin},
};

pub(super) fn feel_the_game(
    mut events: MessageReader<GameEvent>,
    session: Option<Res<Session>>,
    mut rumble: MessageWriter<Rumble>,
) {
    rumble.write_batch(events.read().filter_map(|event| {
        let seat = if session.as_ref()?.board == event.board { BoardIndex::FIRST } else { BoardIndex(1) };
        let strength = match event.kind {
            GameEventKind::HardDropped { .. } | GameEventKind::Twisted(_) => 0.25,
            GameEventKind::Locked(lock) if lock.clear.lines >= 4 || lock.clear.spin != Spin::None => 1.0,
            GameEventKind::Locked(lock) if lock.clear.lines > 0 => 0.5,
            GameEventKind::GarbageRose | GameEventKind::ItemUsed(..) => 0.5,
            GameEventKind::Exploded(_) | GameEventKind::Ended(_) => 1.0,
            _ => return None,
        };
        Some(Rumble { seat, strength })
    }));
}
