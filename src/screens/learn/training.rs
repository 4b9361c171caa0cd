//! Names that have moved.

pub(super) use super::exercise::fresh_chance;
pub(super) use crate::store::{PlayerTraining, TrainingLoaded, TrainingLog};

/// Milliseconds since 1970.
pub(super) fn now() -> i64 {
    crate::platform::clock::now_utc().as_millisecond()
}
