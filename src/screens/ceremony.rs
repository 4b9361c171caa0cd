//! The first moments of the results: the result counts up, a new best is celebrated, and one press skips it all.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{
        frame::FrameSystems,
        pace::{Animating, Pace},
    },
    controls::Nav,
    game::{AudioEvent, Boards, Sound},
    play::{Game, Placing, RoundResult},
    record::Outcome,
    rules::Measure,
    store::settings::Settings,
    text::figures,
    ui::{AppScreenExt, Element, FinishEntrances, Shortcut, TextStyle, live_text, set_text},
    view::Celebrate,
};

/// For this long Confirm and Back only skip the ceremony, since the press may have been meant for a pause. The buttons
/// that move a piece do not reach the page at all until they have rested: `controls` sees to that.
const GUARD: Duration = Duration::from_secs(1);
const COUNT_UP: Duration = Duration::from_millis(800);

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<RoundResult, Guard>()
        .refresh_page_if(any_component_removed::<Guard>)
        .add_observer(skip)
        .add_observer(celebrate_new_best)
        .add_systems(Update, lift_guard.in_set(FrameSystems::Receive))
        .add_systems(Update, count_up.in_set(FrameSystems::Show));
}

/// Marks a round whose results' buttons take no input yet.
#[derive(Component, Default)]
pub(super) struct Guard;

/// Shows the whole of the results at once.
#[derive(Event, Clone, Copy)]
struct SkipCeremony;

/// Marks a round whose ceremony the player has skipped.
#[derive(Component)]
struct Skipped;

/// The text in which a result counts up.
#[derive(Component, PartialEq)]
#[require(Animating)]
struct RisingResult(Measure);

/// The figure that the game is ranked by.
pub(super) fn rising_result(measure: Measure, style: TextStyle) -> Element {
    live_text(style).with(RisingResult(measure))
}

pub(super) fn shortcuts() -> Vec<Shortcut> {
    [Nav::Confirm, Nav::Back].map(|nav| Shortcut::unlisted(nav, SkipCeremony)).into()
}

fn skip(_: On<SkipCeremony>, round: Single<Entity, With<RoundResult>>, mut commands: Commands) {
    commands.trigger(FinishEntrances);
    commands.entity(*round).insert(Skipped).remove::<Guard>();
}

fn lift_guard(
    round: Single<(Entity, &RoundResult), With<Guard>>,
    time: Res<Time<Real>>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (round, result) = *round;
    let left = (result.since + GUARD).saturating_sub(time.elapsed());
    pace.wake_in(left);
    if left.is_zero() {
        commands.entity(round).remove::<Guard>();
    }
}

fn count_up(
    figure: Single<(Entity, &RisingResult, &mut Text), With<Animating>>,
    round: Single<(&RoundResult, Has<Skipped>)>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let (entity, &RisingResult(measure), text) = figure.into_inner();
    let (result, is_skipped) = *round;
    let progress = (time.elapsed() - result.since).div_duration_f32(COUNT_UP);
    let is_done = progress >= 1.0 || is_skipped || settings.video.reduced_motion;
    let share = if is_done { 1.0 } else { f64::from(EaseFunction::CubicOut.sample_clamped(progress)) };
    let Outcome { score, lines, time, reached_goal } = result.outcome;
    let part = |whole: u32| (f64::from(whole) * share) as u32;
    let shown = Outcome { score: (score as f64 * share) as u64, lines: part(lines), time: part(time), reached_goal };
    set_text(text, figures::result(&shown, measure));
    if is_done {
        commands.entity(entity).remove::<Animating>();
    }
}

fn celebrate_new_best(added: On<Add, Placing>, rounds: Query<(&Placing, &Game, &Boards)>, mut commands: Commands) {
    if let Ok((Placing::Ranked { is_own_best: true, .. }, game, boards)) = rounds.get(added.entity) {
        commands.trigger(Celebrate { board: boards[game.stored.record.first_person().0] });
        commands.write_message(AudioEvent { board: None, sound: Sound::NewBest });
    }
}
