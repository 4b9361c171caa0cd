//! The bots that a host puts in empty seats. Each is a guest like any other, whose link is a pair of channels.

use std::time::Duration;

use tokio::sync::mpsc::Receiver;

use super::{Peer, Room};
use crate::online::{
    BotGuest, BotSkill, LinkEvent, Participation, SafeName,
    link::{Link, Packet},
};

pub(super) struct RoomBot {
    pub peer: Peer,
    bot: BotGuest,
    from_room: Receiver<Packet>,
    to_room: Receiver<Packet>,
}

impl Room {
    pub(super) fn add_bot(&mut self, now: Duration, skill: BotSkill) {
        let ((to_bot, from_room), (from_bot, to_room)) = (Link::new(), Link::new());
        let (peer, mut bot) =
            (Peer::RoomBot(self.seeds.below(u32::MAX)), BotGuest::new(SafeName::default(), skill, Participation::Play));
        bot.guest().handle(now, LinkEvent::Opened(from_bot));
        self.handle(now, peer, LinkEvent::Opened(to_bot));
        self.bots.push(RoomBot { peer, bot, from_room, to_room });
        self.run_bots(now);
        self.settle_seats(now);
    }

    /// Gives the time until a bot next has something to do.
    pub(super) fn run_bots(&mut self, now: Duration) -> Duration {
        let (mut wait, mut sent) = (Duration::MAX, Vec::new());
        self.bots.retain(|bot| !bot.from_room.is_closed());
        for RoomBot { peer, bot, from_room, to_room } in &mut self.bots {
            while let Ok(packet) = from_room.try_recv() {
                bot.guest().handle(now, LinkEvent::Packet(packet));
            }
            bot.guest().take_events();
            wait = wait.min(bot.play(now));
            sent.extend(std::iter::from_fn(|| Some((*peer, to_room.try_recv().ok()?))));
        }
        for (peer, packet) in sent {
            self.handle(now, peer, LinkEvent::Packet(packet));
        }
        wait
    }
}
