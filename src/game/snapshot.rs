//! A copy of a board or a round at one tick, from which it can be restored.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Block, Board, Cells, Clock, Dealer, FrameInput, Grading, Hold, Incoming, InputState, Inventory, Locked, Phase,
    Rivals, Start, Statistics, Tally, Twister,
    auto_shift::AutoShift,
    cells,
    collision::Moves,
    controls::{ArcadeControls, NesControls},
    garbage::Garbage,
    gravity::GravityTimer,
    lock::{LockDelay, LockTimer},
};
use crate::rules::{GridPos, Handling, Letter, Ticks};

/// Lists a board's changing components once, so that none can be spawned and yet left out of a snapshot.
macro_rules! board_state {
    (always { $($field:ident: $component:ty,)+ } by_the_rules { $($option:ident: $optional:ty,)+ }) => {
        /// The components of a board that change as it is played. A state of another shape is refused as it is read,
        /// so that a game which an earlier release saved is played again from its record.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct BoardState {
            $(pub $field: $component,)+
            $(
                #[serde(default, skip_serializing_if = "Option::is_none")]
                pub $option: Option<$optional>,
            )+
        }

        impl BoardState {
            fn of(board: EntityRef) -> Option<Self> {
                Some(Self {
                    $($field: board.get::<$component>()?.clone(),)+
                    $($option: board.get::<$optional>().cloned(),)+
                })
            }

            /// Gives a board the components that its rules use, and no others. One that this state lacks is as it is
            /// at the start of a game.
            fn insert_into(self, board: &mut EntityWorldMut, start: &Start) {
                board.insert(($(self.$field,)+));
                $(set_component(board, <$optional>::for_board(start).map(|new| self.$option.unwrap_or(new)));)+
                set_component(board, LockDelay::for_board(start));
            }
        }
    };
}

board_state! {
    always {
        clock: Clock,
        phase: Phase,
        handling: Handling,
        input: InputState,
        lock: LockTimer,
        moves: Moves,
        hold: Hold,
        dealer: Dealer,
        tally: Tally,
        garbage: Garbage,
        incoming: Incoming,
        rivals: Rivals,
    }
    by_the_rules {
        auto_shift: AutoShift,
        gravity: GravityTimer,
        frame_input: FrameInput,
        nes: NesControls,
        arcade: ArcadeControls,
        inventory: Inventory,
        twister: Twister,
        grading: Grading,
        statistics: Statistics,
    }
}

fn set_component<C: Component>(board: &mut EntityWorldMut, component: Option<C>) {
    match component {
        Some(component) => board.insert(component),
        None => board.remove::<C>(),
    };
}

impl BoardState {
    /// What the game's clock shows.
    pub fn time(&self) -> Ticks {
        self.clock.time(self.grading.as_ref())
    }
}

/// A copy of one board. It leaves out the start and the inputs, so its size does not grow with the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub state: BoardState,
    /// The locked blocks, sorted.
    pub blocks: Vec<(GridPos, Letter)>,
}

impl Snapshot {
    /// Copies a board. It panics if the entity is not one.
    pub fn of(world: &World, board: Entity) -> Self {
        let cells = world.get::<Cells>(board).into_iter().flat_map(Cells::iter).map(|cell| world.entity(cell));
        let locked = cells.filter(EntityRef::contains::<Locked>);
        let mut blocks: Vec<_> =
            locked.filter_map(|cell| Some((*cell.get::<GridPos>()?, cell.get::<Block>()?.0))).collect();
        blocks.sort();
        Self { state: BoardState::of(world.entity(board)).expect("the entity is a board"), blocks }
    }

    /// Puts a board as the snapshot has it. The board must have the start that the snapshot's board had, in this
    /// world or another.
    pub fn restore(&self, world: &mut World, board: Entity) {
        let mut entity = world.entity_mut(board);
        let start = entity.get::<Board>().expect("the entity is a board").clone();
        self.state.clone().insert_into(&mut entity, &start);
        cells::replace_all(world, board, &start.rules, &self.blocks);
        if let Some(piece) = self.state.phase.piece() {
            cells::spawn_piece(world, board, &start.rules, piece);
        }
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
