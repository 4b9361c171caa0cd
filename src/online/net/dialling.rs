//! A guest's connection: finds the room, and finds it again after a break.

use std::{
    cell::Cell,
    io,
    net::{SocketAddr, ToSocketAddrs},
    time::Duration,
};

use iroh::{
    Endpoint, EndpointAddr, EndpointId, TransportAddr,
    address_lookup::{DnsAddressLookup, PkarrResolver},
    endpoint::{ConnectError, ConnectingError, Connection, ConnectionError},
};
use tokio::{
    sync::watch,
    task::JoinSet,
    time::{Instant, interval, sleep, timeout, timeout_at},
};

use super::{
    LINGER, NetworkOptions, StopSignal,
    endpoint::ALPN,
    handshake::{Answer, Stream, show_ticket},
    nearby,
    rate_limit::FROM_A_HOST,
    reach::has_relay,
    stream::{SILENCE, carry},
};
use crate::{
    online::{
        Destination, LinkEvent, RoomError, RoomKeys, SavedSeats,
        keys::NO_TICKET,
        limits::{FIRST_SEARCH, RECONNECT_TIME},
        link::Link,
    },
    store::settings::Relay,
    text::terminal::warn,
};

/// Tries overlap, because QUIC waits ever longer between the packets of one try.
const REDIAL_EVERY: Duration = Duration::from_millis(800);
/// A host that hangs up at once is not dialled again faster than this.
const REDIAL_PAUSE: Duration = Duration::from_millis(100);

/// Of a name's addresses it takes one of IPv4, which is what a room most often listens on. It may block.
pub fn look_up(address: &str) -> io::Result<SocketAddr> {
    address.to_socket_addrs()?.min_by_key(SocketAddr::is_ipv6).ok_or(io::ErrorKind::NotFound.into())
}

pub(super) async fn stay_connected(
    destination: &Destination,
    seats: &SavedSeats,
    options: &NetworkOptions,
    mut stop: StopSignal,
    tell: impl Fn(LinkEvent),
) {
    let (room, keys) = match destination {
        Destination::Listed { room, .. } => (*room, None),
        Destination::Code { code, .. } => {
            let keys = RoomKeys::of(code);
            (keys.network_key().public(), Some(keys))
        }
    };
    let seat = seats.take(room, destination);
    let Ok(given_address) = destination.address().map(look_up).transpose() else {
        return tell(LinkEvent::Failed(RoomError::NoSuchAddress));
    };
    let bound = options.bind(|builder| {
        let builder = builder.secret_key(seat.key.clone());
        if options.uses_directory() && given_address.is_none() {
            builder.address_lookup(PkarrResolver::n0_dns()).address_lookup(DnsAddressLookup::n0_dns())
        } else {
            builder
        }
    });
    let endpoint = match bound.await {
        Ok(endpoint) => endpoint,
        Err(error) => {
            warn(format_args!("{error:#}"));
            return tell(LinkEvent::Failed(RoomError::NoSocket));
        }
    };
    let (located, addresses) = watch::channel(match destination {
        Destination::Listed { addresses, .. } => addresses.clone(),
        Destination::Code { .. } => Vec::from_iter(given_address),
    });
    let mut searches = JoinSet::new();
    if options.uses_discovery() && given_address.is_none() {
        searches.spawn_local(nearby::locate(room, located));
    }
    let dialler = Dialler { endpoint: &endpoint, destination, options, room, keys, addresses, is_linked: false.into() };
    let mut connected = std::pin::pin!(dialler.connect_again_and_again(&tell));
    tokio::select! {
        error = &mut connected => {
            drop(seat);
            tell(LinkEvent::Failed(error));
        }
        () = stop.asked() => {
            drop(seat);
            let last_packets = async {
                while dialler.is_linked.get() {
                    timeout(REDIAL_PAUSE / 10, &mut connected).await.ok();
                }
            };
            timeout(LINGER, last_packets).await.ok();
        }
    }
    timeout(LINGER, endpoint.close()).await.ok();
}

struct Dialler<'a> {
    endpoint: &'a Endpoint,
    destination: &'a Destination,
    options: &'a NetworkOptions,
    room: EndpointId,
    /// None for a guest from the list.
    keys: Option<RoomKeys>,
    /// The address that the player gave, or those at which the local network has the room.
    addresses: watch::Receiver<Vec<SocketAddr>>,
    is_linked: Cell<bool>,
}

impl Dialler<'_> {
    /// It holds to the host that it first meets.
    async fn connect_again_and_again(&self, tell: &impl Fn(LinkEvent)) -> RoomError {
        let ticket = self.keys.as_ref().map_or(NO_TICKET, |keys| keys.ticket(self.endpoint.id()));
        let deadline = Cell::new(Instant::now() + FIRST_SEARCH);
        let mut first_host = None;
        loop {
            let connection = match timeout_at(deadline.get(), self.dial()).await {
                Ok(Some(connection)) if Instant::now() < deadline.get() => connection,
                Ok(None) if first_host.is_some() => return RoomError::HostGone,
                Ok(None) => return RoomError::NoSuchRoom,
                _ if first_host.is_some() => return RoomError::ConnectionLost,
                _ => return self.why_unreached().await,
            };
            match timeout(SILENCE, show_ticket(&connection, ticket, self.destination.code())).await {
                Ok(Some((stream, Answer::Host(host)))) if *first_host.get_or_insert(host) == host => {
                    self.link(stream, &deadline, tell).await;
                }
                Ok(Some(_)) => return RoomError::OtherHost,
                _ => {}
            }
            connection.close(0_u32.into(), b"");
            sleep(REDIAL_PAUSE).await;
        }
    }

    /// Returns when the link has broken. All that comes on it puts off the `deadline` for making the next.
    async fn link(&self, stream: Stream, deadline: &Cell<Instant>, tell: &impl Fn(LinkEvent)) {
        let (link, outgoing) = Link::new();
        tell(LinkEvent::Opened(link));
        let deliver = async |event| {
            deadline.set(Instant::now() + RECONNECT_TIME);
            // A heartbeat is not worth waking a window for.
            if !matches!(&event, LinkEvent::Packet(packet) if packet.is_empty()) {
                tell(event);
            }
        };
        self.is_linked.set(true);
        carry(stream, outgoing, FROM_A_HOST, deliver).await;
        self.is_linked.set(false);
        tell(LinkEvent::Broken);
    }

    /// Tries until it has a connection. None if the machine at the address that the player gave is not this room.
    async fn dial(&self) -> Option<Connection> {
        let (mut tries, mut every, mut addresses) = (JoinSet::new(), interval(REDIAL_EVERY), self.addresses.clone());
        loop {
            tokio::select! {
                _ = every.tick() => {
                    let (endpoint, address) = (self.endpoint.clone(), self.known_address());
                    tries.spawn(async move { endpoint.connect(address, ALPN).await });
                }
                Ok(()) = addresses.changed() => every.reset_immediately(),
                Some(Ok(tried)) = tries.join_next() => match tried {
                    Ok(connection) => return Some(connection),
                    Err(error) if has_another_key(&error) && self.destination.address().is_some() => return None,
                    Err(_) => {}
                },
            }
        }
    }

    fn known_address(&self) -> EndpointAddr {
        let address =
            EndpointAddr::from_parts(self.room, self.addresses.borrow().iter().copied().map(TransportAddr::Ip));
        match &self.options.relay {
            Relay::Own(url) => address.with_relay_url(url.clone()),
            Relay::None | Relay::Public => address,
        }
    }

    /// There is no route if the room's own address is known.
    async fn why_unreached(&self) -> RoomError {
        let known = self.endpoint.remote_info(self.room).await;
        let is_located = known.is_some_and(|info| info.addrs().any(|it| it.addr().is_ip()));
        if is_located || !self.addresses.borrow().is_empty() {
            RoomError::NoRoute
        } else if self.options.relay != Relay::None && !has_relay(self.endpoint) {
            RoomError::NoRelay
        } else {
            RoomError::NoSuchRoom
        }
    }
}

/// TLS checks the room's key, and QUIC gives TLS's alerts the codes from 0x100.
fn has_another_key(error: &ConnectError) -> bool {
    let ConnectError::Connecting { source: ConnectingError::ConnectionError { source, .. }, .. } = error else {
        return false;
    };
    matches!(source, ConnectionError::TransportError(error) if (0x100..0x200).contains(&u64::from(error.code)))
}
