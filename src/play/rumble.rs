//! Says how hard each game event on a person's board shakes their pad.

use bevy::prelude::*;

use super::{Game, Person};
use crate::{
    app::frame::FrameSystems,
    controls::Rumble,
    game::{GameEvent, GameEventKind},
    rules::{BoardIndex, Spin},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rumble.run_if(any_with_component::<Game>).in_set(FrameSystems::Receive));
}

fn rumble(
    mut events: MessageReader<GameEvent>,
    people: Query<&BoardIndex, With<Person>>,
    mut rumble: MessageWriter<Rumble>,
) {
    rumble.write_batch(events.read().filter_map(|event| {
        let strength = match event.kind {
            GameEventKind::HardDropped { .. } | GameEventKind::Twisted(_) => 0.25,
            GameEventKind::Locked(lock) if lock.clear.lines >= 4 || lock.clear.spin != Spin::None => 1.0,
            GameEventKind::Locked(lock) if lock.clear.lines > 0 => 0.5,
            GameEventKind::GarbageRose | GameEventKind::ItemUsed(..) => 0.5,
            GameEventKind::Exploded(_) | GameEventKind::Ended(_) => 1.0,
            _ => return None,
        };
        Some(Rumble { board: *people.get(event.board).ok()?, strength })
    }));
}
