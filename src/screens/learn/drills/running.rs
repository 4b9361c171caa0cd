//! Runs a drill on the live board: counts its score, keeps its walls or its garbage coming, and starts it afresh.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::model::{DrillHint, DrillScreen};
use crate::{
    app::{
        frame::FrameSystems,
        jobs::RunningJob,
        states::{RoundState, Screen},
    },
    coach::{self, Advice, Drill, FindHint, GarbageRate, Situation},
    controls::{Intent, Intents},
    game::{self, ActionQueue, Clock, GameEvent, GameEventKind, RoundSnapshot, Snapshot, Tally},
    play::{CurrentRound, Gravity, Pause, Sandbox, SetSandbox},
    position::Stack,
    rules::{Bitboard, GarbageInput, Input, Timed, Within},
    screens::learn::exercise::{self, HintJobs, LiveBoard},
    store::{TrainingLoaded, TrainingLog},
    ui::{AppScreenExt, Focus, cycled, is_showing},
};

pub(super) fn plugin(app: &mut App) {
    let in_play = (follow_board, send_garbage).chain().run_if(is_showing::<DrillScreen>);
    app.add_screen::<DrillScreen, _>(super::page::page)
        .add_observer(start_when_loaded)
        .add_observer(act.run_if(resource_exists::<DrillScreen>))
        // A lock cancels the search for a hint before that can be received.
        .add_systems(Update, in_play.after(FrameSystems::Play).before(FrameSystems::Receive));
}

#[derive(Event, Clone, Copy)]
pub(super) enum DrillAction {
    /// Deals a new field, with the round in this state.
    Restart(RoundState),
    /// Steps through the rates of garbage.
    ChangeRate(i32),
    Hint,
}

fn act(action: On<DrillAction>, mut params: ParamSet<(LiveBoard, DrillControl)>) {
    let live = params.p0().snapshot();
    let mut control = params.p1();
    match *action {
        DrillAction::Restart(state) => control.restart(state),
        DrillAction::ChangeRate(by) => {
            control.screen.rate = cycled(&GarbageRate::ALL, &control.screen.rate, by);
            control.restart(RoundState::Paused);
        }
        DrillAction::Hint => control.find_hint(live),
    }
}

/// The drill's model, with what it takes to make the live board follow it.
#[derive(SystemParam)]
struct DrillControl<'w, 's> {
    screen: ResMut<'w, DrillScreen>,
    hints: HintJobs<'w, 's>,
    commands: Commands<'w, 's>,
}

impl DrillControl<'_, '_> {
    fn restart(&mut self, state: RoundState) {
        let first = self.screen.restart();
        let gravity = if self.screen.has_gravity() { Gravity::AsInPlay } else { Gravity::Off };
        self.commands.queue(SetSandbox { gravity, state, ..exercise::position(Screen::Drill, first) });
        self.hints.cancel();
    }

    fn find_hint(&mut self, live: Option<Snapshot>) {
        let (Some(start), Some(live)) = (self.screen.start.clone(), live) else { return };
        let situation = Situation::in_mid_turn(start, live);
        let job = match self.screen.drill {
            Drill::Combo => FindHint::Combo(situation),
            _ => FindHint::Best(situation),
        };
        self.hints.start(RunningJob::new(job, take_hint), Screen::Drill);
    }
}

fn take_hint(In(hint): In<Option<Advice>>, mut screen: ResMut<DrillScreen>) {
    screen.hint = hint.map_or(DrillHint::Stuck, DrillHint::Found);
}

/// The drill waits for the player's best, which a late answer would otherwise write over.
fn start_when_loaded(_: On<TrainingLoaded>, screen: If<Res<DrillScreen>>, mut commands: Commands) {
    if screen.start.is_none() {
        // Garbage waits until the player has chosen its rate.
        let state = if screen.drill == Drill::Pressure { RoundState::Paused } else { RoundState::Running };
        commands.trigger(DrillAction::Restart(state));
    }
}

fn follow_board(
    mut events: MessageReader<GameEvent>,
    round: Single<(Entity, &Sandbox), With<CurrentRound>>,
    boards: Query<(&Tally, &Bitboard)>,
    intents: Res<Intents>,
    mut focus: ResMut<Focus>,
    mut log: TrainingLog,
    mut control: DrillControl,
) {
    let (round, sandbox) = *round;
    let Ok((tally, blocks)) = boards.get(sandbox.board) else { return };
    let mut restart = None;
    for event in events.read().filter(|event| event.board == sandbox.board) {
        match event.kind {
            GameEventKind::Locked(lock) => {
                if !control.screen.add_lock(lock.clear, tally.garbage_cleared, &Stack::of(blocks)) {
                    restart = Some(RoundState::Running);
                }
                log.raise(control.screen.best(), control.screen.run.score);
                control.hints.cancel();
                if control.screen.drill == Drill::Combo {
                    control.commands.entity(round).queue(build_walls_up);
                }
            }
            GameEventKind::FieldEmptied => restart = Some(RoundState::Paused),
            _ => {}
        }
    }
    if let Some(state) = restart {
        control.screen.last_score = Some(control.screen.run.score);
        focus.reset();
        control.restart(state);
    }
    if control.screen.has_gravity() && intents.contains(&Intent::Interrupted) {
        control.commands.trigger(Pause);
    }
}

/// Raises the walls of the four-wide well, if they have come down far enough.
fn build_walls_up(round: EntityWorldMut) {
    let mut snapshot = RoundSnapshot::of(round.world(), round.id());
    if let Some(blocks) = coach::with_walls(&snapshot.first().blocks) {
        snapshot.boards[0].blocks = blocks;
        game::restore_round(snapshot).apply(round);
    }
}

fn send_garbage(
    sandbox: Single<&Sandbox, With<CurrentRound>>,
    mut boards: Query<(&Clock, &mut ActionQueue)>,
    mut screen: ResMut<DrillScreen>,
) {
    let Ok((clock, mut queue)) = boards.get_mut(sandbox.board) else { return };
    if screen.is_attack_due(clock.0) {
        let tick = queue.last().map_or(clock.0, |last| last.tick.max(clock.0));
        let garbage = GarbageInput { rows: Within::clamped(screen.take_attack()), hole: None, delay: None };
        queue.push(Timed { tick, input: Input::Garbage(garbage) });
    }
}
