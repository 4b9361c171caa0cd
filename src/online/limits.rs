//! The times, sizes and counts that a room keeps to. `docs/online.md` states them.

use std::time::Duration;

use crate::rules::Ticks;

/// Machines play together only if this is equal. Raise it with any change to the messages or to how a record plays.
pub const PROTOCOL: u32 = 3;

/// Players, bots and spectators together.
pub const MAX_MEMBERS: usize = 24;
/// Guests who wait for the host to let them in.
pub const MOST_WAITING: usize = 8;

pub const COUNTDOWN: Duration = Duration::from_secs(3);
/// The longest pause between two rounds of a match.
pub const BREAK: Duration = Duration::from_secs(10);
/// Boards that still stand after an hour all lose in the same tick.
pub const LONGEST_ROUND: Ticks = 3_600_000;

/// How often inputs are sent and passed on. An attack or a loss goes at once.
pub const SEND_EVERY: Duration = Duration::from_millis(100);
/// Ten seconds to come back, and two more for making the new connection.
pub const RECONNECT_TIME: Duration = Duration::from_secs(12);
/// How long a guest looks for a room that it has not been in yet. A relay and the directory can take most of it.
pub const FIRST_SEARCH: Duration = Duration::from_secs(30);
/// A host that has not run for this long has lost its guests through no fault of theirs, and its round has no winner.
pub const LONGEST_STALL: Duration = Duration::from_secs(10);

/// Whether a board has had more inputs than hands could give: over 100 a second, after the first 500.
pub(super) fn has_too_many_inputs(inputs: usize, clock: Ticks) -> bool {
    inputs > 500 + clock as usize / 10
}
