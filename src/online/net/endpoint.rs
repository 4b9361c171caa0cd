//! Opens this machine's socket, and turns on only those of iroh's services that the player has chosen.

use std::net::SocketAddr;

use anyhow::{Context, Result};
use iroh::{
    Endpoint, NetReportConfig, RelayMode,
    dns::DnsResolver,
    endpoint::{Builder, PortmapperConfig, QuicTransportConfig, presets},
};

use crate::store::settings::Relay;

/// It names no version, so that two versions get far enough to say that they differ.
pub(super) const ALPN: &[u8] = b"minowell/room";
/// The most that a peer may send before any of it has been read.
const RECEIVE_WINDOW: u32 = 256 << 10;

#[derive(Clone, Debug, Default)]
pub struct NetworkOptions {
    /// The one address to use, with no discovery and no port mapping.
    pub listen: Option<SocketAddr>,
    pub relay: Relay,
}

impl NetworkOptions {
    pub(super) fn uses_discovery(&self) -> bool {
        self.listen.is_none()
    }

    /// Whether rooms are published in, and looked up in, the address directory of iroh's makers.
    pub(super) fn uses_directory(&self) -> bool {
        self.uses_discovery() && self.relay == Relay::Public
    }

    /// An endpoint with no address lookup. `finish` adds what a host or a guest needs.
    pub(super) async fn bind(&self, finish: impl FnOnce(Builder) -> Builder) -> Result<Endpoint> {
        let transport = QuicTransportConfig::builder()
            .max_concurrent_bidi_streams(1_u32.into())
            .max_concurrent_uni_streams(0_u32.into())
            .datagram_receive_buffer_size(None)
            .receive_window(RECEIVE_WINDOW.into());
        // Without `disable_fallback`, a failed lookup would go on to public name servers.
        let resolver = DnsResolver::builder().with_system_defaults().disable_fallback().build();
        let mut builder =
            Endpoint::builder(presets::Minimal).transport_config(transport.build()).dns_resolver(resolver);
        builder = match &self.relay {
            Relay::None => builder.relay_mode(RelayMode::Disabled).net_report_config(NetReportConfig::minimal()),
            Relay::Public => builder.relay_mode(RelayMode::Default),
            Relay::Own(url) => builder.relay_mode(RelayMode::custom([url.clone()])),
        };
        if self.relay == Relay::None || self.listen.is_some() {
            builder = builder.portmapper_config(PortmapperConfig::Disabled);
        }
        if let Some(address) = self.listen {
            builder = builder.clear_ip_transports().bind_addr(address)?;
        }
        let place = || self.listen.map_or("a socket".into(), |address| address.to_string());
        finish(builder).bind().await.with_context(|| format!("{} cannot be opened", place()))
    }
}
