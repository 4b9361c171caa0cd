//! Threads, for work that lasts or blocks. Work with an end and a result is a job (`app::jobs`).

pub use std::thread::{JoinHandle, scope, sleep};
use std::{num::NonZero, thread};

/// Starts a thread. Its name shows in a panic's message and in a profiler; Linux keeps the first 15 bytes.
///
/// # Panics
///
/// If the system has no thread left to give, as Bevy's own pools do.
pub fn spawn<T: Send + 'static>(name: &str, work: impl FnOnce() -> T + Send + 'static) -> JoinHandle<T> {
    thread::Builder::new().name(name.into()).spawn(work).expect("the system could not start a thread")
}

/// How many threads can run at once, which is at least one.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}
