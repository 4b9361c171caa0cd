//! Cell entities, and the one place that changes locked blocks and keeps the bitboard equal to them.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::rules::{Bitboard, GridPos, Letter, Placement, Rules};

/// The piece that a cell came from.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block(pub Letter);

/// A cell of the falling piece.
#[derive(Component)]
pub struct Active;

/// A block of the stack.
#[derive(Component)]
pub struct Locked;

/// The board that a cell belongs to.
#[derive(Component)]
#[relationship(relationship_target = Cells)]
pub struct CellOf(pub Entity);

/// A board's cells, falling and locked.
#[derive(Component, Default)]
#[relationship_target(relationship = CellOf, linked_spawn)]
pub struct Cells(Vec<Entity>);

fn active_cell(board: Entity, pos: GridPos, letter: Letter) -> (CellOf, GridPos, Block, Active) {
    (CellOf(board), pos, Block(letter), Active)
}

/// The components of a block, which this also enters in its board's bitboard.
fn locked_cell(board: Entity, index: &mut Bitboard, pos: GridPos, letter: Letter) -> (CellOf, GridPos, Block, Locked) {
    index.fill(pos, letter == Letter::GARBAGE);
    (CellOf(board), pos, Block(letter), Locked)
}

/// Spawns the cells of a board's falling piece, outside a tick.
pub(super) fn spawn_piece(world: &mut World, board: Entity, rules: &Rules, placement: Placement) {
    for pos in rules.cells(placement) {
        world.spawn(active_cell(board, pos, placement.letter));
    }
}

/// Replaces all of a board's cells with these blocks, outside a tick.
pub(super) fn replace_all(world: &mut World, board: Entity, rules: &Rules, blocks: &[(GridPos, Letter)]) {
    world.entity_mut(board).despawn_related::<Cells>();
    let mut index = Bitboard::new(rules.width(), rules.height());
    for &(pos, letter) in blocks {
        world.spawn(locked_cell(board, &mut index, pos, letter));
    }
    world.entity_mut(board).insert(index);
}

/// The cells of every board's falling piece, for a system that only moves them.
#[derive(SystemParam)]
pub(super) struct ActiveCells<'w, 's> {
    cells: Query<'w, 's, (Entity, &'static CellOf, &'static mut GridPos), (With<Active>, Without<Locked>)>,
}

impl ActiveCells<'_, '_> {
    fn of(&self, board: Entity) -> impl Iterator<Item = (Entity, GridPos)> {
        self.cells.iter().filter(move |(_, of, _)| of.0 == board).map(|(cell, _, &pos)| (cell, pos))
    }

    /// Moves the falling piece's cells. They are alike, so it does not matter which goes where.
    pub fn move_to(&mut self, board: Entity, rules: &Rules, placement: Placement) {
        let cells = self.cells.iter_mut().filter(|(_, of, _)| of.0 == board);
        for ((_, _, mut pos), to) in cells.zip(rules.cells(placement)) {
            *pos = to;
        }
    }
}

/// The cells of every board's falling piece, for a system that also spawns or despawns them.
#[derive(SystemParam)]
pub(super) struct PieceCells<'w, 's> {
    /// An observer that is triggered through these finds the cells that were spawned before.
    pub commands: Commands<'w, 's>,
    pub active: ActiveCells<'w, 's>,
}

impl PieceCells<'_, '_> {
    pub fn spawn(&mut self, board: Entity, rules: &Rules, placement: Placement) {
        for pos in rules.cells(placement) {
            self.commands.spawn(active_cell(board, pos, placement.letter));
        }
    }

    pub fn despawn(&mut self, board: Entity) {
        for (cell, _) in self.active.of(board) {
            self.commands.entity(cell).despawn();
        }
    }
}

/// The locked blocks of every board.
#[derive(SystemParam)]
pub(super) struct LockedCells<'w, 's> {
    commands: Commands<'w, 's>,
    cells: Query<'w, 's, (Entity, &'static CellOf, &'static mut GridPos, &'static Block), With<Locked>>,
}

impl LockedCells<'_, '_> {
    pub fn add(&mut self, board: Entity, index: &mut Bitboard, pos: GridPos, letter: Letter) {
        self.commands.spawn(locked_cell(board, index, pos, letter));
    }

    /// Makes blocks of the falling piece's cells, except those that `keep` refuses.
    pub fn absorb(&mut self, board: Entity, index: &mut Bitboard, piece: &ActiveCells, keep: impl Fn(GridPos) -> bool) {
        for (cell, pos) in piece.of(board) {
            if keep(pos) {
                index.fill(pos, false);
                self.commands.entity(cell).remove::<Active>().insert(Locked);
            } else {
                self.commands.entity(cell).despawn();
            }
        }
    }

    /// Sends each block where `destination` says, and returns those that it sent nowhere, sorted.
    /// Blocks added earlier in the same system are not seen yet, so a system must call this before `add`.
    pub fn rearrange(
        &mut self,
        board: Entity,
        index: &mut Bitboard,
        destination: impl Fn(GridPos) -> Option<GridPos>,
    ) -> Vec<(GridPos, Letter)> {
        let mut removed = Vec::new();
        let mut gone = Vec::new();
        index.clear();
        for (cell, _, mut pos, &Block(letter)) in self.cells.iter_mut().filter(|(_, of, ..)| of.0 == board) {
            match destination(*pos).filter(|&to| index.contains(to)) {
                Some(to) => {
                    pos.set_if_neq(to);
                    index.fill(to, letter == Letter::GARBAGE);
                }
                None => {
                    removed.push((*pos, letter));
                    gone.push(cell);
                }
            }
        }
        // Bevy looks for a cell from the end of its board's list, so the newest go first.
        for cell in gone.into_iter().rev() {
            self.commands.entity(cell).despawn();
        }
        removed.sort();
        removed
    }
}
