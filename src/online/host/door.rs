//! Who is let into a room, and who must wait for the host's word.

use std::time::Duration;

use super::{Peer, Room, members::MemberLink};
use crate::{
    online::{
        MemberId, Pass, RoomError,
        limits::{MOST_WAITING, PROTOCOL},
        link::Link,
        message::{GuestMessage, Hello, HostMessage, decode, protocol_of},
        view::WaitingGuest,
    },
    rules::keywords,
};

keywords! {
    /// What a room does with a guest who has come from the local network's list, without its code.
    pub enum Admission {
        /// It turns them away.
        Code = "code",
        /// They wait until the host lets them in.
        Host = "host",
        /// It lets them in.
        Open = "open",
    }
}

/// A link whose guest is not a member yet.
struct Arrival {
    peer: Peer,
    link: Link,
    pass: Pass,
}

/// A guest who waits for the host to let them in.
struct WaitingArrival {
    id: MemberId,
    arrival: Arrival,
    hello: Hello,
}

/// The guests who have a link to the room, and have not been let in.
pub(super) struct Door {
    admission: Admission,
    /// The host has removed somebody, who knows the code and can come back under a new key and name. So from then on
    /// the code alone lets nobody in.
    pub is_guarded: bool,
    /// The links on which no `Hello` has come yet.
    arrivals: Vec<Arrival>,
    waiting: Vec<WaitingArrival>,
}

impl Door {
    pub fn new(admission: Admission) -> Self {
        Self { admission, is_guarded: false, arrivals: Vec::new(), waiting: Vec::new() }
    }

    pub fn forget(&mut self, peer: Peer) {
        self.arrivals.retain(|arrival| arrival.peer != peer);
        self.waiting.retain(|waiting| waiting.arrival.peer != peer);
    }

    pub fn view(&self) -> Vec<WaitingGuest> {
        self.waiting.iter().map(|waiting| WaitingGuest { id: waiting.id, name: waiting.hello.name.clone() }).collect()
    }

    fn take_waiting(&mut self, id: MemberId) -> Option<WaitingArrival> {
        self.waiting.extract_if(.., |waiting| waiting.id == id).next()
    }

    /// Whether a new guest needs the host's word.
    fn must_wait(&self, Arrival { peer, pass, .. }: &Arrival) -> Result<bool, RoomError> {
        match (peer, pass, self.admission) {
            (Peer::Owner | Peer::RoomBot(_), ..) => Ok(false),
            (_, Pass::List, Admission::Code) => Err(RoomError::NeedsCode),
            (_, Pass::List, Admission::Host) => Ok(true),
            _ => Ok(self.is_guarded),
        }
    }
}

impl Room {
    /// A link has opened. It takes the place of any earlier one to the same peer.
    pub fn open_link(&mut self, peer: Peer, link: Link, pass: Pass) {
        self.unlink(peer);
        self.door.arrivals.push(Arrival { peer, link, pass });
    }

    /// Takes a packet from a peer that is not a member, or not yet one again.
    pub(super) fn receive_at_door(&mut self, now: Duration, peer: Peer, packet: &[u8]) {
        if packet.is_empty() {
            return;
        }
        let arrival = self.door.arrivals.extract_if(.., |arrival| arrival.peer == peer).next();
        if let Some(arrival) = arrival {
            let link = arrival.link.clone();
            if let Err(error) = self.greet(now, arrival, packet) {
                link.send(&HostMessage::Farewell(error));
            }
        } else if let Some(waiting) = self.door.waiting.iter_mut().find(|waiting| waiting.arrival.peer == peer) {
            match decode(packet) {
                Ok(GuestMessage::Status(status)) => waiting.hello.status = status,
                Ok(GuestMessage::Leave) => self.door.forget(peer),
                _ => {}
            }
        }
    }

    fn greet(&mut self, now: Duration, arrival: Arrival, packet: &[u8]) -> Result<(), RoomError> {
        if protocol_of(packet).is_some_and(|protocol| protocol != PROTOCOL) {
            return Err(RoomError::OtherVersion);
        }
        let Ok(GuestMessage::Hello(hello)) = decode(packet) else { return Err(RoomError::Dropped) };
        self.members.check_not_barred(arrival.peer)?;
        if self.members.of_peer(arrival.peer).is_some() || !self.door.must_wait(&arrival)? {
            return self.welcome(now, &arrival, hello);
        }
        if self.door.waiting.len() >= MOST_WAITING {
            return Err(RoomError::Full);
        }
        arrival.link.send(&HostMessage::Wait);
        self.door.waiting.push(WaitingArrival { id: self.members.new_id(), arrival, hello });
        self.send_at = now;
        Ok(())
    }

    pub(super) fn let_in(&mut self, now: Duration, id: MemberId) {
        if let Some(WaitingArrival { arrival, hello, .. }) = self.door.take_waiting(id)
            && let Err(error) = self.welcome(now, &arrival, hello)
        {
            arrival.link.send(&HostMessage::Farewell(error));
        }
    }

    pub(super) fn turn_away(&mut self, id: MemberId) {
        if let Some(WaitingArrival { arrival, .. }) = self.door.take_waiting(id) {
            arrival.link.send(&HostMessage::Farewell(RoomError::TurnedAway));
            self.members.bar(arrival.peer, RoomError::TurnedAway);
        }
    }

    pub(super) fn close_door(&self) {
        for waiting in &self.door.waiting {
            waiting.arrival.link.send(&HostMessage::Farewell(RoomError::HostGone));
        }
    }

    /// A guest who has heard none of the log is new, or its game has been started again.
    fn welcome(&mut self, now: Duration, Arrival { peer, link, .. }: &Arrival, hello: Hello) -> Result<(), RoomError> {
        let heard = hello.heard.filter(|&entry| self.log.reaches(entry));
        let entry = heard.unwrap_or_else(|| self.log.start_for_newcomer());
        let member = self.members.admit(*peer, &hello.name, hello.bot, hello.status)?;
        member.listener = Some(MemberLink { link: link.clone(), entry, has_view: false });
        member.heard_at = now;
        let member = member.id;
        let board = if heard.is_none() { self.hand_board_back(member) } else { None };
        link.send(&HostMessage::Welcome { member, entry, board });
        self.send_at = now;
        self.pings_at = now;
        self.pings = None;
        Ok(())
    }
}
