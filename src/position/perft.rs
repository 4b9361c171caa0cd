//! Counts the ways to place a queue of pieces, which checks and times move generation.

use super::{
    Kind, Moveset, Spot, Stack,
    movegen::{Collector, MoveSearch},
    plane::Plane,
    unrolled,
};
use crate::rules::{Facing, Spin};

/// Counts the ways to place a queue on an empty field, with no hold and no 180. Placements that fill the same cells
/// count once.
pub fn perft(queue: &[Kind]) -> u64 {
    paths(&Stack::default(), queue)
}

fn paths(stack: &Stack, queue: &[Kind]) -> u64 {
    let Some((&kind, rest)) = queue.split_first() else { return 1 };
    let mut counter = Counter { stack, rest, paths: 0 };
    MoveSearch { stack, moveset: Moveset::default(), lift: 0 }.find_locks(kind, &mut counter);
    counter.paths
}

struct Counter<'a> {
    stack: &'a Stack,
    rest: &'a [Kind],
    paths: u64,
}

impl Counter<'_> {
    #[inline(never)]
    fn descend<const N: usize>(&mut self, kind: Kind, spin: Spin, corners: &[Plane<N>; 4]) {
        for (facing, corners) in Facing::ALL.into_iter().zip(corners) {
            corners.for_each(|x, y| {
                let mut stack = *self.stack;
                stack.place(Spot { kind, facing, x, y, spin });
                self.paths += paths(&stack, self.rest);
            });
        }
    }
}

impl Collector for Counter<'_> {
    const WANTS_SPINS: bool = false;

    #[inline(always)]
    fn collect<const N: usize>(&mut self, kind: Kind, spin: Spin, corners: &[Plane<N>; 4]) {
        if self.rest.is_empty() {
            self.paths += count(corners);
        } else {
            self.descend(kind, spin, corners);
        }
    }
}

/// Counts the four states' locks together, as not every processor counts bits in one step.
#[inline(always)]
fn count<const N: usize>(locks: &[Plane<N>; 4]) -> u64 {
    let mut count = 0;
    unrolled!(first in [0, 2, 4, 6] {
        if first < N {
            let mut nibbles = [0; 4];
            unrolled!(state in [0, 1, 2, 3] {
                // A piece never rests right above another place where it rests, so neighbouring words share no bit.
                let words = &locks[state].0;
                nibbles[state] = bits_by_nibble(words[first] | words.get(first + 1).unwrap_or(&0));
            });
            let bytes = sums_by_byte(nibbles[0] + nibbles[1]) + sums_by_byte(nibbles[2] + nibbles[3]);
            count += bytes.wrapping_mul(u64::MAX / 255) >> 56;
        }
    });
    count
}

/// The number of set bits in each group of four.
#[inline(always)]
fn bits_by_nibble(word: u64) -> u64 {
    const PAIRS: u64 = 0x5555_5555_5555_5555;
    const NIBBLES: u64 = 0x3333_3333_3333_3333;
    let by_pair = word - (word >> 1 & PAIRS);
    (by_pair & NIBBLES) + (by_pair >> 2 & NIBBLES)
}

/// The sum of the two nibbles of each byte.
#[inline(always)]
fn sums_by_byte(nibbles: u64) -> u64 {
    const BYTES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
    (nibbles & BYTES) + (nibbles >> 4 & BYTES)
}
