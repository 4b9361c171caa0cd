//! A thread that does slow writing off the frame, and finishes it before the game exits.

use std::{
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread::{self, JoinHandle},
};

enum Letter<Job> {
    Do(Job),
    Reply(mpsc::Sender<()>),
    Stop,
}

pub struct Worker<Job, Error> {
    letters: mpsc::Sender<Letter<Job>>,
    error: Arc<Mutex<Option<Error>>>,
    thread: Option<JoinHandle<()>>,
}

impl<Job: Send + 'static, Error: Clone + Send + 'static> Worker<Job, Error> {
    /// `work` is given all the jobs that are waiting, oldest first. It is called once at the start, with none.
    pub fn spawn(mut work: impl FnMut(Vec<Job>) -> Result<(), Error> + Send + 'static) -> Self {
        let (letters, inbox) = mpsc::channel();
        let error = Arc::new(Mutex::new(None));
        let outcome = error.clone();
        let thread = thread::spawn(move || {
            let mut run = |jobs| {
                let result = work(jobs);
                *outcome.lock().unwrap_or_else(PoisonError::into_inner) = result.err();
            };
            run(Vec::new());
            let mut stopped = false;
            while !stopped && let Ok(first) = inbox.recv() {
                let (mut jobs, mut waiting) = (Vec::new(), Vec::new());
                for letter in std::iter::once(first).chain(inbox.try_iter()) {
                    match letter {
                        Letter::Do(job) => jobs.push(job),
                        Letter::Reply(reply) => waiting.push(reply),
                        Letter::Stop => stopped = true,
                    }
                }
                run(jobs);
                // Dropping the senders wakes those who wait.
                drop(waiting);
            }
        });
        Self { letters, error, thread: Some(thread) }
    }

    pub fn send(&self, job: Job) {
        self.letters.send(Letter::Do(job)).ok();
    }

    /// Returns when every job sent so far has been tried.
    pub fn wait(&self) {
        let (reply, done) = mpsc::channel();
        self.letters.send(Letter::Reply(reply)).ok();
        done.recv().ok();
    }

    /// Why the latest work failed, if it did.
    pub fn error(&self) -> Option<Error> {
        self.error.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl<Job, Error> Drop for Worker<Job, Error> {
    fn drop(&mut self) {
        self.letters.send(Letter::Stop).ok();
        self.thread.take().map(JoinHandle::join);
    }
}
