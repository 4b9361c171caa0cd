//! The game's kick tables, turned at compile time into shifts and masks for planes.

use super::{Kind, plane::*};
use crate::rules::{Facing, LastMove, Rotation, RotationSystem};

pub(super) const MOST_TESTS: usize = 6;

/// One test of a kick table.
#[derive(Clone, Copy)]
pub(super) struct KickTest {
    /// How far a position moves.
    pub by: (i32, i32),
    /// The positions of a word that stay between the walls.
    pub between_walls: u64,
    pub last_move: LastMove,
}

/// The tests of one rotation, in order.
#[derive(Clone, Copy)]
pub(super) struct KickTests {
    tests: [KickTest; MOST_TESTS],
    count: usize,
}

/// A piece's kick tests, indexed by the state before the rotation and then by the state after it.
pub(super) type PieceKicks = [[KickTests; 4]; 4];

// Constants and not statics, so that each flood can see into them as it is compiled.
const SRS: &[PieceKicks; 7] = &table(RotationSystem::Srs);
const SRS_PLUS: &[PieceKicks; 7] = &table(RotationSystem::SrsPlus);

#[inline(always)]
pub(super) fn of(kind: Kind, srs_plus: bool) -> &'static PieceKicks {
    &(if srs_plus { SRS_PLUS } else { SRS })[kind as usize]
}

const fn table(rotation_system: RotationSystem) -> [PieceKicks; 7] {
    let mut table = [[[KickTests::NONE; 4]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 3 {
        let kind = Kind::ALL[index / 12];
        let from = Facing::ALL[index / 3 % 4];
        let rotation = [Rotation::Clockwise, Rotation::Half, Rotation::Anticlockwise][index % 3];
        table[kind as usize][from as usize][from.rotated(rotation) as usize] =
            KickTests::new(rotation_system, kind, from, rotation);
        index += 1;
    }
    table
}

impl KickTests {
    const NONE: Self = Self {
        tests: [KickTest { by: (0, 0), between_walls: 0, last_move: LastMove::Rotation }; MOST_TESTS],
        count: 0,
    };

    const fn new(rotation_system: RotationSystem, kind: Kind, from: Facing, rotation: Rotation) -> Self {
        let kicks = rotation_system.kicks(matches!(kind, Kind::I), from, rotation);
        let before = kind.footprint(from);
        let after = kind.footprint(from.rotated(rotation));
        let mut all = Self::NONE;
        while all.count < kicks.len() {
            let (x, y) = kicks[all.count];
            let x = x + after.corner.0 - before.corner.0;
            let y = y + after.corner.1 - before.corner.1;
            all.tests[all.count] = KickTest {
                by: (x, y),
                between_walls: columns(-x, WIDTH - after.width - x),
                last_move: LastMove::of_rotation(rotation, all.count),
            };
            all.count += 1;
        }
        all
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<&KickTest> {
        if index < self.count { Some(&self.tests[index]) } else { None }
    }
}
