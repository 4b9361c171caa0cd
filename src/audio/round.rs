//! Reads from the round on screen all that the music follows.

use bevy::prelude::*;

use super::music::Excitement;
use crate::{
    app::states::RoundState,
    game::{BoardOf, Tally},
    play::{Automatic, Danger, PlayedRound},
};

/// None where no round is on screen. Of several people, the music follows whoever is furthest on.
pub(super) fn read_round(
    played: PlayedRound,
    boards: Query<(&BoardOf, &Tally, Has<Danger>), Without<Automatic>>,
) -> Option<Excitement> {
    let played = played.get()?;
    let people = || boards.iter().filter(|(of, ..)| of.0 == played.round);
    let most = |figure: fn(&Tally) -> u32| people().map(|(_, tally, _)| figure(tally)).max().unwrap_or(0);
    Some(Excitement {
        is_paused: played.state == RoundState::Paused,
        is_over: played.state == RoundState::Over,
        level: most(|tally| tally.level),
        lines: most(|tally| tally.lines),
        clears_in_a_row: most(|tally| tally.chain.clears),
        is_in_danger: people().any(|(.., is_in_danger)| is_in_danger),
    })
}
