//! The host's side of a room: who is in it, and what it does with their messages.

mod bots;
mod door;
mod lag_monitor;
mod log;
mod matches;
mod members;
mod referee;
mod sending;
mod setup;

use std::time::Duration;

pub use door::Admission;
pub use members::Peer;
pub use setup::{HostOrder, RoomSetup};

use self::{bots::RoomBot, door::Door, log::Log, matches::MatchInPlay, members::Members};
use super::{
    LinkEvent, Pass, RoomError, RoomView, Ruling,
    limits::{LONGEST_STALL, RECONNECT_TIME},
    message::{GuestMessage, HostMessage, ProtocolError, decode},
    view::Readiness,
};
use crate::{
    record::Record,
    rules::{Purpose, Stream},
};

/// A member's phrases and cheers that come closer together than this are not passed on.
const PHRASE_GAP: Duration = Duration::from_secs(1);

/// A room as its host runs it. Every `now` that it is given is the time since it was opened.
pub struct Room {
    setup: RoomSetup,
    /// Whether bots can play `setup`. It is kept, since it is slow to work out and every update asks.
    suits_bots: bool,
    members: Members,
    door: Door,
    bots: Vec<RoomBot>,
    log: Log,
    in_play: Option<MatchInPlay>,
    next: Readiness,
    /// When it was last given the time.
    ran_at: Duration,
    seeds: Stream,
    finished: Vec<Record>,
    /// When the members are next sent what is new.
    send_at: Duration,
    pings_at: Duration,
    view: Option<RoomView>,
    pings: Option<HostMessage>,
}

impl Room {
    pub fn new(setup: RoomSetup, admission: Admission, seed: u64) -> Self {
        Self {
            suits_bots: setup.suits_bots(),
            setup,
            members: Members::default(),
            door: Door::new(admission),
            bots: Vec::new(),
            log: Log::default(),
            in_play: None,
            next: Readiness::default(),
            ran_at: Duration::ZERO,
            seeds: Stream::new(seed, Purpose::Pieces),
            finished: Vec::new(),
            send_at: Duration::ZERO,
            pings_at: Duration::ZERO,
            view: None,
            pings: None,
        }
    }

    /// A link that opens here is of a guest who has shown the code.
    pub fn handle(&mut self, now: Duration, peer: Peer, event: LinkEvent) {
        self.notice_stall(now);
        match event {
            LinkEvent::Opened(link) => self.open_link(peer, link, Pass::Code),
            LinkEvent::Packet(packet) => {
                if self.receive(now, peer, &packet).is_err() {
                    self.expel(now, peer, RoomError::Dropped);
                }
            }
            LinkEvent::Broken | LinkEvent::Failed(_) => self.unlink(peer),
            LinkEvent::Flooded => self.expel(now, peer, RoomError::Dropped),
        }
    }

    pub fn note_ping(&mut self, peer: Peer, ping: Duration) {
        if let Some(member) = self.members.of_peer(peer) {
            member.ping = Some(ping.as_millis().try_into().unwrap_or(u16::MAX));
        }
    }

    /// Does what is due, and gives the time until it should next be called if nothing happens before.
    pub fn update(&mut self, now: Duration) -> Duration {
        self.notice_stall(now);
        let bots_wait = self.run_bots(now);
        let gone =
            self.members.iter().filter(|member| member.listener.is_none() && now > member.heard_at + RECONNECT_TIME);
        for peer in gone.map(|member| member.peer).collect::<Vec<_>>() {
            self.remove(now, peer, Ruling::Silent);
        }
        self.settle_seats(now);
        let is_urgent = self.run_match(now);
        if is_urgent || now >= self.send_at {
            self.send_changes(now);
        }
        bots_wait.min(self.send_at - now)
    }

    fn notice_stall(&mut self, now: Duration) {
        if now > std::mem::replace(&mut self.ran_at, now) + LONGEST_STALL {
            self.call_off_round(now);
        }
    }

    /// The records of the rounds that have ended since the last call.
    pub fn take_finished(&mut self) -> Vec<Record> {
        std::mem::take(&mut self.finished)
    }

    pub fn seats_taken(&self) -> usize {
        self.members.iter().filter(|member| member.has_seat).count()
    }

    /// Sends what is left of the log, and tells everyone that the host has gone. It gives the record of any round that
    /// this cuts short.
    pub fn close(mut self, now: Duration) -> Option<Record> {
        self.send_changes(now);
        self.members.send_to_all(&HostMessage::Farewell(RoomError::HostGone));
        self.close_door();
        self.call_off_round(now);
        self.finished.pop()
    }

    fn receive(&mut self, now: Duration, peer: Peer, packet: &[u8]) -> Result<(), ProtocolError> {
        let Some(member) = self.members.of_peer(peer).filter(|member| member.listener.is_some()) else {
            self.receive_at_door(now, peer, packet);
            return Ok(());
        };
        member.heard_at = now;
        if packet.is_empty() {
            return Ok(());
        }
        let id = member.id;
        match decode(packet)? {
            GuestMessage::Hello(_) => return Err(ProtocolError),
            GuestMessage::Status(status) => member.status = status,
            GuestMessage::Say(_) | GuestMessage::Cheer
                if member.spoke_at.is_some_and(|then| now < then + PHRASE_GAP) => {}
            GuestMessage::Say(phrase) => {
                member.spoke_at = Some(now);
                self.members.send_to_all(&HostMessage::Said(id, phrase));
            }
            GuestMessage::Cheer => {
                member.spoke_at = Some(now);
                self.members.send_to_all(&HostMessage::Cheered(id));
            }
            GuestMessage::PickTeam(team) => self.move_to_team(id, team),
            GuestMessage::Report(report) => self.take_report(now, id, report)?,
            GuestMessage::Leave => self.remove(now, peer, Ruling::Left),
        }
        Ok(())
    }

    fn unlink(&mut self, peer: Peer) {
        self.door.forget(peer);
        if let Some(member) = self.members.of_peer(peer) {
            member.listener = None;
            self.pings_at = Duration::ZERO;
        }
    }

    /// Removes a member, tells them why, and does not let them back in.
    fn expel(&mut self, now: Duration, peer: Peer, error: RoomError) {
        if let Some(member) = self.members.of_peer(peer) {
            member.send(&HostMessage::Farewell(error));
        }
        self.members.bar(peer, error);
        self.unlink(peer);
        self.remove(now, peer, Ruling::Left);
    }

    fn remove(&mut self, now: Duration, peer: Peer, ruling: Ruling) {
        self.bots.retain(|bot| bot.peer != peer);
        if let Some(id) = self.members.remove(peer) {
            self.put_out(now, id, ruling);
        }
    }
}
