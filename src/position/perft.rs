//! Counts the ways to place a queue of pieces, which checks and times move generation.

use super::{
    Kind, Moveset, Spot, Stack,
    movegen::{Collector, MoveSearch},
    plane::Plane,
};
use crate::rules::{Facing, Spin};

/// From an empty field, with no hold and no half turn. Placements that fill the same cells count once.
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
    const PAIRS: u64 = 0x5555_5555_5555_5555;
    const NIBBLES: u64 = 0x3333_3333_3333_3333;
    const BYTES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
    let by_nibble = |word: u64| {
        let by_pair = word - (word >> 1 & PAIRS);
        (by_pair & NIBBLES) + (by_pair >> 2 & NIBBLES)
    };
    let by_byte = |by_nibble: u64| (by_nibble & BYTES) + (by_nibble >> 4 & BYTES);
    let two_words = |first: usize| {
        // A piece never rests right above another place where it rests, so neighbouring words share no bit.
        let [a, b, c, d] = locks.map(|plane| by_nibble(plane.0[first] | plane.0.get(first + 1).unwrap_or(&0)));
        (by_byte(a + b) + by_byte(c + d)).wrapping_mul(u64::MAX / 255) >> 56
    };
    (0..N).step_by(2).map(two_words).sum()
}
