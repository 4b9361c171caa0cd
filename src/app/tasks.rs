//! GOES: closures as jobs, for callers that are not converted yet.

use bevy::prelude::*;

use super::jobs::{Job, RunningJob};
pub use super::jobs::{JobFailed as TaskFailed, JobOutput as TaskOutput};

struct Closure<T>(Box<dyn FnOnce(&TaskOutput<T>) + Send>);

impl<T: Send + 'static> Job for Closure<T> {
    type Output = T;

    fn run(self, output: &TaskOutput<T>) {
        (self.0)(output);
    }
}

/// Makes a job of a closure.
pub struct BackgroundTask;

impl BackgroundTask {
    /// Runs a closure.
    #[expect(clippy::new_ret_no_self)]
    pub fn new<T: Send + 'static, M: 'static>(
        work: impl FnOnce() -> T + Send + 'static,
        receive: impl IntoSystem<In<T>, (), M> + Copy + Send + Sync + 'static,
    ) -> RunningJob {
        Self::streaming(|output| output.send(work()), receive)
    }

    /// Runs a closure that sends many results.
    pub fn streaming<T: Send + 'static, M: 'static>(
        work: impl FnOnce(&TaskOutput<T>) + Send + 'static,
        receive: impl IntoSystem<In<T>, (), M> + Copy + Send + Sync + 'static,
    ) -> RunningJob {
        RunningJob::new(Closure(Box::new(work)), receive)
    }
}
