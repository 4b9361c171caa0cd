//! Wakes the window at a set time.

use std::sync::mpsc::{self, RecvTimeoutError};

use bevy::ecs::resource::Resource;

use super::{Waker, clock::Instant, threads, timer};

/// An alarm clock on a thread of its own. Winit has a timeout too, but each change to it costs an extra frame.
#[derive(Resource)]
pub struct Alarm(mpsc::Sender<Instant>);

impl Alarm {
    pub fn start(waker: Waker) -> Self {
        let (sender, times) = mpsc::channel();
        threads::spawn("alarm", move || ring(&times, &waker));
        Self(sender)
    }

    /// Sets the time of the next ring, in place of any earlier setting.
    pub fn set(&self, time: Instant) {
        self.0.send(time).ok();
    }
}

/// Wakes the window at each time that is sent, unless another is sent first. Returns when the alarm has been dropped.
fn ring(times: &mpsc::Receiver<Instant>, waker: &Waker) {
    let mut next = times.recv().ok();
    while let Some(time) = next {
        let replaced = timer::receive_until(time, |timeout| match times.recv_timeout(timeout) {
            Err(RecvTimeoutError::Timeout) => None,
            newer => Some(newer.ok()),
        });
        next = replaced.unwrap_or_else(|| {
            waker.wake();
            times.recv().ok()
        });
    }
}
