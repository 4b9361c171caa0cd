//! How long the player has been playing, for the reminder to rest.

use std::time::Duration;

use bevy::prelude::*;

use super::{CurrentRound, Game, OnlineRound, RoundClock, RoundSystems};
use crate::{
    app::states::{RoundState, Screen},
    store::settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PlayTime>()
        .add_observer(count_game)
        .add_systems(Update, count_time.in_set(RoundSystems::Follow));
}

/// What has been played since the window opened.
#[derive(Resource, Default)]
pub struct PlayTime {
    pub games: u32,
    since_reminder: Duration,
}

impl PlayTime {
    pub fn needs_rest(&self, settings: &Settings) -> bool {
        let minutes = settings.play().rest_after.get();
        minutes > 0 && self.since_reminder >= Duration::from_mins(minutes.into())
    }
}

/// Counts a new game. The results and the title screen show the reminder, so one that starts from either has passed it.
fn count_game(
    _: On<Add, Game>,
    mut time: ResMut<PlayTime>,
    settings: Res<Settings>,
    screen: Res<State<Screen>>,
    state: Option<Res<State<RoundState>>>,
) {
    let is_restart = *screen.get() == Screen::Game && state.is_some_and(|state| *state.get() != RoundState::Over);
    time.games += 1;
    if time.needs_rest(&settings) && !is_restart {
        time.since_reminder = Duration::ZERO;
    }
}

fn count_time(
    clock: Single<&RoundClock, (Or<(With<Game>, With<OnlineRound>)>, With<CurrentRound>)>,
    mut time: ResMut<PlayTime>,
) {
    // No page shows the time until the round is over, so none is declared again for it.
    time.bypass_change_detection().since_reminder += clock.elapsed;
}
