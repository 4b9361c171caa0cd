//! What the simulation reports: messages for the view, the sound and the record, and events for its own observers.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::rules::{Clear, End, Finesse, Grade, GridPos, Held, Item, Letter, Placement, Spin, Ticks};

/// Something that has happened on a board.
#[derive(Message, Clone, Debug)]
pub struct GameEvent {
    pub board: Entity,
    pub kind: GameEventKind,
}

/// What has happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameEventKind {
    Shifted {
        from: Placement,
        to: Placement,
    },
    Rotated {
        to: Placement,
        spin: Spin,
    },
    Held,
    HardDropped {
        from: Placement,
        to: Placement,
    },
    Locked(Lock),
    /// Blocks went from the field, by a clear, an item or a fresh start.
    Vanished(Vec<(GridPos, Letter)>),
    LevelUp,
    GradeUp(Grade),
    /// The field has emptied for the closing roll.
    RollBegan,
    Exploded(GridPos),
    ItemEarned(Item),
    /// The item, and the falling piece as it was before the item changed it.
    ItemUsed(Item, Placement),
    TwisterWarned,
    Twisted(Placement),
    /// The rows that were left of an attack after cancelling went to another board. One clear may make several attacks.
    AttackSent {
        to: Entity,
        rows: u32,
    },
    /// An attack cancelled rows that were waiting at its own board.
    AttackCancelled {
        rows: u32,
    },
    GarbageRose,
    FieldEmptied,
    Ended(End),
}

/// A piece that has locked, and what it achieved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub tick: Ticks,
    /// Where the piece was before the clear.
    pub placement: Placement,
    pub clear: Clear,
    /// The rows that the clear is worth, before the handicap and any cancelling.
    pub attack: u32,
    /// The rows of that attack which were a surge.
    pub surge: u32,
    /// The rows of the surge that the back-to-back chain holds after the lock.
    pub charge: u32,
    pub finesse: Finesse,
}

/// A board is about to get its first piece, with these keys down.
#[derive(Event)]
pub(super) struct GameBegan {
    pub board: Entity,
    pub held: Held,
}

/// A piece has appeared, from the queue or out of hold.
#[derive(Event)]
pub(super) struct PieceSpawned {
    pub board: Entity,
    /// The piece appeared before tick 0.
    pub begins_game: bool,
}

/// A piece has locked, and its lines have not yet been cleared.
#[derive(Event)]
pub(super) struct PieceLanded {
    pub board: Entity,
}

/// A lock has cleared its lines, and the board's tally counts it.
#[derive(Event)]
pub(super) struct LockScored {
    pub board: Entity,
    pub letter: Letter,
    pub lines: u32,
    pub level_before: u32,
}

/// Writes a board's [`GameEvent`]s.
#[derive(SystemParam)]
pub(super) struct GameEvents<'w>(MessageWriter<'w, GameEvent>);

impl GameEvents<'_> {
    pub fn report(&mut self, board: Entity, kind: GameEventKind) {
        self.0.write(GameEvent { board, kind });
    }
}
