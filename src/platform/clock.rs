//! The two clocks: one that measures time passing, and one that tells the date.
//!
//! The standard library's clocks panic in a browser, so the rest of the game reads these.

pub use bevy::platform::time::Instant;
use jiff::Timestamp;

/// The date and time by the system's clock, which may jump. Measure lengths of time with [`Instant`].
pub fn now_utc() -> Timestamp {
    Timestamp::now()
}
