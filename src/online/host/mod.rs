//! The host's side of a room: who is in it, and what it does with their messages.

mod bots;
mod log;
mod matches;
mod members;
mod punctuality;
mod referee;
mod sending;
mod setup;

use std::time::Duration;

pub use members::Peer;
pub use setup::{Order, RoomSetup};

use self::{
    bots::RoomBot,
    log::Log,
    matches::MatchInPlay,
    members::{Listener, Members},
};
use super::{
    LinkEvent, RoomView, Ruling, Trouble,
    limits::{PATIENCE, PROTOCOL},
    link::Link,
    message::{GuestMessage, GuestStatus, HostMessage, LogPlace, Nonsense, decode, protocol_of},
};
use crate::{
    record::Record,
    rules::{Purpose, Stream},
};

/// A member's phrases that come closer together than this are not passed on.
const PHRASE_GAP: Duration = Duration::from_secs(1);

/// Every `now` that it is given is the time since it was opened.
pub struct Room {
    /// Tells this room from any other that has had its code.
    id: u64,
    setup: RoomSetup,
    members: Members,
    /// The links on which no `Hello` has come yet.
    newcomers: Vec<(Peer, Link)>,
    bots: Vec<RoomBot>,
    log: Log,
    in_play: Option<MatchInPlay>,
    next_round: u32,
    seeds: Stream,
    finished: Vec<Record>,
    /// When the members are next sent what is new.
    send_at: Duration,
    pings_at: Duration,
    view: Option<RoomView>,
    pings: Option<HostMessage>,
}

impl Room {
    pub fn new(setup: RoomSetup, seed: u64) -> Self {
        Self {
            id: seed,
            setup,
            members: Members::default(),
            newcomers: Vec::new(),
            bots: Vec::new(),
            log: Log::default(),
            in_play: None,
            next_round: 0,
            seeds: Stream::new(seed, Purpose::Pieces),
            finished: Vec::new(),
            send_at: Duration::ZERO,
            pings_at: Duration::ZERO,
            view: None,
            pings: None,
        }
    }

    pub fn handle(&mut self, now: Duration, peer: Peer, event: LinkEvent) {
        match event {
            LinkEvent::Opened(link) => {
                self.unlink(peer);
                self.newcomers.push((peer, link));
            }
            LinkEvent::Packet(packet) => {
                if self.receive(now, peer, &packet).is_err() {
                    self.expel(peer, Trouble::Dropped);
                }
            }
            LinkEvent::Broken | LinkEvent::Failed(_) => self.unlink(peer),
            LinkEvent::Flooded => self.expel(peer, Trouble::Dropped),
        }
    }

    pub fn note_ping(&mut self, peer: Peer, ping: Duration) {
        if let Some(member) = self.members.of_peer(peer) {
            member.ping = Some(ping.as_millis().try_into().unwrap_or(u16::MAX));
        }
    }

    /// Does what is due, and gives the time until it should next be called if nothing happens before.
    pub fn update(&mut self, now: Duration) -> Duration {
        let bots_wait = self.run_bots(now);
        let gone = self.members.iter().filter(|member| member.listener.is_none() && now > member.heard_at + PATIENCE);
        for peer in gone.map(|member| member.peer).collect::<Vec<_>>() {
            self.remove(peer, Ruling::Silent);
        }
        self.settle_seats();
        let is_urgent = self.run_match(now);
        if is_urgent || now >= self.send_at {
            self.send_changes(now);
        }
        bots_wait.min(self.send_at - now)
    }

    /// The records of the rounds that have ended since the last call.
    pub fn take_finished(&mut self) -> Vec<Record> {
        std::mem::take(&mut self.finished)
    }

    pub fn seats_taken(&self) -> usize {
        self.members.iter().filter(|member| member.has_seat).count()
    }

    /// Sends what is left of the log, and tells everyone that the host has gone.
    pub fn close(mut self, now: Duration) {
        self.send_changes(now);
        self.members.send_to_all(&HostMessage::Farewell(Trouble::HostGone));
    }

    fn receive(&mut self, now: Duration, peer: Peer, packet: &[u8]) -> Result<(), Nonsense> {
        if let Some(place) = self.newcomers.iter().position(|(newcomer, _)| *newcomer == peer) {
            if !packet.is_empty() {
                let (_, link) = self.newcomers.swap_remove(place);
                if let Err(trouble) = self.welcome(now, peer, &link, packet) {
                    link.send(&HostMessage::Farewell(trouble));
                }
            }
            return Ok(());
        }
        // What was on its way from a member who has just been removed is of no account.
        let Some(member) = self.members.of_peer(peer).filter(|member| member.listener.is_some()) else { return Ok(()) };
        member.heard_at = now;
        if packet.is_empty() {
            return Ok(());
        }
        let id = member.id;
        match decode(packet)? {
            GuestMessage::Hello { .. } => return Err(Nonsense),
            GuestMessage::Status(status) => member.status = status,
            GuestMessage::Say(_) if member.spoke_at.is_some_and(|then| now < then + PHRASE_GAP) => {}
            GuestMessage::Say(phrase) => {
                member.spoke_at = Some(now);
                self.members.send_to_all(&HostMessage::Said(id, phrase));
            }
            GuestMessage::Report(report) => self.take_report(now, id, report)?,
            GuestMessage::Leave => self.remove(peer, Ruling::Left),
        }
        Ok(())
    }

    fn welcome(&mut self, now: Duration, peer: Peer, link: &Link, hello: &[u8]) -> Result<(), Trouble> {
        if protocol_of(hello).is_some_and(|protocol| protocol != PROTOCOL) {
            return Err(Trouble::OtherVersion);
        }
        let Ok(GuestMessage::Hello { name, bot, status, heard, .. }) = decode(hello) else {
            return Err(Trouble::Dropped);
        };
        let resumed = heard.filter(|heard| heard.room == self.id && self.log.reaches(heard.entry));
        let entry = resumed.map_or_else(|| self.log.start_for_newcomer(), |heard| heard.entry);
        // One who was ready in an earlier room of this code is not ready here.
        let is_here = heard.is_none_or(|heard| heard.room == self.id);
        let status = GuestStatus { ready_for: status.ready_for.filter(|_| is_here), ..status };
        let member = self.members.admit(peer, &name, bot, status)?;
        link.send(&HostMessage::Welcome { member: member.id, place: LogPlace { room: self.id, entry } });
        (member.listener, member.heard_at) = (Some(Listener { link: link.clone(), entry, has_view: false }), now);
        (self.send_at, self.pings_at, self.pings) = (now, now, None);
        Ok(())
    }

    fn unlink(&mut self, peer: Peer) {
        self.newcomers.retain(|(newcomer, _)| *newcomer != peer);
        if let Some(member) = self.members.of_peer(peer) {
            member.listener = None;
            self.pings_at = Duration::ZERO;
        }
    }

    /// Removes a member, tells them why, and does not let them back in.
    fn expel(&mut self, peer: Peer, trouble: Trouble) {
        if let Some(member) = self.members.of_peer(peer) {
            member.send(&HostMessage::Farewell(trouble));
        }
        self.members.bar(peer, trouble);
        self.unlink(peer);
        self.remove(peer, Ruling::Left);
    }

    fn remove(&mut self, peer: Peer, ruling: Ruling) {
        self.bots.retain(|bot| bot.peer != peer);
        if let Some(id) = self.members.remove(peer) {
            self.put_out(id, ruling);
        }
    }
}
