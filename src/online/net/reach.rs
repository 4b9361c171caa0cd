//! How guests can get to a room, as its host is told.

use std::{net::SocketAddr, time::Duration};

use iroh::{Endpoint, Watcher};

use crate::store::settings::Relay;

/// A relay that has not answered in this time is reported. The room goes on trying it.
const RELAY_TIMEOUT: Duration = Duration::from_secs(8);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    /// What a guest can give beside the code, the shortest to type first.
    pub addresses: Vec<SocketAddr>,
    pub relay: RelayState,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RelayState {
    /// The host has chosen none.
    #[default]
    Unused,
    Connecting,
    Connected,
    Unreachable,
}

impl Reach {
    pub(super) fn of(endpoint: &Endpoint, relay: &Relay, open_for: Duration) -> Self {
        let relay = match relay {
            Relay::None => RelayState::Unused,
            _ if has_relay(endpoint) => RelayState::Connected,
            _ if open_for < RELAY_TIMEOUT => RelayState::Connecting,
            _ => RelayState::Unreachable,
        };
        let mut addresses: Vec<SocketAddr> = endpoint.addr().ip_addrs().copied().collect();
        addresses.sort_by_key(|address| match address {
            SocketAddr::V4(address) if address.ip().is_private() => 0,
            SocketAddr::V4(_) => 1,
            SocketAddr::V6(_) => 2,
        });
        Self { addresses, relay }
    }
}

pub(super) fn has_relay(endpoint: &Endpoint) -> bool {
    endpoint.home_relay_status().get().iter().any(|relay| relay.is_connected())
}
