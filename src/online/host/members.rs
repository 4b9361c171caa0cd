//! The members of a room, as the host knows them.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::{Deref, DerefMut};

use super::log::Log;
use crate::{
    online::{
        BotSkill, MemberId, MemberRole, MemberView, RoomError, RoomView, SafeName,
        limits::MAX_MEMBERS,
        link::Link,
        message::{GuestStatus, HostMessage},
        view::Readiness,
    },
    rules::{Help, Team},
};

/// The room forgets whom it has removed after this many more.
const MOST_BARRED: usize = 256;

/// The machine or the part of this process that a link leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Peer {
    /// Its public key. It keeps the key when it connects again, even after a crash, which is how it comes back to its board.
    Remote([u8; 32]),
    /// The player in whose process the room runs.
    Owner,
    RoomBot(u32),
}

pub(super) struct Member {
    pub id: MemberId,
    pub peer: Peer,
    pub name: SafeName,
    pub bot: Option<BotSkill>,
    pub status: GuestStatus,
    pub has_seat: bool,
    pub team: Option<Team>,
    pub help: Help,
    pub wins: u32,
    /// None while the connection is broken.
    pub listener: Option<MemberLink>,
    pub heard_at: Duration,
    pub spoke_at: Option<Duration>,
    pub ping: Option<u16>,
}

/// A member's link, and what has been sent on it.
pub(super) struct MemberLink {
    pub link: Link,
    /// The next entry of the log.
    pub entry: u64,
    pub has_view: bool,
}

impl MemberLink {
    /// Sends the next part of the log, and after the last part the view. False if the link has failed.
    pub fn catch_up(&mut self, log: &Log, now: Duration, wants_time: bool, view: &RoomView) -> bool {
        let entries = log.read(&mut self.entry);
        let needs_log = wants_time || !entries.is_empty();
        let needs_view = self.entry == log.end() && !std::mem::replace(&mut self.has_view, true);
        (!needs_log || self.link.send(&HostMessage::Log { now: now.as_millis() as u64, entries }))
            && (!needs_view || self.link.send(&HostMessage::View(view.clone())))
    }
}

impl Member {
    pub fn is_room_bot(&self) -> bool {
        matches!(self.peer, Peer::RoomBot(_))
    }

    fn role(&self) -> MemberRole {
        match self.peer {
            Peer::Remote(_) => MemberRole::Guest,
            Peer::Owner => MemberRole::Host,
            Peer::RoomBot(_) => MemberRole::RoomBot,
        }
    }

    pub fn is_ready_for(&self, next: Readiness) -> bool {
        let has_said_so = self.status.ready_for.is_some_and(|ready| ready.holds_for(next, self.role()));
        self.has_seat && (self.is_room_bot() || (has_said_so && self.listener.is_some()))
    }

    pub fn send(&mut self, message: &HostMessage) {
        self.listener.take_if(|listener| !listener.link.send(message));
    }

    pub fn view(&self, next: Readiness, is_in_match: bool) -> MemberView {
        let Self { id, bot, has_seat, wins, team, help, .. } = *self;
        let (name, is_ready) = (self.name.clone(), self.is_ready_for(next));
        MemberView { id, name, role: self.role(), bot, has_seat, is_in_match, is_ready, wins, team, help }
    }
}

/// A room's members, in the order of their coming, with the room's own bots last.
#[derive(Default, Deref, DerefMut)]
pub(super) struct Members {
    #[deref]
    all: Vec<Member>,
    last_id: u32,
    barred: VecDeque<(Peer, RoomError)>,
}

impl Members {
    pub fn of_peer(&mut self, peer: Peer) -> Option<&mut Member> {
        self.all.iter_mut().find(|member| member.peer == peer)
    }

    pub fn of_id(&mut self, id: MemberId) -> Option<&mut Member> {
        self.all.iter_mut().find(|member| member.id == id)
    }

    pub fn new_id(&mut self) -> MemberId {
        self.last_id += 1;
        MemberId(self.last_id)
    }

    pub fn check_not_barred(&self, peer: Peer) -> Result<(), RoomError> {
        self.barred.iter().find(|(barred, _)| *barred == peer).map_or(Ok(()), |&(_, error)| Err(error))
    }

    /// Finds a member who has come back, or makes a new one.
    pub fn admit(
        &mut self,
        peer: Peer,
        name: &SafeName,
        bot: Option<BotSkill>,
        status: GuestStatus,
    ) -> Result<&mut Member, RoomError> {
        if let Some(place) = self.all.iter().position(|member| member.peer == peer) {
            self.all[place].status = status;
            return Ok(&mut self.all[place]);
        }
        if self.all.len() >= MAX_MEMBERS {
            return Err(RoomError::Full);
        }
        let member = Member {
            id: self.new_id(),
            peer,
            name: name.apart_from(|name| self.all.iter().any(|member| member.name == *name)),
            bot,
            status,
            has_seat: false,
            team: None,
            help: Help::NONE,
            wins: 0,
            listener: None,
            heard_at: Duration::ZERO,
            spoke_at: None,
            ping: None,
        };
        let place = self.all.partition_point(|other| member.is_room_bot() || !other.is_room_bot());
        Ok(self.all.insert_mut(place, member))
    }

    pub fn remove(&mut self, peer: Peer) -> Option<MemberId> {
        let place = self.all.iter().position(|member| member.peer == peer)?;
        Some(self.all.remove(place).id)
    }

    pub fn bar(&mut self, peer: Peer, error: RoomError) {
        self.barred.push_front((peer, error));
        self.barred.truncate(MOST_BARRED);
    }

    pub fn send_to_all(&mut self, message: &HostMessage) {
        for member in &mut self.all {
            member.send(message);
        }
    }
}
