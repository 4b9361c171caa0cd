//! Finds every place where a piece can lock.

use super::{
    FIELD_HEIGHT, Kind, Spot, Stack,
    plane::*,
    reach::{FixedMover, Mover, Reach},
    unrolled::{by_state, unrolled},
};
use crate::rules::*;

/// Up to this height, a piece can rotate and cross the field freely where it appears.
const OPEN_HEIGHT: i32 = FIELD_HEIGHT - 3;

/// The moves that a piece may make. The default is SRS with rotations of 90°.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moveset {
    pub srs_plus: bool,
    pub half_turn: bool,
    /// No tucks and no spins.
    pub drops_only: bool,
}

impl Moveset {
    /// The moves of a mode. None unless it has the modern field, tetrominoes and rotation.
    pub fn of(rules: &Rules, handling: &Handling) -> Option<Self> {
        let is_tetromino = |piece: &Piece| {
            Kind::of(piece.spec.letter).is_some_and(|kind| {
                let has_cells = |facing| {
                    let (x, y) = kind.footprint(facing).corner;
                    let cells = Spot { kind, facing, ..Spot::default() }.cells().map(|cell| cell + GridPos::new(x, y));
                    piece.cells(facing) == cells
                };
                (piece.spec.long, piece.spec.spins) == (kind == Kind::I, kind == Kind::T)
                    && Facing::ALL.into_iter().all(has_cells)
            })
        };
        let rotation_system = rules.rotation_system(handling);
        let is_modern = (rules.width(), rules.height()) == (WIDTH, FIELD_HEIGHT)
            && matches!(rotation_system, RotationSystem::Srs | RotationSystem::SrsPlus)
            && rules.pieces.spawn.is_above()
            && rules.frames.is_none()
            && !rules.moves.sonic_drop
            && !rules.pieces.random_turn
            && rules.pieces.set.iter().all(is_tetromino);
        let srs_plus = rotation_system == RotationSystem::SrsPlus;
        is_modern.then_some(Self { srs_plus, half_turn: rules.moves.half_turn, drops_only: false })
    }

    /// The game's name for these kicks.
    pub fn rotation_system(self) -> RotationSystem {
        if self.srs_plus { RotationSystem::SrsPlus } else { RotationSystem::Srs }
    }
}

/// Every place where the piece can lock, once for each spin that it can lock with.
pub fn spots(stack: &Stack, kind: Kind, moveset: Moveset) -> Vec<Spot> {
    let mut spots = Vec::new();
    MoveSearch { stack, moveset, lift: 0 }.find_locks(kind, &mut spots);
    spots
}

/// Takes the locks that move generation finds.
pub(super) trait Collector {
    /// Without spins, each set of cells is given once.
    const WANTS_SPINS: bool;

    /// Takes the locks of one spin. `corners` has a plane for each state.
    fn collect<const N: usize>(&mut self, kind: Kind, spin: Spin, corners: &[Plane<N>; 4]);
}

impl Collector for Vec<Spot> {
    const WANTS_SPINS: bool = true;

    fn collect<const N: usize>(&mut self, kind: Kind, spin: Spin, corners: &[Plane<N>; 4]) {
        for (facing, corners) in Facing::ALL.into_iter().zip(corners) {
            corners.for_each(|x, y| self.push(Spot { kind, facing, x, y, spin }));
        }
    }
}

/// The search for the spots that a new piece can reach on a stack.
#[derive(Clone, Copy)]
pub struct MoveSearch<'a> {
    pub stack: &'a Stack,
    pub moveset: Moveset,
    /// Rows of garbage that are taken to be under the stack.
    pub lift: i32,
}

impl MoveSearch<'_> {
    /// Adds every spot of a piece to a list, which a search uses again for each node.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn add_spots(self, kind: Kind, spots: &mut Vec<Spot>) {
        self.find_locks(kind, spots);
    }

    /// Works on the fewest words that hold every position from which a rotation can touch the stack.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn find_locks(self, kind: Kind, found: &mut impl Collector) {
        match (self.stack.height() + i32::from(kind == Kind::I)) / ROWS_PER_WORD {
            _ if self.stack.height() + self.lift > OPEN_HEIGHT => self.flood_in_words::<ALL_WORDS, _>(kind, found),
            0 => self.flood_in_words::<1, _>(kind, found),
            1 => self.flood_in_words::<2, _>(kind, found),
            2 => self.flood_in_words::<3, _>(kind, found),
            _ => self.flood_in_words::<ALL_WORDS, _>(kind, found),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn flood_in_words<const N: usize, C: Collector>(self, kind: Kind, found: &mut C) {
        let mut locks = match kind {
            _ if self.moveset.half_turn => self.locks::<N>((kind, self.moveset)),
            // Of the quarter turns, SRS+ changes only those of the I.
            Kind::I if self.moveset.srs_plus => self.locks(FixedMover::<{ Kind::I as usize }, true>),
            Kind::I => self.locks(FixedMover::<{ Kind::I as usize }>),
            Kind::O => self.locks(FixedMover::<{ Kind::O as usize }>),
            Kind::T => self.locks(FixedMover::<{ Kind::T as usize }>),
            Kind::S => self.locks(FixedMover::<{ Kind::S as usize }>),
            Kind::Z => self.locks(FixedMover::<{ Kind::Z as usize }>),
            Kind::J => self.locks(FixedMover::<{ Kind::J as usize }>),
            Kind::L => self.locks(FixedMover::<{ Kind::L as usize }>),
        };
        if self.moveset.drops_only {
            self.take_out_tucks(kind, &mut locks);
        } else if C::WANTS_SPINS && kind == Kind::T {
            self.take_out_spins(&mut locks, found);
        }
        found.collect(kind, Spin::None, &locks);
    }

    /// The flood before it spreads, and the position in which the piece appears if the flood has to start there.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn source<const N: usize, M: Mover>(self, mover: M) -> (Reach<N, M>, Plane<N>) {
        let solid = self.stack.plane();
        let mut reach = Reach::new(solid, solid.shadow(), mover);
        let row = (FIELD_HEIGHT - self.lift).max(0) as usize;
        let entrance = if N == ALL_WORDS { reach.start_from_entrance(row) } else { Plane::EMPTY };
        (reach, entrance)
    }

    #[inline(never)]
    fn locks<const N: usize>(self, mover: impl Mover) -> [Plane<N>; 4] {
        let (mut reach, _) = self.source(mover);
        reach.flood(false);
        reach.locks()
    }

    /// Leaves in `locks` only what a straight drop reaches.
    fn take_out_tucks<const N: usize>(self, kind: Kind, locks: &mut [Plane<N>; 4]) {
        let columns = self.stack.columns();
        for (facing, locks) in Facing::ALL.into_iter().zip(locks) {
            locks.for_each(|x, y| {
                let cells = Spot { kind, facing, x, y, spin: Spin::None }.cells();
                if cells.iter().any(|cell| columns[cell.x as usize] >> cell.y != 0) {
                    *locks = locks.without(Plane::cell(x.into(), y.into()));
                }
            });
        }
    }

    /// Hands over the spins of a T, and leaves in `locks` what is no spin.
    fn take_out_spins<const N: usize>(self, locks: &mut [Plane<N>; 4], found: &mut impl Collector) {
        let solid = self.stack.plane();
        let mut slots = *locks;
        unrolled!(state in [0, 1, 2, 3] {
            slots[state] = slots[state] & cornered(solid, Facing::ALL[state]);
        });
        if (slots[0] | slots[1] | slots[2] | slots[3]).is_empty() {
            return;
        }
        if self.moveset.half_turn {
            self.judge_slots((Kind::T, self.moveset), slots, locks, found);
        } else {
            self.judge_slots(FixedMover::<{ Kind::T as usize }>, slots, locks, found);
        }
    }

    /// Asks the rules what each way into each of `slots` comes to.
    fn judge_slots<const N: usize>(
        self,
        mover: impl Mover,
        slots: [Plane<N>; 4],
        locks: &mut [Plane<N>; 4],
        found: &mut impl Collector,
    ) {
        let (mut reach, entrance) = self.source(mover);
        reach.flood(true);
        let mut by_spin = [[Plane::<N>::EMPTY; 4]; Spin::ALL.len()];
        let arrivals = by_state!(state => reach.arrivals(state));
        for (state, facing) in Facing::ALL.into_iter().enumerate().filter(|&(state, _)| !slots[state].is_empty()) {
            let arrivals = &arrivals[state];
            let straight = reach.stepped(state) | if facing == Facing::North { entrance } else { Plane::EMPTY };
            for (ways, last_move) in [
                (straight, LastMove::Straight),
                (arrivals.rotated, LastMove::Rotation),
                (arrivals.long_kicked, LastMove::LongKick),
            ] {
                (ways & slots[state]).for_each(|x, y| {
                    let centre = Spot { kind: Kind::T, facing, x, y, spin: Spin::None }.placement().origin;
                    let spin = Spin::of(CORNERS.map(|corner| self.stack.is_solid(centre + corner)), facing, last_move);
                    by_spin[spin as usize][state] |= Plane::cell(x.into(), y.into());
                });
            }
            locks[state] = locks[state].without(slots[state]) | by_spin[Spin::None as usize][state];
        }
        for spin in [Spin::Full, Spin::Mini] {
            found.collect(Kind::T, spin, &by_spin[spin as usize]);
        }
    }
}

/// The positions of a T that have three solid corners, which no spin can do without.
#[cfg_attr(not(debug_assertions), inline(always))]
fn cornered<const N: usize>(solid: Plane<N>, facing: Facing) -> Plane<N> {
    let (left, bottom) = Kind::T.footprint(facing).corner;
    let mut corners = [Plane::EMPTY; 4];
    unrolled!(index in [0, 1, 2, 3] {
        let (x, y) = (CORNERS[index].x - left, CORNERS[index].y - bottom);
        let is_inside = Plane([columns(-x, WIDTH - 1 - x); N]) & Plane::FULL.moved(0, -y.min(0));
        corners[index] = Plane::FULL.without(is_inside.without(solid.moved(-x, -y)));
    });
    let [a, b, c, d] = corners;
    a & b & (c | d) | c & d & (a | b)
}
