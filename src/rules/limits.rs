//! How large a game may grow. A mode that is never lost can lock a piece in every tick, so its time does not bound it.

/// The most pieces that one board plays: nearly six a second for 24 hours.
pub const MAX_PIECES: u32 = 500_000;

/// The most blocks that one board locks and removes. A tetromino that is later cleared counts eight.
pub const MAX_BLOCKS: u32 = 10_000_000;
