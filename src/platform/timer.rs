//! Waits that end on time on every system.

use std::time::Duration;

use super::{clock::Instant, threads};

/// How late a wait with a timeout may end. Windows ends one only on a tick of 15.6 ms, which would halve the rate of
/// frames. `threads::sleep` has a finer timer there.
const TIMEOUT_LATENESS: Duration = if cfg!(windows) { Duration::from_millis(16) } else { Duration::ZERO };
/// The longest sleep, during which nothing is received.
const LONGEST_NAP: Duration = Duration::from_millis(1);

/// The next part of a wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaitStep {
    /// Wait for a message, with this timeout.
    Listen(Duration),
    /// Sleep this long, and then look for a message.
    Nap(Duration),
}

impl WaitStep {
    /// Listens while a timeout that ends `lateness` late is still in time, and naps through the rest.
    pub fn with_time_left(left: Duration, lateness: Duration) -> Self {
        if left > lateness { Self::Listen(left - lateness) } else { Self::Nap(left.min(LONGEST_NAP)) }
    }
}

/// Waits until `receive`, which is given a timeout, has a message. None if the deadline comes first.
pub fn receive_until<T>(deadline: Instant, mut receive: impl FnMut(Duration) -> Option<T>) -> Option<T> {
    loop {
        let left = deadline.saturating_duration_since(Instant::now());
        let message = match WaitStep::with_time_left(left, TIMEOUT_LATENESS) {
            WaitStep::Listen(timeout) => receive(timeout),
            WaitStep::Nap(length) => {
                threads::sleep(length);
                receive(Duration::ZERO)
            }
        };
        if message.is_some() || Instant::now() >= deadline {
            return message;
        }
    }
}
