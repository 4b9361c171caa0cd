//! A guest that plays its board in a bare world, with no window.

use std::time::Duration;

use bevy::prelude::*;

use super::{Guest, ReportedBoard};
use crate::{
    game::Clock,
    record::Simulation,
    rules::{BoardIndex, Held},
};

pub struct Windowless {
    pub guest: Guest,
    /// It stays when its round is over, until the next begins.
    pub playing: Option<Playing>,
}

/// One round's world, in which only the own board runs.
pub struct Playing {
    pub round: u32,
    pub simulation: Simulation,
    pub index: BoardIndex,
    reported: QueryState<ReportedBoard>,
}

impl Playing {
    pub fn board(&self) -> Entity {
        self.simulation.boards[self.index.0]
    }
}

impl Windowless {
    pub fn new(guest: Guest) -> Self {
        Self { guest, playing: None }
    }

    /// Plays the own board up to now, and gives it to be driven on. None unless it is in play.
    pub fn play(&mut self, now: Duration) -> Option<&mut Playing> {
        let round = self.guest.round().filter(|round| round.starts_in(now).is_zero())?;
        let (index, tick) = (round.played_board()?, round.tick_at(now));
        self.playing.take_if(|playing| playing.round != round.number);
        let playing = self.playing.get_or_insert_with(|| {
            let mut simulation = Simulation::waiting(&round.record);
            simulation.begin(index, &Held::new());
            Playing { round: round.number, reported: simulation.world.query(), simulation, index }
        });
        let (board, Playing { simulation, reported, .. }) = (playing.board(), &mut *playing);
        simulation.run_board(index, tick.saturating_sub(simulation.world.get::<Clock>(board)?.0));
        self.guest.follow_board(reported.get_mut(&mut simulation.world, board).ok()?, &simulation.attacks);
        simulation.forget_events();
        Some(playing)
    }
}
