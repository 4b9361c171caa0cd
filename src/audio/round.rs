//! Reads from the round on screen all that the music follows.

use bevy::prelude::*;

use super::music::Excitement;
use crate::{
    app::states::RoundState,
    game::{Board, BoardOf, Tally},
    play::{Automatic, Danger, PlayedRound},
};

/// What the music follows, or None where no round is on screen. Of several people, the music follows whoever is
/// furthest on.
pub(super) fn read_round(
    played: PlayedRound,
    boards: Query<(&BoardOf, &Board, &Tally, Has<Danger>), Without<Automatic>>,
) -> Option<Excitement> {
    let played = played.get()?;
    let people = || boards.iter().filter(|(of, ..)| of.0 == played.round);
    let most = |figure: fn(&Tally) -> u32| people().map(|(.., tally, _)| figure(tally)).max().unwrap_or(0);
    Some(Excitement {
        is_paused: played.state == RoundState::Paused,
        is_over: played.state == RoundState::Over,
        level: people().map(|(_, board, tally, _)| board.rules.levels.stage(tally.level)).max().unwrap_or(0),
        lines: most(|tally| tally.lines),
        clears_in_a_row: most(|tally| tally.chain.clears),
        is_in_danger: people().any(|(.., is_in_danger)| is_in_danger),
    })
}
