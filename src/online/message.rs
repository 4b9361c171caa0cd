//! What a guest and a host say to each other, and how it is encoded.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    BotSkill, MemberId, Participation, Ping, RoomView, SafeName, link::Packet, log_entry::Inputs, news::Inbox,
    view::Readiness,
};
use crate::rules::{Handling, Held, Team, Ticks, keywords};

keywords! {
    /// Why a guest is not in the room, or no longer. `OtherVersion` comes first in every version.
    pub enum RoomError {
        OtherVersion = "other-version",
        NoSuchRoom = "no-such-room",
        NoRoute = "no-route",
        NoSocket = "no-socket",
        Full = "full",
        ConnectionLost = "connection-lost",
        HostGone = "host-gone",
        Removed = "removed",
        /// The guest has broken the protocol, or sent too much or too fast.
        Dropped = "dropped",
        /// The host has broken the protocol, or sent too much or too fast.
        BadHost = "bad-host",
        /// The one who answers to the code is not the host that the code names, or that the guest first met.
        OtherHost = "other-host",
        NoSuchAddress = "no-such-address",
        NoRelay = "no-relay",
        /// The room takes nobody from the list.
        NeedsCode = "needs-code",
        TurnedAway = "turned-away",
    }
}

keywords! {
    /// All that can be said in a room. Each player reads it in their own language.
    pub enum Phrase {
        Hello = "hello",
        GoodLuck = "good-luck",
        OneMoment = "one-moment",
        WellPlayed = "well-played",
        GoodGame = "good-game",
        Again = "again",
        Thanks = "thanks",
        Bye = "bye",
    }
}

/// What a guest sends to the host. `Hello` and its `protocol` come first in every version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GuestMessage {
    /// The first message on each link.
    Hello(Hello),
    Status(GuestStatus),
    Say(Phrase),
    Report(BoardReport),
    Leave,
    /// Moves the guest to a team, if the room has it and they are in no match.
    PickTeam(Team),
    /// The guest is out of the round, and cheers their team on. It is only shown, and is no part of the record.
    Cheer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub protocol: u32,
    pub name: SafeName,
    pub bot: Option<BotSkill>,
    pub status: GuestStatus,
    /// The next entry of the log that the guest needs, if it has been in the room before.
    pub heard: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuestStatus {
    pub participation: Participation,
    pub ready_for: Option<Readiness>,
    pub handling: Handling,
}

/// What a guest whose game has been started again needs, beside the log, to go on with its board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReturnedBoard {
    /// The guest goes on when it has heard all entries before this one.
    pub entry: u64,
    /// The news that waits at the board then.
    pub inbox: Inbox,
}

/// A stretch of play on the guest's own board. It claims no attack and no loss: the host works those out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardReport {
    pub round: u32,
    /// The board's clock before and after.
    pub from: Ticks,
    pub to: Ticks,
    /// What was down as the board began. Only the first report has any.
    pub held: Held,
    /// How many items of its news the board took in the first tick.
    pub news: u32,
    pub inputs: Inputs,
    pub checksum: u32,
}

/// What the host sends to a guest. `Farewell` comes first in every version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HostMessage {
    Farewell(RoomError),
    /// The answer to `Hello`. The log goes on from `entry`.
    Welcome {
        member: MemberId,
        entry: u64,
        board: Option<Box<ReturnedBoard>>,
    },
    /// The host has been asked to let the guest in. A `Welcome` or a `Farewell` follows.
    Wait,
    /// It is sent only to a guest that has the whole log.
    View(RoomView),
    Pings(Vec<(MemberId, Ping)>),
    Said(MemberId, Phrase),
    /// The room's clock in milliseconds, and the next entries of its log, encoded one after another.
    Log {
        now: u64,
        entries: Vec<u8>,
    },
    Cheered(MemberId),
}

/// What has come from the network breaks the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProtocolError;

pub(super) fn require(holds: bool) -> Result<(), ProtocolError> {
    if holds { Ok(()) } else { Err(ProtocolError) }
}

pub fn encode(message: &impl Serialize) -> Packet {
    postcard::to_stdvec(message).expect("every part of a message has a known length")
}

pub fn decode<T: DeserializeOwned>(mut packet: &[u8]) -> Result<T, ProtocolError> {
    let message = decode_next(&mut packet)?;
    require(packet.is_empty()).map(|()| message)
}

/// Takes one value off the front of `bytes`.
pub(super) fn decode_next<T: DeserializeOwned>(bytes: &mut &[u8]) -> Result<T, ProtocolError> {
    let (value, rest) = postcard::take_from_bytes(bytes).map_err(|_| ProtocolError)?;
    *bytes = rest;
    Ok(value)
}

/// The protocol of a `Hello` of any version.
pub(super) fn protocol_of(mut packet: &[u8]) -> Option<u32> {
    let (variant, protocol): (u32, u32) = decode_next(&mut packet).ok()?;
    (variant == 0).then_some(protocol)
}
