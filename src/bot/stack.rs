//! The locked blocks of a modern field, small enough to copy for every node of a search.

use super::{Spot, plane::*};
use crate::rules::{Bitboard, GridPos, ROWS_ABOVE};

/// The visible rows.
pub const FIELD_HEIGHT: i32 = 20;
pub const CEILING: i32 = FIELD_HEIGHT + ROWS_ABOVE;
pub const COLUMNS: usize = WIDTH as usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stack {
    pub(super) blocks: Plane<ALL_WORDS>,
    height: u8,
}

impl Stack {
    pub fn of(blocks: &Bitboard) -> Self {
        Self::from_fn(|pos| blocks.is_solid(pos))
    }

    pub fn from_fn(is_solid: impl Fn(GridPos) -> bool) -> Self {
        let row = |y| (0..WIDTH).map(|x| u64::from(is_solid(GridPos::new(x, y))) << x).sum();
        Self::from_rows((0..CEILING).map(row))
    }

    /// From the floor up. Rows past the ceiling are lost.
    fn from_rows(rows: impl Iterator<Item = u64>) -> Self {
        let mut stack = Self::default();
        for (y, row) in rows.take(CEILING as usize).enumerate().filter(|&(_, row)| row != 0) {
            stack.blocks.add(row, 0, y);
            stack.height = y as u8 + 1;
        }
        stack
    }

    /// From the floor up to the highest block, with column 0 in the lowest bit.
    pub fn rows(&self) -> impl Iterator<Item = u64> {
        (0..self.height.into()).map(|y| self.blocks.row(y))
    }

    /// From the left, with row 0 in the lowest bit.
    pub fn columns(&self) -> [u64; COLUMNS] {
        /// Multiplying by this gathers the six bits of a word's column, from bit 54 up.
        const GATHER: u64 = 1 << 54 | 1 << 45 | 1 << 36 | 1 << 27 | 1 << 18 | 1 << 9;
        let mut columns = [0; COLUMNS];
        for word in self.blocks.0[..usize::from(self.height).div_ceil(ROWS_PER_WORD as usize)].iter().rev() {
            for (x, column) in columns.iter_mut().enumerate() {
                *column = *column << ROWS_PER_WORD | (word >> x & COLUMN).wrapping_mul(GATHER) >> 54 & 0x3f;
            }
        }
        columns
    }

    /// The number of rows up to the highest block.
    pub fn height(&self) -> i32 {
        self.height.into()
    }

    /// Walls, floor and ceiling are as solid as a block.
    pub fn is_solid(&self, GridPos { x, y }: GridPos) -> bool {
        !(0..WIDTH).contains(&x) || !(0..CEILING).contains(&y) || self.blocks.has(x, y)
    }

    pub fn has_room_for(&self, spot: Spot) -> bool {
        spot.cells().iter().all(|&cell| !self.is_solid(cell))
    }

    /// Locks a piece that has room, and says how many lines that cleared.
    #[inline(always)]
    pub fn place(&mut self, spot: Spot) -> u32 {
        let outline = spot.kind.outline(spot.facing);
        self.blocks.add(outline.bits, spot.x.into(), spot.y.into());
        self.height = self.height.max(spot.y + outline.height as u8);
        // Adding one to the first nine cells of a full row carries into its tenth.
        let last = COLUMN << (WIDTH - 1);
        let full = self.blocks.0.iter().fold(0, |full, word| full | ((word & !last) + COLUMN) & word);
        if full & last == 0 { 0 } else { self.clear_lines() }
    }

    fn clear_lines(&mut self) -> u32 {
        let mut lines = 0;
        for y in (0..self.height()).rev() {
            if self.blocks.row(y as usize) == ROW {
                let above = Plane::rows_from(y);
                self.blocks = self.blocks.without(above) | self.blocks.back(WIDTH) & above;
                lines += 1;
            }
        }
        self.height -= lines as u8;
        while self.height > 0 && self.blocks.row(usize::from(self.height) - 1) == 0 {
            self.height -= 1;
        }
        lines
    }

    /// Pushes garbage in at the floor. False if that pushed a block past the ceiling.
    pub fn raise(&mut self, rows: u32, hole: u32) -> bool {
        let fits = self.height() + rows as i32 <= CEILING;
        *self = Self::from_rows(std::iter::repeat_n(ROW & !(1 << hole), rows as usize).chain(self.rows()));
        fits
    }

    pub fn mirrored(&self) -> Self {
        Self::from_rows(self.rows().map(|row| row.reverse_bits() >> (64 - WIDTH)))
    }
}
