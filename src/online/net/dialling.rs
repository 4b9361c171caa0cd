//! A guest's connection: finds the room, and finds it again after a break.

use std::{cell::Cell, time::Duration};

use iroh::{
    Endpoint, EndpointAddr, Watcher,
    address_lookup::{DnsAddressLookup, PkarrResolver},
    endpoint::{ConnectError, ConnectingError, Connection, ConnectionError},
};
use tokio::{
    task::JoinSet,
    time::{Instant, interval, sleep, timeout, timeout_at},
};

use super::{
    LINGER, NetworkOptions, Stop,
    allowance::FROM_A_HOST,
    endpoint::ALPN,
    stream::{SILENCE, carry},
};
use crate::{
    online::{LinkEvent, RoomCode, Trouble, limits::PATIENCE, link::Link},
    store::settings::Relay,
    text::terminal::warn,
};

/// Tries overlap, because QUIC waits ever longer between the packets of one try.
const REDIAL_EVERY: Duration = Duration::from_millis(800);
/// A host that hangs up at once is not dialled again faster than this.
const BREATH: Duration = Duration::from_millis(100);

pub(super) async fn stay_connected(
    code: &RoomCode,
    options: &NetworkOptions,
    mut stop: Stop,
    tell: impl Fn(LinkEvent),
) {
    let bound = options.bind(|builder| match options.uses_directory() {
        true => builder.address_lookup(PkarrResolver::n0_dns()).address_lookup(DnsAddressLookup::n0_dns()),
        false => builder,
    });
    let endpoint = match bound.await {
        Ok(endpoint) => endpoint,
        Err(error) => {
            warn(format_args!("{error:#}"));
            return tell(LinkEvent::Failed(Trouble::NoSocket));
        }
    };
    let is_linked = Cell::new(false);
    let mut connected = std::pin::pin!(connect_again_and_again(&endpoint, code, options, &is_linked, &tell));
    tokio::select! {
        trouble = &mut connected => tell(LinkEvent::Failed(trouble)),
        () = stop.asked() => {
            let last_packets = async {
                while is_linked.get() {
                    timeout(BREATH / 10, &mut connected).await.ok();
                }
            };
            timeout(LINGER, last_packets).await.ok();
        }
    }
    timeout(LINGER, endpoint.close()).await.ok();
}

async fn connect_again_and_again(
    endpoint: &Endpoint,
    code: &RoomCode,
    options: &NetworkOptions,
    is_linked: &Cell<bool>,
    tell: &impl Fn(LinkEvent),
) -> Trouble {
    let mut address = EndpointAddr::new(code.secret_key().public());
    if let Some(at) = options.at {
        address = address.with_ip_addr(at);
    }
    if let Relay::Own(url) = &options.relay {
        address = address.with_relay_url(url.clone());
    }
    let (began, heard_at) = (Instant::now(), Cell::new(None));
    loop {
        let deadline = heard_at.get().unwrap_or(began) + PATIENCE;
        let connection = match timeout_at(deadline, dial(endpoint, &address)).await {
            Ok(Some(connection)) if Instant::now() < deadline => connection,
            Ok(None) if heard_at.get().is_some() => return Trouble::HostGone,
            Ok(None) => return Trouble::NoSuchRoom,
            _ if heard_at.get().is_some() => return Trouble::ConnectionLost,
            _ => return why_unreached(endpoint, &address, options).await,
        };
        if let Ok(Ok((mut send, receive))) = timeout(SILENCE, connection.open_bi()).await
            && let Ok(Ok(())) = timeout(SILENCE, send.write_all(code.ticket(endpoint.id()).as_bytes())).await
        {
            let (link, outgoing) = Link::new();
            tell(LinkEvent::Opened(link));
            let deliver = async |event| {
                heard_at.set(Some(Instant::now()));
                // A heartbeat is not worth waking a window for.
                if !matches!(&event, LinkEvent::Packet(packet) if packet.is_empty()) {
                    tell(event);
                }
            };
            is_linked.set(true);
            carry((send, receive), outgoing, FROM_A_HOST, deliver).await;
            is_linked.set(false);
            tell(LinkEvent::Broken);
        }
        connection.close(0_u32.into(), b"");
        sleep(BREATH).await;
    }
}

/// Tries until it has a connection. None if a machine answers that is not this room.
async fn dial(endpoint: &Endpoint, address: &EndpointAddr) -> Option<Connection> {
    let (mut tries, mut every) = (JoinSet::new(), interval(REDIAL_EVERY));
    loop {
        tokio::select! {
            _ = every.tick() => {
                let (endpoint, address) = (endpoint.clone(), address.clone());
                tries.spawn(async move { endpoint.connect(address, ALPN).await });
            }
            Some(Ok(tried)) = tries.join_next() => match tried {
                Ok(connection) => return Some(connection),
                Err(error) if has_another_key(&error) => return None,
                Err(_) => {}
            },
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

/// There is no route if the room's own address is known, or if the relay that would know of the room is out of reach.
async fn why_unreached(endpoint: &Endpoint, room: &EndpointAddr, options: &NetworkOptions) -> Trouble {
    let is_located = endpoint.remote_info(room.id).await.is_some_and(|info| info.addrs().any(|it| it.addr().is_ip()));
    let has_relay = endpoint.home_relay_status().get().iter().any(|relay| relay.is_connected());
    if is_located || (options.relay != Relay::None && !has_relay) { Trouble::NoRoute } else { Trouble::NoSuchRoom }
}
