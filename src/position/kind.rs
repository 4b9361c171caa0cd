//! The seven tetrominoes, with their geometry worked out at compile time.

use serde::{Deserialize, Serialize};

use super::plane::{WIDTH, columns};
use crate::rules::{Facing, Letter};

/// One of the seven tetrominoes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

/// One state of a piece, measured from the lower left corner of the box around it.
#[derive(Clone, Copy)]
pub struct Footprint {
    pub cells: [(i32, i32); 4],
    /// The cells as rows of a stack.
    pub rows: [u16; 4],
    /// The corners, in a word of a plane, that keep the piece between the walls.
    pub between_walls: u64,
    /// The lowest row of each column.
    pub underside: [u8; 4],
    /// The corner, from the origin of a `Placement`.
    pub corner: (i32, i32),
    pub width: i32,
    pub height: i32,
}

impl Kind {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// The tetromino that a letter names, if it names one.
    pub fn of(letter: Letter) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter)
    }

    pub fn letter(self) -> Letter {
        ['I', 'O', 'T', 'S', 'Z', 'J', 'L'][self as usize].into()
    }

    /// The piece that looks like this one in a mirror.
    pub fn mirrored(self) -> Self {
        match self {
            Self::S => Self::Z,
            Self::Z => Self::S,
            Self::J => Self::L,
            Self::L => Self::J,
            Self::I | Self::O | Self::T => self,
        }
    }

    /// The number of states that differ in their cells.
    #[inline(always)]
    pub(super) const fn distinct_facings(self) -> usize {
        match self {
            Self::O => 1,
            Self::I | Self::S | Self::Z => 2,
            Self::T | Self::J | Self::L => 4,
        }
    }

    /// The shape of the piece in one state.
    #[inline(always)]
    pub const fn footprint(self, facing: Facing) -> &'static Footprint {
        &FOOTPRINTS[self as usize][facing as usize]
    }

    /// The cells in state 0, centre first, and the pivot in half cells. `Moveset::of` holds a mode's pieces to these.
    const fn drawing(self) -> ([(i32, i32); 4], (i32, i32)) {
        match self {
            Self::I => ([(0, 0), (-1, 0), (1, 0), (2, 0)], (1, -1)),
            Self::O => ([(0, 0), (1, 0), (0, 1), (1, 1)], (1, 1)),
            Self::T => ([(0, 0), (-1, 0), (1, 0), (0, 1)], (0, 0)),
            Self::S => ([(0, 0), (-1, 0), (0, 1), (1, 1)], (0, 0)),
            Self::Z => ([(0, 0), (-1, 1), (0, 1), (1, 0)], (0, 0)),
            Self::J => ([(0, 0), (-1, 0), (1, 0), (-1, 1)], (0, 0)),
            Self::L => ([(0, 0), (-1, 0), (1, 0), (1, 1)], (0, 0)),
        }
    }
}

const FOOTPRINTS: [[Footprint; 4]; 7] = {
    let mut footprints = [[Footprint::around([(0, 0); 4]); 4]; 7];
    let mut state = 0;
    while state < 28 {
        let (mut cells, (pivot_x, pivot_y)) = Kind::ALL[state / 4].drawing();
        let mut step = 0;
        while step < state % 4 * 4 {
            let (x, y) = cells[step % 4];
            cells[step % 4] = (y + (pivot_x - pivot_y) / 2, (pivot_x + pivot_y) / 2 - x);
            step += 1;
        }
        footprints[state / 4][state % 4] = Footprint::around(cells);
        state += 1;
    }
    footprints
};

impl Footprint {
    pub fn centre(&self) -> (i32, i32) {
        self.cells[0]
    }

    const fn around(cells: [(i32, i32); 4]) -> Self {
        const fn least([a, b, c, d]: [i32; 4]) -> i32 {
            let first = if a < b { a } else { b };
            let second = if c < d { c } else { d };
            if first < second { first } else { second }
        }
        let [(ax, ay), (bx, by), (cx, cy), (dx, dy)] = cells;
        let left = least([ax, bx, cx, dx]);
        let bottom = least([ay, by, cy, dy]);
        let width = 1 - left - least([-ax, -bx, -cx, -dx]);
        let height = 1 - bottom - least([-ay, -by, -cy, -dy]);
        let between_walls = columns(0, WIDTH - width);
        let mut footprint =
            Self { cells, rows: [0; 4], between_walls, underside: [3; 4], corner: (left, bottom), width, height };
        let mut cell = 0;
        while cell < 4 {
            let (x, y) = (cells[cell].0 - left, cells[cell].1 - bottom);
            footprint.cells[cell] = (x, y);
            footprint.rows[y as usize] |= 1 << x;
            if (y as u8) < footprint.underside[x as usize] {
                footprint.underside[x as usize] = y as u8;
            }
            cell += 1;
        }
        footprint
    }
}

/// A set of tetrominoes, such as what is left in a bag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Kinds(u8);

impl Kinds {
    pub const ALL: Self = Self(0x7f);

    pub fn contains(self, kind: Kind) -> bool {
        self.0 >> kind as u8 & 1 == 1
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = Kind> {
        Kind::ALL.into_iter().filter(move |&kind| self.contains(kind))
    }

    /// What the next piece is drawn from: an empty bag is filled again.
    pub fn refilled(self) -> Self {
        if self.0 == 0 { Self::ALL } else { self }
    }

    pub fn after_drawing(self, kind: Kind) -> Self {
        Self(self.refilled().0 & !(1 << kind as u8))
    }
}

impl FromIterator<Kind> for Kinds {
    fn from_iter<T: IntoIterator<Item = Kind>>(kinds: T) -> Self {
        Self(kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind as u8))
    }
}
