//! Runs work that is too slow for a frame on Bevy's task pools, and hands its results to a system.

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
        .add_observer(start_task)
        .add_systems(Update, deliver_results.in_set(FrameSystems::Receive));
}

/// Work that starts when this component is spawned. Despawning its entity cancels it, so a task that is spawned with
/// `DespawnOnExit` ends with its screen. The entity despawns itself when the work is done.
#[derive(Component)]
pub struct BackgroundTask {
    pool: fn() -> &'static TaskPool,
    work: SyncCell<Option<Box<dyn FnOnce(Link) + Send>>>,
    running: Option<(Task<()>, SyncCell<mpsc::Receiver<Report>>)>,
    is_cancelled: Arc<AtomicBool>,
}

/// Triggered when a task's work has panicked. The panic has already printed its cause.
#[derive(Event)]
pub struct TaskFailed;

/// Where streaming work sends its results.
pub struct TaskOutput<T> {
    link: Link,
    deliver: Box<dyn Fn(T) -> Report + Send + Sync>,
}

enum Report {
    Output(Box<dyn FnOnce(&mut Commands) + Send>),
    Finished,
    Failed,
}

/// The work's end of its connection to the frame.
#[derive(Clone)]
struct Link {
    reports: mpsc::Sender<Report>,
    is_cancelled: Arc<AtomicBool>,
    waker: Waker,
}

impl Link {
    fn send(&self, report: Report) {
        if self.reports.send(report).is_ok() {
            self.waker.wake();
        }
    }
}

impl<T> TaskOutput<T> {
    pub fn send(&self, value: T) {
        self.link.send((self.deliver)(value));
    }

    /// Long work asks this between its steps, and returns when it is true.
    pub fn is_cancelled(&self) -> bool {
        self.link.is_cancelled.load(Ordering::Relaxed)
    }
}

impl BackgroundTask {
    /// Runs `work`, and gives its result to the system `receive` in a later frame.
    pub fn new<T: Send + 'static, M: 'static>(
        work: impl FnOnce() -> T + Send + 'static,
        receive: impl IntoSystem<In<T>, (), M> + Copy + Send + Sync + 'static,
    ) -> Self {
        Self::streaming(|output| output.send(work()), receive)
    }

    /// Runs `work`, and gives each result that it sends to the system `receive`, in order.
    pub fn streaming<T: Send + 'static, M: 'static>(
        work: impl FnOnce(&TaskOutput<T>) + Send + 'static,
        receive: impl IntoSystem<In<T>, (), M> + Copy + Send + Sync + 'static,
    ) -> Self {
        let deliver = Box::new(move |value: T| {
            Report::Output(Box::new(move |commands| commands.run_system_cached_with(receive, value)))
        });
        Self {
            pool: || AsyncComputeTaskPool::get(),
            work: SyncCell::new(Some(Box::new(move |link| work(&TaskOutput { link, deliver })))),
            running: None,
            is_cancelled: default(),
        }
    }

    /// For work that waits on a disk. It does not queue behind a search.
    pub fn on_io_pool(mut self) -> Self {
        self.pool = || IoTaskPool::get();
        self
    }
}

impl Drop for BackgroundTask {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

fn start_task(insert: On<Insert, BackgroundTask>, mut tasks: Query<&mut BackgroundTask>, waker: Res<Waker>) {
    let Ok(mut task) = tasks.get_mut(insert.entity) else { return };
    let Some(work) = task.work.get().take() else { return };
    let (reports, inbox) = mpsc::channel();
    let link = Link { reports, is_cancelled: task.is_cancelled.clone(), waker: waker.clone() };
    let running = (task.pool)().spawn(async move {
        link.send(match panic::catch_unwind(AssertUnwindSafe(|| work(link.clone()))) {
            Ok(()) => Report::Finished,
            Err(_) => Report::Failed,
        });
    });
    task.running = Some((running, SyncCell::new(inbox)));
}

fn deliver_results(mut tasks: Query<(Entity, &mut BackgroundTask)>, mut commands: Commands) {
    for (entity, mut task) in &mut tasks {
        let Some((_, inbox)) = &mut task.running else { continue };
        for report in inbox.get().try_iter() {
            match report {
                Report::Output(deliver) => deliver(&mut commands),
                Report::Finished => commands.entity(entity).try_despawn(),
                Report::Failed => {
                    commands.entity(entity).try_despawn();
                    commands.trigger(TaskFailed);
                }
            }
        }
    }
}
