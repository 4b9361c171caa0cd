//! A set of cells of a 10-wide field, six rows to a word, so that one operation moves sixty cells.
//!
//! Rows are dealt to the `N` words in turn: row y is in word y % N. Moving any way then takes one shift a word,
//! with nothing to carry from one word to the next.

use std::ops::{BitAnd, BitOr, BitOrAssign};

use super::unrolled;

pub(super) const WIDTH: i32 = 10;
pub(super) const ROWS_PER_WORD: i32 = 6;
pub(super) const ROW: u16 = (1 << WIDTH) - 1;
const WORD: u64 = (1 << (WIDTH * ROWS_PER_WORD)) - 1;
/// Column 0 of a word. Multiplying a row by it repeats the row.
const COLUMN: u64 = WORD / ROW as u64;
/// Enough for the field and the rows above it.
pub(super) const ALL_WORDS: usize = 7;

/// A word's columns from `first` to `last`, as far as the field has them.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) const fn columns(first: i32, last: i32) -> u64 {
    let left = if first > 0 { first } else { 0 };
    let right = if last < WIDTH { WIDTH - 1 - last } else { 0 };
    (ROW << left & ROW >> right) as u64 * COLUMN
}

/// A set of cells, in `N` words.
#[derive(Clone, Copy)]
pub(super) struct Plane<const N: usize>(pub [u64; N]);

/// Runs a block for the index of each of a plane's `N` words, as a loop that is written out.
macro_rules! for_words {
    ($index:ident $body:block) => { for_words!($index in [0, 1, 2, 3, 4, 5, 6] $body) };
    ($index:ident in [$($value:literal),+] $body:block) => {
        $(if const { $value < N } {
            let $index: usize = $value;
            $body
        })+
    };
}

/// Builds a plane word by word.
macro_rules! each_word {
    ($index:ident => $word:expr) => {{
        let mut words = [0; N];
        for_words!($index {
            words[$index] = $word;
        });
        Plane(words)
    }};
}

impl<const N: usize> Plane<N> {
    pub const EMPTY: Self = Self([0; N]);
    pub const FULL: Self = Self([WORD; N]);

    /// The plane of as many rows as it has room for. Those that `rows` lacks are full.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn of(rows: &[u16]) -> Self {
        each_word!(i => {
            let mut word = 0;
            unrolled!(slot in [0, 1, 2, 3, 4, 5] {
                word |= u64::from(*rows.get(slot * N + i).unwrap_or(&ROW)) << (slot * WIDTH as usize);
            });
            word
        })
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn cell(x: usize, y: usize) -> Self {
        each_word!(i => u64::from(i == y % N) << (y / N * WIDTH as usize + x))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn is_empty(self) -> bool {
        self.any_word() == 0
    }

    /// The bits that any word has.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn any_word(self) -> u64 {
        let mut any = 0;
        for_words!(i {
            any |= self.0[i];
        });
        any
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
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
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn shadow(mut self) -> Self {
        let mut above = self.any_word() >> WIDTH;
        above |= above >> WIDTH;
        above |= above >> (2 * WIDTH);
        above |= above >> (4 * WIDTH);
        for_words!(from_top {
            above |= self.0[N - 1 - from_top];
            self.0[N - 1 - from_top] = above;
        });
        self
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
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

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bitand(self, other: Self) -> Self {
        each_word!(i => self.0[i] & other.0[i])
    }
}

impl<const N: usize> BitOr for Plane<N> {
    type Output = Self;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bitor(self, other: Self) -> Self {
        each_word!(i => self.0[i] | other.0[i])
    }
}

impl<const N: usize> BitOrAssign for Plane<N> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
