//! A guest whose board the built-in bot plays. It is always ready.

use std::time::Duration;

use super::{Guest, WindowlessGuest};
use crate::{
    bot::{self, BotPlayer, BotStrength},
    game::{Board, Running},
    online::{BotSkill, Participation, RoomStage, SafeName, limits::SEND_EVERY},
};

pub struct BotGuest(WindowlessGuest);

impl BotGuest {
    pub fn new(name: SafeName, skill: BotSkill, participation: Participation) -> Self {
        Self(WindowlessGuest::new(Guest::new(name, Some(skill), participation)))
    }

    pub fn guest(&mut self) -> &mut Guest {
        &mut self.0.guest
    }

    /// Gives the time until it should next be called if nothing arrives before.
    pub fn play(&mut self, now: Duration) -> Duration {
        if self.0.guest.view().is_some_and(|view| view.stage != RoomStage::Playing) {
            self.0.guest.set_ready(true);
        }
        // The skill is the round's, because the host can change that of the room's own bots.
        let driver = self.0.guest.round().and_then(|round| Some(round.record.boards[round.played_board()?.0].driver));
        let (Some(strength), Some(playing)) = (driver.and_then(BotStrength::of), self.0.play(now)) else {
            self.0.playing = None;
            return SEND_EVERY;
        };
        let (board, index) = (playing.board(), playing.index);
        let world = &mut playing.simulation.world;
        let seed = world.get::<Board>(board).map_or(0, |start| start.seed ^ index.0 as u64);
        world.entity_mut(board).entry::<BotPlayer>().or_insert_with(|| BotPlayer::new(&strength, seed));
        world.run_system_cached(bot::drive_bots).expect("it needs only a query");
        if !world.entity(board).contains::<Running>() {
            return SEND_EVERY;
        }
        world
            .get::<BotPlayer>(board)
            .and_then(BotPlayer::wake_in)
            .map_or(SEND_EVERY, |ticks| Duration::from_millis(ticks.max(1).into()).min(SEND_EVERY))
    }
}
