//! What the tops of the columns alone tell of a placement.

use crate::position::{COLUMNS, Spot, unrolled};

/// How a piece lies on the tops of its columns.
pub(super) struct Footing {
    /// The empty cells that it roofs over, in all and in its deepest column.
    gaps: u8,
    deepest_gap: u8,
    /// Whether it lies under a block.
    pub is_tucked: bool,
}

impl Footing {
    #[inline(always)]
    pub fn of(spot: Spot, heights: &[u8; COLUMNS]) -> Self {
        let footprint = spot.kind.footprint(spot.facing);
        let mut footing = Self { gaps: 0, deepest_gap: 0, is_tucked: false };
        unrolled!(column in [0, 1, 2, 3] {
            // A narrow piece reads its last column again, since a branch here is hard to predict.
            let x = column.min(footprint.width as usize - 1);
            let underside = spot.y + footprint.underside[x % 4];
            let height = heights[usize::from(spot.x) + x];
            let gap = underside.saturating_sub(height);
            footing.gaps += gap * u8::from(x == column);
            footing.deepest_gap = footing.deepest_gap.max(gap);
            footing.is_tucked |= height > underside;
        });
        footing
    }

    /// Whether it roofs over three cells or more, in more than one column. The usual slots for spins need no such roof.
    #[inline(always)]
    pub fn is_wide_roof(&self) -> bool {
        self.gaps >= 3 && self.gaps > self.deepest_gap
    }
}
