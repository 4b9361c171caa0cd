//! A thread that does slow writing off the frame, and finishes it before the game exits.

use std::{
    sync::{
        Mutex, MutexGuard, OnceLock, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    time::Duration,
};

use crate::platform::{
    Waker,
    threads::{self, JoinHandle},
};

/// Why a worker's function is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// Orders have come, or none has for a while.
    Routine,
    /// Another thread waits for the outcome.
    Awaited,
    /// This is the last call.
    Closing,
}

enum WorkerMessage<Order> {
    Do(Order),
    /// Dropping the sender wakes the thread that waits.
    Reply(mpsc::Sender<()>),
    Stop,
}

/// A thread that is sent orders, and finishes them before it ends.
pub struct Worker<Order> {
    messages: mpsc::Sender<WorkerMessage<Order>>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

impl<Order: Send + 'static> Worker<Order> {
    /// `work` is given all the orders that are waiting, oldest first. It is also called with none: once at the start,
    /// and then whenever none has come for `idle`.
    pub fn spawn(name: &str, idle: Duration, mut work: impl FnMut(Vec<Order>, Urgency) + Send + 'static) -> Self {
        let (messages, inbox) = mpsc::channel();
        let thread = threads::spawn(name, move || {
            let mut first = None;
            loop {
                let mut orders = Vec::new();
                let mut waiting = Vec::new();
                let mut urgency = Urgency::Routine;
                for message in first.into_iter().chain(inbox.try_iter()) {
                    match message {
                        WorkerMessage::Do(order) => orders.push(order),
                        WorkerMessage::Reply(reply) => {
                            waiting.push(reply);
                            urgency = urgency.max(Urgency::Awaited);
                        }
                        WorkerMessage::Stop => urgency = Urgency::Closing,
                    }
                }
                work(orders, urgency);
                drop(waiting);
                if urgency == Urgency::Closing {
                    return;
                }
                first = match inbox.recv_timeout(idle) {
                    Err(RecvTimeoutError::Disconnected) => Some(WorkerMessage::Stop),
                    message => message.ok(),
                };
            }
        });
        Self { messages, thread: Mutex::new(Some(thread)) }
    }
}

impl<Order> Worker<Order> {
    pub fn send(&self, order: Order) {
        self.messages.send(WorkerMessage::Do(order)).ok();
    }

    /// Returns when every order sent so far has been tried.
    pub fn wait(&self) {
        let (reply, done) = mpsc::channel();
        self.messages.send(WorkerMessage::Reply(reply)).ok();
        done.recv().ok();
    }

    /// Returns when the thread has done its last work. Later orders are ignored.
    pub fn stop(&self) {
        self.messages.send(WorkerMessage::Stop).ok();
        lock(&self.thread).take().map(JoinHandle::join);
    }
}

impl<Order> Drop for Worker<Order> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// A value that a worker shares with the window. Changing it wakes the window.
#[derive(Default)]
pub struct WorkerStatus<T> {
    value: Mutex<T>,
    waker: OnceLock<Waker>,
}

impl<T: Clone + PartialEq> WorkerStatus<T> {
    pub fn get(&self) -> T {
        lock(&self.value).clone()
    }

    pub fn set(&self, value: T) {
        if std::mem::replace(&mut *lock(&self.value), value.clone()) != value {
            self.wake();
        }
    }

    pub fn wake(&self) {
        if let Some(waker) = self.waker.get() {
            waker.wake();
        }
    }

    pub fn wake_with(&self, waker: Waker) {
        self.waker.get_or_init(|| waker);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
