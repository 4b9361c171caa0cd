//! Decides when stored games are analysed: as they end, and when a screen asks, but never while a board is in play.

use std::time::{Duration, Instant};

use bevy::{platform::cell::SyncCell, prelude::*};

use super::analysis_step::{OpenReview, Order, StepResult, step};
use crate::{
    app::{frame::FrameSystems, pace::Pace, states::Screen, tasks::BackgroundTask},
    play::{CurrentRound, Game, RoundResult, Silent},
    store::{Analysed, Scope, Store},
    ui::{Element, PageSystems, TextStyle, Ui, refresh_page, row, text},
};

/// The results have this long for their ceremony. A player who goes straight on has started nothing.
const AFTER_A_GAME: Duration = Duration::from_secs(2);
const BETWEEN_STEPS: Duration = Duration::from_millis(1);
/// On a menu that has not asked for it, each step is followed by a rest this many times as long.
const REST: u32 = 30;
/// Screens reload no more often than this while games are being analysed.
const TELL_EVERY: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backlog>()
        .init_resource::<BacklogBar>()
        .add_observer(note_ended_game)
        .add_observer(take_order)
        .add_systems(
            Update,
            (drop_order.run_if(state_changed::<Screen>), start_step).chain().in_set(FrameSystems::Show),
        )
        .add_systems(Update, refresh_page.run_if(resource_changed::<BacklogBar>).in_set(PageSystems::Watch));
}

/// Asks for a source's games to be analysed for as long as this screen shows.
#[derive(Event)]
pub(super) struct Analyse(pub Order);

/// Triggered when more games have their figures or their review.
#[derive(Event)]
pub(super) struct GamesAnalysed;

#[derive(Resource)]
pub(super) struct Backlog {
    /// The games that have ended since the window opened.
    pub ended: Scope,
    has_ended_games: bool,
    asked: Option<(Screen, Order)>,
    review: SyncCell<Option<OpenReview>>,
    /// When the next step may begin, on the window's clock.
    due: Duration,
    has_news: bool,
    last_told: Duration,
}

impl FromWorld for Backlog {
    fn from_world(world: &mut World) -> Self {
        let ended = Scope::EndedSince(world.resource::<Store>().opened());
        let (review, zero) = (SyncCell::new(None), Duration::ZERO);
        Self { ended, has_ended_games: false, asked: None, review, due: zero, has_news: false, last_told: zero }
    }
}

/// How far the work that a screen has asked for has come.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct BacklogBar(Option<Waiting>);

#[derive(Clone, Copy, PartialEq)]
struct Waiting {
    stage: Analysed,
    left: u32,
    at_first: u32,
}

#[derive(Component)]
struct Stepping;

fn note_ended_game(_: On<Add, RoundResult>, mut backlog: ResMut<Backlog>, time: Res<Time<Real>>) {
    (backlog.has_ended_games, backlog.due) = (true, time.elapsed() + AFTER_A_GAME);
}

fn take_order(
    order: On<Analyse>,
    mut backlog: ResMut<Backlog>,
    mut bar: ResMut<BacklogBar>,
    screen: Res<State<Screen>>,
) {
    let asked = Some((*screen.get(), order.0.clone()));
    if backlog.asked != asked {
        (backlog.asked, backlog.due) = (asked, Duration::ZERO);
        bar.set_if_neq(BacklogBar(None));
    }
}

fn drop_order(mut backlog: ResMut<Backlog>, mut bar: ResMut<BacklogBar>, screen: Res<State<Screen>>) {
    if backlog.asked.take_if(|(asker, _)| *asker != *screen.get()).is_some() {
        bar.set_if_neq(BacklogBar(None));
    }
}

fn start_step(
    mut backlog: ResMut<Backlog>,
    in_play: Query<(), (Or<(With<Game>, With<CurrentRound>)>, Without<RoundResult>, Without<Silent>)>,
    steps: Query<(), With<Stepping>>,
    (store, time, screen): (Res<Store>, Res<Time<Real>>, Res<State<Screen>>),
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let ended = || backlog.has_ended_games.then(|| Order { scope: backlog.ended.clone(), up_to: Analysed::Fully });
    let Some(order) = backlog.asked.as_ref().map(|(_, order)| order.clone()).or_else(ended) else { return };
    // The review screen needs the processor for the game that it shows.
    if !in_play.is_empty() || !steps.is_empty() || *screen.get() == Screen::Review {
        return;
    }
    if time.elapsed() < backlog.due {
        return pace.wake_in(backlog.due - time.elapsed());
    }
    // A step that panics never reports, and so is not tried again and again.
    backlog.due = Duration::MAX;
    let (store, review) = (store.clone(), backlog.review.get().take());
    let work = move || {
        let began = Instant::now();
        // The notice on every page says why the database cannot be used.
        let result = step(&store, &order, review).unwrap_or_default();
        (order, result, began.elapsed())
    };
    commands.spawn((BackgroundTask::new(work, finish_step), Stepping));
}

fn finish_step(
    In((order, result, took)): In<(Order, StepResult, Duration)>,
    mut backlog: ResMut<Backlog>,
    mut bar: ResMut<BacklogBar>,
    (time, screen): (Res<Time<Real>>, Res<State<Screen>>),
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (now, StepResult { review, waiting, has_stored }) = (time.elapsed(), result);
    if backlog.asked.as_ref().is_some_and(|(_, asked)| *asked == order) {
        let at_first =
            |stage, left: u32| bar.0.filter(|old| old.stage == stage).map_or(left, |old| old.at_first.max(left));
        let shown = waiting.map(|(stage, left)| Waiting { stage, left, at_first: at_first(stage, left) });
        bar.set_if_neq(BacklogBar(shown));
        backlog.asked.take_if(|_| waiting.is_none());
    } else if order.scope == backlog.ended {
        backlog.has_ended_games = waiting.is_some();
    }
    let may_hurry = backlog.asked.is_some() || *screen.get() == Screen::Game;
    backlog.due = now + if may_hurry { BETWEEN_STEPS } else { took * REST };
    pace.wake_in(backlog.due - now);
    *backlog.review.get() = review;
    backlog.has_news |= has_stored;
    if backlog.has_news && (waiting.is_none() || now >= backlog.last_told + TELL_EVERY) {
        (backlog.has_news, backlog.last_told) = (false, now);
        commands.trigger(GamesAnalysed);
    }
}

impl BacklogBar {
    pub fn element(self, ui: &Ui) -> Option<Element> {
        let Waiting { stage, left, at_first } = self.0?;
        let key = if stage == Analysed::NotYet { "backlog-counting" } else { "backlog-reviewing" };
        let meter = ui.meter(ui.fill(1.0 - left as f32 / at_first as f32)).width(64.0);
        Some(row(8.0).children([text(ui.locale.with(key, [("games", left.into())]), TextStyle::SMALL), meter]))
    }
}
