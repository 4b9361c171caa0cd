//! A host's connections: opens the room to the network, and runs it.

use std::{collections::HashMap, net::SocketAddr, rc::Rc, time::Duration};

use anyhow::Result;
use iroh::{
    address_lookup::PkarrPublisher,
    endpoint::{Connection, Incoming},
};
use jiff::Timestamp;
use tokio::{
    sync::mpsc::{self, Sender, UnboundedReceiver},
    task::JoinSet,
    time::{Instant, sleep, timeout},
};

use super::{
    LINGER, NetworkOptions, Reach, StopSignal,
    endpoint::ALPN,
    handshake::check_ticket,
    nearby::Announcer,
    rate_limit::FROM_A_GUEST,
    stream::{SILENCE, carry},
};
use crate::{
    online::{
        Admission, HostIdentity, HostOrder, LinkEvent, Pass, Peer, Room, RoomKeys, RoomSetup, SafeName,
        limits::{LONGEST_STALL, MAX_MEMBERS},
        link::Link,
    },
    platform::clock::now_utc,
    record::Record,
};

/// Each member may be on a few overlapping tries to come back.
const MOST_CONNECTIONS: usize = 4 * MAX_MEMBERS;
/// With this many events waiting, no more is read from the network.
const MOST_WAITING_EVENTS: usize = 256;
/// How often the room's addresses and its relay are looked at.
const REACH_EVERY: Duration = Duration::from_millis(500);

/// A room to open.
pub struct Hosting {
    pub identity: HostIdentity,
    pub options: NetworkOptions,
    pub setup: RoomSetup,
    /// The name under which the local network sees the room. A room with none is hidden, and needs its code.
    pub listed_as: Option<SafeName>,
    pub admission: Admission,
}

pub enum ServerEvent {
    /// The room's sockets are open, at these addresses.
    Opened(Vec<SocketAddr>),
    /// The ways to the room have changed.
    Reach(Reach),
    RoundEnded(Record),
}

/// The player in whose process the room runs: where their events go, and where their orders come from.
type Owner = (Rc<dyn Fn(LinkEvent)>, UnboundedReceiver<HostOrder>);

enum RoomInput {
    Remote(Connection, Pass, LinkEvent),
    Owner(LinkEvent),
    HostOrder(HostOrder),
}

pub(super) async fn keep_room(
    Hosting { identity, options, setup, listed_as, admission }: Hosting,
    owner: Option<Owner>,
    mut stop: StopSignal,
    mut report: impl FnMut(ServerEvent),
) -> Result<()> {
    let credentials = Rc::new((RoomKeys::of(&identity.code), identity));
    let bound = options.bind(|builder| {
        let builder = builder.secret_key(credentials.0.network_key()).alpns(vec![ALPN.into()]);
        if options.uses_directory() { builder.address_lookup(PkarrPublisher::n0_dns()) } else { builder }
    });
    let endpoint = bound.await?;
    // Nobody can have picked a room from the list if it is not on it.
    let admission = if listed_as.is_some() { admission } else { Admission::Code };
    let mut announcer = options.uses_discovery().then(|| Announcer::new(&endpoint, listed_as, admission)).flatten();
    report(ServerEvent::Opened(endpoint.bound_sockets()));

    let (mut room, opened) = (Room::new(setup, admission, rand::random()), Instant::now());
    let ((arrived, mut arrivals), mut tasks) = (mpsc::channel(MOST_WAITING_EVENTS), JoinSet::new());
    if let Some(owner) = owner {
        tasks.spawn_local(link_owner(owner, arrived.clone()));
    }
    let (mut newest, mut wait) = (HashMap::new(), Duration::ZERO);
    let (mut reach, mut reach_due) = (None, Duration::ZERO);
    let mut sleep_watch = SleepWatch(now_utc());
    loop {
        tokio::select! {
            biased;
            () = stop.asked() => break,
            Some(_) = tasks.join_next() => {}
            Some(arrival) = arrivals.recv() => {
                sleep_watch.check(&mut room, opened.elapsed());
                let waiting = std::iter::from_fn(|| arrivals.try_recv().ok());
                for arrival in [arrival].into_iter().chain(waiting) {
                    hand_over(arrival, &mut room, opened.elapsed(), &mut newest);
                }
            }
            Some(incoming) = endpoint.accept() => match tasks.len() {
                ..MOST_CONNECTIONS => {
                    tasks.spawn_local(link_guest(incoming, credentials.clone(), arrived.clone()));
                }
                _ => incoming.refuse(),
            },
            () = sleep(wait) => {}
        }
        sleep_watch.check(&mut room, opened.elapsed());
        wait = room.update(opened.elapsed());
        for record in room.take_finished() {
            report(ServerEvent::RoundEnded(record));
        }
        if let Some(announcer) = &mut announcer {
            announcer.update(room.seats_taken());
        }
        if opened.elapsed() >= reach_due {
            reach_due = opened.elapsed() + REACH_EVERY;
            let current = Reach::of(&endpoint, &options.relay, opened.elapsed());
            if reach.replace(current.clone()).as_ref() != Some(&current) {
                report(ServerEvent::Reach(current));
            }
        }
    }
    if let Some(cut_short) = room.close(opened.elapsed()) {
        report(ServerEvent::RoundEnded(cut_short));
    }
    drop((arrivals, announcer));
    timeout(LINGER, tasks.join_all()).await.ok();
    timeout(LINGER, endpoint.close()).await.ok();
    Ok(())
}

/// Notices that the machine has slept, which the room's own clock does not count. It has the date of its last check.
struct SleepWatch(Timestamp);

impl SleepWatch {
    fn check(&mut self, room: &mut Room, now: Duration) {
        let last = std::mem::replace(&mut self.0, now_utc());
        if Duration::try_from(self.0.duration_since(last)).is_ok_and(|gap| gap > LONGEST_STALL) {
            room.call_off_round(now);
        }
    }
}

/// `newest` has each peer's latest connection. What still comes of an older one is dropped.
fn hand_over(arrival: RoomInput, room: &mut Room, now: Duration, newest: &mut HashMap<Peer, usize>) {
    let (connection, pass, event) = match arrival {
        RoomInput::Remote(connection, pass, event) => (connection, pass, event),
        RoomInput::Owner(event) => return room.handle(now, Peer::Owner, event),
        RoomInput::HostOrder(order) => return room.order(now, order),
    };
    let peer = Peer::Remote(*connection.remote_id().as_bytes());
    match event {
        LinkEvent::Opened(link) => {
            newest.insert(peer, connection.stable_id());
            return room.open_link(peer, link, pass);
        }
        _ if newest.get(&peer) != Some(&connection.stable_id()) => return,
        LinkEvent::Broken => {
            newest.remove(&peer);
        }
        _ => {}
    }
    room.handle(now, peer, event);
    if let Some(path) = connection.paths().iter().find(|path| path.is_selected()) {
        room.note_ping(peer, path.rtt());
    }
}

async fn link_guest(incoming: Incoming, credentials: Rc<(RoomKeys, HostIdentity)>, arrived: Sender<RoomInput>) {
    let (keys, identity) = &*credentials;
    let shake_hands = async {
        let connection = incoming.await.ok()?;
        let (stream, pass) = check_ticket(&connection, keys, identity).await?;
        Some((connection, stream, pass))
    };
    let Ok(Some((connection, stream, pass))) = timeout(2 * SILENCE, shake_hands).await else { return };
    let deliver = async |event| {
        arrived.send(RoomInput::Remote(connection.clone(), pass, event)).await.ok();
    };
    let (link, outgoing) = Link::new();
    deliver(LinkEvent::Opened(link)).await;
    carry(stream, outgoing, FROM_A_GUEST, &deliver).await;
    deliver(LinkEvent::Broken).await;
    connection.close(0_u32.into(), b"");
}

async fn link_owner((tell, mut orders): Owner, arrived: Sender<RoomInput>) {
    let ((to_owner, mut from_room), (to_room, mut from_owner)) = (Link::new(), Link::new());
    let mut arrival = RoomInput::Owner(LinkEvent::Opened(to_owner));
    tell(LinkEvent::Opened(to_room));
    loop {
        arrived.send(arrival).await.ok();
        arrival = loop {
            tokio::select! {
                biased;
                Some(order) = orders.recv() => break RoomInput::HostOrder(order),
                Some(packet) = from_owner.recv() => break RoomInput::Owner(LinkEvent::Packet(packet)),
                packet = from_room.recv() => match packet {
                    Some(packet) => tell(LinkEvent::Packet(packet)),
                    None => return,
                },
            }
        };
    }
}
