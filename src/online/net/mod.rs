//! Carries a room's links over iroh, on a thread of its own.

mod dialling;
mod endpoint;
mod handshake;
mod listening;
mod nearby;
mod rate_limit;
mod reach;
mod stream;

use std::{
    sync::{Mutex, PoisonError, mpsc},
    time::Duration,
};

use bevy::prelude::Resource;
use tokio::sync::{mpsc::UnboundedSender, watch};

pub use dialling::look_up;
pub use endpoint::NetworkOptions;
pub use listening::{Hosting, ServerEvent};
pub use nearby::{NearbyRoom, RoomFinder};
pub use reach::{Reach, RelayState};

use super::{Destination, HostOrder, LinkEvent, RoomError, SavedSeats};
use crate::{
    platform::{
        clock::Instant,
        threads::{self, JoinHandle},
        timer::receive_until,
    },
    text::terminal::warn,
};

/// How long a closing connection has for its last packets.
const LINGER: Duration = Duration::from_secs(1);

/// A guest's way to its room. Dropping it leaves the room, and closes a room that is its own.
#[derive(Resource)]
pub struct Connection {
    events: Mutex<mpsc::Receiver<LinkEvent>>,
    orders: Option<UnboundedSender<HostOrder>>,
    reach: watch::Receiver<Option<Reach>>,
    thread: NetworkThread,
}

impl Connection {
    /// Returns at once. `wake` is called from another thread whenever there is an event.
    pub fn join(
        room: Destination,
        seats: SavedSeats,
        options: NetworkOptions,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let (tell, events) = channel(wake);
        let connect = async move |stop| dialling::stay_connected(&room, &seats, &options, stop, tell).await;
        Self { events, orders: None, reach: watch::channel(None).1, thread: NetworkThread::spawn(connect) }
    }

    /// Opens a room, and links to it.
    pub fn host(hosting: Hosting, wake: impl Fn() + Clone + Send + 'static) -> Self {
        let (tell, events) = channel(wake.clone());
        let (sender, orders) = tokio::sync::mpsc::unbounded_channel();
        let (reached, reach) = watch::channel(None);
        let thread = NetworkThread::spawn(async move |stop| {
            let tell = std::rc::Rc::new(tell);
            let report = |event| {
                if let ServerEvent::Reach(reach) = event {
                    reached.send_replace(Some(reach));
                    wake();
                }
            };
            if let Err(error) = listening::keep_room(hosting, Some((tell.clone(), orders)), stop, report).await {
                warn(format_args!("{error:#}"));
                tell(LinkEvent::Failed(RoomError::NoSocket));
            }
        });
        Self { events, orders: Some(sender), reach, thread }
    }

    /// How guests can get to a room that is its own.
    pub fn reach(&self) -> Option<Reach> {
        self.reach.borrow().clone()
    }

    /// The next event, if one comes in time.
    pub fn next_event(&self, wait: Duration) -> Option<LinkEvent> {
        let events = self.events.lock().unwrap_or_else(PoisonError::into_inner);
        receive_until(Instant::now() + wait, |timeout| events.recv_timeout(timeout).ok())
    }

    /// Gives an order to the room, if it is the player's own.
    pub fn order(&self, order: HostOrder) {
        if let Some(orders) = &self.orders {
            orders.send(order).ok();
        }
    }

    /// For a process that is about to end: waits a moment for the farewells to go out.
    pub fn close(&self) {
        self.thread.stop.send_replace(true);
        let deadline = Instant::now() + 2 * LINGER;
        while !self.thread.handle.is_finished() && Instant::now() < deadline {
            threads::sleep(Duration::from_millis(5));
        }
    }
}

/// Keeps a room that has no player of its own, on this thread, until `stop` is true or its sender is gone.
pub fn serve(hosting: Hosting, stop: watch::Receiver<bool>, report: impl FnMut(ServerEvent)) -> anyhow::Result<()> {
    block_on(listening::keep_room(hosting, None, StopSignal(stop), report))?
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
    handle: JoinHandle<()>,
}

impl NetworkThread {
    fn spawn(work: impl AsyncFnOnce(StopSignal) + Send + 'static) -> Self {
        let (stop, stopped) = watch::channel(false);
        let run = move || block_on(work(StopSignal(stopped))).unwrap_or_else(warn);
        Self { stop, handle: threads::spawn("network", run) }
    }
}

struct StopSignal(watch::Receiver<bool>);

impl StopSignal {
    async fn asked(&mut self) {
        self.0.wait_for(|&is_asked| is_asked).await.ok();
    }
}
