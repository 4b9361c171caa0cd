//! What the host decides.

use std::time::Duration;

use super::{Peer, Room};
use crate::{
    bot::{LevelNumber, Moveset},
    files::modes::Mode,
    online::{MemberId, Trouble, Wish},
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
    /// Starts a match with those who are ready.
    Start,
}

impl Room {
    /// A match keeps the setup with which it began.
    pub fn order(&mut self, now: Duration, order: Order) {
        self.send_at = now;
        match order {
            Order::Configure(setup) => self.setup = setup,
            Order::Handicap(id, handicap) => self.members.of_id(id).into_iter().for_each(|it| it.handicap = handicap),
            Order::AddBot(level) if self.seats_taken() < MAX_BOARDS => self.add_bot(now, level),
            Order::BotLevel(id, level) => {
                let bot = self.members.of_id(id).filter(|member| member.is_room_bot());
                bot.into_iter().for_each(|bot| bot.bot = Some(level));
            }
            Order::Remove(id) => {
                let peer = self.members.of_id(id).map(|member| member.peer).filter(|&peer| peer != Peer::Owner);
                peer.into_iter().for_each(|peer| self.expel(peer, Trouble::Removed));
            }
            Order::Start => self.start_match(now),
            Order::AddBot(_) => {}
        }
    }

    /// Seats go to those who want them, in the order of their coming. Between matches the room's bots make way.
    pub(super) fn settle_seats(&mut self) {
        self.members.iter_mut().for_each(|member| member.has_seat &= member.status.wish == Wish::Play);
        while self.in_play.is_none()
            && let Some(bot) = self.members.iter().rfind(|member| member.is_room_bot()).map(|bot| bot.peer)
            && (self.members.wanting_to_play() > MAX_BOARDS || !self.setup.suits_bots())
        {
            self.expel(bot, Trouble::Removed);
        }
        let free = MAX_BOARDS - self.seats_taken();
        let waiting = self.members.iter_mut().filter(|member| member.status.wish == Wish::Play && !member.has_seat);
        waiting.take(free).for_each(|member| member.has_seat = true);
    }
}
