//! A set of cells of a 10-wide field, six rows to a word, so that one operation moves sixty cells.

use std::ops::{BitAnd, BitOr, BitOrAssign};

pub(super) const WIDTH: i32 = 10;
pub(super) const ROWS_PER_WORD: i32 = 6;
pub(super) const WORD_BITS: i32 = WIDTH * ROWS_PER_WORD;
pub(super) const WORD: u64 = (1 << WORD_BITS) - 1;
pub(super) const ROW: u64 = (1 << WIDTH) - 1;
/// Column 0 of a word. Multiplying a row by it repeats the row.
pub(super) const COLUMN: u64 = WORD / ROW;
/// Enough for the field and the rows above it.
pub(super) const ALL_WORDS: usize = 7;

/// A word's columns from `first` to `last`, as far as the field has them.
pub(super) const fn columns(first: i32, last: i32) -> u64 {
    let (left, right) = (if first > 0 { first } else { 0 }, if last < WIDTH { WIDTH - 1 - last } else { 0 });
    (ROW << left & ROW >> right) * COLUMN
}

/// A word's rows from `first` up.
pub(super) const fn rows_from(first: i32) -> u64 {
    match first {
        ..0 => WORD,
        0..ROWS_PER_WORD => WORD << (first * WIDTH) & WORD,
        _ => 0,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Plane<const N: usize>(pub [u64; N]);

impl<const N: usize> Default for Plane<N> {
    fn default() -> Self {
        Self::EMPTY
    }
}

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

    pub const fn rows_from(first: i32) -> Self {
        each_word!(i => rows_from(first - i as i32 * ROWS_PER_WORD))
    }

    /// The lowest rows of a plane of another height.
    #[inline(always)]
    pub fn of<const M: usize>(other: &Plane<M>) -> Self {
        each_word!(i => if i < M { other.0[i] } else { 0 })
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        each_word!(i => self.0[i] & !other.0[i])
    }

    /// Moves every cell on by under 60 bits: one is a column right, and ten a row up. Cells wrap round the walls.
    #[inline(always)]
    pub fn forward(self, bits: i32) -> Self {
        each_word!(i => self.0[i] << bits & WORD | if i > 0 { self.0[i - 1] >> (WORD_BITS - bits) } else { 0 })
    }

    #[inline(always)]
    pub fn back(self, bits: i32) -> Self {
        each_word!(i => self.0[i] >> bits | if i + 1 < N { self.0[i + 1] << (WORD_BITS - bits) & WORD } else { 0 })
    }

    #[inline(always)]
    pub fn shifted(self, bits: i32) -> Self {
        if bits > 0 { self.forward(bits) } else { self.back(-bits) }
    }

    /// The cells to the left and right of these.
    #[inline(always)]
    pub fn spread_sideways(self) -> Self {
        each_word!(i => (self.0[i] & !(COLUMN << (WIDTH - 1))) << 1 | (self.0[i] & !COLUMN) >> 1)
    }

    /// The cells, and all those under them.
    #[inline(always)]
    pub fn shadow(mut self) -> Self {
        let mut above = 0;
        for word in self.0.iter_mut().rev() {
            *word |= above << (WORD_BITS - WIDTH);
            *word |= *word >> WIDTH;
            *word |= *word >> (2 * WIDTH);
            *word |= *word >> (4 * WIDTH);
            above = *word & ROW;
        }
        self
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> u64 {
        self.0[y / ROWS_PER_WORD as usize] >> (y % ROWS_PER_WORD as usize * WIDTH as usize) & ROW
    }

    /// At least the rows under `height`.
    #[inline(always)]
    pub fn rows(&self, height: usize) -> [u16; ALL_WORDS * ROWS_PER_WORD as usize] {
        let mut rows = [0; _];
        let words = rows.as_chunks_mut::<{ ROWS_PER_WORD as usize }>().0.iter_mut().zip(self.0);
        for (rows, word) in words.take(height.div_ceil(ROWS_PER_WORD as usize)) {
            *rows = std::array::from_fn(|y| (word >> (y as i32 * WIDTH) & ROW) as u16);
        }
        rows
    }

    pub fn has(&self, x: i32, y: i32) -> bool {
        self.row(y as usize) >> x & 1 == 1
    }

    /// Adds the cells of `bits`, up to six rows of them, with their corner at (x, y).
    #[inline(always)]
    pub fn add(&mut self, bits: u64, x: usize, y: usize) {
        let (word, offset) = (y / ROWS_PER_WORD as usize, y % ROWS_PER_WORD as usize * WIDTH as usize + x);
        self.0[word] |= bits << offset & WORD;
        if word + 1 < N {
            self.0[word + 1] |= bits >> (WORD_BITS as usize - offset);
        }
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(u8, u8)) {
        for (mut word, bottom) in self.0.into_iter().zip((0..).step_by(ROWS_PER_WORD as usize)) {
            while word != 0 {
                let bit = word.trailing_zeros() as u8;
                visit(bit % WIDTH as u8, bottom + bit / WIDTH as u8);
                word &= word - 1;
            }
        }
    }
}

impl<const N: usize> BitAnd for Plane<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        each_word!(i => self.0[i] & other.0[i])
    }
}

impl<const N: usize> BitOr for Plane<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        each_word!(i => self.0[i] | other.0[i])
    }
}

impl<const N: usize> BitOrAssign for Plane<N> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
