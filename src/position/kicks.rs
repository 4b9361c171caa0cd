//! The game's kick tables, turned at compile time into shifts and masks for planes.

use super::{Kind, plane::*};
use crate::rules::{Facing, LastMove, Rotation, RotationSystem};

pub(super) const MOST_TESTS: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Test {
    /// How far a position moves.
    pub by: (i32, i32),
    /// The positions of a word that stay between the walls.
    pub between_walls: u64,
    pub last_move: LastMove,
}

/// The tests of one turn, in order.
#[derive(Clone, Copy)]
pub(super) struct Tests {
    tests: [Test; MOST_TESTS],
    count: usize,
}

/// A piece's kick tests, indexed by the state before the turn and then by the state after it.
pub(super) type PieceKicks = [[Tests; 4]; 4];

static SRS: [PieceKicks; 7] = table(RotationSystem::Srs);
static SRS_PLUS: [PieceKicks; 7] = table(RotationSystem::SrsPlus);

#[inline(always)]
pub(super) fn of(kind: Kind, srs_plus: bool) -> &'static PieceKicks {
    &(if srs_plus { &SRS_PLUS } else { &SRS })[kind as usize]
}

const fn table(turning: RotationSystem) -> [PieceKicks; 7] {
    let mut table = [[[Tests::NONE; 4]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 3 {
        let (kind, from) = (Kind::ALL[index / 12], Facing::ALL[index / 3 % 4]);
        let turn = [Rotation::Clockwise, Rotation::Half, Rotation::Anticlockwise][index % 3];
        table[kind as usize][from as usize][from.rotated(turn) as usize] = Tests::new(turning, kind, from, turn);
        index += 1;
    }
    table
}

impl Tests {
    const NONE: Self =
        Self { tests: [Test { by: (0, 0), between_walls: 0, last_move: LastMove::Rotation }; MOST_TESTS], count: 0 };

    const fn new(turning: RotationSystem, kind: Kind, from: Facing, turn: Rotation) -> Self {
        let kicks = turning.kicks(matches!(kind, Kind::I), from, turn);
        let (before, after) = (kind.footprint(from), kind.footprint(from.rotated(turn)));
        let mut all = Self::NONE;
        while all.count < kicks.len() {
            let (x, y) = kicks[all.count];
            let (x, y) = (x + after.corner.0 - before.corner.0, y + after.corner.1 - before.corner.1);
            all.tests[all.count] = Test {
                by: (x, y),
                between_walls: columns(-x, WIDTH - after.width - x),
                last_move: LastMove::of_rotation(turn, all.count),
            };
            all.count += 1;
        }
        all
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<&Test> {
        if index < self.count { Some(&self.tests[index]) } else { None }
    }
}
