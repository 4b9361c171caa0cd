//! The fewest presses that reach a placement on an open field.

use std::iter;

use serde::{Deserialize, Serialize};

use super::{Bitboard, Entrance, Facing, Field, GridPos, Placement, Rules, Side, Turn, Ways};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Tap(Side),
    /// A direction held until the piece meets the wall.
    Wall(Side),
    Turn(Turn),
}

/// The half turn is left out, so that not using it is never a fault.
const PRESSES: [Press; 6] = [
    Press::Tap(Side::Left),
    Press::Tap(Side::Right),
    Press::Wall(Side::Left),
    Press::Wall(Side::Right),
    Press::Turn(Turn::Clockwise),
    Press::Turn(Turn::Anticlockwise),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finesse {
    NotJudged,
    Clean,
    Fault,
}

impl Rules {
    /// Finesse assumes that every piece comes in the same way, above the stack.
    pub fn has_finesse(&self) -> bool {
        self.pieces.spawn == Entrance::Above && !self.pieces.random_turn && !self.has_nes_handling()
    }

    /// One of the shortest ways to bring a new piece over the cells of `target`.
    pub fn fewest_presses(&self, target: Placement) -> Option<Vec<Press>> {
        let empty = Bitboard::new(self.width(), self.height());
        let open = Field::new(self, &empty);
        let outline = |placement: Placement| {
            let floor = self.cells(placement).map(|cell| cell.y).min().unwrap_or_default();
            self.cells(placement).map(move |cell| (cell.x, cell.y - floor))
        };
        let entrance = open.entrance(target.letter, Facing::North);
        let pressed = |at, press| {
            let moved = match press {
                Press::Tap(side) => open.step(at, side.step())?,
                Press::Wall(side) => open.slide(at, side.step(), u32::MAX).0,
                Press::Turn(turn) => open.turn(at, turn, self.moves.turning)?.0,
            };
            // Above an open field the row makes no difference.
            Some(Placement { origin: GridPos::new(moved.origin.x, entrance.origin.y), ..moved })
        };
        let mut ways = Ways::from(entrance);
        let (_, found) =
            iter::from_fn(|| ways.visit(&PRESSES, pressed)).find(|&(at, _)| outline(at).eq(outline(target)))?;
        Some(ways.presses_to(found))
    }
}

impl Field<'_> {
    /// Judges a piece that is about to lock, after `presses` shifts and turns.
    pub fn finesse(self, placement: Placement, presses: u32) -> Finesse {
        let is_covered = self.rules.cells(placement).any(|cell| {
            (cell.y + 1..self.blocks.stack_height()).any(|y| self.blocks.is_solid(GridPos::new(cell.x, y)))
        });
        match (self.rules.has_finesse() && !is_covered).then(|| self.rules.fewest_presses(placement)).flatten() {
            None => Finesse::NotJudged,
            Some(fewest) if presses as usize > fewest.len() => Finesse::Fault,
            Some(_) => Finesse::Clean,
        }
    }
}
