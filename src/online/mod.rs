//! Rooms and their protocol, with no window. `docs/online.md` explains both.
//!
//! A [`Room`] and a [`Guest`] know nothing of sockets or clocks: each is given the time and the events of its links.
//! Only `net` touches the network. A player who hosts is a guest of their own room, which runs on the network's thread.

mod bot_skill;
mod checksum;
mod code;
mod destination;
mod guest;
mod host;
mod keys;
mod limits;
mod link;
mod log_entry;
mod message;
mod name;
mod net;
mod news;
mod record_log;
mod seat;
mod teams;
mod view;

pub use bot_skill::BotSkill;
pub use checksum::CheckedBoard;
pub use code::RoomCode;
pub use destination::Destination;
pub use guest::{BotGuest, EndedRound, Guest, GuestEvent, LiveRound, ReportedBoard, RoundFollower};
pub use host::{Admission, HostOrder, Peer, Room, RoomSetup};
pub use keys::{HostIdentity, Pass, RoomKeys};
pub use limits::BREAK;
pub use link::LinkEvent;
pub use log_entry::{RoundEnd, Ruling};
pub use message::{Phrase, RoomError};
pub use name::SafeName;
pub use net::{
    Connection, Hosting, NearbyRoom, NetworkOptions, Reach, RelayState, RoomFinder, ServerEvent, look_up, serve,
};
pub use record_log::RecordLog;
pub use seat::SavedSeats;
pub use teams::RoomTeams;
pub use view::{MemberId, MemberRole, MemberView, Participation, Ping, RoomStage, RoomView, WaitingGuest};
#[cfg(feature = "internals")]
pub use {
    guest::WindowlessGuest,
    limits::*,
    link::{Link, Packet},
    log_entry::LogEntry,
    message::{BoardReport, GuestMessage, HostMessage, decode, encode},
    news::{Inbox, News, NewsKind},
};
