//! Where a piece appears, where it fits, and how it gets from one place to another.

use serde::{Deserialize, Serialize};

use super::{Bitboard, Facing, GridPos, Letter, Piece, Rotation, RotationSystem, Rules, SpawnPlace, Spin};

/// A piece somewhere on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Placement {
    pub letter: Letter,
    pub facing: Facing,
    /// Where the centre cell is in state 0. Rotating in place leaves it alone.
    pub origin: GridPos,
}

impl Placement {
    pub fn moved(self, by: GridPos) -> Self {
        Self { origin: self.origin + by, ..self }
    }
}

/// How a piece came to be where it is, as far as spins care.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum LastMove {
    #[default]
    Straight,
    Rotation,
    /// A rotation of 90° that used the fifth test.
    LongKick,
}

impl LastMove {
    pub const fn of_rotation(rotation: Rotation, test: usize) -> Self {
        if test == 4 && !matches!(rotation, Rotation::Half) { Self::LongKick } else { Self::Rotation }
    }
}

/// A field under its mode's rules: the one judge of what a piece may do.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub rules: &'a Rules,
    pub blocks: &'a Bitboard,
}

impl<'a> Field<'a> {
    pub fn new(rules: &'a Rules, blocks: &'a Bitboard) -> Self {
        Self { rules, blocks }
    }

    fn piece(self, letter: Letter) -> &'a Piece {
        self.rules.pieces.set.get(letter)
    }

    /// Where a new piece is put, whether or not it fits there.
    pub fn entrance(self, letter: Letter, facing: Facing) -> Placement {
        let (width, height) = (self.rules.width(), self.rules.height());
        let (low, high) = self.piece(letter).bounds(facing);
        let (x, y) = match self.rules.pieces.spawn {
            SpawnPlace::Above | SpawnPlace::AboveStack => ((width - 1) / 2, height),
            SpawnPlace::Higher => ((width - 1) / 2, height + 1),
            SpawnPlace::Nes => (width / 2, height - 1),
            SpawnPlace::Inside => ((width - (high.x - low.x + 1)) / 2 - low.x, height - 1 - high.y),
        };
        let origin = GridPos::new(x.min(width - 1 - high.x).max(-low.x), y.max(-low.y));
        let usual = Placement { letter, facing, origin };
        if self.rules.pieces.spawn == SpawnPlace::AboveStack { self.lifted(usual).unwrap_or(usual) } else { usual }
    }

    /// As [`Self::entrance`], but higher if the mode has clutch, the last lock cleared lines and the piece needs it.
    pub fn entrance_after(self, has_cleared: bool, letter: Letter, facing: Facing) -> Placement {
        let usual = self.entrance(letter, facing);
        if self.rules.pieces.clutch && has_cleared { self.lifted(usual).unwrap_or(usual) } else { usual }
    }

    pub fn fits(self, placement: Placement) -> bool {
        if placement.letter == Letter::DRILL {
            let GridPos { x, y } = placement.origin;
            return self.blocks.contains(placement.origin)
                && (0..=y).any(|y| !self.blocks.is_solid(GridPos::new(x, y)));
        }
        self.rules.cells(placement).all(|cell| !self.blocks.is_solid(cell))
    }

    pub fn step(self, placement: Placement, by: GridPos) -> Option<Placement> {
        Some(placement.moved(by)).filter(|&moved| self.fits(moved))
    }

    /// Takes up to `steps` steps, and says how many there was room for.
    pub fn slide(self, mut placement: Placement, by: GridPos, steps: u32) -> (Placement, u32) {
        let mut taken = 0;
        while taken < steps
            && let Some(moved) = self.step(placement, by)
        {
            placement = moved;
            taken += 1;
        }
        (placement, taken)
    }

    pub fn rests(self, placement: Placement) -> bool {
        self.step(placement, GridPos::DOWN).is_none()
    }

    pub fn landing(self, placement: Placement) -> Placement {
        self.slide(placement, GridPos::DOWN, u32::MAX).0
    }

    /// Where a hard drop leaves a piece, and its last move. A piece that falls any distance loses the spin that it had.
    pub fn landed(self, (placement, last_move): (Placement, LastMove)) -> (Placement, LastMove) {
        let landing = self.landing(placement);
        (landing, if landing == placement { last_move } else { LastMove::Straight })
    }

    /// The nearest place at or above this one where the piece fits.
    pub fn lifted(self, placement: Placement) -> Option<Placement> {
        (0..self.blocks.ceiling()).find_map(|rows| self.step(placement, GridPos::new(0, rows)))
    }

    pub fn rotate(
        self,
        placement: Placement,
        rotation: Rotation,
        system: RotationSystem,
    ) -> Option<(Placement, LastMove)> {
        let piece = self.piece(placement.letter);
        let rotated = Placement { facing: system.facing_after(piece, placement.facing, rotation), ..placement };
        if system == RotationSystem::Arcade && self.is_blocked_in_the_middle(placement, rotated) {
            return None;
        }
        let mut tests = system.kicks(piece.spec.long, placement.facing, rotation).iter().enumerate();
        tests.find_map(|(test, &(x, y))| {
            Some((self.step(rotated, GridPos::new(x, y))?, LastMove::of_rotation(rotation, test)))
        })
    }

    /// Whether the arcade's centre-column rule forbids a kick: a T, J or L lies flat, and the first cell in its way, in
    /// reading order, is in its middle column.
    fn is_blocked_in_the_middle(self, from: Placement, rotated: Placement) -> bool {
        let piece = self.piece(from.letter);
        let (low, high) = piece.bounds(from.facing);
        let blocked = self.rules.cells(rotated).filter(|&cell| self.blocks.is_solid(cell));
        let first = blocked.min_by_key(|cell| (-cell.y, cell.x));
        high.x - low.x == 2 && !piece.looks_the_same_upside_down() && first.is_some_and(|cell| cell.x == from.origin.x)
    }

    /// The spin that a piece would lock with.
    pub fn spin(self, placement: Placement, last_move: LastMove) -> Spin {
        if !self.rules.scoring.has_spins() || last_move == LastMove::Straight {
            return Spin::None;
        }
        let by_corners = if self.piece(placement.letter).spec.spins {
            let corners = CORNERS.map(|corner| self.blocks.is_solid(placement.origin + corner));
            Spin::of(corners, placement.facing, last_move)
        } else {
            Spin::None
        };
        by_corners.or_stuck(self.rules.attack.all_spins, |by| self.fits(placement.moved(by)))
    }
}

impl SpawnPlace {
    pub fn is_above(self) -> bool {
        matches!(self, Self::Above | Self::AboveStack | Self::Higher)
    }
}

/// The cells diagonal to a centre, clockwise, so that a state's index and the next flank its stem.
pub const CORNERS: [GridPos; 4] = [GridPos::new(-1, 1), GridPos::new(1, 1), GridPos::new(1, -1), GridPos::new(-1, -1)];

impl Spin {
    /// The spin of a T whose [`CORNERS`] are solid as given.
    pub fn of(corners: [bool; 4], facing: Facing, last_move: LastMove) -> Self {
        let beside_stem = corners[facing as usize] && corners[(facing as usize + 1) % 4];
        if last_move == LastMove::Straight || corners.iter().filter(|&&solid| solid).count() < 3 {
            Self::None
        } else if beside_stem || last_move == LastMove::LongKick {
            Self::Full
        } else {
            Self::Mini
        }
    }

    /// This spin by the corners or else, where all spins count, a mini for a piece that can move neither sideways nor
    /// up. `has_room` says whether the piece fits a step away.
    #[inline(always)]
    pub fn or_stuck(self, all_spins: bool, has_room: impl Fn(GridPos) -> bool) -> Self {
        const WAYS_OUT: [GridPos; 3] = [GridPos::new(-1, 0), GridPos::new(1, 0), GridPos::UP];
        if all_spins && self == Self::None && !WAYS_OUT.into_iter().any(has_room) { Self::Mini } else { self }
    }
}
