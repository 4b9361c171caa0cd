//! A board of which no record is kept: the one beside the handling sliders, and the coach's.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Automatic,
    clock::{self, FrameClock},
};
use crate::{
    controls::{Intents, Listening},
    files::modes,
    game::{self, ActionQueue, Board, GravityTimer, InputState, Phase, Running, Snapshot, Start},
    rules::*,
    store::settings::Settings,
};

/// What the board does by itself to show the settings off, over and over: each step at its time into the round.
const SHOW: [(Ticks, Input); 8] = [
    (200, Input::Press(Action::Right)),
    (1100, Input::Release(Action::Right)),
    (1200, Input::Press(Action::Left)),
    (1900, Input::Press(Action::Cw)),
    (1950, Input::Release(Action::Cw)),
    (2300, Input::Release(Action::Left)),
    (2400, Input::Press(Action::Soft)),
    (2850, Input::Release(Action::Soft)),
];
const ROUND: Ticks = 2880;
const LONGEST_FRAME: Ticks = 250;
/// The time that a row takes at level 1.
const GENTLE_ROW: Thousandths = Thousandths(1_000_000);

#[derive(Resource)]
pub struct Sandbox {
    pub board: Entity,
    /// The player moves it.
    pub is_taken: bool,
    manner: Manner,
    clock: FrameClock,
    /// A menu has had the keys since the board last heard them.
    was_deaf: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// As at level 1.
    Falling,
    /// A piece moves down, and locks, only when it is told to.
    Weightless,
}

impl Sandbox {
    /// Opens it afresh on an empty field, for the player or for show.
    pub fn open(world: &mut World, is_taken: bool) {
        Self::close(world);
        let mode = modes::practice();
        let handling = world.resource::<Settings>().controls().handling;
        let start = Start { handling, ..Start::new(mode.rules.clone(), rand::random::<u32>().into()) };
        let board = spawn_alone(world, start.into());
        game::begin(world, board, &Held::new());
        for (tick, input) in SHOW.into_iter().filter(|_| !is_taken) {
            clock::enqueue(world, board, tick, [input]);
        }
        if !is_taken {
            world.entity_mut(board).insert(Automatic);
        }
        world.insert_resource(Self { board, is_taken, manner: Manner::Falling, clock: default(), was_deaf: false });
    }

    /// Gives the player a modern board at a snapshot that has taken no inputs. It has no goal, and cannot be lost.
    pub fn set(world: &mut World, start: &Start, snapshot: &Snapshot, manner: Manner) {
        let start = Arc::new(Start { rules: unhurried(&start.rules, manner).into(), ..start.clone() });
        // Keeping the entity keeps the effects that are playing on it.
        let kept = world.get_resource::<Self>().map(|sandbox| sandbox.board);
        let board = kept.unwrap_or_else(|| spawn_alone(world, start.clone()));
        world.entity_mut(board).insert((Board(start), ActionQueue::default(), Running)).remove::<Automatic>();
        snapshot.restore(world, board);
        // The tick that brings the piece in.
        game::advance(world, 1);
        world.insert_resource(Self { board, is_taken: true, manner, clock: default(), was_deaf: true });
    }

    /// Has a board that was just [`set`](Self::set) play these inputs, with the default handling.
    pub fn perform(world: &mut World, inputs: Vec<Timed>) {
        let mut sandbox = world.resource_mut::<Self>();
        sandbox.is_taken = false;
        let board = sandbox.board;
        world.entity_mut(board).insert((ActionQueue(inputs), Handling::default(), Automatic));
    }

    /// Stops the board, and takes its falling piece away.
    pub fn halt(world: &mut World) {
        let board = world.resource::<Self>().board;
        let mut snapshot = Snapshot::of(world, board);
        snapshot.state.phase = Phase::Ready;
        snapshot.restore(world, board);
        world.entity_mut(board).remove::<Running>();
    }

    pub fn close(world: &mut World) {
        if let Some(sandbox) = world.remove_resource::<Self>()
            && let Some(&game::BoardOf(round)) = world.get(sandbox.board)
        {
            world.despawn(round);
        }
    }
}

fn spawn_alone(world: &mut World, start: Arc<Start>) -> Entity {
    let round = game::spawn_round(world, [(start, Vec::new())]);
    super::entering::first_board(world, round)
}

fn unhurried(rules: &Rules, manner: Manner) -> Rules {
    let mut rules = Rules { goal: default(), garbage: default(), ..rules.clone() };
    rules.field.losing = Losing::Never;
    rules.speed = Speeds {
        row: vec![GENTLE_ROW],
        unit: default(),
        faster_per_level: default(),
        faster_per_line: default(),
        ..rules.speed
    };
    if manner == Manner::Weightless {
        let (delay, moves) = (Within::clamped(u32::MAX), Within::clamped(u32::MAX));
        rules.locking = Locking { when: LockWhen::Delay, delay, moves, shrink_by: default(), ..rules.locking };
    }
    rules
}

pub(super) fn play_frame(world: &mut World) {
    let (delta, has_keys) =
        (world.resource::<Time<Real>>().delta(), *world.resource::<Listening>() == Listening::Board);
    let mut sandbox = world.resource_mut::<Sandbox>();
    let (board, is_taken, manner) = (sandbox.board, sandbox.is_taken, sandbox.manner);
    let was_deaf = std::mem::replace(&mut sandbox.was_deaf, !has_keys);
    let ticks = sandbox.clock.ticks_in(delta).min(LONGEST_FRAME);
    if (is_taken && !has_keys) || world.get::<Running>(board).is_none() {
        return;
    }
    let is_showing_off = !is_taken && manner == Manner::Falling;
    if is_showing_off && clock::now(world, board) >= ROUND {
        return Sandbox::open(world, false);
    }
    if is_taken || is_showing_off {
        // No record is kept of this board, so its handling can simply be replaced.
        let handling = world.resource::<Settings>().controls().handling;
        world.entity_mut(board).insert(handling);
    }
    if is_taken && was_deaf {
        clock::sync_hands(world, BoardIndex::FIRST, board);
    }
    // No frame is as long as a row, so a timer that starts afresh in each never moves the piece.
    if manner == Manner::Weightless && world.get::<InputState>(board).is_some_and(|input| !input.is_down(Action::Soft))
    {
        world.entity_mut(board).insert(GravityTimer::default());
    }
    let inputs = if is_taken { world.resource::<Intents>().inputs(BoardIndex::FIRST) } else { Vec::new() };
    clock::run_frame(world, board, ticks, inputs);
}
