//! What a guest does with the events of its link, and with each message from the host.

use std::time::Duration;

use super::{Guest, GuestEvent, LiveRound};
use crate::{
    online::{
        LinkEvent, RoomError,
        limits::{COUNTDOWN, MAX_MEMBERS, MOST_WAITING, PROTOCOL},
        link::Link,
        log_entry::LogEntry,
        message::{GuestMessage, Hello, HostMessage, ProtocolError, decode, decode_next, require},
    },
    rules::MAX_BOARDS,
};

const MOST_ROUNDS_AT_ONCE: u32 = 10;

impl Guest {
    pub fn handle(&mut self, now: Duration, event: LinkEvent) {
        match event {
            _ if self.error.is_some() => {}
            LinkEvent::Opened(link) => self.greet(link),
            LinkEvent::Packet(packet) if packet.is_empty() => {}
            LinkEvent::Packet(packet) => {
                if let Err(error) = self.receive(now, &packet) {
                    self.fail(error);
                }
            }
            LinkEvent::Broken => {
                self.link = None;
                self.events.push(GuestEvent::Changed);
            }
            LinkEvent::Flooded => self.fail(RoomError::BadHost),
            LinkEvent::Failed(error) => self.fail(error),
        }
    }

    fn greet(&mut self, link: Link) {
        let (name, heard) = (self.name.clone(), self.welcome.map(|(_, heard)| heard));
        link.send(&GuestMessage::Hello(Hello { protocol: PROTOCOL, name, bot: self.bot, status: self.status, heard }));
        let own = self.round.iter().flat_map(|round| &round.playing);
        for report in own.flat_map(|own| &own.unconfirmed) {
            link.send(&GuestMessage::Report(report.clone()));
        }
        self.link = Some(link);
        self.events.push(GuestEvent::Changed);
    }

    fn receive(&mut self, now: Duration, packet: &[u8]) -> Result<(), RoomError> {
        match decode(packet)? {
            HostMessage::Farewell(error) => return Err(error),
            HostMessage::Welcome { member, entry, board } => {
                self.is_at_door = false;
                // Either this is the first welcome, or the room has forgotten what the guest has missed.
                if self.welcome.replace((member, entry)).is_none_or(|(_, heard)| heard != entry) {
                    self.cut_round_short();
                    self.round = None;
                    self.view = None;
                    self.returned_board = board;
                    self.set_ready(false);
                }
                if let Some(team) = self.wanted_team.take() {
                    self.pick_team(team);
                }
            }
            HostMessage::Wait => {
                self.is_at_door = true;
                self.events.push(GuestEvent::Changed);
            }
            HostMessage::View(view) => {
                require(view.members.len() <= MAX_MEMBERS && view.seated().count() <= MAX_BOARDS)?;
                require(view.waiting.len() <= MOST_WAITING)?;
                self.view = Some(view);
                self.events.push(GuestEvent::Changed);
            }
            HostMessage::Pings(pings) => {
                require(pings.len() <= MAX_MEMBERS)?;
                self.pings = pings;
            }
            HostMessage::Said(member, phrase) => self.events.push(GuestEvent::Said(member, phrase)),
            HostMessage::Cheered(member) => self.events.push(GuestEvent::Cheered(member)),
            HostMessage::Log { now: room_time, entries } => {
                let (mut entries, room_time) = (&entries[..], Duration::from_millis(room_time));
                while !entries.is_empty() {
                    self.apply(decode_next(&mut entries)?, now, room_time)?;
                    self.take_board_back()?;
                }
                if let Some(round) = &mut self.round {
                    round.keep_time(now, room_time);
                }
            }
        }
        Ok(())
    }

    fn apply(&mut self, entry: LogEntry, now: Duration, room_time: Duration) -> Result<(), ProtocolError> {
        let (me, heard) = self.welcome.as_mut().ok_or(ProtocolError)?;
        *heard = heard.wrapping_add(1);
        let in_play = self.round.as_mut().filter(|round| !round.is_over());
        match (entry, in_play) {
            (LogEntry::Begin(start), None) => {
                // Each round is stored, so a host must not begin them without limit. A few come at once after a break.
                self.rounds_need_until = self.rounds_need_until.max(now) + COUNTDOWN;
                require(self.rounds_need_until <= now + MOST_ROUNDS_AT_ONCE * COUNTDOWN)?;
                let round = self.round.insert(LiveRound::new(self.rounds_begun, start, *me, now, room_time)?);
                if self.returned_board.is_some() {
                    round.playing = None;
                }
                self.rounds_begun += 1;
            }
            (LogEntry::Begin(_), Some(_)) | (_, None) => return Err(ProtocolError),
            (LogEntry::Stretch { board, to, held, inputs }, Some(round)) => {
                return round.extend(board, to, held, inputs);
            }
            (LogEntry::News(board, news), Some(round)) => return round.hear(board, news),
            (LogEntry::Ruled(board, ruling), Some(round)) => round.rule_out(board, ruling)?,
            (LogEntry::End(end), Some(round)) => {
                require(end.winner.is_none_or(|winner| winner.0 < round.boards.len()))?;
                self.events.push(GuestEvent::RoundEnded(round.close(Some(end))));
            }
            (LogEntry::CalledOff, Some(round)) => {
                if round.record.until == 0 {
                    self.rounds_need_until = self.rounds_need_until.saturating_sub(COUNTDOWN);
                }
                self.cut_round_short();
            }
        }
        self.events.push(GuestEvent::Changed);
        Ok(())
    }

    fn take_board_back(&mut self) -> Result<(), ProtocolError> {
        let heard = self.welcome.map(|(_, heard)| heard);
        match (self.returned_board.take_if(|board| Some(board.entry) == heard), &mut self.round) {
            (Some(board), Some(round)) => round.go_on_with(board.inbox),
            _ => Ok(()),
        }
    }

    fn cut_round_short(&mut self) {
        let in_play = self.round.as_mut().filter(|round| !round.is_over());
        let ended = in_play.map(|round| round.close(None)).filter(|ended| ended.record.until > 0);
        self.events.extend(ended.map(GuestEvent::RoundEnded));
    }

    pub(super) fn fail(&mut self, error: RoomError) {
        self.link = None;
        self.error.get_or_insert(error);
        self.cut_round_short();
        self.events.push(GuestEvent::Changed);
    }
}

impl From<ProtocolError> for RoomError {
    fn from(_: ProtocolError) -> Self {
        Self::BadHost
    }
}
