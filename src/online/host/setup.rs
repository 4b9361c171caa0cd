//! What the host decides.

use std::time::Duration;

use super::{Peer, Room, members::Member};
use crate::{
    bot::LevelNumber,
    files::modes::Mode,
    online::{MemberId, Participation, RoomError},
    position::Moveset,
    rules::{Handicap, Handling, MAX_BOARDS, Within},
};

/// What the room's next match is.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomSetup {
    pub mode: Mode,
    /// One of the mode's starting levels.
    pub level: u32,
    pub first_to: Within<1, 99>,
    /// How many ready players start a match. With None, it takes all who have seats.
    pub quorum: Option<u8>,
}

impl RoomSetup {
    /// A match at the mode's lowest level.
    pub fn new(mode: &Mode, first_to: Within<1, 99>) -> Self {
        Self { mode: mode.contested(), level: mode.rules.levels.lowest.get(), first_to, quorum: None }
    }

    /// Whether bots can play the mode. They know only the seven tetrominoes, on a field that is ten wide.
    pub fn suits_bots(&self) -> bool {
        Moveset::of(&self.mode.rules, &Handling::default()).is_some()
    }
}

/// What a host tells their room to do. Orders come only from the host's own process, and never from the network.
#[derive(Clone, Debug)]
pub enum HostOrder {
    Configure(RoomSetup),
    Handicap(MemberId, Handicap),
    AddBot(LevelNumber),
    BotLevel(MemberId, LevelNumber),
    Remove(MemberId),
    /// These two answer a guest who waits.
    LetIn(MemberId),
    TurnAway(MemberId),
    /// Starts a match with those who are ready.
    Start,
}

impl Room {
    /// Carries out an order of the host. A match that is on keeps the setup with which it began.
    pub fn order(&mut self, now: Duration, order: HostOrder) {
        self.send_at = now;
        match order {
            HostOrder::Configure(setup) => {
                self.next.changes += u32::from(setup != self.setup);
                self.suits_bots = setup.suits_bots();
                self.setup = setup;
            }
            HostOrder::Handicap(id, handicap) => {
                if let Some(member) = self.members.of_id(id) {
                    self.next.changes += u32::from(handicap != member.handicap);
                    member.handicap = handicap;
                }
            }
            HostOrder::AddBot(level) if self.seats_taken() < MAX_BOARDS && self.suits_bots => self.add_bot(now, level),
            HostOrder::BotLevel(id, level) => {
                if let Some(member) = self.members.of_id(id)
                    && member.is_room_bot()
                {
                    member.bot = Some(level);
                }
            }
            HostOrder::Remove(id) => {
                if let Some(peer) = self.members.of_id(id).map(|member| member.peer).filter(|&peer| peer != Peer::Owner)
                {
                    self.door.is_guarded |= matches!(peer, Peer::Remote(_));
                    self.expel(now, peer, RoomError::Removed);
                }
            }
            HostOrder::LetIn(id) => self.let_in(now, id),
            HostOrder::TurnAway(id) => self.turn_away(id),
            HostOrder::Start => {
                self.settle_seats(now);
                self.start_match(now);
            }
            HostOrder::AddBot(_) => {}
        }
    }

    /// Seats go to those who want them, in the order of their coming. Between matches the room's bots make way. In a
    /// mode that they cannot play, bots stay in the room and watch.
    pub(super) fn settle_seats(&mut self, now: Duration) {
        let seats_bots = self.can_seat_bots();
        let wants_seat = |member: &Member| {
            member.status.participation == Participation::Play && (seats_bots || member.bot.is_none())
        };
        for member in self.members.iter_mut() {
            member.has_seat &= wants_seat(member);
        }
        while self.in_play.is_none()
            && self.members.iter().filter(|member| wants_seat(member)).count() > MAX_BOARDS
            && let Some(bot) = self.members.iter().rfind(|member| member.is_room_bot() && wants_seat(member))
        {
            self.expel(now, bot.peer, RoomError::Removed);
        }
        let free = MAX_BOARDS - self.seats_taken();
        for member in self.members.iter_mut().filter(|member| wants_seat(member) && !member.has_seat).take(free) {
            member.has_seat = true;
        }
    }
}
