//! Carries a room's links over iroh, on a thread of its own.

mod allowance;
mod dialling;
mod endpoint;
mod listening;
mod nearby;
mod stream;

use std::{
    sync::{Mutex, PoisonError, mpsc},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::Resource;
use tokio::sync::{mpsc::UnboundedSender, watch};

pub use endpoint::NetworkOptions;
pub use listening::ServerEvent;
pub use nearby::{NearbyRoom, RoomFinder};

use self::listening::Hosting;
use super::{LinkEvent, Order, RoomCode, RoomSetup, SafeName, Trouble};
use crate::text::terminal::warn;

/// How long a closing connection has for its last packets.
const LINGER: Duration = Duration::from_secs(1);

/// A guest's way to its room. Dropping it leaves the room, and closes a room that is its own.
#[derive(Resource)]
pub struct Connection {
    events: Mutex<mpsc::Receiver<LinkEvent>>,
    orders: Option<UnboundedSender<Order>>,
    thread: NetworkThread,
}

impl Connection {
    /// Returns at once. `wake` is called from another thread whenever there is an event.
    pub fn join(code: RoomCode, options: NetworkOptions, wake: impl Fn() + Send + 'static) -> Self {
        let (tell, events) = channel(wake);
        let thread =
            NetworkThread::spawn(async move |stop| dialling::stay_connected(&code, &options, stop, tell).await);
        Self { events, orders: None, thread }
    }

    /// Opens a room, and links to it. With `listed_as`, the local network sees it under that name.
    pub fn host(
        code: RoomCode,
        options: NetworkOptions,
        setup: RoomSetup,
        listed_as: Option<SafeName>,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let ((tell, events), (sender, orders)) = (channel(wake), tokio::sync::mpsc::unbounded_channel());
        let hosting = Hosting { code, options, setup, listed_as };
        let thread = NetworkThread::spawn(async move |stop| {
            let tell = std::rc::Rc::new(tell);
            if let Err(error) = listening::keep_room(hosting, Some((tell.clone(), orders)), stop, drop).await {
                warn(format_args!("{error:#}"));
                tell(LinkEvent::Failed(Trouble::NoSocket));
            }
        });
        Self { events, orders: Some(sender), thread }
    }

    /// The next event, if one comes in time.
    pub fn next_event(&self, wait: Duration) -> Option<LinkEvent> {
        self.events.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(wait).ok()
    }

    /// It does nothing in another's room.
    pub fn order(&self, order: Order) {
        self.orders.iter().for_each(|orders| _ = orders.send(order.clone()));
    }

    /// For a process that is about to end: waits a moment for the farewells to go out.
    pub fn close(&self) {
        self.thread.stop.send_replace(true);
        let deadline = Instant::now() + 2 * LINGER;
        while self.thread.handle.as_ref().is_some_and(|handle| !handle.is_finished()) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(5));
        }
    }
}

/// Keeps a room that has no player of its own, on this thread, until `stop` is true or its sender is gone.
pub fn serve(
    code: RoomCode,
    options: NetworkOptions,
    setup: RoomSetup,
    listed_as: Option<SafeName>,
    stop: watch::Receiver<bool>,
    report: impl FnMut(ServerEvent),
) -> anyhow::Result<()> {
    block_on(listening::keep_room(Hosting { code, options, setup, listed_as }, None, Stop(stop), report))?
}

fn channel(
    wake: impl Fn() + Send + 'static,
) -> (impl Fn(LinkEvent) + Send + 'static, Mutex<mpsc::Receiver<LinkEvent>>) {
    let (sender, receiver) = mpsc::channel();
    let tell = move |event| {
        sender.send(event).ok();
        wake();
    };
    (tell, Mutex::new(receiver))
}

fn block_on<T>(work: impl Future<Output = T>) -> std::io::Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = tokio::task::LocalSet::new().block_on(&runtime, work);
    runtime.shutdown_background();
    Ok(result)
}

/// Dropping it asks its work to stop, and does not wait.
struct NetworkThread {
    stop: watch::Sender<bool>,
    handle: Option<thread::JoinHandle<()>>,
}

impl NetworkThread {
    fn spawn(work: impl AsyncFnOnce(Stop) + Send + 'static) -> Self {
        let (stop, stopped) = watch::channel(false);
        let run = move || block_on(work(Stop(stopped))).unwrap_or_else(warn);
        Self { stop, handle: thread::Builder::new().name("network".into()).spawn(run).map_err(warn).ok() }
    }
}

struct Stop(watch::Receiver<bool>);

impl Stop {
    async fn asked(&mut self) {
        self.0.wait_for(|&is_asked| is_asked).await.ok();
    }
}
