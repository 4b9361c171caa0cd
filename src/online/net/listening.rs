//! A host's connections: lets in those who know the code, and runs the room.

use std::{collections::HashMap, net::SocketAddr, rc::Rc, time::Duration};

use anyhow::Result;
use iroh::{
    address_lookup::PkarrPublisher,
    endpoint::{Connection, Incoming},
};
use tokio::{
    sync::mpsc::{self, Sender, UnboundedReceiver},
    task::JoinSet,
    time::{Instant, sleep, timeout},
};

use super::{
    LINGER, NetworkOptions, Stop,
    allowance::FROM_A_GUEST,
    endpoint::ALPN,
    stream::{SILENCE, carry},
};
use crate::{
    online::{LinkEvent, Order, Peer, Room, RoomCode, RoomSetup, SafeName, limits::MAX_MEMBERS, link::Link},
    record::Record,
};

/// Each member may be on a few overlapping tries to come back.
const MOST_CONNECTIONS: usize = 4 * MAX_MEMBERS;
/// With this many events waiting, no more is read from the network.
const MOST_WAITING_EVENTS: usize = 256;

pub(super) struct Hosting {
    pub code: RoomCode,
    pub options: NetworkOptions,
    pub setup: RoomSetup,
    pub listed_as: Option<SafeName>,
}

pub enum ServerEvent {
    /// The room can be joined, at these addresses.
    Opened(Vec<SocketAddr>),
    RoundEnded(Record),
}

/// The player in whose process the room runs: where their events go, and where their orders come from.
type Owner = (Rc<dyn Fn(LinkEvent)>, UnboundedReceiver<Order>);

enum Arrival {
    Remote(Connection, LinkEvent),
    Owner(LinkEvent),
    Order(Order),
}

pub(super) async fn keep_room(
    Hosting { code, options, setup, listed_as }: Hosting,
    owner: Option<Owner>,
    mut stop: Stop,
    mut report: impl FnMut(ServerEvent),
) -> Result<()> {
    let bound = options.bind(|builder| {
        let builder = builder.secret_key(code.secret_key()).alpns(vec![ALPN.into()]);
        if options.uses_directory() { builder.address_lookup(PkarrPublisher::n0_dns()) } else { builder }
    });
    let endpoint = bound.await?;
    drop(listed_as);
    report(ServerEvent::Opened(endpoint.bound_sockets()));

    let (mut room, opened) = (Room::new(setup, rand::random()), Instant::now());
    let ((arrived, mut arrivals), mut tasks) = (mpsc::channel(MOST_WAITING_EVENTS), JoinSet::new());
    if let Some(owner) = owner {
        tasks.spawn_local(link_owner(owner, arrived.clone()));
    }
    let (mut newest, mut wait) = (HashMap::new(), Duration::ZERO);
    loop {
        tokio::select! {
            biased;
            () = stop.asked() => break,
            Some(_) = tasks.join_next() => {}
            Some(arrival) = arrivals.recv() => {
                let waiting = std::iter::from_fn(|| arrivals.try_recv().ok());
                for arrival in [arrival].into_iter().chain(waiting) {
                    hand_over(arrival, &mut room, opened.elapsed(), &mut newest);
                }
            }
            Some(incoming) = endpoint.accept() => match tasks.len() {
                ..MOST_CONNECTIONS => _ = tasks.spawn_local(link_guest(incoming, code.clone(), arrived.clone())),
                _ => incoming.refuse(),
            },
            () = sleep(wait) => {}
        }
        wait = room.update(opened.elapsed());
        room.take_finished().into_iter().for_each(|record| report(ServerEvent::RoundEnded(record)));
    }
    room.close(opened.elapsed());
    drop(arrivals);
    timeout(LINGER, tasks.join_all()).await.ok();
    timeout(LINGER, endpoint.close()).await.ok();
    Ok(())
}

/// `newest` has each peer's latest connection. What still comes of an older one is dropped.
fn hand_over(arrival: Arrival, room: &mut Room, now: Duration, newest: &mut HashMap<Peer, usize>) {
    let (connection, event) = match arrival {
        Arrival::Remote(connection, event) => (connection, event),
        Arrival::Owner(event) => return room.handle(now, Peer::Owner, event),
        Arrival::Order(order) => return room.order(now, order),
    };
    let peer = Peer::Remote(*connection.remote_id().as_bytes());
    match event {
        LinkEvent::Opened(_) => _ = newest.insert(peer, connection.stable_id()),
        _ if newest.get(&peer) != Some(&connection.stable_id()) => return,
        LinkEvent::Broken => _ = newest.remove(&peer),
        _ => {}
    }
    room.handle(now, peer, event);
    if let Some(path) = connection.paths().iter().find(|path| path.is_selected()) {
        room.note_ping(peer, path.rtt());
    }
}

async fn link_guest(incoming: Incoming, code: RoomCode, arrived: Sender<Arrival>) {
    let let_in = async {
        let connection = incoming.await.ok()?;
        let ((send, mut receive), mut ticket) = (connection.accept_bi().await.ok()?, [0; blake3::OUT_LEN]);
        receive.read_exact(&mut ticket).await.ok()?;
        (code.ticket(connection.remote_id()) == ticket).then_some((connection, (send, receive)))
    };
    let Ok(Some((connection, stream))) = timeout(2 * SILENCE, let_in).await else { return };
    let deliver = async |event| _ = arrived.send(Arrival::Remote(connection.clone(), event)).await;
    let (link, outgoing) = Link::new();
    deliver(LinkEvent::Opened(link)).await;
    carry(stream, outgoing, FROM_A_GUEST, &deliver).await;
    deliver(LinkEvent::Broken).await;
    connection.close(0_u32.into(), b"");
}

async fn link_owner((tell, mut orders): Owner, arrived: Sender<Arrival>) {
    let ((to_owner, mut from_room), (to_room, mut from_owner)) = (Link::new(), Link::new());
    let mut arrival = Arrival::Owner(LinkEvent::Opened(to_owner));
    tell(LinkEvent::Opened(to_room));
    loop {
        arrived.send(arrival).await.ok();
        arrival = loop {
            tokio::select! {
                biased;
                Some(order) = orders.recv() => break Arrival::Order(order),
                Some(packet) = from_owner.recv() => break Arrival::Owner(LinkEvent::Packet(packet)),
                packet = from_room.recv() => match packet {
                    Some(packet) => tell(LinkEvent::Packet(packet)),
                    None => return,
                },
            }
        };
    }
}
