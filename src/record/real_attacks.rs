//! Takes a duel over against the rival's real game: their board plays on as it did, and sends what it sent.

use std::sync::Arc;

use super::{Record, Simulation};
use crate::{
    game::RoundSnapshot,
    rules::{BoardIndex, GarbageInput, Input, RivalLink, Ticks, Timed, Within},
};

impl Record {
    /// This duel with each board taking its garbage as inputs, so that either can be played again without the other.
    /// None for any other game, and for one that was itself taken over.
    pub fn played_apart(&self) -> Option<Self> {
        if self.boards.len() != 2 || self.assisted || self.rules().attack.race {
            return None;
        }
        if self.has_separate_boards() {
            return Some(self.clone());
        }
        let locks = Simulation::played(self).locks;
        let mut ticks: Vec<Ticks> = locks.iter().flatten().map(|lock| lock.tick).collect();
        ticks.sort_unstable();

        let mut apart = self.clone();
        let mut game = Simulation::new(self);
        for tick in ticks {
            game.run_to(tick + 1);
            for attack in std::mem::take(&mut game.attacks) {
                let input =
                    Input::Garbage(GarbageInput { rows: Within::clamped(attack.rows), hole: None, delay: None });
                let inputs = &mut apart.boards[attack.to.0].inputs;
                inputs.insert(inputs.partition_point(|timed| timed.tick <= tick), Timed { tick, input });
            }
        }
        for board in &mut apart.boards {
            Arc::make_mut(&mut board.start).rival_link = RivalLink::Inputs;
        }
        // Garbage that queues behind a burst of presses lands late, and the game may then go otherwise.
        let again = Simulation::played(&apart).locks;
        again.iter().zip(&locks).all(|(again, locks)| again.starts_with(locks)).then_some(apart)
    }

    /// As [`Self::taken_over`], for a duel that is [played apart](Self::played_apart). The rival's board keeps the
    /// rest of its game, in which it gets the garbage that it got and not the player's. If it still stands at the end
    /// of that, it goes on live.
    pub fn taken_over_against(&self, rival: BoardIndex, tick: Ticks) -> (Self, RoundSnapshot) {
        let mut game = Simulation::new(self);
        game.run_to(tick);
        let (mut record, snapshot) = self.taken_over(game.snapshot());
        let taken = snapshot.boards[rival.0].state.input.taken;
        let inputs = &mut record.boards[rival.0].inputs;
        let going_live = inputs.split_off(taken);
        // The rival heard that the player had lost, which has yet to be seen.
        let rest = self.boards[rival.0].inputs[taken..].iter();
        inputs.extend(rest.filter(|timed| !matches!(timed.input, Input::RivalLost(_))).cloned());
        let end = inputs.last().map_or(0, |last| last.tick + 1).max(snapshot.now());
        inputs.extend(going_live.into_iter().map(|timed| Timed { tick: end, ..timed }));
        (record, snapshot)
    }
}
