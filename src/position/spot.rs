//! A place where a piece can lock.

use serde::{Deserialize, Serialize};

use super::{COLUMNS, Kind};
use crate::rules::{Facing, Field, GridPos, LastMove, Placement, Spin};

/// A tetromino where it locks, with its spin. Two spots are equal when they fill the same cells with the same spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Spot {
    pub kind: Kind,
    /// The first state that has these cells.
    pub facing: Facing,
    /// The leftmost column.
    pub x: u8,
    /// The lowest row.
    pub y: u8,
    pub spin: Spin,
}

impl Default for Spot {
    fn default() -> Self {
        Self { kind: Kind::default(), facing: Facing::North, x: 0, y: 0, spin: Spin::None }
    }
}

impl Spot {
    /// The spot of a piece of the game. None for a piece that is no tetromino, or that lies left of the field or under it.
    pub fn of(placement: Placement, spin: Spin) -> Option<Self> {
        let kind = Kind::of(placement.letter)?;
        let corner = placement.origin + GridPos::from(<[i32; 2]>::from(kind.footprint(placement.facing).corner));
        let facing = Facing::ALL[placement.facing as usize % kind.distinct_facings()];
        Some(Self { kind, facing, x: corner.x.try_into().ok()?, y: corner.y.try_into().ok()?, spin })
    }

    /// A new piece over the middle of the field, with its lowest cells in row `y`.
    pub(super) fn at_entrance(kind: Kind, y: u8) -> Self {
        let x = (COLUMNS as i32 - 1) / 2 + kind.footprint(Facing::North).corner.0;
        Self { kind, x: x as u8, y, ..Self::default() }
    }

    /// Where a hard drop locks a piece that may have just rotated.
    pub fn dropped(field: Field, piece: (Placement, LastMove)) -> Option<Self> {
        let (landing, last_move) = field.landed(piece);
        Self::of(landing, field.spin(landing, last_move))
    }

    /// The piece as the game holds it.
    pub fn placement(self) -> Placement {
        let (x, y) = self.kind.footprint(self.facing).corner;
        let origin = GridPos::new(i32::from(self.x) - x, i32::from(self.y) - y);
        Placement { letter: self.kind.letter(), facing: self.facing, origin }
    }

    /// The cells that the piece fills, sorted, as `Rules::cells` gives them.
    pub fn cells(self) -> [GridPos; 4] {
        let corner = GridPos::new(self.x.into(), self.y.into());
        let mut cells = self.kind.footprint(self.facing).cells.map(|(x, y)| corner + GridPos::new(x, y));
        cells.sort();
        cells
    }

    pub fn has_same_cells(self, other: Self) -> bool {
        Self { spin: other.spin, ..self } == other
    }
}
