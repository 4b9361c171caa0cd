//! A set of cells of a 10-wide field, six rows to a word, so that one operation moves sixty cells.
//!
//! Rows are dealt to the `N` words in turn: row y is in word y % N. Moving any way then takes one shift a word,
//! with nothing to carry from one word to the next.

use std::ops::{BitAnd, BitOr, BitOrAssign};

pub(super) const WIDTH: i32 = 10;
pub(super) const ROWS_PER_WORD: i32 = 6;
pub(super) const ROW: u16 = (1 << WIDTH) - 1;
const WORD: u64 = (1 << (WIDTH * ROWS_PER_WORD)) - 1;
/// Column 0 of a word. Multiplying a row by it repeats the row.
const COLUMN: u64 = WORD / ROW as u64;
/// Enough for the field and the rows above it.
pub(super) const ALL_WORDS: usize = 7;

/// A word's columns from `first` to `last`, as far as the field has them.
pub(super) const fn columns(first: i32, last: i32) -> u64 {
    let (left, right) = (if first > 0 { first } else { 0 }, if last < WIDTH { WIDTH - 1 - last } else { 0 });
    (ROW << left & ROW >> right) as u64 * COLUMN
}

#[derive(Clone, Copy)]
pub(super) struct Plane<const N: usize>(pub [u64; N]);

/// Builds a plane word by word. A plain loop, because the tests run it unoptimised.
macro_rules! each_word {
    ($index:ident => $word:expr) => {{
        let (mut words, mut $index) = ([0; N], 0);
        while $index < N {
            words[$index] = $word;
            $index += 1;
        }
        Plane(words)
    }};
}

impl<const N: usize> Plane<N> {
    pub const EMPTY: Self = Self([0; N]);
    pub const FULL: Self = Self([WORD; N]);

    /// As many rows as the plane has room for. Those that `rows` lacks are full.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn of(rows: &[u16]) -> Self {
        let row = |slot: usize, word: usize| u64::from(*rows.get(slot * N + word).unwrap_or(&ROW)) << (slot * 10);
        each_word!(i => row(0, i) | row(1, i) | row(2, i) | row(3, i) | row(4, i) | row(5, i))
    }

    #[inline]
    pub fn cell(x: usize, y: usize) -> Self {
        each_word!(i => u64::from(i == y % N) << (y / N * WIDTH as usize + x))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        each_word!(i => self.0[i] & !other.0[i])
    }

    /// Moves every cell, by under six rows. Those that cross a wall or the top leave stray bits: mask them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn moved(self, x: i32, y: i32) -> Self {
        each_word!(i => {
            // Counted from six slots down, to keep the division positive.
            let from = (i as i32 - y + ROWS_PER_WORD * N as i32) as usize;
            let bits = x + (ROWS_PER_WORD - (from / N) as i32) * WIDTH;
            if bits > 0 { self.0[from % N] << bits } else { self.0[from % N] >> -bits }
        })
    }

    /// The cells, and all those under them.
    #[inline]
    pub fn shadow(mut self) -> Self {
        let mut above = self.0.iter().fold(0, |any, word| any | word) >> WIDTH;
        above |= above >> WIDTH;
        above |= above >> (2 * WIDTH);
        above |= above >> (4 * WIDTH);
        for word in self.0.iter_mut().rev() {
            *word |= above;
            above = *word;
        }
        self
    }

    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(u8, u8)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                let bit = word.trailing_zeros() as u8;
                visit(bit % WIDTH as u8, bit / WIDTH as u8 * N as u8 + index as u8);
                word &= word - 1;
            }
        }
    }
}

impl<const N: usize> BitAnd for Plane<N> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        each_word!(i => self.0[i] & other.0[i])
    }
}

impl<const N: usize> BitOr for Plane<N> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        each_word!(i => self.0[i] | other.0[i])
    }
}

impl<const N: usize> BitOrAssign for Plane<N> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
