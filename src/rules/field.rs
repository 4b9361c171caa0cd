//! Grid positions, and the bitboard that says which of them hold a block.

use std::ops::Add;

use bevy::ecs::component::Component;
use serde::{Deserialize, Serialize};

/// The hidden rows above every field.
pub const ROWS_ABOVE: i32 = 20;
const MAX_ROWS: usize = 64;

/// A cell of the field: x runs right from 0, y runs up from 0.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct GridPos {
    pub x: i32,
    pub y: i32,
}

impl GridPos {
    pub const DOWN: Self = Self::new(0, -1);
    pub const UP: Self = Self::new(0, 1);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Add for GridPos {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl From<[i32; 2]> for GridPos {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<GridPos> for [i32; 2] {
    fn from(pos: GridPos) -> Self {
        [pos.x, pos.y]
    }
}

/// A set of rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rows(u64);

impl Rows {
    /// The rows whose bits are set, with row 0 in the lowest.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The rows from the lowest up.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = i32> {
        (0..(u64::BITS - self.0.leading_zeros()) as i32).filter(move |&y| self.contains(y))
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn contains(self, y: i32) -> bool {
        self.0 >> y & 1 == 1
    }

    pub fn count_below(self, y: i32) -> i32 {
        (self.0 & ((1 << y) - 1)).count_ones() as i32
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// One bit for each locked block: an index that makes collision cheap.
#[derive(Component, Clone, Debug, PartialEq, Eq)]
pub struct Bitboard {
    width: i32,
    ceiling: i32,
    rows: [u32; MAX_ROWS],
    garbage: Rows,
}

impl Bitboard {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, ceiling: height + ROWS_ABOVE, rows: [0; MAX_ROWS], garbage: Rows::default() }
    }

    pub fn clear(&mut self) {
        self.rows = [0; MAX_ROWS];
        self.garbage = Rows::default();
    }

    pub fn fill(&mut self, pos: GridPos, is_garbage: bool) {
        self.rows[pos.y as usize] |= 1 << pos.x;
        self.garbage.0 |= u64::from(is_garbage) << pos.y;
    }

    /// The first row above the hidden ones.
    pub fn ceiling(&self) -> i32 {
        self.ceiling
    }

    #[inline]
    pub fn contains(&self, pos: GridPos) -> bool {
        (0..self.width).contains(&pos.x) && (0..self.ceiling).contains(&pos.y)
    }

    /// Whether a cell holds a block. Walls, floor and ceiling are as solid as a block.
    #[inline]
    pub fn is_solid(&self, pos: GridPos) -> bool {
        !self.contains(pos) || self.rows[pos.y as usize] >> pos.x & 1 == 1
    }

    /// The number of blocks under `pos` in its column.
    pub fn blocks_below(&self, pos: GridPos) -> i32 {
        (0..pos.y).filter(|&y| self.is_solid(GridPos::new(pos.x, y))).count() as i32
    }

    /// The number of rows up to the highest block.
    pub fn stack_height(&self) -> i32 {
        self.rows.iter().rposition(|&row| row != 0).map_or(0, |y| y as i32 + 1)
    }

    /// The rows from the floor up to the highest block, each with a bit for each column.
    pub fn rows(&self) -> &[u32] {
        &self.rows[..self.stack_height() as usize]
    }

    pub fn full_rows(&self) -> Rows {
        let full = u32::MAX >> (32 - self.width);
        Rows(self.rows.iter().enumerate().fold(0, |rows, (y, &row)| rows | u64::from(row == full) << y))
    }

    /// The rows that hold any garbage.
    pub fn garbage_rows(&self) -> Rows {
        self.garbage
    }
}
