//! A guest that plays its board in a bare world, with no window.

use std::time::Duration;

use bevy::prelude::*;

use super::{Guest, LiveRound, ReportedBoard};
use crate::{
    game::{ActionQueue, Clock},
    record::Simulation,
    rules::{BoardIndex, Held, Input, Timed},
};

pub struct WindowlessGuest {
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

impl WindowlessGuest {
    pub fn new(guest: Guest) -> Self {
        Self { guest, playing: None }
    }

    /// Plays the own board up to now, and gives it to be driven on. None unless it is in play.
    pub fn play(&mut self, now: Duration) -> Option<&mut Playing> {
        let round = self.guest.round().filter(|round| round.starts_in(now).is_zero())?;
        let (index, tick) = (round.played_board()?, round.tick_at(now));
        self.playing.take_if(|playing| playing.round != round.number);
        let playing = self.playing.get_or_insert_with(|| {
            let mut simulation = own_board_as_heard(round, index);
            Playing { round: round.number, reported: simulation.world.query(), simulation, index }
        });
        let (board, Playing { simulation, reported, .. }) = (playing.board(), &mut *playing);
        simulation.run_board(index, tick.saturating_sub(simulation.world.get::<Clock>(board)?.0));
        self.guest.follow_board(reported.get_mut(&mut simulation.world, board).ok()?, &simulation.attacks);
        simulation.forget_events();
        Some(playing)
    }
}

/// A board at its start or, if this guest's game has been started again, where the log has it and with no key down.
fn own_board_as_heard(round: &LiveRound, index: BoardIndex) -> Simulation {
    let known = round.boards[index.0].known;
    let mut simulation = Simulation::waiting(&round.record);
    simulation.begin(index, &round.record.boards[index.0].held);
    if known > 0 {
        simulation.run_board(index, known);
        simulation.forget_events();
        if let Some(mut queue) = simulation.world.get_mut::<ActionQueue>(simulation.boards[index.0]) {
            queue.push(Timed { tick: known, input: Input::Held(Held::new().into()) });
        }
    }
    simulation
}
