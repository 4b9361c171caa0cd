//! Solving a puzzle. After each piece the solver looks for a way on, so a wrong turn is told at once.

use bevy::prelude::*;

use crate::{
    app::{frame::FrameSystems, states::Screen, tasks::BackgroundTask},
    coach::{
        self, Advice, Challenge, FirstTry, Key, PerfectClearLevel, Puzzle, PuzzleProgress, PuzzleTheme, RatedPuzzle,
        SolverLimit,
    },
    controls::Clipboard,
    game::Hold,
    play::{FreezeSandbox, SandboxDriver, SetSandbox},
    position::{Moveset, Spot},
    screens::learn::{
        clipboard,
        exercise::{self, SandboxLocks},
        setup::Setup,
        training::{PlayerTraining, TrainingLoaded, TrainingLog, fresh_chance, now},
    },
    store::{PuzzleTry, TrainingFigure, settings::Settings},
    ui::{AppScreenExt, Focus, ScreenData, is_showing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<PuzzleScreen, _>(super::page::page)
        .add_observer(deal_first)
        .add_systems(Update, follow_locks.run_if(is_showing::<PuzzleScreen>).in_set(FrameSystems::Receive));
}

#[derive(Clone)]
pub enum PuzzleSource {
    Rated(Option<PuzzleTheme>),
    PerfectClears(PerfectClearLevel),
    Shared(Box<Puzzle>),
}

#[derive(Resource, Clone)]
pub struct PuzzleScreen {
    pub(super) source: PuzzleSource,
    /// None until the first puzzle has been dealt.
    pub dealt: Option<Dealt>,
    /// The puzzles that have been solved in a row, each at the first try.
    pub(super) streak: u32,
}

impl ScreenData for PuzzleScreen {
    const SCREEN: Screen = Screen::Puzzle;
}

impl PuzzleScreen {
    pub fn new(source: PuzzleSource) -> Self {
        Self { source, dealt: None, streak: 0 }
    }
}

#[derive(Clone)]
pub struct Dealt {
    pub puzzle: Puzzle,
    pub(super) rated: Option<&'static RatedPuzzle>,
    pub(super) step: PuzzleStep,
    /// The position before each piece so far.
    pub(super) turns: Vec<Turn>,
    pub(super) hint: Option<Advice>,
    pub(super) first_try: Option<FirstTry>,
    pub(super) rating_change: i32,
    /// The key of the words that say how copying went.
    pub(super) message: Option<&'static str>,
}

#[derive(Clone)]
pub(super) struct Turn {
    pub setup: Setup,
    challenge: Challenge,
    /// The next placement of a solution, once one has been found.
    way_on: Option<Spot>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PuzzleStep {
    Trying,
    Missed,
    Showing,
    Shown,
    Solved,
}

/// Marks a task whose answer is about the board as it stands.
#[derive(Component)]
pub(super) struct Thinking;

impl Dealt {
    fn new(puzzle: Puzzle, rated: Option<&'static RatedPuzzle>) -> Self {
        let setup = Setup::new(puzzle.blocks.clone(), puzzle.challenge.supply);
        let turns = vec![Turn { setup, challenge: puzzle.challenge, way_on: puzzle.solution.first().copied() }];
        Self {
            puzzle,
            rated,
            step: PuzzleStep::Trying,
            turns,
            hint: None,
            first_try: None,
            rating_change: 0,
            message: None,
        }
    }

    pub(super) fn turn(&self) -> &Turn {
        &self.turns[self.turns.len() - 1]
    }

    /// None for a shared puzzle whose solution takes a move in mid-air.
    pub(super) fn solution_keys(&self) -> Option<Vec<Vec<Key>>> {
        let Challenge { stack, supply, .. } = self.puzzle.challenge;
        coach::keys_for_line(stack, supply, &self.puzzle.solution, Moveset::default())
    }
}

fn deal_first(_: On<TrainingLoaded>, screen: Option<Res<PuzzleScreen>>, mut commands: Commands) {
    if screen.is_some_and(|screen| screen.dealt.is_none()) {
        commands.run_system_cached(deal);
    }
}

pub(super) fn deal(screen: Res<PuzzleScreen>, training: Res<PlayerTraining>, mut commands: Commands) {
    let (source, rating, history) = (screen.source.clone(), training.rating, training.history.clone());
    let work = move || match source {
        PuzzleSource::Rated(theme) => {
            let rated = coach::next_puzzle(theme, rating, &history, now(), &mut fresh_chance());
            Dealt::new(rated.puzzle.clone(), Some(rated))
        }
        PuzzleSource::PerfectClears(level) => Dealt::new(level.deal(&mut fresh_chance()), None),
        PuzzleSource::Shared(puzzle) => Dealt::new(*puzzle, None),
    };
    commands.run_system_cached(stop_thinking);
    commands.spawn((BackgroundTask::new(work, take_dealt), Thinking, DespawnOnExit(Screen::Puzzle)));
}

fn take_dealt(In(dealt): In<Dealt>, mut screen: ResMut<PuzzleScreen>, mut commands: Commands) {
    screen.dealt = Some(dealt);
    commands.run_system_cached_with(go_to_turn, 0);
}

fn stop_thinking(tasks: Query<Entity, With<Thinking>>, mut commands: Commands) {
    tasks.iter().for_each(|task| commands.entity(task).try_despawn());
}

/// Gives the player the position before a piece, or the latest position before it that has a solution.
pub(super) fn go_to_turn(In(turn): In<usize>, mut screen: ResMut<PuzzleScreen>, mut commands: Commands) {
    let Some(dealt) = &mut screen.dealt else { return };
    let solvable = dealt.turns.iter().take(turn + 1).rposition(|turn| turn.way_on.is_some());
    dealt.turns.truncate(solvable.unwrap_or(0) + 1);
    (dealt.step, dealt.hint, dealt.message) = (PuzzleStep::Trying, None, None);
    commands.run_system_cached(stop_thinking);
    commands.queue(exercise::position(Screen::Puzzle, dealt.turn().setup.moment()));
}

pub(super) fn hint(mut screen: ResMut<PuzzleScreen>, settings: Res<Settings>, mut commands: Commands) {
    let Some(dealt) = &mut screen.dealt else { return };
    let Turn { setup, way_on: Some(spot), .. } = dealt.turn().clone() else { return };
    // The keys start from a new piece, with hold still to use.
    commands.queue(exercise::position(Screen::Puzzle, setup.moment()));
    dealt.hint = Some(setup.advice(spot, exercise::players_moveset(&settings)));
    commands.run_system_cached_with(note_first_try, FirstTry::Helped);
}

pub(super) fn show_solution(mut screen: ResMut<PuzzleScreen>, mut commands: Commands) {
    let Some((keys, dealt)) = screen.dealt.as_mut().and_then(|dealt| Some((dealt.solution_keys()?, dealt))) else {
        return;
    };
    dealt.turns.truncate(1);
    (dealt.step, dealt.hint, dealt.message) = (PuzzleStep::Showing, None, None);
    let driver = SandboxDriver::Solution(coach::timed_inputs(keys.concat()));
    commands.run_system_cached(stop_thinking);
    commands.queue(SetSandbox { driver, ..exercise::position(Screen::Puzzle, dealt.turn().setup.moment()) });
    commands.run_system_cached_with(note_first_try, FirstTry::Helped);
}

pub(super) fn copy(screen: Res<PuzzleScreen>, system: Res<Clipboard>, mut commands: Commands) {
    let (Some(code), system) = (screen.dealt.as_ref().map(|dealt| dealt.puzzle.to_fumen()), system.clone()) else {
        return;
    };
    let say = |In(message): In<&'static str>, mut screen: ResMut<PuzzleScreen>| {
        screen.dealt.iter_mut().for_each(|dealt| dealt.message = Some(message));
    };
    let task = BackgroundTask::new(move || clipboard::copy(&system, code), say).on_io_pool();
    commands.spawn((task, DespawnOnExit(Screen::Puzzle)));
}

fn follow_locks(
    mut locks: SandboxLocks,
    holds: Query<&Hold>,
    (mut screen, settings): (ResMut<PuzzleScreen>, Res<Settings>),
    mut commands: Commands,
) {
    for (spot, board) in locks.spots() {
        let Some(dealt) = &mut screen.dealt else { return };
        dealt.message = None;
        let is_held = holds.get(board).is_ok_and(|hold| hold.piece.is_some());
        let (challenge, setup) = match (dealt.turn().challenge.play(spot), dealt.turn().setup.after(spot, is_held)) {
            (PuzzleProgress::Going(challenge), Some(setup)) => (challenge, setup),
            (step, _) => return commands.run_system_cached_with(finish, step == PuzzleProgress::Reached),
        };
        let way_on = dealt.puzzle.solution_from(&challenge).and_then(|rest| rest.first().copied());
        dealt.hint = None;
        dealt.turns.push(Turn { setup, challenge, way_on });
        if way_on.is_none() {
            let moveset = exercise::players_moveset(&settings);
            let search = move || (challenge, challenge.solution(moveset));
            commands.spawn((BackgroundTask::new(search, take_way_on), Thinking, DespawnOnExit(Screen::Puzzle)));
        }
    }
}

fn take_way_on(
    In((challenge, searched)): In<(Challenge, Result<Option<Vec<Spot>>, SolverLimit>)>,
    mut screen: ResMut<PuzzleScreen>,
    mut commands: Commands,
) {
    let Some(dealt) = &mut screen.dealt else { return };
    let Some(turn) = dealt.turns.iter_mut().find(|turn| turn.challenge == challenge) else { return };
    match searched {
        Ok(Some(line)) => turn.way_on = line.first().copied(),
        Ok(None) => commands.run_system_cached_with(finish, false),
        // There may still be a way, so the player goes on.
        Err(limit) if dealt.step == PuzzleStep::Trying => dealt.message = Some(limit.message_key()),
        Err(_) => {}
    }
}

fn finish(
    In(is_reached): In<bool>,
    mut screen: ResMut<PuzzleScreen>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let Some(dealt) = &mut screen.dealt else { return };
    (dealt.step, dealt.hint) = match dealt.step {
        PuzzleStep::Showing => (PuzzleStep::Shown, None),
        PuzzleStep::Trying => (if is_reached { PuzzleStep::Solved } else { PuzzleStep::Missed }, None),
        _ => return,
    };
    focus.reset();
    commands.trigger(FreezeSandbox);
    commands.run_system_cached_with(note_first_try, if is_reached { FirstTry::Solved } else { FirstTry::Missed });
}

/// Only the first try counts.
fn note_first_try(In(first_try): In<FirstTry>, mut screen: ResMut<PuzzleScreen>, mut log: TrainingLog) {
    let PuzzleScreen { source, dealt, streak } = &mut *screen;
    let Some(dealt) = dealt.as_mut().filter(|dealt| dealt.first_try.is_none()) else { return };
    dealt.first_try = Some(first_try);
    *streak = if first_try == FirstTry::Solved { *streak + 1 } else { 0 };
    if let PuzzleSource::PerfectClears(level) = *source {
        log.raise(TrainingFigure::streak(level), *streak);
    }
    let Some(&RatedPuzzle { id, rating: puzzle_rating, .. }) = dealt.rated else { return };
    let before = log.training.rating.points;
    log.add_puzzle_try(PuzzleTry { id, puzzle_rating, first_try, time: now() });
    dealt.rating_change = log.training.rating.points - before;
}
