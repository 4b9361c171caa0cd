//! The rotation systems: which state a rotation leads to, and where the piece may be moved to fit.

use serde::{Deserialize, Serialize};

use super::{Piece, keywords};

/// A piece's state: 0, R, 2 and L.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Facing {
    #[default]
    North,
    East,
    South,
    West,
}

impl Facing {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub const fn rotated(self, rotation: Rotation) -> Self {
        Self::ALL[(self as usize + rotation as usize) % 4]
    }
}

/// A rotation of a piece. Its number counts quarters clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rotation {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

impl Rotation {
    /// The one rotation that these come to. None if they cancel out.
    pub fn sum(rotations: impl IntoIterator<Item = Self>) -> Option<Self> {
        let quarters: usize = rotations.into_iter().map(|rotation| rotation as usize).sum();
        [None, Some(Self::Clockwise), Some(Self::Half), Some(Self::Anticlockwise)][quarters % 4]
    }
}

keywords! {
    /// A rotation system: the states that a piece goes through, and its wall kicks.
    pub enum RotationSystem {
        Srs = "srs",
        SrsPlus = "srs+",
        Nes = "nes",
        Plain = "plain",
        WallCorrection = "wall-correction",
        Arcade = "arcade",
        /// SRS, even for a player who has chosen SRS+.
        SrsOnly = "srs-only",
    }
}

/// Offsets to try, in order.
pub type Kicks = &'static [(i32, i32)];

/// Kicks by the state before the rotation, then clockwise, 180 and anticlockwise.
type KickTable = [[Kicks; 3]; 4];

#[rustfmt::skip]
const SRS: KickTable = [
    [&[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)], &[(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],    &[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)]],
    [&[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],     &[(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],      &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)]],
    [&[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],    &[(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)], &[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)]],
    [&[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],  &[(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],   &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)]],
];

#[rustfmt::skip]
const SRS_LONG: KickTable = [
    [&[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)], &[(0, 0), (0, 1)],  &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)]],
    [&[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)], &[(0, 0), (1, 0)],  &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)]],
    [&[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)], &[(0, 0), (0, -1)], &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)]],
    [&[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)], &[(0, 0), (-1, 0)], &[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)]],
];

#[rustfmt::skip]
const SRS_PLUS_LONG: KickTable = [
    [&[(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)], SRS_LONG[0][1], &[(0, 0), (-1, 0), (2, 0), (2, -1), (-1, 2)]],
    [&[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)], SRS_LONG[1][1], &[(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)]],
    [&[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)], SRS_LONG[2][1], &[(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)]],
    [&[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)], SRS_LONG[3][1], &[(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)]],
];

const SIDEWAYS: Kicks = &[(0, 0), (-1, 0), (1, 0), (-2, 0), (2, 0), (-3, 0), (3, 0)];

impl RotationSystem {
    pub const fn kicks(self, long: bool, from: Facing, rotation: Rotation) -> Kicks {
        let table = match (self, long) {
            (Self::Nes | Self::Plain, _) | (Self::Arcade, true) => return &[(0, 0)],
            (Self::Arcade, false) => return &[(0, 0), (1, 0), (-1, 0)],
            (Self::WallCorrection, true) => return SIDEWAYS,
            (Self::WallCorrection, false) => return SIDEWAYS.split_at(5).0,
            (Self::Srs | Self::SrsOnly | Self::SrsPlus, false) => &SRS,
            (Self::Srs | Self::SrsOnly, true) => &SRS_LONG,
            (Self::SrsPlus, true) => &SRS_PLUS_LONG,
        };
        table[from as usize][rotation as usize - 1]
    }

    pub fn facing_after(self, piece: &Piece, from: Facing, rotation: Rotation) -> Facing {
        let to = from.rotated(rotation);
        // The NES gives S, Z and I only two states, so that they do not wobble.
        match to {
            _ if self != Self::Nes || !piece.looks_the_same_upside_down() => to,
            Facing::North | Facing::South => Facing::North,
            Facing::East | Facing::West => Facing::West,
        }
    }
}
