//! What the simulation tells the view, the sound and the record.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::rules::{Clear, End, Finesse, Grade, GridPos, Item, Letter, Placement, Spin, Ticks};

#[derive(Message, Clone, Debug)]
pub struct GameEvent {
    pub board: Entity,
    pub kind: GameEventKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameEventKind {
    Shifted {
        from: Placement,
        to: Placement,
    },
    Turned {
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
    /// The rows that were left of an attack after cancelling went to another board.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub tick: Ticks,
    /// Where the piece was before the clear.
    pub placement: Placement,
    pub clear: Clear,
    /// The rows that the clear is worth, before the handicap and any cancelling.
    pub attack: u32,
    pub finesse: Finesse,
}

#[derive(SystemParam)]
pub(super) struct Reporter<'w>(MessageWriter<'w, GameEvent>);

impl Reporter<'_> {
    pub fn tell(&mut self, board: Entity, kind: GameEventKind) {
        self.0.write(GameEvent { board, kind });
    }
}
