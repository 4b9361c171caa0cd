//! Counts the ways to place a queue of pieces, which checks and times move generation.

use super::{
    Kind, Moveset, Spot, Stack,
    movegen::{Collector, Question},
    plane::Plane,
};

/// From an empty field, with no hold and no half turn. Placements that fill the same cells count once.
pub fn perft(queue: &[Kind]) -> u64 {
    paths(&Stack::default(), queue)
}

fn paths(stack: &Stack, queue: &[Kind]) -> u64 {
    let Some((&kind, rest)) = queue.split_first() else { return 1 };
    let mut counter = Counter { stack, rest, paths: 0 };
    Question { stack, moveset: Moveset::default(), lift: 0 }.ask(kind, &mut counter);
    counter.paths
}

struct Counter<'a> {
    stack: &'a Stack,
    rest: &'a [Kind],
    paths: u64,
}

impl Counter<'_> {
    #[inline(never)]
    fn descend<const N: usize>(&mut self, like: Spot, corners: Plane<N>) {
        corners.for_each(|x, y| {
            let mut stack = *self.stack;
            stack.place(Spot { x, y, ..like });
            self.paths += paths(&stack, self.rest);
        });
    }
}

impl Collector for Counter<'_> {
    const WANTS_SPINS: bool = false;

    #[inline(always)]
    fn collect<const N: usize>(&mut self, like: Spot, corners: Plane<N>) {
        if self.rest.is_empty() { self.paths += u64::from(corners.count()) } else { self.descend(like, corners) }
    }
}
