//! Runs a drill: counts its score, keeps its walls or its garbage coming, and starts it afresh.

use bevy::prelude::*;

use crate::{
    app::{
        frame::FrameSystems,
        states::{RoundState, Screen},
        tasks::BackgroundTask,
    },
    coach::{self, Advice, Drill, DrillRun, GarbageRate, Key, Moment, Supply},
    controls::{Intent, Intents},
    game::{self, ActionQueue, Clock, GameEvent, GameEventKind, Hold, RoundSnapshot, Tally},
    play::{CurrentRound, Gravity, Pause, Sandbox, SetSandbox},
    position::{Holding, Kind, Spot, Stack},
    record::fumen::Diagram,
    rules::{Bitboard, GarbageInput, Input, Stream, Ticks, Timed, Within},
    screens::learn::{
        exercise::{self, SandboxLocks},
        training::{TrainingLoaded, TrainingLog, fresh_chance},
    },
    store::TrainingFigure,
    ui::{AppScreenExt, Focus, ScreenData, is_showing},
};

/// The time to build in before the first attack.
const HEAD_START: Ticks = 4_000;

pub(super) fn plugin(app: &mut App) {
    let in_play = (follow_board, build_walls_up, send_garbage, pause_when_left).chain();
    app.add_screen::<DrillScreen, _>(super::page::page)
        .add_observer(start_when_loaded)
        .add_systems(Update, in_play.run_if(is_showing::<DrillScreen>).in_set(FrameSystems::Receive));
}

#[derive(Resource)]
pub struct DrillScreen {
    pub(super) drill: Drill,
    pub(super) rate: GarbageRate,
    pub run: DrillRun,
    /// The score of the run before, until this one has begun.
    pub(super) last_score: Option<u32>,
    /// Where a T would spin now.
    pub(super) slot: Option<Spot>,
    pub(super) hint: Option<Advice>,
    /// A hint was asked for, and there is none to give.
    pub(super) is_stuck: bool,
    first: Option<Moment>,
    /// The rows of the next attack, and the tick at which it comes.
    next_attack: (u32, Ticks),
    chance: Stream,
}

impl ScreenData for DrillScreen {
    const SCREEN: Screen = Screen::Drill;
}

impl DrillScreen {
    pub fn new(drill: Drill) -> Self {
        Self {
            drill,
            rate: GarbageRate::ALL[1],
            run: default(),
            last_score: None,
            slot: None,
            hint: None,
            is_stuck: false,
            first: None,
            next_attack: (0, 0),
            chance: fresh_chance(),
        }
    }

    pub(super) fn best(&self) -> TrainingFigure {
        TrainingFigure::best(self.drill, self.rate)
    }
}

/// Marks the task that looks for a hint.
#[derive(Component)]
pub(super) struct Hinting;

type DrillBoard<'w, 's> = Single<'w, 's, (Entity, &'static Sandbox), With<CurrentRound>>;

fn start_when_loaded(_: On<TrainingLoaded>, screen: Option<Res<DrillScreen>>, mut commands: Commands) {
    if let Some(screen) = screen.filter(|screen| screen.first.is_none()) {
        // Garbage waits until the player has chosen its rate.
        let state = if screen.drill == Drill::Pressure { RoundState::Paused } else { RoundState::Running };
        commands.run_system_cached_with(start, state);
    }
}

pub(super) fn start(In(state): In<RoundState>, mut screen: ResMut<DrillScreen>, mut commands: Commands) {
    let DrillScreen { drill, rate, chance, .. } = &mut *screen;
    let diagram = Diagram { blocks: drill.first_blocks(chance), ..default() };
    let first = Moment::first(drill.rules(), chance.below(u32::MAX).into(), diagram);
    let gravity = if matches!(drill, Drill::Dig | Drill::Pressure) { Gravity::AsInPlay } else { Gravity::Off };
    let (rows, wait) = rate.draw(chance);
    commands.queue(SetSandbox { gravity, state, ..exercise::position(Screen::Drill, first.clone()) });
    commands.run_system_cached(drop_hint);
    (screen.run, screen.slot, screen.first, screen.next_attack) =
        (default(), None, Some(first), (rows, HEAD_START + wait));
}

fn drop_hint(mut screen: ResMut<DrillScreen>, tasks: Query<Entity, With<Hinting>>, mut commands: Commands) {
    (screen.hint, screen.is_stuck) = (None, false);
    tasks.iter().for_each(|task| commands.entity(task).try_despawn());
}

fn follow_board(
    mut events: MessageReader<GameEvent>,
    sandbox: DrillBoard,
    boards: Query<(&Tally, &Bitboard)>,
    (mut screen, mut focus): (ResMut<DrillScreen>, ResMut<Focus>),
    mut log: TrainingLog,
    mut commands: Commands,
) {
    let (board, drill) = (sandbox.1.board, screen.drill);
    let Ok((tally, blocks)) = boards.get(board) else { return };
    let mut restart = None;
    for event in events.read().filter(|event| event.board == board) {
        match event.kind {
            GameEventKind::Locked(lock) => {
                screen.last_score = None;
                screen.slot = coach::ready_slot(&Stack::of(blocks)).filter(|_| drill == Drill::Spins);
                if !screen.run.add_lock(drill, lock.clear, tally.garbage_cleared) {
                    restart = Some(RoundState::Running);
                }
                log.raise(screen.best(), screen.run.score);
                commands.run_system_cached(drop_hint);
            }
            GameEventKind::FieldEmptied => restart = Some(RoundState::Paused),
            _ => {}
        }
    }
    if let Some(state) = restart {
        screen.last_score = Some(screen.run.score);
        focus.reset();
        commands.run_system_cached_with(start, state);
    }
}

fn build_walls_up(
    mut locks: SandboxLocks,
    round: DrillBoard,
    screen: Res<DrillScreen>,
    world: &World,
    mut commands: Commands,
) {
    if locks.last().is_some() && screen.drill == Drill::Combo {
        let mut snapshot = RoundSnapshot::of(world, round.0);
        if let Some(blocks) = coach::with_walls(&snapshot.first().blocks) {
            snapshot.boards[0].blocks = blocks;
            commands.entity(round.0).queue(game::restore_round(snapshot));
        }
    }
}

fn send_garbage(sandbox: DrillBoard, mut boards: Query<(&Clock, &mut ActionQueue)>, mut screen: ResMut<DrillScreen>) {
    let (Ok((clock, mut queue)), (rows, due)) = (boards.get_mut(sandbox.1.board), screen.next_attack) else { return };
    if screen.drill == Drill::Pressure && clock.0 >= due {
        let tick = queue.last().map_or(clock.0, |last| last.tick.max(clock.0));
        queue.push(Timed {
            tick,
            input: Input::Garbage(GarbageInput { rows: Within::clamped(rows), hole: None, delay: None }),
        });
        let DrillScreen { rate, chance, run, next_attack, .. } = &mut *screen;
        let (next_rows, wait) = rate.draw(chance);
        (run.score, *next_attack) = (run.score + rows, (next_rows, due + wait));
    }
}

fn pause_when_left(screen: Res<DrillScreen>, intents: Res<Intents>, mut commands: Commands) {
    if matches!(screen.drill, Drill::Dig | Drill::Pressure) && intents.contains(&Intent::Interrupted) {
        commands.trigger(Pause);
    }
}

pub(super) fn hint(
    sandbox: DrillBoard,
    holds: Query<&Hold>,
    screen: Res<DrillScreen>,
    world: &World,
    mut commands: Commands,
) {
    let (Some(first), board, drill) = (&screen.first, sandbox.1.board, screen.drill) else { return };
    let mut situation = first.later(world, board).situation();
    let is_hold_used = holds.get(board).is_ok_and(|hold| hold.used);
    situation.position.holding = if is_hold_used { Holding::Used } else { Holding::Allowed };
    let find = move || {
        let (position, falling) = (&situation.position, situation.position.queue.first().copied());
        if drill != Drill::Combo {
            return situation.hint();
        }
        let held: Option<Kind> = position.hold.filter(|_| !is_hold_used);
        let supply = Supply::new(held.into_iter().chain(position.queue.iter().copied()), !is_hold_used);
        let spot = coach::combo_hint(position.stack, supply)?;
        let keys = coach::keys_to(&position.stack, spot, position.moveset);
        let keys = keys.map(|keys| (falling != Some(spot.kind)).then_some(Key::Hold).into_iter().chain(keys).collect());
        Some(Advice { spot, keys: keys.unwrap_or_default() })
    };
    let show = |In(hint): In<Option<Advice>>, mut screen: ResMut<DrillScreen>| {
        (screen.is_stuck, screen.hint) = (hint.is_none(), hint);
    };
    commands.spawn((BackgroundTask::new(find, show), Hinting, DespawnOnExit(Screen::Drill)));
}
