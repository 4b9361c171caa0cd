//! A board entity: what it starts from, and the phase that it is in.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    ActionQueue, Dealer, Hold, InputState, Inventory, Rival, Snapshot, Tally, Twister,
    auto_shift::AutoShift,
    collision::{Move, Moves},
    garbage::{self, Garbage},
    snapshot::BoardState,
    sounds, spawn,
};
use crate::rules::*;

/// Everything that decides a game, besides its inputs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub rules: Arc<Rules>,
    pub seed: u64,
    pub level: u32,
    pub blocks: Vec<(GridPos, Letter)>,
    /// Pieces dealt before the randomizer starts.
    pub queue: Vec<Letter>,
    pub items: Slots,
    pub handling: Handling,
    pub handicap: Handicap,
}

impl Start {
    pub fn new(rules: Arc<Rules>, seed: u64) -> Self {
        let level = rules.levels.lowest.get();
        Self {
            rules,
            seed,
            level,
            blocks: Vec::new(),
            queue: Vec::new(),
            items: default(),
            handling: default(),
            handicap: Within::clamped(100),
        }
    }
}

/// Marks a board, and holds the part of it that never changes.
#[derive(Component, Clone, Deref)]
pub struct Board(pub Arc<Start>);

impl Board {
    pub fn field<'a>(&'a self, blocks: &'a Bitboard) -> Field<'a> {
        Field::new(&self.rules, blocks)
    }
}

/// Only boards with this take part in a tick.
#[derive(Component)]
pub struct Running;

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Before the first piece.
    #[default]
    Ready,
    /// A piece appears at tick `until`: the one that came out of hold, or else the next.
    Waiting {
        until: Ticks,
        unheld: Option<Letter>,
    },
    Falling(Falling),
    /// From the lock step to the line-clear step of one tick.
    Landed {
        placement: Placement,
        spin: Spin,
        finesse: Finesse,
        on_a_block: bool,
    },
    /// From the step that found the loss to the game-over step of one tick.
    Lost {
        end: End,
        unheld: Option<Letter>,
    },
    Over(End),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Falling {
    pub placement: Placement,
    pub last_move: LastMove,
}

impl Phase {
    pub fn falling(placement: Placement) -> Self {
        Self::Falling(Falling { placement, last_move: LastMove::Straight })
    }

    pub fn piece(&self) -> Option<Placement> {
        if let Self::Falling(falling) = self { Some(falling.placement) } else { None }
    }

    pub fn end(&self) -> Option<End> {
        if let Self::Over(end) = self { Some(*end) } else { None }
    }
}

/// Spawns a board that shows its starting blocks and previews, and waits for [`begin`].
pub fn spawn_board(world: &mut World, start: Arc<Start>, inputs: Vec<Timed>) -> Entity {
    let mut garbage = Garbage::new(start.seed);
    let blocks =
        if start.blocks.is_empty() { garbage::first_rows(&start.rules, &mut garbage) } else { start.blocks.clone() };
    let state = BoardState {
        handling: start.handling,
        dealer: Dealer::new(&start),
        tally: Tally::new(start.level),
        inventory: Inventory::new(&start),
        twister: Twister::new(&start),
        garbage,
        clock: default(),
        phase: default(),
        input: default(),
        auto_shift: default(),
        gravity: default(),
        lock: default(),
        moves: default(),
        hold: default(),
        incoming: default(),
    };
    let bitboard = Bitboard::new(start.rules.width(), start.rules.height());
    let board = world.spawn((Board(start), ActionQueue(inputs), bitboard)).id();
    Snapshot { state, blocks, rival: None }.restore(world, board);
    board
}

/// A game's boards, from its first: one, or two in versus.
pub fn seats(world: &World, board: Entity) -> impl Iterator<Item = (Seat, Entity)> + use<> {
    Seat::BOTH.into_iter().zip([Some(board), world.get::<Rival>(board).map(|rival| rival.0)].into_iter().flatten())
}

/// Starts or stops a game's boards together.
pub fn set_running(world: &mut World, board: Entity, is_running: bool) {
    for (_, board) in seats(world, board) {
        if is_running {
            world.entity_mut(board).insert(Running);
        } else {
            world.entity_mut(board).remove::<Running>();
        }
    }
}

pub fn despawn(world: &mut World, board: Entity) {
    for (_, board) in seats(world, board) {
        world.despawn(board);
    }
}

/// The board that has won a round, if one has.
pub fn winner(world: &World, board: Entity) -> Option<Seat> {
    let mut at_goal = seats(world, board).filter(|&(_, board)| world.get(board) == Some(&Phase::Over(End::Goal)));
    at_goal.next().filter(|_| at_goal.next().is_none()).map(|(seat, _)| seat)
}

/// Puts the first piece in play, with the actions that were down when the countdown ended.
pub fn begin(world: &mut World, board: Entity, held: &Held) {
    let mut parts =
        world.query::<(&Board, &mut Phase, &mut InputState, &mut AutoShift, &mut Hold, &mut Dealer, &mut Moves)>();
    let Ok((start, mut phase, mut input, mut auto_shift, mut hold, mut dealer, mut moves)) =
        parts.get_mut(world, board)
    else {
        return;
    };
    auto_shift.restore(held);
    if held.contains_key(&Action::Hold) && start.rules.allows(Action::Hold) {
        *hold = Hold { piece: Some(dealer.deal(start).letter), used: true };
    }
    let turns = held.keys().filter(|&&action| start.rules.allows(action)).filter_map(|action| action.turn());
    moves.extend(turns.map(Move::Turn));
    input.restore(held);
    *phase = Phase::Waiting { until: 0, unheld: None };
    world.entity_mut(board).insert(Running);
    world.run_system_cached_with(spawn::spawn_first_piece, board).expect("the game plugin is installed");
    // Sounded here, because a game of no ticks has begun too.
    world.write_message(sounds::AudioEvent { board: Some(board), sound: sounds::Sound::Begin });
}
