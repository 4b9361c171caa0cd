//! Runs work that is too slow for a frame on Bevy's task pools, and hands its results to a system.
//!
//! A job is a value that goes in and values that come out. It holds nothing of the world, so it can run anywhere.
//! Results travel as `dyn Any`, so that the channel, the task and the panic guard are compiled once for all jobs.

use std::{
    any::Any,
    marker::PhantomData,
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc, LazyLock,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
};

use async_lock::Semaphore;
use bevy::{
    ecs::system::{RunSystemError, RunSystemOnce},
    platform::cell::SyncCell,
    prelude::*,
    tasks::{AsyncComputeTaskPool, IoTaskPool, Task, TaskPool},
};

use super::frame::FrameSystems;
use crate::platform::{Waker, threads};

pub fn plugin(app: &mut App) {
    app.init_resource::<Waker>()
        .add_observer(start_job)
        .add_systems(Update, deliver_results.in_set(FrameSystems::Receive));
}

/// A search, a review, a scene or a query. Its fields are plain owned data: no closure, entity or asset handle.
pub trait Job: Send + 'static {
    type Output: Send + 'static;
    const POOL: Pool = Pool::Compute;

    /// Does the work, and sends one result or many.
    fn run(self, output: &JobOutput<Self::Output>);
}

/// Which of Bevy's task pools runs a job.
#[derive(Clone, Copy, PartialEq)]
pub enum Pool {
    Compute,
    /// For work that waits on a disk or on another program. It does not queue behind a search.
    Io,
    /// The compute pool, for a bot's move. Bots take turns, so that any number of them leave one core to the frame.
    Bots,
}

static BOT_TURNS: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new((threads::cores() - 1).max(1)));

/// A system that takes a job's result as its `In`. It is made anew for each result, so it keeps no `Local`.
pub trait ResultSystem<T: 'static, Marker>: IntoSystem<In<T>, (), Marker> + Clone + Send + Sync + 'static {}

impl<T: 'static, Marker, S> ResultSystem<T, Marker> for S where
    S: IntoSystem<In<T>, (), Marker> + Clone + Send + Sync + 'static
{
}

/// Gives a result to a system, when the commands are applied.
pub fn deliver<T: Send + 'static, M>(commands: &mut Commands, system: impl ResultSystem<T, M>, result: T) {
    commands.queue(move |world: &mut World| warn_of_failure(world.run_system_once_with(system, result)));
}

fn warn_of_failure(outcome: Result<(), RunSystemError>) {
    if let Err(RunSystemError::Failed(error)) = outcome {
        warn!("a job's result could not be delivered: {error}");
    }
}

/// Triggered when a job has panicked. The panic has already printed its cause.
#[derive(Event)]
pub struct JobFailed;

/// Where a job sends its results.
pub struct JobOutput<T> {
    sender: JobSender,
    result: PhantomData<fn(T)>,
}

impl<T: Send + 'static> JobOutput<T> {
    pub fn send(&self, result: T) {
        self.sender.send(JobMessage::Result(Box::new(result)));
    }

    /// Whether nobody wants the results any more. Long work asks this between its steps, and returns when it is true.
    pub fn is_cancelled(&self) -> bool {
        self.sender.is_cancelled.load(Ordering::Relaxed)
    }
}

type AnyResult = Box<dyn Any + Send>;

/// What a job's thread tells the frame.
enum JobMessage {
    Result(AnyResult),
    Finished,
    Failed,
}

/// The job's end of its channel to the frame.
#[derive(Clone)]
struct JobSender {
    messages: mpsc::Sender<JobMessage>,
    is_cancelled: Arc<AtomicBool>,
    waker: Option<Waker>,
}

impl JobSender {
    fn send(&self, message: JobMessage) {
        if self.messages.send(message).is_ok()
            && let Some(waker) = &self.waker
        {
            waker.wake();
        }
    }
}

/// A job of any type, ready to run.
type Work = Box<dyn FnOnce(JobSender) + Send>;

fn work_of(job: impl Job) -> Work {
    Box::new(move |sender| job.run(&JobOutput { sender, result: PhantomData }))
}

fn downcast<T: 'static>(result: AnyResult) -> T {
    *result.downcast().expect("a job's output sends only its own type")
}

/// A job on its pool, and the frame's end of its channel. Dropping it cancels the job.
struct StartedJob {
    /// A task that is dropped while it waits its turn never runs.
    _task: Task<()>,
    inbox: SyncCell<mpsc::Receiver<JobMessage>>,
    is_cancelled: Arc<AtomicBool>,
}

impl StartedJob {
    fn new(work: Work, pool: Pool, waker: Option<Waker>) -> Self {
        let (messages, inbox) = mpsc::channel();
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let sender = JobSender { messages, is_cancelled: is_cancelled.clone(), waker };
        // A bare world has no plugin to set the pools up.
        let threads: &TaskPool = match pool {
            Pool::Compute | Pool::Bots => AsyncComputeTaskPool::get_or_init(TaskPool::default),
            Pool::Io => IoTaskPool::get_or_init(TaskPool::default),
        };
        let task = threads.spawn(async move {
            let _turn = if pool == Pool::Bots { Some(BOT_TURNS.acquire().await) } else { None };
            let outcome = panic::catch_unwind(AssertUnwindSafe(|| work(sender.clone())));
            sender.send(if outcome.is_ok() { JobMessage::Finished } else { JobMessage::Failed });
        });
        Self { _task: task, inbox: SyncCell::new(inbox), is_cancelled }
    }
}

impl Drop for StartedJob {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

/// A job whose owner asks for its results, for code that also runs with no `App`. Dropping it cancels the job.
pub struct PolledJob<T> {
    job: StartedJob,
    result: PhantomData<fn() -> T>,
}

impl<T: 'static> PolledJob<T> {
    pub fn start<J: Job<Output = T>>(job: J) -> Self {
        Self { job: StartedJob::new(work_of(job), J::POOL, None), result: PhantomData }
    }

    /// The next result, if it has come. A panic of the job becomes one of this call.
    pub fn try_take(&mut self) -> Option<T> {
        match self.job.inbox.get().try_recv().ok()? {
            JobMessage::Result(result) => Some(downcast(result)),
            JobMessage::Finished => None,
            JobMessage::Failed => panic!("a job has failed"),
        }
    }
}

/// Runs a job on this thread, and gives all its results.
#[cfg(feature = "internals")]
pub fn run_to_end<J: Job>(job: J) -> Vec<J::Output> {
    let (messages, inbox) = mpsc::channel();
    work_of(job)(JobSender { messages, is_cancelled: default(), waker: None });
    let results = inbox.try_iter().filter_map(|message| match message {
        JobMessage::Result(result) => Some(downcast(result)),
        JobMessage::Finished | JobMessage::Failed => None,
    });
    results.collect()
}

/// A job that starts when this component is spawned. Despawning its entity cancels it, so one that is spawned with
/// `DespawnOnExit` ends with its screen. The entity despawns itself when the work is done.
#[derive(Component)]
pub struct RunningJob {
    pool: Pool,
    /// None once it has started.
    work: SyncCell<Option<Work>>,
    on_result: Box<dyn Fn(AnyResult, &mut Commands) + Send + Sync>,
    started: Option<StartedJob>,
}

impl RunningJob {
    /// Runs `job`, and gives each result that it sends to the system `receive`, in order.
    pub fn new<J: Job, M>(job: J, receive: impl ResultSystem<J::Output, M>) -> Self {
        Self::with_callback(job, move |result, commands| deliver(commands, receive.clone(), result))
    }

    /// Runs `job`, and calls `on_result` in a frame with each result. Unlike the job, the callback may hold an entity.
    pub fn with_callback<J: Job>(job: J, on_result: impl Fn(J::Output, &mut Commands) + Send + Sync + 'static) -> Self {
        let on_result = Box::new(move |result, commands: &mut Commands| on_result(downcast(result), commands));
        Self { pool: J::POOL, work: SyncCell::new(Some(work_of(job))), on_result, started: None }
    }
}

fn start_job(insert: On<Insert, RunningJob>, mut jobs: Query<&mut RunningJob>, waker: Res<Waker>) {
    let Ok(mut job) = jobs.get_mut(insert.entity) else { return };
    let Some(work) = job.work.get().take() else { return };
    job.started = Some(StartedJob::new(work, job.pool, Some(waker.clone())));
}

fn deliver_results(mut jobs: Query<(Entity, &mut RunningJob)>, mut commands: Commands) {
    for (entity, job) in &mut jobs {
        let RunningJob { started: Some(started), on_result, .. } = job.into_inner() else { continue };
        for message in started.inbox.get().try_iter() {
            match message {
                JobMessage::Result(result) => on_result(result, &mut commands),
                JobMessage::Finished => commands.entity(entity).try_despawn(),
                JobMessage::Failed => {
                    commands.entity(entity).try_despawn();
                    commands.trigger(JobFailed);
                }
            }
        }
    }
}
