//! The player's own mistakes as puzzles: the same position, in which to find the better move.

use bevy::prelude::*;

use crate::{
    app::{
        frame::FrameSystems,
        states::Screen,
        tasks::{BackgroundTask, TaskOutput},
    },
    coach::{FirstTry, OwnPuzzle, Repetition},
    controls::Clipboard,
    play::FreezeSandbox,
    record::fumen,
    screens::learn::{
        clipboard,
        exercise::{self, SandboxLocks},
        training::now,
    },
    store::{Change, MistakeId, Store, settings::Settings},
    text::player::Player,
    ui::{AppScreenExt, Focus, ScreenData, is_showing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<MistakeScreen, _>(super::mistakes_page::page)
        .add_systems(OnEnter(Screen::OwnPuzzle), look_for_next)
        .add_systems(Update, judge_piece.run_if(is_showing::<MistakeScreen>).in_set(FrameSystems::Receive));
}

#[derive(Resource, Default)]
pub struct MistakeScreen {
    pub(super) step: MistakeStep,
    pub due: Option<DueMistake>,
    /// The puzzles of this visit. They are not dealt again, even if their results could not be stored.
    pub(super) seen: Vec<MistakeId>,
    pub(super) solved: usize,
    /// The key of the words that say how copying went.
    pub(super) message: Option<&'static str>,
}

impl ScreenData for MistakeScreen {
    const SCREEN: Screen = Screen::OwnPuzzle;
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum MistakeStep {
    #[default]
    Looking,
    NoneLeft,
    Trying,
    /// The player tries with the answer outlined.
    Helped,
    Judging,
    Missed,
    Solved,
}

pub struct DueMistake {
    id: MistakeId,
    pub puzzle: OwnPuzzle,
    pub(super) repetition: Repetition,
    /// How many more are due, before the deeper search has seen them.
    pub(super) left: usize,
    has_been_tried: bool,
}

pub(super) fn look_for_next(
    mut screen: ResMut<MistakeScreen>,
    (store, settings): (Res<Store>, Res<Settings>),
    mut commands: Commands,
) {
    (screen.step, screen.message) = (MistakeStep::Looking, None);
    let (store, player, seen) = (store.clone(), settings.player.clone(), screen.seen.clone());
    let work = move |output: &TaskOutput<Option<DueMistake>>| {
        output.send(next_due(&store, &player, &seen, || output.is_cancelled()));
    };
    commands.spawn((BackgroundTask::streaming(work, take_due), DespawnOnExit(Screen::OwnPuzzle)));
}

/// A mistake that the deeper search does not confirm is put away for good.
fn next_due(store: &Store, player: &Player, seen: &[MistakeId], is_cancelled: impl Fn() -> bool) -> Option<DueMistake> {
    let mut due = store.read(|database| database.due_mistakes(player, now())).ok()?;
    due.retain(|(id, _)| !seen.contains(id));
    due.iter().enumerate().take_while(|_| !is_cancelled()).find_map(|(index, &(id, repetition))| {
        let reviewed = store.read(|database| database.reviewed_piece(id.review, id.piece)).ok()?;
        let Some(puzzle) = reviewed.and_then(OwnPuzzle::confirmed) else {
            store.write_later(Change::OwnPuzzle { player: player.clone(), id, repetition: default() });
            return None;
        };
        Some(DueMistake { id, puzzle, repetition, left: due.len() - index - 1, has_been_tried: false })
    })
}

fn take_due(In(due): In<Option<DueMistake>>, mut screen: ResMut<MistakeScreen>, mut commands: Commands) {
    screen.seen.extend(due.as_ref().map(|due| due.id));
    (screen.due, screen.step) = (due, MistakeStep::NoneLeft);
    commands.run_system_cached_with(give_position, MistakeStep::Trying);
}

pub(super) fn give_position(In(step): In<MistakeStep>, mut screen: ResMut<MistakeScreen>, mut commands: Commands) {
    let Some(due) = &screen.due else { return };
    commands.queue(exercise::position(Screen::OwnPuzzle, due.puzzle.mistake.moment.clone()));
    (screen.step, screen.message) = (step, None);
    if step == MistakeStep::Helped {
        commands.run_system_cached_with(note_first_try, FirstTry::Helped);
    }
}

fn judge_piece(mut locks: SandboxLocks, mut screen: ResMut<MistakeScreen>, mut commands: Commands) {
    let (Some(&(spot, _)), Some(due)) = (locks.spots().first(), &screen.due) else { return };
    let puzzle = due.puzzle.clone();
    commands.trigger(FreezeSandbox);
    commands.spawn((BackgroundTask::new(move || puzzle.accepts(spot), take_verdict), DespawnOnExit(Screen::OwnPuzzle)));
    screen.step = MistakeStep::Judging;
}

fn take_verdict(
    In(is_good): In<bool>,
    mut screen: ResMut<MistakeScreen>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    screen.step = if is_good { MistakeStep::Solved } else { MistakeStep::Missed };
    focus.reset();
    commands.run_system_cached_with(note_first_try, if is_good { FirstTry::Solved } else { FirstTry::Missed });
}

fn note_first_try(
    In(first_try): In<FirstTry>,
    mut screen: ResMut<MistakeScreen>,
    store: Res<Store>,
    settings: Res<Settings>,
) {
    let Some(due) = screen.due.as_mut().filter(|due| !due.has_been_tried) else { return };
    (due.has_been_tried, due.repetition) = (true, due.repetition.after(first_try, now()));
    store.write_later(Change::OwnPuzzle { player: settings.player.clone(), id: due.id, repetition: due.repetition });
    screen.solved += usize::from(first_try == FirstTry::Solved);
}

pub(super) fn copy(screen: Res<MistakeScreen>, system: Res<Clipboard>, mut commands: Commands) {
    let (Some(due), system) = (&screen.due, system.clone()) else { return };
    let code = fumen::write_with_comment(&due.puzzle.mistake.moment.diagram(), "Find the best move.");
    let say = |In(message): In<&'static str>, mut screen: ResMut<MistakeScreen>| screen.message = Some(message);
    let task = BackgroundTask::new(move || clipboard::copy(&system, code), say).on_io_pool();
    commands.spawn((task, DespawnOnExit(Screen::OwnPuzzle)));
}
