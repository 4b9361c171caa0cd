//! What the host decides.

use std::time::Duration;

use super::{Peer, Room, members::Member};
use crate::{
    bot::LevelNumber,
    files::modes::Mode,
    online::{MemberId, Trouble, Wish},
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

    /// Bots know only the seven tetrominoes, on a field that is ten wide.
    pub fn suits_bots(&self) -> bool {
        Moveset::of(&self.mode.rules, &Handling::default()).is_some()
    }
}

/// Orders come only from the host's own process. They are never read from the network.
#[derive(Clone, Debug)]
pub enum Order {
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
    /// A match keeps the setup with which it began.
    pub fn order(&mut self, now: Duration, order: Order) {
        self.send_at = now;
        match order {
            Order::Configure(setup) => {
                self.next.changes += u32::from(setup != self.setup);
                self.setup = setup;
            }
            Order::Handicap(id, handicap) => {
                if let Some(member) = self.members.of_id(id) {
                    self.next.changes += u32::from(handicap != member.handicap);
                    member.handicap = handicap;
                }
            }
            Order::AddBot(level) if self.seats_taken() < MAX_BOARDS && self.setup.suits_bots() => {
                self.add_bot(now, level)
            }
            Order::BotLevel(id, level) => {
                let bot = self.members.of_id(id).filter(|member| member.is_room_bot());
                bot.into_iter().for_each(|bot| bot.bot = Some(level));
            }
            Order::Remove(id) => {
                if let Some(peer) = self.members.of_id(id).map(|member| member.peer).filter(|&peer| peer != Peer::Owner)
                {
                    self.door.is_guarded |= matches!(peer, Peer::Remote(_));
                    self.expel(now, peer, Trouble::Removed);
                }
            }
            Order::LetIn(id) => self.let_in(now, id),
            Order::TurnAway(id) => self.turn_away(id),
            Order::Start => {
                self.settle_seats(now);
                self.start_match(now);
            }
            Order::AddBot(_) => {}
        }
    }

    /// Seats go to those who want them, in the order of their coming. Between matches the room's bots make way. In a
    /// mode that they cannot play, bots stay in the room and watch.
    pub(super) fn settle_seats(&mut self, now: Duration) {
        let has_bots = self.members.iter().any(|member| member.bot.is_some());
        let seats_bots = has_bots && self.setup_in_force().suits_bots();
        let wants_seat = |member: &Member| member.status.wish == Wish::Play && (seats_bots || member.bot.is_none());
        for member in self.members.iter_mut() {
            member.has_seat &= wants_seat(member);
        }
        while self.in_play.is_none()
            && self.members.iter().filter(|member| wants_seat(member)).count() > MAX_BOARDS
            && let Some(bot) = self.members.iter().rfind(|member| member.is_room_bot() && wants_seat(member))
        {
            self.expel(now, bot.peer, Trouble::Removed);
        }
        let free = MAX_BOARDS - self.seats_taken();
        for member in self.members.iter_mut().filter(|member| wants_seat(member) && !member.has_seat).take(free) {
            member.has_seat = true;
        }
    }
}
