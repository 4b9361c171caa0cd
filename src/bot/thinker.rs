//! A thread that thinks about the latest position it was given, and ends when it is dropped.

use std::{
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread::{self, JoinHandle},
};

use super::{Forfeit, Position, Spot};

/// Placements, best first.
pub type Answer = Result<Vec<Spot>, Forfeit>;

#[derive(Default)]
struct Desk {
    position: Option<Position>,
    /// Counts the changes of `position`.
    version: u64,
    answer: Option<Answer>,
    is_closing: bool,
}

#[derive(Default)]
struct Shared {
    desk: Mutex<Desk>,
    changed: Condvar,
}

impl Shared {
    fn desk(&self) -> MutexGuard<'_, Desk> {
        self.desk.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn desk_when(&self, is_ready: impl Fn(&Desk) -> bool) -> MutexGuard<'_, Desk> {
        self.changed.wait_while(self.desk(), |desk| !is_ready(desk)).unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut Desk)) {
        change(&mut self.desk());
        self.changed.notify_all();
    }
}

/// Where the thread puts its answers for one position.
pub struct Slate<'a> {
    shared: &'a Shared,
    version: u64,
}

impl Slate<'_> {
    pub fn is_stale(&self) -> bool {
        self.shared.desk().version != self.version
    }

    pub fn is_closing(&self) -> bool {
        self.shared.desk().is_closing
    }

    /// Replaces any earlier answer. Does nothing once the position has changed.
    pub fn write(&self, answer: Answer) {
        self.shared.change(|desk| {
            if desk.version == self.version {
                desk.answer = Some(answer);
            }
        });
    }
}

pub struct Thinker {
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

impl Thinker {
    /// `think` is called once at the start, and again after each change. With no position it is to rest.
    pub fn spawn(mut think: impl FnMut(Option<&Position>, &Slate) + Send + 'static) -> Self {
        let shared = Arc::new(Shared::default());
        let theirs = shared.clone();
        let thread = thread::spawn(move || {
            let mut done = None;
            loop {
                let desk = theirs.desk_when(|desk| Some(desk.version) != done);
                if desk.is_closing {
                    return;
                }
                let (position, version) = (desk.position.clone(), desk.version);
                drop(desk);
                think(position.as_ref(), &Slate { shared: &theirs, version });
                done = Some(version);
            }
        });
        Self { shared, thread: Some(thread) }
    }

    pub fn consider(&self, position: Option<Position>) {
        self.shared.change(|desk| (desk.position, desk.version, desk.answer) = (position, desk.version + 1, None));
    }

    pub fn take_answer(&self) -> Option<Answer> {
        self.shared.desk().answer.take()
    }

    /// The latest answer, waiting only if there is none yet.
    pub fn first_answer(&self) -> Answer {
        self.shared.desk_when(|desk| desk.answer.is_some()).answer.clone().unwrap_or(Ok(Vec::new()))
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.shared.change(|desk| (desk.is_closing, desk.version) = (true, desk.version + 1));
        self.thread.take().map(JoinHandle::join);
    }
}
