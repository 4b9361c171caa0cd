//! Rooms on the local network, by multicast DNS on each of the machine's interfaces.
//!
//! An announcement has a room's network key and its addresses, and never its code.

use std::{
    collections::BTreeMap,
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use bevy::prelude::Resource;
use iroh::{Endpoint, EndpointId};
use mdns_sd::{ResolvedService, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};
use tokio::sync::watch;

use super::{NetworkOptions, NetworkThread, StopSignal};
use crate::{
    online::{Admission, SafeName},
    rules::MAX_BOARDS,
    text::terminal::warn,
};

const SERVICE: &str = "_minowell._udp.local.";
const MOST_ROOMS: usize = 32;
const MOST_ADDRESSES: usize = 8;
/// A listing must fit one DNS text record.
const LONGEST_LISTED_NAME: usize = 40;
/// A room whose game has crashed stays on the list for this many seconds.
const LIFETIME: u32 = 15;
/// How long a room that closes waits for its goodbye to go out.
const GOODBYE: Duration = Duration::from_millis(200);

/// A room on the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearbyRoom {
    pub id: EndpointId,
    pub addresses: Vec<SocketAddr>,
    pub host: SafeName,
    pub seats_taken: usize,
    pub admission: Admission,
}

/// What a room has announced.
struct Announcement {
    room: EndpointId,
    addresses: Vec<SocketAddr>,
    /// None for a hidden room.
    listing: Option<NearbyRoom>,
}

impl Announcement {
    fn read(service: &ResolvedService) -> Option<Self> {
        let property = |key| service.get_property_val_str(key);
        let room = property("room")?.parse().ok()?;
        // The room has a socket for each version of IP, and a service has only one port.
        let port_v6 = property("port6").and_then(|port| port.parse().ok());
        let address = |ip: &ScopedIp| match ip.to_ip_addr() {
            // iroh drops the interface of such an address, and cannot answer from one.
            IpAddr::V6(ip) if ip.is_unicast_link_local() => None,
            IpAddr::V6(ip) => Some(SocketAddr::from((ip, port_v6?))),
            IpAddr::V4(ip) => Some(SocketAddr::from((ip, service.get_port()))),
        };
        let mut addresses: Vec<SocketAddr> = service.get_addresses().iter().filter_map(address).collect();
        addresses.sort();
        addresses.truncate(MOST_ADDRESSES);
        let listing = || {
            Some(NearbyRoom {
                id: room,
                addresses: addresses.clone(),
                host: property("host").unwrap_or_default().into(),
                seats_taken: property("seats")?.parse().ok().filter(|&seats| seats <= MAX_BOARDS)?,
                admission: property("admission")?.parse().ok()?,
            })
        };
        Some(Self { room, listing: listing(), addresses })
    }
}

/// The thread that speaks multicast DNS. Dropping it withdraws what it has announced, and closes its sockets.
struct Multicast(ServiceDaemon);

impl Multicast {
    /// A machine with no multicast can still play through a relay or by an address.
    fn start() -> Option<Self> {
        let started = ServiceDaemon::new().map(Self);
        started.map_err(|error| warn(format_args!("rooms on the local network cannot be seen: {error}"))).ok()
    }
}

impl Drop for Multicast {
    fn drop(&mut self) {
        if let Ok(stopped) = self.0.shutdown() {
            stopped.recv_timeout(GOODBYE).ok();
        }
    }
}

/// Calls `tell` with the announcements that are `wanted`, whenever they change. It never returns.
async fn browse(wanted: impl Fn(&Announcement) -> bool, tell: impl Fn(&BTreeMap<String, Announcement>)) {
    let multicast = Multicast::start();
    let events = multicast.as_ref().and_then(|multicast| multicast.0.browse(SERVICE).ok());
    let mut known = BTreeMap::new();
    while let Some(events) = &events
        && let Ok(event) = events.recv_async().await
    {
        match event {
            ServiceEvent::ServiceResolved(service) => {
                known.remove(&service.fullname);
                if let Some(announcement) = Announcement::read(&service).filter(&wanted)
                    && known.len() < MOST_ROOMS
                {
                    known.insert(service.fullname, announcement);
                }
            }
            ServiceEvent::ServiceRemoved(_, name) => {
                known.remove(&name);
            }
            _ => continue,
        }
        tell(&known);
    }
    std::future::pending().await
}

/// Keeps `addresses` up to date with where a room was last seen, a hidden one too. It never returns.
pub(super) async fn locate(room: EndpointId, addresses: watch::Sender<Vec<SocketAddr>>) {
    let tell = |known: &BTreeMap<String, Announcement>| {
        let found: Vec<_> = known.values().flat_map(|announcement| announcement.addresses.clone()).collect();
        if !found.is_empty() && *addresses.borrow() != found {
            addresses.send_replace(found);
        }
    };
    browse(|announcement| announcement.room == room, tell).await;
}

/// Tells the local network where a room is, for as long as it exists.
pub(super) struct Announcer {
    multicast: Multicast,
    /// A random name, which says nothing of the machine.
    instance: String,
    port: u16,
    properties: Vec<(&'static str, String)>,
    is_listed: bool,
    announced_seats: Option<usize>,
}

impl Announcer {
    /// With `listed_as`, the room is on the list under that name. Without it, only its code finds it.
    pub fn new(endpoint: &Endpoint, listed_as: Option<SafeName>, admission: Admission) -> Option<Self> {
        let sockets = endpoint.bound_sockets();
        let port = sockets.iter().find(|socket| socket.is_ipv4())?.port();
        let mut properties = vec![("room", endpoint.id().to_string())];
        properties.extend(sockets.iter().find(|socket| socket.is_ipv6()).map(|v6| ("port6", v6.port().to_string())));
        if let Some(host) = &listed_as {
            let host = host.get().unwrap_or_default().chars().take(LONGEST_LISTED_NAME).collect();
            properties.extend([("host", host), ("admission", admission.word().into())]);
        }
        Some(Self {
            multicast: Multicast::start()?,
            instance: format!("room-{:016x}", rand::random::<u64>()),
            port,
            properties,
            is_listed: listed_as.is_some(),
            announced_seats: None,
        })
    }

    pub fn update(&mut self, seats_taken: usize) {
        let seats = if self.is_listed { seats_taken } else { 0 };
        if self.announced_seats.replace(seats) != Some(seats)
            && let Err(error) = self.announce(seats)
        {
            warn(format_args!("the room cannot be announced on the local network: {error}"));
        }
    }

    fn announce(&self, seats: usize) -> mdns_sd::Result<()> {
        let mut properties = self.properties.clone();
        properties.extend(self.is_listed.then(|| ("seats", seats.to_string())));
        let machine = format!("{}.local.", self.instance);
        let mut service = ServiceInfo::new(SERVICE, &self.instance, &machine, (), self.port, &properties[..])?;
        service.set_requires_probe(false);
        service.set_host_ttl(LIFETIME)?;
        service.set_other_ttl(LIFETIME)?;
        self.multicast.0.register(service.enable_addr_auto())
    }
}

/// Lists the rooms on the local network for as long as it exists.
#[derive(Resource)]
pub struct RoomFinder {
    rooms: watch::Receiver<Vec<NearbyRoom>>,
    _thread: Option<NetworkThread>,
}

impl RoomFinder {
    /// With options that allow no discovery, it opens no socket and finds nothing.
    pub fn start(options: &NetworkOptions, wake: impl Fn() + Send + 'static) -> Self {
        let (found, rooms) = watch::channel(Vec::new());
        let find = async move |mut stop: StopSignal| {
            let tell = |known: &BTreeMap<String, Announcement>| {
                found.send_replace(known.values().filter_map(|announcement| announcement.listing.clone()).collect());
                wake();
            };
            tokio::select! {
                () = browse(|announcement| announcement.listing.is_some(), tell) => {}
                () = stop.asked() => {}
            }
        };
        Self { rooms, _thread: options.uses_discovery().then(|| NetworkThread::spawn(find)) }
    }

    pub fn rooms(&self) -> Vec<NearbyRoom> {
        self.rooms.borrow().clone()
    }
}
