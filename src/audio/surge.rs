//! Asks for the sounds of a surge. They are not the simulation's own, because a record's result lists those, and must
//! stay as it was for the games that already had surges.

use bevy::prelude::*;

use crate::game::{AudioEvent, GameEvent, GameEventKind, Sound};

pub(super) fn announce_surges(mut events: MessageReader<GameEvent>, mut sounds: MessageWriter<AudioEvent>) {
    for event in events.read() {
        let sound = match event.kind {
            GameEventKind::Locked(lock) if lock.surge > 0 => Sound::Surge,
            GameEventKind::Locked(lock) if lock.charge > 0 && lock.clear.lines > 0 => {
                Sound::SurgeCharged { rows: lock.charge }
            }
            _ => continue,
        };
        sounds.write(AudioEvent { board: Some(event.board), sound });
    }
}
