//! Keeps a stream to the sound device open while it is wanted, whatever becomes of the device.
//!
//! Each system reports a lost device in its own way, and some do not report it. But a dead stream always stops asking
//! for sound, so that is what is watched.

use std::time::Duration;

use crate::platform::clock::Instant;

const CHECK_EVERY: Duration = Duration::from_millis(200);
/// A stream that has asked for no sound in this time is dead.
const LONGEST_STALL: Duration = Duration::from_millis(600);
/// A wireless or sleeping device may take this long to start.
const LONGEST_START: Duration = Duration::from_secs(2);
const RETRY_EVERY: Duration = Duration::from_secs(1);
/// A stream that is no longer wanted stays open for about this long, so that its sound can fade.
const LINGER: Duration = Duration::from_millis(500);

/// A stream of sound to a device, whose health can be watched.
pub trait DeviceStream {
    /// A number that changes for as long as the device takes sound, or None if the stream is known to be broken.
    fn heartbeat(&mut self) -> Option<u64>;
}

/// A stream that is opened again whenever it is wanted and has died.
pub struct DeviceConnection<S> {
    open: Option<OpenStream<S>>,
    last_attempt: Option<Instant>,
    due: Option<Instant>,
}

/// A stream that is open, and what is known of its health.
struct OpenStream<S> {
    stream: S,
    heartbeat: Option<u64>,
    dead_at: Instant,
    last_wanted: Instant,
}

impl<S> Default for DeviceConnection<S> {
    fn default() -> Self {
        Self { open: None, last_attempt: None, due: None }
    }
}

impl<S: DeviceStream> DeviceConnection<S> {
    pub fn stream(&mut self) -> Option<&mut S> {
        self.open.as_mut().map(|open| &mut open.stream)
    }

    /// When [`Self::tend`] next has work to do, if nothing changes.
    pub fn due(&self) -> Option<Instant> {
        self.due
    }

    /// Closes a stream that is dead or unwanted, and calls `connect` for a new one no more than once a second.
    pub fn tend(&mut self, now: Instant, is_wanted: bool, connect: impl FnOnce() -> Option<S>) {
        if let Some(open) = &mut self.open {
            if is_wanted {
                open.last_wanted = now;
            }
            if self.due.is_some_and(|due| now < due) {
                return;
            }
            if open.is_alive(now) && now < open.last_wanted + LINGER {
                self.due = Some(now + CHECK_EVERY);
                return;
            }
            self.open = None;
        }
        if !is_wanted {
            self.due = None;
            return;
        }
        if self.last_attempt.is_none_or(|last| now >= last + RETRY_EVERY) {
            self.last_attempt = Some(now);
            self.open = connect().map(|stream| OpenStream { stream, heartbeat: None, dead_at: now, last_wanted: now });
        }
        self.due = if self.open.is_some() { Some(now) } else { self.last_attempt.map(|last| last + RETRY_EVERY) };
    }
}

impl<S: DeviceStream> OpenStream<S> {
    fn is_alive(&mut self, now: Instant) -> bool {
        let Some(heartbeat) = self.stream.heartbeat() else { return false };
        match self.heartbeat.replace(heartbeat) {
            // The wait counts from the first check, since opening the stream may itself have taken long.
            None => self.dead_at = now + LONGEST_START,
            Some(last) if last != heartbeat => self.dead_at = self.dead_at.max(now + LONGEST_STALL),
            Some(_) => {}
        }
        now < self.dead_at
    }
}
