//! The room that a guest wants to join.

use std::net::SocketAddr;

use iroh::EndpointId;
use serde::{Deserialize, Serialize};

use super::{RoomCode, SafeName};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Destination {
    /// A room whose code the guest knows.
    Code {
        code: RoomCode,
        /// Where it is, in place of discovery: a host name or an IP address, with a port.
        address: Option<String>,
    },
    /// A room from the local network's list.
    Listed { room: EndpointId, host: SafeName, addresses: Vec<SocketAddr> },
}

impl Destination {
    pub fn code(&self) -> Option<&RoomCode> {
        match self {
            Self::Code { code, .. } => Some(code),
            Self::Listed { .. } => None,
        }
    }

    pub(super) fn address(&self) -> Option<&str> {
        match self {
            Self::Code { address, .. } => address.as_deref(),
            Self::Listed { .. } => None,
        }
    }
}

impl From<RoomCode> for Destination {
    fn from(code: RoomCode) -> Self {
        Self::Code { code, address: None }
    }
}
