//! A thread that thinks about the latest position it was given, and ends when it is dropped.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use super::Forfeit;
use crate::{
    platform::threads::{self, JoinHandle},
    position::{Position, Spot},
};

/// Placements, best first.
pub type Answer = Result<Vec<Spot>, Forfeit>;

#[derive(Default)]
struct Mailbox {
    position: Option<Position>,
    /// Counts the changes of `position`.
    version: u64,
    answer: Option<Answer>,
    is_closing: bool,
}

#[derive(Default)]
struct Shared {
    mailbox: Mutex<Mailbox>,
    changed: Condvar,
}

impl Shared {
    fn mailbox(&self) -> MutexGuard<'_, Mailbox> {
        self.mailbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn mailbox_when(&self, is_ready: impl Fn(&Mailbox) -> bool) -> MutexGuard<'_, Mailbox> {
        self.changed.wait_while(self.mailbox(), |mailbox| !is_ready(mailbox)).unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut Mailbox)) {
        change(&mut self.mailbox());
        self.changed.notify_all();
    }
}

/// Where the thread puts its answers for one position.
pub struct Reply<'a> {
    shared: &'a Shared,
    version: u64,
}

impl Reply<'_> {
    pub fn is_stale(&self) -> bool {
        self.shared.mailbox().version != self.version
    }

    pub fn is_closing(&self) -> bool {
        self.shared.mailbox().is_closing
    }

    /// Replaces any earlier answer. Does nothing once the position has changed.
    pub fn write(&self, answer: Answer) {
        self.shared.change(|mailbox| {
            if mailbox.version == self.version {
                mailbox.answer = Some(answer);
            }
        });
    }
}

/// A thread that thinks about the latest position that it was given.
pub struct Thinker {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

impl Thinker {
    /// Starts the thread. `think` is called once at the start, and again after each change. When it is given no
    /// position, it should rest.
    pub fn spawn(mut think: impl FnMut(Option<&Position>, &Reply) + Send + 'static) -> Self {
        let shared = Arc::new(Shared::default());
        let theirs = shared.clone();
        let thread = threads::spawn("bot", move || {
            let mut done = None;
            loop {
                let mailbox = theirs.mailbox_when(|mailbox| Some(mailbox.version) != done);
                if mailbox.is_closing {
                    return;
                }
                let position = mailbox.position.clone();
                let version = mailbox.version;
                drop(mailbox);
                think(position.as_ref(), &Reply { shared: &theirs, version });
                done = Some(version);
            }
        });
        Self { shared, thread: Some(thread) }
    }

    pub fn consider(&self, position: Option<Position>) {
        self.shared.change(|mailbox| {
            mailbox.position = position;
            mailbox.version += 1;
            mailbox.answer = None;
        });
    }

    pub fn take_answer(&self) -> Option<Answer> {
        self.shared.mailbox().answer.take()
    }

    /// The latest answer, waiting only if there is none yet.
    pub fn first_answer(&self) -> Answer {
        self.shared.mailbox_when(|mailbox| mailbox.answer.is_some()).answer.clone().unwrap_or(Ok(Vec::new()))
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.shared.change(|mailbox| {
            mailbox.is_closing = true;
            mailbox.version += 1;
        });
        self.thread.take().map(JoinHandle::join);
    }
}
