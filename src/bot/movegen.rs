//! Finds every place where a piece can lock.

use super::{CEILING, FIELD_HEIGHT, Kind, Spot, Stack, plane::*, reach::Reach};
use crate::rules::*;

/// Up to this height, a piece can turn and cross the field freely where it appears.
const OPEN_HEIGHT: i32 = FIELD_HEIGHT - 3;

/// The moves that a piece may make. The default is SRS with quarter turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moveset {
    pub srs_plus: bool,
    pub half_turn: bool,
    /// No tucks and no spins.
    pub drops_only: bool,
}

impl Moveset {
    /// None unless the mode has the modern field, tetrominoes and turning.
    pub fn of(rules: &Rules, handling: &Handling) -> Option<Self> {
        let is_tetromino = |piece: &Piece| {
            Kind::of(piece.spec.letter).is_some_and(|kind| {
                let has_cells = |facing| {
                    let (x, y) = kind.outline(facing).corner;
                    let cells = Spot { kind, facing, ..Spot::default() }.cells().map(|cell| cell + GridPos::new(x, y));
                    piece.cells(facing) == cells
                };
                (piece.spec.long, piece.spec.spins) == (kind == Kind::I, kind == Kind::T)
                    && Facing::ALL.into_iter().all(has_cells)
            })
        };
        let turning = rules.turning(handling);
        let is_modern = (rules.width(), rules.height()) == (WIDTH, FIELD_HEIGHT)
            && matches!(turning, Turning::Srs | Turning::SrsPlus)
            && rules.pieces.spawn == Entrance::Above
            && !rules.pieces.random_turn
            && rules.pieces.set.iter().all(is_tetromino);
        let srs_plus = turning == Turning::SrsPlus;
        is_modern.then_some(Self { srs_plus, half_turn: rules.moves.half_turn, drops_only: false })
    }
}

/// Every place where the piece can lock, once for each spin that it can lock with.
pub fn spots(stack: &Stack, kind: Kind, moveset: Moveset) -> Vec<Spot> {
    let mut spots = Vec::new();
    Question { stack, moveset, lift: 0 }.ask(kind, &mut spots);
    spots
}

/// Takes the locks that move generation finds, a plane at a time.
pub(super) trait Collector {
    /// Without spins, each set of cells is given once.
    const WANTS_SPINS: bool;

    fn collect<const N: usize>(&mut self, like: Spot, corners: Plane<N>);
}

impl Collector for Vec<Spot> {
    const WANTS_SPINS: bool = true;

    fn collect<const N: usize>(&mut self, like: Spot, corners: Plane<N>) {
        corners.for_each(|x, y| self.push(Spot { x, y, ..like }));
    }
}

#[derive(Clone, Copy)]
pub(super) struct Question<'a> {
    pub stack: &'a Stack,
    pub moveset: Moveset,
    /// Rows of garbage that are taken to be under the stack.
    pub lift: i32,
}

impl Question<'_> {
    /// Works on the fewest words that hold every position from which a turn can touch the stack.
    #[inline(always)]
    pub fn ask(self, kind: Kind, found: &mut impl Collector) {
        match (self.stack.height() + i32::from(kind == Kind::I)) / ROWS_PER_WORD {
            _ if self.stack.height() + self.lift > OPEN_HEIGHT => self.answer::<ALL_WORDS, _>(kind, found),
            0 => self.answer::<1, _>(kind, found),
            1 => self.answer::<2, _>(kind, found),
            _ => self.answer::<4, _>(kind, found),
        }
    }

    #[inline(never)]
    fn answer<const N: usize, C: Collector>(self, kind: Kind, found: &mut C) {
        let blocks = Plane::<N>::of(&self.stack.blocks);
        let mut reach = Reach::new(blocks, kind, self.moveset);
        let mut entrance = Plane::EMPTY;
        if N == ALL_WORDS {
            entrance = reach.start_from_entrance((FIELD_HEIGHT - self.lift).max(0));
        }

        let mut slots = [Plane::EMPTY; 4];
        if C::WANTS_SPINS && kind == Kind::T && !self.moveset.drops_only {
            slots = Facing::ALL.map(|facing| cornered(blocks, facing) & reach.resting[facing as usize]);
        }
        let may_spin = slots.iter().any(|slots| !slots.is_empty());
        reach.flood(may_spin);

        for (state, facing) in Facing::ALL.into_iter().enumerate().take(kind.distinct_facings()) {
            let locks = reach.locks(state).without(slots[state]);
            let like = Spot { kind, facing, ..Spot::default() };
            found.collect(like, if self.moveset.drops_only { locks & reach.sky[state] } else { locks });
        }
        if may_spin {
            self.collect_spins(&reach, entrance, slots, found);
        }
    }

    /// Asks the rules what each way into each slot comes to.
    fn collect_spins<const N: usize>(
        self,
        reach: &Reach<N>,
        entrance: Plane<N>,
        slots: [Plane<N>; 4],
        found: &mut impl Collector,
    ) {
        for (state, facing) in Facing::ALL.into_iter().enumerate() {
            let slots = slots[state] & reach.locks(state);
            if slots.is_empty() {
                continue;
            }
            let arrivals = reach.arrivals(state);
            let straight = reach.stepped(state) | if facing == Facing::North { entrance } else { Plane::EMPTY };
            let like = Spot { kind: Kind::T, facing, ..Spot::default() };
            let mut by_spin = [Plane::<N>::EMPTY; Spin::ALL.len()];
            for (ways, last_move) in [
                (straight, LastMove::Straight),
                (arrivals.turned, LastMove::Turn),
                (arrivals.long_kicked, LastMove::LongKick),
            ] {
                (ways & slots).for_each(|x, y| {
                    let centre = Spot { x, y, ..like }.placement().origin;
                    let spin = Spin::of(CORNERS.map(|corner| self.stack.is_solid(centre + corner)), facing, last_move);
                    by_spin[spin as usize].add(1, x.into(), y.into());
                });
            }
            for &spin in Spin::ALL {
                found.collect(Spot { spin, ..like }, by_spin[spin as usize]);
            }
        }
    }
}

/// The positions of a T that have three solid corners, which no spin can do without.
fn cornered<const N: usize>(blocks: Plane<N>, facing: Facing) -> Plane<N> {
    let (left, bottom) = Kind::T.outline(facing).corner;
    let solid = blocks | const { Plane::rows_from(CEILING) };
    let [a, b, c, d] = CORNERS.map(|corner| {
        let (x, y) = (corner.x - left, corner.y - bottom);
        let mut inside = Plane([columns(-x, WIDTH - 1 - x); N]);
        inside.0[0] &= rows_from(-y);
        Plane([WORD; N]).without(inside.without(solid.shifted(-x - y * WIDTH)))
    });
    a & b & (c | d) | c & d & (a | b)
}
