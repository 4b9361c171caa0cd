//! Rooms on the local network, by multicast DNS.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::Resource;
use futures_lite::StreamExt;
use iroh::{
    Endpoint, EndpointAddr, EndpointId, SecretKey, Watcher,
    address_lookup::{AddressLookup, EndpointData, EndpointInfo},
};
use iroh_mdns_address_lookup::{DiscoveryEvent, MdnsAddressLookup};

use super::{NetworkOptions, NetworkThread, Stop};
use crate::{
    online::{RoomCode, SafeName},
    rules::MAX_BOARDS,
    text::terminal::warn,
};

const SERVICE: &str = "minowell";
const MOST_ROOMS: usize = 32;
/// A listing must fit one DNS text record.
const LONGEST_LISTED_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearbyRoom {
    pub code: RoomCode,
    pub host: SafeName,
    pub seats_taken: usize,
}

impl NearbyRoom {
    fn listing(&self) -> String {
        let host: String = self.host.get().unwrap_or_default().chars().take(LONGEST_LISTED_NAME).collect();
        format!("{} {} {host}", self.code, self.seats_taken)
    }

    /// None for a hidden room, and for a listing that is not the announcing room's own.
    fn announced(info: &EndpointInfo) -> Option<Self> {
        let listing = info.user_data()?.to_string();
        let mut parts = listing.splitn(3, ' ');
        let code: RoomCode = parts.next()?.parse().ok()?;
        let seats_taken = parts.next()?.parse().ok().filter(|&seats| seats <= MAX_BOARDS)?;
        let host = parts.next().unwrap_or_default().into();
        (code.secret_key().public() == info.endpoint_id).then_some(Self { code, host, seats_taken })
    }
}

/// A machine with no network has no multicast, and can still play through a relay or on loopback.
fn multicast(own: EndpointId, advertises: bool) -> Option<MdnsAddressLookup> {
    let built = MdnsAddressLookup::builder().service_name(SERVICE).advertise(advertises).build(own);
    built.map_err(|error| warn(format_args!("rooms on the local network cannot be seen: {error:#}"))).ok()
}

/// Lets a guest find a room on the local network by its key, a hidden one too.
pub(super) fn look_up_with(endpoint: &Endpoint) {
    if let (Ok(services), Some(multicast)) = (endpoint.address_lookup(), multicast(endpoint.id(), false)) {
        services.add(multicast);
    }
}

/// Tells the local network where a room is. It is not one of the endpoint's own lookup services, because those would
/// all be given the listing, and the public directory must not learn the code.
pub(super) struct Announcer {
    multicast: MdnsAddressLookup,
    endpoint: Endpoint,
    /// None for a hidden room.
    listed: Option<NearbyRoom>,
    announced: Option<(EndpointAddr, usize)>,
}

impl Announcer {
    pub fn new(endpoint: &Endpoint, code: &RoomCode, listed_as: Option<SafeName>) -> Option<Self> {
        let listed = listed_as.map(|host| NearbyRoom { code: code.clone(), host, seats_taken: 0 });
        Some(Self { multicast: multicast(endpoint.id(), true)?, endpoint: endpoint.clone(), listed, announced: None })
    }

    pub fn update(&mut self, seats_taken: usize) {
        let current = (self.endpoint.watch_addr().get(), seats_taken);
        if self.announced.as_ref() != Some(&current) {
            let mut data = EndpointData::from(current.0.clone());
            let listed = self.listed.clone().map(|room| NearbyRoom { seats_taken, ..room });
            data.set_user_data(listed.and_then(|room| room.listing().parse().ok()));
            self.multicast.publish(&data);
            self.announced = Some(current);
        }
    }
}

/// Lists the rooms on the local network for as long as it exists.
#[derive(Resource)]
pub struct RoomFinder {
    rooms: Arc<Mutex<BTreeMap<EndpointId, NearbyRoom>>>,
    _thread: Option<NetworkThread>,
}

impl RoomFinder {
    /// With options that allow no discovery, it opens no socket and finds nothing.
    pub fn start(options: &NetworkOptions, wake: impl Fn() + Send + 'static) -> Self {
        let rooms = Arc::<Mutex<BTreeMap<_, _>>>::default();
        let found = rooms.clone();
        let find = async move |mut stop: Stop| {
            let Some(multicast) = multicast(SecretKey::generate().public(), false) else { return };
            let mut events = multicast.subscribe().await;
            while let Some(event) = tokio::select! { event = events.next() => event, () = stop.asked() => None } {
                note(&mut found.lock().unwrap_or_else(PoisonError::into_inner), event);
                wake();
            }
        };
        Self { rooms, _thread: options.uses_discovery().then(|| NetworkThread::spawn(find)) }
    }

    pub fn rooms(&self) -> Vec<NearbyRoom> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner).values().cloned().collect()
    }
}

fn note(rooms: &mut BTreeMap<EndpointId, NearbyRoom>, event: DiscoveryEvent) {
    match event {
        DiscoveryEvent::Discovered { endpoint_info, .. } => {
            rooms.remove(&endpoint_info.endpoint_id);
            let room = NearbyRoom::announced(&endpoint_info).filter(|_| rooms.len() < MOST_ROOMS);
            rooms.extend(room.map(|room| (endpoint_info.endpoint_id, room)));
        }
        DiscoveryEvent::Expired { endpoint_id } => _ = rooms.remove(&endpoint_id),
        _ => {}
    }
}
