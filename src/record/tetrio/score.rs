//! TETR.IO's points. A replay states only the total, which tells whether these rules held for its game.

use crate::rules::{Chain, ClearedLines, Spin};

pub(super) const SOFT_DROP_ROW: u64 = 1;
pub(super) const HARD_DROP_ROW: u64 = 2;
const COMBO: u64 = 50;
const ALL_CLEAR: u64 = 3500;

/// The points of a lock. `chain` and `level` already count it.
pub(super) fn lock_points(clear: ClearedLines, chain: Chain, level: u32) -> u64 {
    let by_lines: [u64; 5] = match clear.spin {
        Spin::None => [0, 100, 300, 500, 800],
        Spin::Mini => [100, 200, 400, 800, 1600],
        Spin::Full => [400, 800, 1200, 1600, 2600],
    };
    let mut points = by_lines[clear.lines.min(4) as usize];
    if clear.lines > 0 {
        if chain.difficult > 1 {
            points += points / 2;
        }
        points += COMBO * u64::from(chain.clears.saturating_sub(1));
    }
    if clear.is_perfect {
        points += ALL_CLEAR;
    }
    points.saturating_mul(level.into())
}
