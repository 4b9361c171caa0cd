//! Counts each player's finesse faults, for the trainer.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{Sandbox, Session, Stage};
use crate::{
    app::frame::FrameSystems,
    coach::{FinesseCounts, Target, can_review},
    game::{Board, GameEvent, GameEventKind, Lock},
    record::Driver,
    rules::Finesse,
    store::Store,
    text::player::Player,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FinesseLog>()
        .add_systems(Update, note_real_games.in_set(FrameSystems::Show))
        .add_systems(Last, save_log.run_if(is_time_to_save));
}

/// The counts that are not in the database yet. They are written together, at a break in play.
#[derive(Resource, Default)]
pub struct FinesseLog(BTreeMap<Player, FinesseCounts>);

impl FinesseLog {
    pub fn note(&mut self, player: &Player, lock: &Lock) {
        if lock.finesse != Finesse::NotJudged {
            let counts = self.0.entry(player.clone()).or_default();
            counts.entry(Target::of(lock.placement).name()).or_default().add(lock.finesse == Finesse::Fault);
        }
    }
}

fn note_real_games(
    mut events: MessageReader<GameEvent>,
    session: Option<Res<Session>>,
    boards: Query<&Board>,
    mut log: ResMut<FinesseLog>,
) {
    for event in events.read() {
        if let GameEventKind::Locked(lock) = &event.kind
            && let Some(session) = session.as_ref().filter(|session| session.board == event.board)
            && session.game.record.first().driver == Driver::Person
            && boards.get(event.board).is_ok_and(|board| can_review(&board.rules))
        {
            log.note(&session.game.player, lock);
        }
    }
}

fn is_time_to_save(
    log: Res<FinesseLog>,
    session: Option<Res<Session>>,
    sandbox: Option<Res<Sandbox>>,
    exits: Res<Messages<AppExit>>,
) -> bool {
    let is_playing = sandbox.is_some() || session.is_some_and(|session| session.stage == Stage::Playing);
    !log.0.is_empty() && (!is_playing || !exits.is_empty())
}

fn save_log(mut log: ResMut<FinesseLog>, store: Res<Store>) {
    for (player, counts) in std::mem::take(&mut log.0) {
        store.write_later(crate::store::Change::Finesse { player, counts });
    }
}
