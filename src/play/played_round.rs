//! The round that the theme and the music follow.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Game, OnlineRound, Playback, round::Covered};
use crate::{app::states::RoundState, game::Boards};

/// The replay that is open, or else the game. It counts while another screen covers it, and a sandbox never does.
#[derive(SystemParam)]
pub struct PlayedRound<'w, 's> {
    playbacks: Query<'w, 's, (Entity, &'static Playback, &'static Boards, Option<&'static Covered>)>,
    games: Query<'w, 's, (Entity, &'static Game, &'static Boards, Option<&'static Covered>)>,
    online: Query<'w, 's, (Entity, &'static OnlineRound, &'static Boards, Option<&'static Covered>)>,
    state: Option<Res<'w, State<RoundState>>>,
}

pub struct RoundSummary<'a> {
    pub round: Entity,
    pub mode: &'a str,
    /// The first board that a person plays, or played.
    pub board: Entity,
    pub board_count: usize,
    pub state: RoundState,
}

impl PlayedRound<'_, '_> {
    pub fn get(&self) -> Option<RoundSummary<'_>> {
        let watched = self
            .playbacks
            .iter()
            .map(|(round, playback, boards, covered)| (round, &playback.replay.record, boards, covered));
        let played =
            self.games.iter().map(|(round, game, boards, covered)| (round, &game.stored.record, boards, covered));
        let online = self.online.iter().map(|(round, own, boards, covered)| (round, &own.record, boards, covered));
        let (round, record, boards, covered) = watched.chain(online).chain(played).next()?;
        let state = covered.map(|covered| covered.state).or(self.state.as_deref().map(|state| *state.get()));
        Some(RoundSummary {
            round,
            mode: &record.mode,
            board: boards[record.first_person().0],
            board_count: record.boards.len(),
            state: state.unwrap_or_default(),
        })
    }
}
