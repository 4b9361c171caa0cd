//! Reads from the round on screen all that the music follows.

use bevy::prelude::*;

use super::music::Excitement;
use crate::{
    game::Tally,
    play::{Automatic, Session, Silent, Stage, Viewer},
    view::Danger,
};

/// None where no round is on screen. Of several people, the music follows whoever is furthest on.
pub(super) fn read_round(
    session: Option<Res<Session>>,
    viewer: Option<Res<Viewer>>,
    people: Query<(&Tally, Has<Danger>), (Without<Automatic>, Without<Silent>)>,
) -> Option<Excitement> {
    let is_over = viewer.is_none() && session.as_ref().is_some_and(|session| session.stage.is_over());
    let played = session.filter(|session| viewer.is_none() || !session.stage.is_over());
    let is_paused = played.map(|session| session.stage == Stage::Paused).or(viewer.map(|viewer| !viewer.is_playing))?;
    let most = |figure: fn(&Tally) -> u32| people.iter().map(|(tally, _)| figure(tally)).max().unwrap_or(0);
    Some(Excitement {
        is_paused,
        is_over,
        level: most(|tally| tally.level),
        lines: most(|tally| tally.lines),
        clears_in_a_row: most(|tally| tally.chain.clears),
        is_in_danger: people.iter().any(|(_, is_in_danger)| is_in_danger),
    })
}
