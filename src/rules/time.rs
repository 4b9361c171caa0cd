//! The units of time: ticks, microseconds and the frames of the NES.

/// A count of ticks, each one millisecond long.
pub type Ticks = u32;

/// The longest game: 24 hours.
pub const MAX_TICKS: Ticks = 24 * 60 * 60 * 1000;

/// Gravity is counted in microseconds, since a row may take less than a tick.
pub const MICROS_PER_TICK: u64 = 1000;

/// The NES draws 60.0988 frames a second.
const NES_FRAMES_PER_10_000_SECONDS: u64 = 600_988;

pub const fn nes_micros(frames: u64) -> u64 {
    divide_rounding(frames * 10_000_000_000, NES_FRAMES_PER_10_000_SECONDS)
}

pub const fn nes_ticks(frames: u64) -> Ticks {
    divide_rounding(nes_micros(frames), MICROS_PER_TICK) as Ticks
}

pub(super) const fn divide_rounding(dividend: u64, divisor: u64) -> u64 {
    (dividend + divisor / 2) / divisor
}
