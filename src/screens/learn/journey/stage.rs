//! A stage in play: its model, and the systems that follow its round.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{map::JourneyMap, stage_page};
use crate::{
    app::{
        frame::FrameSystems,
        navigation::{DespawnOnClose, GoBack},
        states::{RoundState, Screen},
    },
    coach::journey::{FieldEnd, Stage, StageRun},
    controls::{Device, Intent, Intents, Listening, PressedDevices},
    game::{AudioEvent, Boards, Clock, GameEvent, GameEventKind, Phase, Sound, Tally},
    play::{CurrentRound, GoOn, OpenRound, Pause, Person, RoundStatus, freeze_round},
    rules::BoardIndex,
    store::{Change, Store, TrainingFigure, settings::Settings},
    ui::{AppScreenExt, CommandsScreenExt, Focus, ScreenData, is_showing},
    view::Celebrate,
};

/// How long a finished puzzle stays in view.
const BETWEEN_PUZZLES: Duration = Duration::from_millis(1200);

pub(super) fn plugin(app: &mut App) {
    let follow = (begin_or_pause, note_locks, follow_boards, judge_field, leave_finished_puzzle).chain();
    app.add_screen::<StageScreen, _>(stage_page::page)
        .add_observer(play_stage)
        .add_observer(act)
        .add_systems(Update, follow.run_if(is_showing::<StageScreen>).in_set(FrameSystems::Receive));
}

/// The model of a stage's screen.
#[derive(Resource)]
pub struct StageScreen {
    pub run: StageRun,
    pub state: StageState,
    pub(super) standing: Standing,
    /// The last piece was locked by a hard drop, which may have taken a beginner by surprise.
    pub(super) was_hard_dropped: bool,
}

/// Where a try at a stage has got to. A pause is the round's own state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageState {
    /// The pieces would fall, so the round waits until the player has read its words and presses something.
    Ready,
    Playing,
    /// The field ended at this time of the window.
    Ended(FieldEnd, Duration),
}

/// The figures that the page shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Standing {
    pub goal_count: u32,
    pub star_figure: u32,
    pub rivals_count: u32,
}

impl ScreenData for StageScreen {
    const SCREEN: Screen = Screen::Stage;
}

impl StageScreen {
    fn new(run: StageRun) -> Self {
        let state = if run.record.rules().speed.gravity { StageState::Ready } else { StageState::Playing };
        Self { run, state, standing: default(), was_hard_dropped: false }
    }

    /// Starts the next puzzle, or this one again.
    fn go_to_puzzle(&mut self, is_solved: bool) {
        if is_solved {
            self.run.next_puzzle();
            self.was_hard_dropped = false;
        } else {
            self.run.repeat_puzzle();
        }
        self.state = StageState::Playing;
    }
}

/// Marks the round of a stage. It keeps no record.
#[derive(Component)]
struct StageRound;

/// Opens a stage over the map, or in place of the one that is open.
#[derive(Event, Clone, Copy)]
pub(super) struct PlayStage(pub &'static Stage);

#[derive(Event, Clone, Copy)]
pub(super) enum StageAction {
    Begin,
    Pause,
    /// Shows a puzzle's solution.
    Hint,
    RepeatPuzzle,
    Restart,
    /// Goes on to the next stage, and skips this one if it has not been won.
    Next,
}

/// Replaces the stage's round.
#[derive(SystemParam)]
struct StageRounds<'w, 's> {
    open: Query<'w, 's, Entity, With<StageRound>>,
    settings: Res<'w, Settings>,
    focus: ResMut<'w, Focus>,
    commands: Commands<'w, 's>,
}

impl StageRounds<'_, '_> {
    fn open(&mut self, screen: &StageScreen) {
        for round in &self.open {
            self.commands.entity(round).despawn();
        }
        self.focus.reset();
        self.commands.queue(OpenRound {
            record: screen.run.record.clone(),
            snapshot: None,
            people: Some(vec![(BoardIndex::FIRST, Person::alone(&self.settings))]),
            state: if screen.state == StageState::Ready { RoundState::Paused } else { RoundState::Running },
            bundle: (Name::new("Stage"), StageRound, DespawnOnClose(Screen::Stage)),
        });
    }
}

/// Keeps what the player earns, on the map and in the database.
#[derive(SystemParam)]
struct JourneyLog<'w> {
    map: ResMut<'w, JourneyMap>,
    settings: Res<'w, Settings>,
    store: Res<'w, Store>,
}

impl JourneyLog<'_> {
    /// Also moves the map on to the next stage of the scene.
    fn earn(&mut self, stage: &'static Stage, stars: u32) {
        self.map.progress.earn(stage, stars);
        self.map.chosen = Some(stage.next().filter(|next| next.scene == stage.scene).unwrap_or(stage));
        self.raise(TrainingFigure::stars(stage), stars);
    }

    fn skip(&mut self, stage: &Stage) {
        self.map.progress.skip(stage);
        self.raise(TrainingFigure::skipped(stage), 1);
    }

    fn raise(&self, figure: TrainingFigure, value: u32) {
        self.store.write_later(Change::TrainingFigure { player: self.settings.player.clone(), figure, value });
    }
}

fn play_stage(play: On<PlayStage>, mut map: If<ResMut<JourneyMap>>, mut rounds: StageRounds) {
    map.chosen = Some(play.0);
    let screen = StageScreen::new(StageRun::new(play.0));
    rounds.open(&screen);
    rounds.commands.open_screen(screen);
}

fn act(
    action: On<StageAction>,
    If(mut screen): If<ResMut<StageScreen>>,
    device: Res<Device>,
    mut log: If<JourneyLog>,
    mut rounds: StageRounds,
) {
    let stage = screen.run.stage;
    match (*action, screen.state) {
        (StageAction::Begin, StageState::Ready) => {
            screen.state = StageState::Playing;
            rounds.commands.trigger(GoOn);
        }
        // On a pad this is Start, which starts the stage as any button does.
        (StageAction::Pause, StageState::Ready) if *device != Device::Keyboard => {}
        (StageAction::Pause, StageState::Ready) => rounds.commands.trigger(GoBack),
        (StageAction::Pause, _) => rounds.commands.trigger(Pause),
        (StageAction::Hint, _) => screen.run.is_guided = true,
        (StageAction::RepeatPuzzle, StageState::Playing) => {
            screen.go_to_puzzle(false);
            rounds.open(&screen);
        }
        (StageAction::Begin | StageAction::RepeatPuzzle, _) => {}
        (StageAction::Restart, state) => {
            let run = StageRun::new(stage);
            let has_topped_out = matches!(state, StageState::Ended(FieldEnd::ToppedOut, _));
            *screen = StageScreen::new(if has_topped_out { run.gentle() } else { run });
            rounds.open(&screen);
        }
        (StageAction::Next, _) => {
            if log.map.progress.stars(stage) == 0 {
                log.skip(stage);
            }
            match stage.next() {
                Some(next) if next.scene == stage.scene => rounds.commands.trigger(PlayStage(next)),
                // A new scene is first seen on the map.
                next => {
                    log.map.chosen = next.or(Some(stage));
                    rounds.commands.trigger(GoBack);
                }
            }
        }
    }
}

/// Begins a stage that is ready on any key or button, and pauses one whose player is interrupted.
fn begin_or_pause(
    screen: Res<StageScreen>,
    (pressed, intents, listening): (Res<PressedDevices>, Res<Intents>, Res<Listening>),
    mut commands: Commands,
) {
    if screen.state == StageState::Ready && *listening == Listening::Board && !pressed.is_empty() {
        commands.trigger(StageAction::Begin);
    } else if screen.run.record.rules().speed.gravity && intents.contains(&Intent::Interrupted) {
        commands.trigger(Pause);
    }
}

fn note_locks(
    mut events: MessageReader<GameEvent>,
    boards: Single<&Boards, With<StageRound>>,
    mut screen: ResMut<StageScreen>,
) {
    let mut is_hard_drop = false;
    for event in events.read().filter(|event| event.board == boards[0]) {
        match event.kind {
            GameEventKind::HardDropped { from, to } => is_hard_drop = from != to,
            GameEventKind::Locked(lock) => {
                screen.run.follow_lock(lock.placement);
                screen.was_hard_dropped = std::mem::take(&mut is_hard_drop);
            }
            _ => {}
        }
    }
}

fn follow_boards(
    round: Single<&Boards, With<StageRound>>,
    boards: Query<(&Tally, &Clock)>,
    mut screen: ResMut<StageScreen>,
) {
    let mut boards = boards.iter_many(round.iter());
    let Some((tally, clock)) = boards.next() else { return };
    let run = &screen.run;
    let rivals_goal = run.stage.rival.as_ref().and_then(|rival| rival.goal);
    let standing = Standing {
        goal_count: run.field().goal.count(tally, clock.0),
        star_figure: run.star_figure(tally, clock.0),
        rivals_count: rivals_goal.zip(boards.next()).map_or(0, |(goal, (tally, clock))| goal.count(tally, clock.0)),
    };
    if screen.standing != standing {
        screen.standing = standing;
    }
}

fn judge_field(
    round: Single<(Entity, &Boards), (With<StageRound>, With<CurrentRound>)>,
    boards: Query<(&Tally, &Clock, &Phase)>,
    mut screen: ResMut<StageScreen>,
    mut log: JourneyLog,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let (round, own) = *round;
    let (Ok((tally, clock, phase)), StageState::Playing) = (boards.get(own[0]), screen.state) else { return };
    let Some(end) = screen.run.judge(tally, clock.0, phase.end()) else { return };
    screen.state = StageState::Ended(end, time.elapsed());
    if phase.end().is_none() {
        commands.entity(round).queue(freeze_round());
    }
    match end {
        FieldEnd::Solved => _ = commands.write_message(AudioEvent { board: None, sound: Sound::ItemEarned }),
        FieldEnd::Missed => {}
        FieldEnd::Won { stars } => {
            log.earn(screen.run.stage, stars);
            commands.trigger(Celebrate { board: own[0] });
            commands.write_message(AudioEvent { board: None, sound: Sound::NewBest });
            commands.set_state(RoundState::Over);
        }
        FieldEnd::ToppedOut | FieldEnd::Outrun => commands.set_state(RoundState::Over),
    }
}

fn leave_finished_puzzle(
    mut screen: ResMut<StageScreen>,
    status: RoundStatus,
    time: Res<Time<Real>>,
    mut rounds: StageRounds,
) {
    if let StageState::Ended(end @ (FieldEnd::Solved | FieldEnd::Missed), since) = screen.state
        && status.get() == Some(RoundState::Running)
        && time.elapsed() >= since + BETWEEN_PUZZLES
    {
        screen.go_to_puzzle(end == FieldEnd::Solved);
        rounds.open(&screen);
    }
}
