//! A copy of a board or a round at one tick, from which it can be restored.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Block, Board, Cells, Clock, Dealer, FrameState, Grading, GravityTimer, Hold, Incoming, InputState, Inventory,
    Locked, Phase, Rivals, Statistics, Tally, Twister,
    auto_shift::AutoShift,
    cells::{LockedCells, PieceCells},
    collision::Moves,
    garbage::Garbage,
    lock::LockTimer,
};
use crate::rules::{Bitboard, GridPos, Handling, Letter, Ticks};

/// Lists a board's changing components once, so that none can be spawned and yet left out of a snapshot.
macro_rules! board_state {
    ($($field:ident: $component:ty,)+) => {
        #[derive(Bundle, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub struct BoardState {
            $(pub $field: $component,)+
        }

        impl BoardState {
            fn of(board: EntityRef) -> Option<Self> {
                Some(Self { $($field: board.get::<$component>()?.clone(),)+ })
            }
        }
    };
}

board_state! {
    clock: Clock,
    phase: Phase,
    handling: Handling,
    input: InputState,
    auto_shift: AutoShift,
    gravity: GravityTimer,
    lock: LockTimer,
    moves: Moves,
    hold: Hold,
    dealer: Dealer,
    tally: Tally,
    garbage: Garbage,
    inventory: Inventory,
    twister: Twister,
    incoming: Incoming,
    rivals: Rivals,
    frames: FrameState,
    grading: Grading,
    statistics: Statistics,
}

/// A copy of one board. It leaves out the start and the inputs, so its size does not grow with the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub state: BoardState,
    /// The locked blocks, sorted.
    pub blocks: Vec<(GridPos, Letter)>,
}

impl Snapshot {
    /// Panics if `board` is not a board.
    pub fn of(world: &World, board: Entity) -> Self {
        let cells = world.get::<Cells>(board).into_iter().flat_map(Cells::iter).map(|cell| world.entity(cell));
        let locked = cells.filter(EntityRef::contains::<Locked>);
        let mut blocks: Vec<_> =
            locked.filter_map(|cell| Some((*cell.get::<GridPos>()?, cell.get::<Block>()?.0))).collect();
        blocks.sort();
        Self { state: BoardState::of(world.entity(board)).expect("the entity is a board"), blocks }
    }

    /// `board` must have the start that the snapshot's board had, in this world or another.
    pub fn restore(&self, world: &mut World, board: Entity) {
        world.entity_mut(board).despawn_related::<Cells>().insert(self.state.clone());
        world.run_system_cached_with(spawn_cells, (board, self.blocks.clone())).expect("it needs only queries");
    }
}

/// A snapshot of each board of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundSnapshot {
    pub boards: Vec<Snapshot>,
}

impl RoundSnapshot {
    pub fn of(world: &World, round: Entity) -> Self {
        Self { boards: super::boards(world, round).map(|(_, board)| Snapshot::of(world, board)).collect() }
    }

    pub fn restore(&self, world: &mut World, round: Entity) {
        for ((_, board), snapshot) in super::boards(world, round).zip(&self.boards) {
            snapshot.restore(world, board);
        }
    }

    /// The round's time, which is that of the board that has run the longest.
    pub fn now(&self) -> Ticks {
        self.boards.iter().map(|board| board.state.clock.0).max().unwrap_or(0)
    }

    pub fn first(&self) -> &Snapshot {
        &self.boards[0]
    }
}

fn spawn_cells(
    In((entity, blocks)): In<(Entity, Vec<(GridPos, Letter)>)>,
    mut boards: Query<(&Board, &Phase, &mut Bitboard)>,
    mut stack: LockedCells,
    mut cells: PieceCells,
) {
    let Ok((board, phase, mut index)) = boards.get_mut(entity) else { return };
    index.clear();
    for (pos, letter) in blocks {
        stack.add(entity, &mut index, pos, letter);
    }
    if let Some(piece) = phase.piece() {
        cells.spawn(entity, &board.rules, piece);
    }
}
