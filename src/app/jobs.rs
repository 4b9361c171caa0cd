//! Runs work that is too slow for a frame on Bevy's task pools, and hands its results to a system.
//!
//! A job is a value that goes in and values that come out. It holds nothing of the world, so it can run anywhere.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
};

use bevy::{
    platform::cell::SyncCell,
    prelude::*,
    tasks::{AsyncComputeTaskPool, IoTaskPool, Task, TaskPool},
};

use super::{frame::FrameSystems, pace::Waker};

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
    /// For work that waits on a disk. It does not queue behind a search.
    Io,
}

/// A job that starts when this component is spawned. Despawning its entity cancels it, so one that is spawned with
/// `DespawnOnExit` ends with its screen. The entity despawns itself when the work is done.
#[derive(Component)]
pub struct RunningJob {
    pool: Pool,
    work: SyncCell<Option<Box<dyn FnOnce(Link) + Send>>>,
    running: Option<(Task<()>, SyncCell<mpsc::Receiver<Progress>>)>,
    is_cancelled: Arc<AtomicBool>,
}

/// Triggered when a task's work has panicked. The panic has already printed its cause.
#[derive(Event)]
pub struct JobFailed;

/// Where streaming work sends its results.
pub struct JobOutput<T> {
    link: Link,
    deliver: Box<dyn Fn(T) -> Progress + Send + Sync>,
}

enum Progress {
    Output(Box<dyn FnOnce(&mut Commands) + Send>),
    Finished,
    Failed,
}

/// The work's end of its connection to the frame.
#[derive(Clone)]
struct Link {
    reports: mpsc::Sender<Progress>,
    is_cancelled: Arc<AtomicBool>,
    waker: Waker,
}

impl Link {
    fn send(&self, report: Progress) {
        if self.reports.send(report).is_ok() {
            self.waker.wake();
        }
    }
}

impl<T> JobOutput<T> {
    pub fn send(&self, value: T) {
        self.link.send((self.deliver)(value));
    }

    /// Long work asks this between its steps, and returns when it is true.
    pub fn is_cancelled(&self) -> bool {
        self.link.is_cancelled.load(Ordering::Relaxed)
    }
}

impl RunningJob {
    /// Runs `job`, and gives each result that it sends to the system `receive`, in order.
    pub fn new<J: Job, M: 'static>(
        job: J,
        receive: impl IntoSystem<In<J::Output>, (), M> + Copy + Send + Sync + 'static,
    ) -> Self {
        Self::of_closure(J::POOL, |output| job.run(output), receive)
    }

    // GOES: into `new`, with `tasks.rs`.
    pub(super) fn of_closure<T: Send + 'static, M: 'static>(
        pool: Pool,
        work: impl FnOnce(&JobOutput<T>) + Send + 'static,
        receive: impl IntoSystem<In<T>, (), M> + Copy + Send + Sync + 'static,
    ) -> Self {
        let deliver = Box::new(move |value: T| {
            Progress::Output(Box::new(move |commands| commands.run_system_cached_with(receive, value)))
        });
        let work: Box<dyn FnOnce(Link) + Send> = Box::new(move |link| work(&JobOutput { link, deliver }));
        Self { pool, work: SyncCell::new(Some(work)), running: None, is_cancelled: default() }
    }

    // GOES: with `tasks.rs`.
    pub fn on_io_pool(mut self) -> Self {
        self.pool = Pool::Io;
        self
    }
}

impl Drop for RunningJob {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

fn start_job(insert: On<Insert, RunningJob>, mut tasks: Query<&mut RunningJob>, waker: Res<Waker>) {
    let Ok(mut task) = tasks.get_mut(insert.entity) else { return };
    let Some(work) = task.work.get().take() else { return };
    let (reports, inbox) = mpsc::channel();
    let link = Link { reports, is_cancelled: task.is_cancelled.clone(), waker: waker.clone() };
    let pool: &TaskPool = match task.pool {
        Pool::Compute => AsyncComputeTaskPool::get(),
        Pool::Io => IoTaskPool::get(),
    };
    let running = pool.spawn(async move {
        link.send(match panic::catch_unwind(AssertUnwindSafe(|| work(link.clone()))) {
            Ok(()) => Progress::Finished,
            Err(_) => Progress::Failed,
        });
    });
    task.running = Some((running, SyncCell::new(inbox)));
}

fn deliver_results(mut tasks: Query<(Entity, &mut RunningJob)>, mut commands: Commands) {
    for (entity, mut task) in &mut tasks {
        let Some((_, inbox)) = &mut task.running else { continue };
        for report in inbox.get().try_iter() {
            match report {
                Progress::Output(deliver) => deliver(&mut commands),
                Progress::Finished => commands.entity(entity).try_despawn(),
                Progress::Failed => {
                    commands.entity(entity).try_despawn();
                    commands.trigger(JobFailed);
                }
            }
        }
    }
}
