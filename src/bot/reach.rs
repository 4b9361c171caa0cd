//! Floods the field with every position that one piece can reach, all positions at once.
//!
//! A position is the lower left corner of the box around the piece, and each array has a plane for each state.

use super::{CEILING, Kind, Moveset, kicks, plane::*};
use crate::rules::{Facing, LastMove};

pub(super) struct Reach<const N: usize> {
    kind: Kind,
    moveset: Moveset,
    /// Where the piece would overlap a block.
    blocked: [Plane<N>; 4],
    fits: [Plane<N>; 4],
    /// Where the piece would rest on something, whether or not it can get there.
    pub resting: [Plane<N>; 4],
    /// What a piece falls through from above the stack.
    pub sky: [Plane<N>; 4],
    reached: [Plane<N>; 4],
}

/// Where turns lead, by how the piece got there.
#[derive(Clone, Copy, Default)]
pub(super) struct Arrivals<const N: usize> {
    pub turned: Plane<N>,
    pub long_kicked: Plane<N>,
}

impl<const N: usize> Reach<N> {
    /// Starts from the whole sky.
    #[inline(always)]
    pub fn new(blocks: Plane<N>, kind: Kind, moveset: Moveset) -> Self {
        let (solid, shadow) = (blocks | const { Plane::rows_from(CEILING) }, blocks.shadow());
        let [mut blocked, mut fits, mut resting, mut sky] = [[Plane::EMPTY; 4]; 4];
        for (state, facing) in Facing::ALL.into_iter().enumerate() {
            let outline = kind.outline(facing);
            let [a, b, c, d] = outline.offsets;
            let between_walls = Plane([outline.between_walls; N]);
            blocked[state] = solid.back(a) | solid.back(b) | solid.back(c) | solid.back(d);
            fits[state] = between_walls.without(blocked[state]);
            resting[state] = fits[state].without(fits[state].forward(WIDTH));
            sky[state] = between_walls.without(shadow.back(a) | shadow.back(b) | shadow.back(c) | shadow.back(d));
        }
        Self { kind, moveset, blocked, fits, resting, sky, reached: sky }
    }

    /// Starts only from where the piece appears, with its centre at (4, `y`). Returns that position, if it has room.
    pub fn start_from_entrance(&mut self, y: i32) -> Plane<N> {
        let x = (WIDTH - 1) / 2 + self.kind.outline(Facing::North).corner.0;
        self.reached = [Plane::EMPTY; 4];
        if self.fits[0].has(x, y) {
            let y = if y > 0 && self.fits[0].has(x, y - 1) { y - 1 } else { y };
            self.reached[0].add(1, x as usize, y as usize);
        }
        self.reached[0]
    }

    /// Where the piece can lock with the cells of this state.
    #[inline(always)]
    pub fn locks(&self, state: usize) -> Plane<N> {
        let twin = if self.kind.distinct_facings() == 2 { state ^ 2 } else { state };
        (self.reached[state] | self.reached[twin]) & self.resting[state]
    }

    #[inline(always)]
    fn has_every_lock(&self) -> bool {
        let missing = |state: usize| self.resting[state].without(self.locks(state));
        (missing(0) | missing(1) | missing(2) | missing(3)).is_empty()
    }

    /// The positions that one shift or one row's fall leads to.
    #[inline(always)]
    pub fn stepped(&self, state: usize) -> Plane<N> {
        let from = self.reached[state];
        (from.spread_sideways() | from.back(WIDTH)) & self.fits[state]
    }

    /// Takes one step in every state, and says whether that reached anything new.
    #[inline(always)]
    fn step(&mut self) -> bool {
        let mut new = Plane::EMPTY;
        for state in 0..4 {
            let stepped = self.stepped(state);
            new |= stepped.without(self.reached[state]);
            self.reached[state] |= stepped;
        }
        !new.is_empty()
    }

    /// Where turns into a state lead. Each test takes the positions that the tests before it left.
    #[inline(always)]
    pub fn arrivals(&self, to: usize) -> Arrivals<N> {
        let (kicks, mut arrivals) = (kicks::of(self.kind, self.moveset.srs_plus), Arrivals::default());
        for &quarters in if self.moveset.half_turn { &[1, 2, 3][..] } else { &[1, 3] } {
            let from = (to + quarters) % 4;
            let mut left = self.reached[from];
            for test in kicks[from][to].all() {
                let mut inside = Plane([test.between_walls; N]);
                inside.0[0] &= test.above_floor;
                let kicked = (left & inside).without(self.blocked[to].shifted(-test.shift));
                left = left.without(kicked);
                match test.last_move {
                    LastMove::LongKick => arrivals.long_kicked |= kicked.shifted(test.shift),
                    _ => arrivals.turned |= kicked.shifted(test.shift),
                }
            }
        }
        arrivals
    }

    /// Turns in every way, and says whether that reached anything new.
    #[inline(never)]
    fn turn(&mut self) -> bool {
        let mut is_new = false;
        for to in 0..4 {
            if !self.fits[to].without(self.reached[to]).is_empty() {
                let arrivals = self.arrivals(to);
                let new = (arrivals.turned | arrivals.long_kicked).without(self.reached[to]);
                is_new |= !new.is_empty();
                self.reached[to] |= new;
            }
        }
        is_new
    }

    /// Floods until no lock is left to find or, if `thorough`, until no position is.
    #[inline(always)]
    pub fn flood(&mut self, thorough: bool) {
        while (thorough || !self.has_every_lock()) && (self.step() || self.kind != Kind::O && self.turn()) {}
    }
}
