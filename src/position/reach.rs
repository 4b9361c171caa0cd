//! Floods the field with every position that one piece can reach, all positions at once.
//!
//! A position is the lower left corner of the box around the piece, and each array has a plane for each state.
//! Inlining is forced only in optimised builds: in others it would make megabytes of code.

use super::{
    Kind, Moveset,
    kicks::{self, KickTest},
    plane::*,
    unrolled::{by_state, unrolled},
};
use crate::rules::{Facing, LastMove};

/// The piece that floods, and its moves.
pub(super) trait Mover: Copy {
    /// Whether the piece and its moves are known as the flood is compiled.
    const IS_CONSTANT: bool;

    fn kind(self) -> Kind;
    fn moveset(self) -> Moveset;
}

impl Mover for (Kind, Moveset) {
    const IS_CONSTANT: bool = false;

    #[inline(always)]
    fn kind(self) -> Kind {
        self.0
    }

    #[inline(always)]
    fn moveset(self) -> Moveset {
        self.1
    }
}

/// One of [`Kind::ALL`] with no half turn. A flood that is compiled for it is several times as fast.
#[derive(Clone, Copy)]
pub(super) struct FixedMover<const KIND: usize, const SRS_PLUS: bool = false>;

impl<const KIND: usize, const SRS_PLUS: bool> Mover for FixedMover<KIND, SRS_PLUS> {
    const IS_CONSTANT: bool = true;

    #[inline(always)]
    fn kind(self) -> Kind {
        Kind::ALL[KIND]
    }

    #[inline(always)]
    fn moveset(self) -> Moveset {
        Moveset { srs_plus: SRS_PLUS, ..Moveset::default() }
    }
}

/// Where a piece fits, and where it has been found to get to, with a plane for each state.
pub(super) struct Reach<const N: usize, M> {
    mover: M,
    fits: [Plane<N>; 4],
    reached: [Plane<N>; 4],
}

/// Where rotations lead, by how the piece got there. Mask them, as they may have stray bits.
pub(super) struct Arrivals<const N: usize> {
    pub rotated: Plane<N>,
    pub long_kicked: Plane<N>,
}

impl<const N: usize, M: Mover> Reach<N, M> {
    /// Starts from every position that a piece falls through from above the stack.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn new(solid: Plane<N>, shadow: Plane<N>, mover: M) -> Self {
        let fits = by_state!(state => {
            let footprint = mover.kind().footprint(Facing::ALL[state]);
            Plane([footprint.between_walls; N]).without(touching(solid, footprint.cells))
        });
        let reached =
            by_state!(state => fits[state].without(touching(shadow, mover.kind().footprint(Facing::ALL[state]).cells)));
        Self { mover, fits, reached }
    }

    /// Starts only from where the piece appears, with its centre at (4, `y`). Returns that position, if it has room.
    pub fn start_from_entrance(&mut self, y: usize) -> Plane<N> {
        let x = (WIDTH - 1) / 2 + self.mover.kind().footprint(Facing::North).corner.0;
        let entrance = Plane::cell(x as usize, y) & self.fits[0];
        let below = entrance.moved(0, -1) & self.fits[0];
        self.reached = [if below.is_empty() { entrance } else { below }, Plane::EMPTY, Plane::EMPTY, Plane::EMPTY];
        self.reached[0]
    }

    /// Where the piece would rest on something, whether or not it can get there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn resting(&self, state: usize) -> Plane<N> {
        self.fits[state].without(self.fits[state].moved(0, 1))
    }

    /// By state: where the piece can lock with its cells. A state with the cells of an earlier one has none.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn locks(&self) -> [Plane<N>; 4] {
        let [north, east, south, west] = by_state!(state => self.reached[state] & self.resting(state));
        match self.mover.kind().distinct_facings() {
            1 => [north | east | south | west, Plane::EMPTY, Plane::EMPTY, Plane::EMPTY],
            2 => [north | south, east | west, Plane::EMPTY, Plane::EMPTY],
            _ => [north, east, south, west],
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn has_every_lock(&self) -> bool {
        let distinct = self.mover.kind().distinct_facings();
        let mut missing = Plane::EMPTY;
        unrolled!(state in [0, 1, 2, 3] {
            let twin = (state + distinct) % 4;
            missing |= self.resting(state).without(self.reached[state] | self.reached[twin]);
        });
        missing.is_empty()
    }

    /// The positions that one shift or one row's fall leads to.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn stepped(&self, state: usize) -> Plane<N> {
        let from = self.reached[state];
        // A wider piece has no position in the last column, so one that crosses a wall fits nowhere.
        let sideways = if self.mover.kind().footprint(Facing::ALL[state]).width > 1 {
            from.moved(1, 0) | from.moved(-1, 0)
        } else {
            from.moved(1, 0) & Plane([columns(1, WIDTH); N]) | from.moved(-1, 0) & Plane([columns(0, WIDTH - 2); N])
        };
        (sideways | from.moved(0, -1)) & self.fits[state]
    }

    /// Shifts and falls in one state for as long as that reaches anything new.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn spread(&mut self, state: usize) {
        loop {
            self.reached[state] |= self.stepped(state);
            let new = self.stepped(state).without(self.reached[state]);
            if new.is_empty() {
                return;
            }
            self.reached[state] |= new;
        }
    }

    /// Where rotations into a state lead.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn arrivals(&self, to: usize) -> Arrivals<N> {
        let mut arrivals = Arrivals { rotated: Plane::EMPTY, long_kicked: Plane::EMPTY };
        unrolled!(quarters in [1, 3, 2] {
            if quarters != 2 || self.mover.moveset().half_turn {
                self.kick((to + quarters) % 4, to, &mut arrivals);
            }
        });
        arrivals
    }

    /// Adds where one rotation leads. Each test takes the positions that the tests before it left.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn kick(&self, from: usize, to: usize, arrivals: &mut Arrivals<N>) {
        let tests = &kicks::of(self.mover.kind(), self.mover.moveset().srs_plus)[from][to];
        let mut left = self.reached[from];
        if M::IS_CONSTANT {
            unrolled!(index in [0, 1, 2, 3, 4, 5] {
                self.try_kick(tests.get(index), to, &mut left, arrivals);
            });
        } else {
            for index in 0..kicks::MOST_TESTS {
                self.try_kick(tests.get(index), to, &mut left, arrivals);
            }
        }
    }

    /// Moves the positions for which a test has room from `left` to `arrivals`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn try_kick(&self, test: Option<&KickTest>, to: usize, left: &mut Plane<N>, arrivals: &mut Arrivals<N>) {
        let Some(&KickTest { by: (x, y), between_walls, last_move }) = test else { return };
        let leaves_the_top = Plane::FULL.without(Plane::FULL.moved(0, -y.max(0)));
        let kicked = *left & Plane([between_walls; N]) & (self.fits[to].moved(-x, -y) | leaves_the_top);
        *left = left.without(kicked);
        match last_move {
            LastMove::LongKick => arrivals.long_kicked |= kicked.moved(x, y),
            _ => arrivals.rotated |= kicked.moved(x, y),
        }
    }

    /// Rotates in every way, and says whether that reached anything new.
    #[inline(never)]
    fn rotate(&mut self) -> bool {
        let mut found = Plane::EMPTY;
        unrolled!(to in [0, 1, 2, 3] {
            let unreached = self.fits[to].without(self.reached[to]);
            if !unreached.is_empty() {
                let arrivals = self.arrivals(to);
                let new = (arrivals.rotated | arrivals.long_kicked) & unreached;
                found |= new;
                self.reached[to] |= new;
            }
        });
        !found.is_empty()
    }

    /// Floods until no lock is left to find or, if `thorough`, until no position is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn flood(&mut self, thorough: bool) {
        // On a stack with no nooks, dropping straight down finds them all.
        if !thorough && self.has_every_lock() {
            return;
        }
        loop {
            unrolled!(state in [0, 1, 2, 3] {
                self.spread(state);
            });
            if !thorough && self.has_every_lock() || self.mover.kind() == Kind::O || !self.rotate() {
                return;
            }
        }
    }
}

/// The positions at which one of a piece's cells lies on one of `cells`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn touching<const N: usize>(cells: Plane<N>, [a, b, c, d]: [(i32, i32); 4]) -> Plane<N> {
    cells.moved(-a.0, -a.1) | cells.moved(-b.0, -b.1) | cells.moved(-c.0, -c.1) | cells.moved(-d.0, -d.1)
}
