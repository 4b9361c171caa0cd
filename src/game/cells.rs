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

/// The cells of every board's falling piece.
#[derive(SystemParam)]
pub(super) struct PieceCells<'w, 's> {
    /// An observer that is triggered through these finds the cells that were spawned before.
    pub commands: Commands<'w, 's>,
    cells: Query<'w, 's, (Entity, &'static CellOf, &'static mut GridPos), (With<Active>, Without<Locked>)>,
}

impl PieceCells<'_, '_> {
    fn of(&self, board: Entity) -> Vec<(Entity, GridPos)> {
        self.cells.iter().filter(|(_, of, _)| of.0 == board).map(|(cell, _, &pos)| (cell, pos)).collect()
    }

    pub fn spawn(&mut self, board: Entity, rules: &Rules, placement: Placement) {
        for pos in rules.cells(placement) {
            self.commands.spawn((CellOf(board), pos, Block(placement.letter), Active));
        }
    }

    /// Moves the falling piece's cells. They are alike, so it does not matter which goes where.
    pub fn move_to(&mut self, board: Entity, rules: &Rules, placement: Placement) {
        let cells = self.cells.iter_mut().filter(|(_, of, _)| of.0 == board);
        for ((_, _, mut pos), to) in cells.zip(rules.cells(placement)) {
            *pos = to;
        }
    }

    pub fn despawn(&mut self, board: Entity) {
        for (cell, _) in self.of(board) {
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
        index.fill(pos, letter == Letter::GARBAGE);
        self.commands.spawn((CellOf(board), pos, Block(letter), Locked));
    }

    /// Makes blocks of the falling piece's cells, except those that `keep` refuses.
    pub fn absorb(&mut self, board: Entity, index: &mut Bitboard, piece: &PieceCells, keep: impl Fn(GridPos) -> bool) {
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
