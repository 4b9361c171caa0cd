//! The locked blocks of a modern field, small enough to copy for every node of a search.

use super::{
    Spot,
    plane::{Plane, ROW, WIDTH},
};
use crate::rules::{Bitboard, GridPos, Letter, ROWS_ABOVE, Rows};

/// The visible rows.
pub const FIELD_HEIGHT: i32 = 20;
/// The visible rows and the hidden ones above them.
pub const CEILING: i32 = FIELD_HEIGHT + ROWS_ABOVE;
pub const COLUMNS: usize = WIDTH as usize;

/// Which cells of a field hold a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stack {
    /// The rows, with three to spare at the top, so that the four rows of any piece can be taken at once.
    rows: [u16; CEILING as usize + 3],
    height: u8,
    /// Only a stack that a game starts from can have a full row. The next lock clears it.
    has_full_row: bool,
}

impl Default for Stack {
    fn default() -> Self {
        Self { rows: [0; _], height: 0, has_full_row: false }
    }
}

impl Stack {
    pub fn of(blocks: &Bitboard) -> Self {
        Self::from_fn(|pos| blocks.is_solid(pos))
    }

    /// The stack of a list of blocks, less their colours.
    pub fn from_blocks(blocks: &[(GridPos, Letter)]) -> Self {
        let mut rows = [0; CEILING as usize];
        for (pos, _) in blocks.iter().filter(|(pos, _)| is_inside(*pos)) {
            rows[pos.y as usize] |= 1 << pos.x;
        }
        Self::from_rows(rows.into_iter())
    }

    /// The stack as the game's own rules read it.
    pub fn to_bitboard(self) -> Bitboard {
        let mut blocks = Bitboard::new(WIDTH, FIELD_HEIGHT);
        let cells = (0..self.height()).flat_map(|y| (0..WIDTH).map(move |x| GridPos::new(x, y)));
        for pos in cells.filter(|&pos| self.is_solid(pos)) {
            blocks.fill(pos, false);
        }
        blocks
    }

    pub fn from_fn(is_solid: impl Fn(GridPos) -> bool) -> Self {
        let row = |y| (0..WIDTH).map(|x| u16::from(is_solid(GridPos::new(x, y))) << x).sum();
        Self::from_rows((0..CEILING).map(row))
    }

    /// Takes the rows from the floor up. Rows past the ceiling are lost.
    fn from_rows(rows: impl Iterator<Item = u16>) -> Self {
        let mut stack = Self::default();
        for (y, row) in rows.take(CEILING as usize).enumerate().filter(|&(_, row)| row != 0) {
            (stack.rows[y], stack.height) = (row, y as u8 + 1);
            stack.has_full_row |= row == ROW;
        }
        stack
    }

    /// The rows from the floor up to the highest block, with column 0 in the lowest bit.
    #[inline]
    pub fn rows(&self) -> &[u16] {
        &self.rows[..self.height.into()]
    }

    /// One of [`Self::rows`], or an empty row above them.
    #[inline]
    pub fn row(&self, y: usize) -> u16 {
        self.rows[y]
    }

    pub fn block_count(&self) -> usize {
        self.rows().iter().map(|row| row.count_ones() as usize).sum()
    }

    pub fn full_rows(&self) -> Rows {
        Rows::from_bits(self.rows().iter().rev().fold(0, |full, &row| full << 1 | u64::from(row == ROW)))
    }

    /// The rows that a piece would clear.
    pub fn rows_filled_by(mut self, spot: Spot) -> Rows {
        self.fill(spot);
        self.full_rows()
    }

    /// The stack as a plane, in which all above the ceiling is solid.
    #[inline(always)]
    pub(super) fn plane<const N: usize>(&self) -> Plane<N> {
        Plane::of(&self.rows[..CEILING as usize])
    }

    /// The columns from the left, with row 0 in the lowest bit.
    pub fn columns(&self) -> [u64; COLUMNS] {
        /// One column of four rows that lie side by side, and the factor that gathers it into the top four bits.
        const COLUMN: u64 = 1 | 1 << 16 | 1 << 32 | 1 << 48;
        const GATHER: u64 = 1 << 60 | 1 << 45 | 1 << 30 | 1 << 15;
        let mut columns = [0; COLUMNS];
        for rows in self.rows.as_chunks::<4>().0[..usize::from(self.height).div_ceil(4)].iter().rev() {
            let word = rows.iter().rev().fold(0, |word, &row| word << 16 | u64::from(row));
            for (x, column) in columns.iter_mut().enumerate() {
                *column = *column << 4 | (word >> x & COLUMN).wrapping_mul(GATHER) >> 60;
            }
        }
        columns
    }

    /// The number of rows up to the highest block.
    pub fn height(&self) -> i32 {
        self.height.into()
    }

    /// Whether a cell holds a block, or is part of a wall, the floor or the ceiling.
    pub fn is_solid(&self, pos: GridPos) -> bool {
        !is_inside(pos) || self.rows[pos.y as usize] >> pos.x & 1 == 1
    }

    pub fn has_room_for(&self, spot: Spot) -> bool {
        spot.cells().iter().all(|&cell| !self.is_solid(cell))
    }

    /// Locks a piece that has room, and says how many lines that cleared.
    #[inline(always)]
    pub fn place(&mut self, spot: Spot) -> u32 {
        if self.fill(spot) { self.clear_lines() } else { 0 }
    }

    /// Fills the cells of a piece, and says whether any row is now full.
    #[inline(always)]
    fn fill(&mut self, spot: Spot) -> bool {
        let footprint = spot.kind.footprint(spot.facing);
        let mut clears = self.has_full_row;
        for (row, cells) in self.rows[spot.y.into()..][..4].iter_mut().zip(footprint.rows) {
            *row |= cells << spot.x;
            clears |= *row == ROW;
        }
        self.height = self.height.max(spot.y + footprint.height as u8);
        clears
    }

    fn clear_lines(&mut self) -> u32 {
        let lines = self.rows().iter().filter(|&&row| row == ROW).count();
        *self = Self::from_rows(self.rows().iter().copied().filter(|&row| row != ROW));
        lines as u32
    }

    /// The stack as it was before this many rows rose under it.
    pub fn without_lowest(&self, rows: u32) -> Self {
        Self::from_rows(self.rows().iter().copied().skip(rows as usize))
    }

    /// Pushes a row of garbage in at the floor for each hole, top row first. False if that pushed a block past the ceiling.
    pub fn raise(&mut self, holes: &[i32]) -> bool {
        let fits = self.height() + holes.len() as i32 <= CEILING;
        let garbage = holes.iter().rev().map(|hole| ROW & !(1 << hole));
        *self = Self::from_rows(garbage.chain(self.rows().iter().copied()));
        fits
    }
}

#[inline]
fn is_inside(pos: GridPos) -> bool {
    (0..WIDTH).contains(&pos.x) && (0..CEILING).contains(&pos.y)
}
