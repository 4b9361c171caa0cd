//! Says how hard each happening on a person's board shakes their pad.

use bevy::prelude::*;

use super::Session;
use crate::{
    controls::pads::Rumble,
    game::{GameEvent, Happening},
    rules::{Seat, Spin},
};

pub(super) fn feel_the_game(
    mut events: MessageReader<GameEvent>,
    session: Option<Res<Session>>,
    mut rumble: MessageWriter<Rumble>,
) {
    rumble.write_batch(events.read().filter_map(|event| {
        let seat = if session.as_ref()?.board == event.board { Seat::First } else { Seat::Second };
        let strength = match event.happening {
            Happening::HardDropped { .. } | Happening::Twisted(_) => 0.25,
            Happening::Locked(lock) if lock.clear.lines >= 4 || lock.clear.spin != Spin::None => 1.0,
            Happening::Locked(lock) if lock.clear.lines > 0 => 0.5,
            Happening::GarbageRose | Happening::ItemUsed(..) => 0.5,
            Happening::Exploded(_) | Happening::Ended(_) => 1.0,
            _ => return None,
        };
        Some(Rumble { seat, strength })
    }));
}
