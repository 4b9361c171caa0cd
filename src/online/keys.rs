//! The keys by which a guest shows that it knows a room's code, and a host that the room is its own.
//!
//! Everyone who knows a code can work out the room's network key, so that key only finds the room. The host has a
//! second key, which nobody else has. A random code is a hash of that one.

use argon2::{Algorithm, Argon2, Params, Version};
use iroh::{EndpointId, PublicKey, SecretKey, Signature};
use serde::{Deserialize, Serialize};

use super::RoomCode;

/// A room's network key is public, so codes can be tried against it. Each try takes this much memory, in KiB, and
/// this many passes over it.
const CODE_COST: (u32, u32) = (32 << 10, 10);
/// The cost of trying one key against a random code. It is lower, since there are always 10¹³ to try.
const FINGERPRINT_COST: (u32, u32) = (4 << 10, 2);

/// What a guest shows to be let in. It holds for one guest's key alone.
pub(super) type Ticket = blake3::Hash;

/// What a guest from the local network's list shows, having no code.
pub(super) const NO_TICKET: Ticket = Ticket::from_bytes(*b"minowell: a guest without a code");

/// A value that only the two ends of one connection have. Signing it keeps a proof from being passed on.
pub(super) type ConnectionSecret = [u8; 32];

/// All that follows from a code.
pub struct RoomKeys([u8; 32]);

impl RoomKeys {
    /// It is slow on purpose, and not for the window's thread.
    pub fn of(code: &RoomCode) -> Self {
        Self(slow_hash(code.as_bytes(), b"minowell room code, version 2", CODE_COST))
    }

    /// Its public half is the address by which the room is found.
    pub fn network_key(&self) -> SecretKey {
        SecretKey::from_bytes(&blake3::derive_key("minowell room key, version 2", &self.0))
    }

    pub(super) fn ticket(&self, guest: EndpointId) -> Ticket {
        blake3::keyed_hash(&blake3::derive_key("minowell room ticket, version 2", &self.0), guest.as_bytes())
    }
}

/// A room's code, and the key that makes one process its host.
#[derive(Clone)]
pub struct HostIdentity {
    pub code: RoomCode,
    key: SecretKey,
    /// It goes into a random code with the key. Guests from the list are not told it, and so cannot work out the code.
    salt: [u8; 16],
}

impl HostIdentity {
    pub fn with_random_code() -> Self {
        let (key, salt) = (SecretKey::generate(), rand::random());
        Self { code: code_of(key.public(), &salt), key, salt }
    }

    /// Refuses another room's random code, since no guest would take this host for that room's.
    pub fn with_code(code: RoomCode) -> Result<Self, String> {
        if code.is_random() {
            return Err(format!("{code} is a random code, which only the room that made it can use: choose another"));
        }
        Ok(Self { code, key: SecretKey::generate(), salt: rand::random() })
    }

    /// A host that claims any code at all, as a modified game could.
    #[cfg(feature = "internals")]
    pub fn posing_with(code: RoomCode) -> Self {
        Self { code, ..Self::with_random_code() }
    }

    pub(super) fn proof(&self, connection: &ConnectionSecret, pass: Pass) -> HostProof {
        let salt = if pass == Pass::Code { self.salt } else { [0; 16] };
        HostProof { key: self.key.public(), signature: self.key.sign(connection), salt }
    }
}

/// How a guest has come to a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    Code,
    /// From the local network's list, without the code.
    List,
}

/// The host's answer to a ticket.
#[derive(Serialize, Deserialize)]
pub(super) struct HostProof {
    key: PublicKey,
    signature: Signature,
    salt: [u8; 16],
}

impl HostProof {
    /// Its length when it is encoded.
    pub const BYTES: usize = PublicKey::LENGTH + Signature::LENGTH + 16;

    /// The host's key, if the other end of this connection has it, and it is the one that a random code names.
    pub fn host(&self, connection: &ConnectionSecret, code: Option<&RoomCode>) -> Option<PublicKey> {
        self.key.verify(connection, &self.signature).ok()?;
        let is_named = code.is_none_or(|code| !code.is_random() || *code == code_of(self.key, &self.salt));
        is_named.then_some(self.key)
    }
}

fn code_of(host: PublicKey, salt: &[u8; 16]) -> RoomCode {
    RoomCode::spelling(&slow_hash(host.as_bytes(), salt, FINGERPRINT_COST))
}

fn slow_hash(secret: &[u8], salt: &[u8], (memory, passes): (u32, u32)) -> [u8; 32] {
    let cost = Params::new(memory, passes, 1, None).expect("the costs are within Argon2's bounds");
    let mut hash = [0; 32];
    Argon2::new(Algorithm::Argon2id, Version::V0x13, cost)
        .hash_password_into(secret, salt, &mut hash)
        .expect("the lengths are within Argon2's bounds");
    hash
}
