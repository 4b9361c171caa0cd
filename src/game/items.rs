//! Items: earned by clearing lines, held in slots, and used by a press.

use bevy::{ecs::query::QueryData, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    Board, Clock, GameEventKind, InputState, Phase, Running, Start, Tally,
    cells::{LockedCells, PieceCells},
    events::GameEvents,
    gravity::GravityTimer,
    lock::LockTimer,
};
use crate::rules::*;

const SWEPT_ROWS: i32 = 2;
const QUAKE_LINES_AT_ONCE: u32 = 4;
const SLOW_TICKS: Ticks = 20_000;

/// The items of a board whose mode has any.
#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inventory {
    pub slots: Slots,
    /// The number of items earned, with those that found no empty slot.
    earned: u32,
    stream: Stream,
    /// The slow item is at work before this tick.
    slow_until: Ticks,
}

impl Inventory {
    pub(super) fn for_board(start: &Start) -> Option<Self> {
        let has_items = !start.rules.items.kinds.is_empty() || start.items.iter().any(Option::is_some);
        has_items.then(|| Self {
            slots: start.items,
            earned: 0,
            stream: Stream::new(start.seed, Purpose::Items),
            slow_until: 0,
        })
    }

    /// For how long gravity stays halved.
    pub fn slow_left(&self, clock: &Clock) -> Ticks {
        self.slow_until.saturating_sub(clock.0)
    }
}

/// Puts a random item in the first empty slot for every so many lines.
pub(super) fn earn_items(
    mut boards: Query<(Entity, &Board, &Tally, &mut Inventory), With<Running>>,
    mut events: GameEvents,
) {
    for (entity, board, tally, mut inventory) in &mut boards {
        let items = &board.rules.items;
        while !items.kinds.is_empty() && inventory.earned < tally.lines / items.every_lines.get() {
            inventory.earned += 1;
            let item = inventory.stream.pick(&items.kinds);
            if let Some(slot) = inventory.slots.iter_mut().find(|slot| slot.is_none()) {
                *slot = Some(item);
                events.report(entity, GameEventKind::ItemEarned(item));
            }
        }
    }
}

/// A board that has items.
#[derive(QueryData)]
#[query_data(mutable)]
pub(super) struct Equipped {
    entity: Entity,
    board: &'static Board,
    clock: &'static Clock,
    input: &'static InputState,
    inventory: &'static mut Inventory,
    blocks: &'static mut Bitboard,
    phase: &'static mut Phase,
    gravity: Option<&'static mut GravityTimer>,
    lock: &'static mut LockTimer,
    tally: &'static mut Tally,
}

/// Uses the item in the slot whose key was pressed in this tick.
pub(super) fn use_items(
    mut boards: Query<Equipped, With<Running>>,
    mut stack: LockedCells,
    mut cells: PieceCells,
    mut events: GameEvents,
) {
    for mut user in &mut boards {
        let (Some(slot), Some(before)) = (user.input.pressed.and_then(Action::slot), user.phase.piece()) else {
            continue;
        };
        let Some(item) = user.inventory.slots[slot].take() else { continue };
        events.report(user.entity, GameEventKind::ItemUsed(item, before));

        let rules = &user.board.rules;
        let centre = before.origin + rules.pieces.set.get(before.letter).centre(before.facing);
        let mut piece = before;
        match item {
            Item::Bomb => piece = Placement { letter: Letter::BOMB, facing: Facing::North, origin: centre },
            Item::Drill => piece = Placement { letter: Letter::DRILL, facing: Facing::North, origin: centre },
            Item::Bar => {
                piece = user.board.field(&user.blocks).entrance(Letter::BAR, Facing::North);
                if let Some(gravity) = &mut user.gravity {
                    gravity.restart();
                }
            }
            Item::Sweep => {
                let removed =
                    stack.rearrange(user.entity, &mut user.blocks, |pos| Some(pos + GridPos::new(0, -SWEPT_ROWS)));
                events.report(user.entity, GameEventKind::Vanished(removed));
            }
            Item::Quake => user.quake(&mut stack, &mut events),
            Item::Slow => user.inventory.slow_until = user.clock.0 + SLOW_TICKS,
        }
        user.replace_piece(before, piece, &mut cells);
    }
}

impl EquippedItem<'_, '_> {
    fn quake(&mut self, stack: &mut LockedCells, events: &mut GameEvents) {
        let before = self.blocks.clone();
        let column_heights =
            (0..self.board.rules.width()).map(|x| before.blocks_below(GridPos::new(x, before.ceiling())));
        let full_rows = column_heights.min().unwrap_or(0);
        // The blocks that fill those rows are sent under the floor, which removes them.
        let fallen = |pos: GridPos| Some(GridPos::new(pos.x, before.blocks_below(pos) - full_rows));
        events.report(self.entity, GameEventKind::Vanished(stack.rearrange(self.entity, &mut self.blocks, fallen)));

        let level = self.tally.level;
        let mut lines = full_rows as u32;
        while lines > 0 {
            let clear = Clear::plain(lines.min(QUAKE_LINES_AT_ONCE));
            self.tally.add_clear(self.board, &clear);
            lines -= clear.lines;
        }
        if self.tally.level > level {
            events.report(self.entity, GameEventKind::LevelUp);
        }
    }

    fn replace_piece(&mut self, before: Placement, piece: Placement, cells: &mut PieceCells) {
        let lifted = self.board.field(&self.blocks).lifted(piece);
        if lifted == Some(before) {
            return;
        }
        cells.despawn(self.entity);
        *self.phase = lifted.map_or(Phase::Lost { end: End::BlockOut, unheld: None }, Phase::falling);
        if let Some(piece) = lifted {
            cells.spawn(self.entity, &self.board.rules, piece);
            self.lock.start(&self.board.rules, piece);
        }
    }
}
