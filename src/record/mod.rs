//! The game record: one JSON object that serves as replay, saved game, puzzle and test case.

mod format;
pub mod fumen;
mod outcome;
pub mod position;
mod reader;
mod replay;
pub mod result;
mod simulation;
mod versus;
pub mod words;

use std::sync::Arc;

use bevy::prelude::*;

pub use format::RecordJson;
pub use outcome::Outcome;
pub use reader::read_records;
pub use replay::Replay;
pub use simulation::Simulation;
pub use versus::{Driver, Match, RivalRecord};

use crate::{
    game::{self, Rival, Snapshot, Start},
    rules::{Held, Seat, Ticks, Timed},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub mode: String,
    pub start: Arc<Start>,
    pub held: Held,
    pub inputs: Vec<Timed>,
    /// Ticks to run, if the game does not end sooner.
    pub until: Ticks,
    /// The player had help: the gentle option, undo, or taking over from a replay.
    pub assisted: bool,
    pub rival: Option<Box<RivalRecord>>,
}

impl Record {
    /// A game that has not begun.
    pub fn new(mode: &str, start: Start) -> Self {
        Self {
            mode: mode.into(),
            start: start.into(),
            held: default(),
            inputs: default(),
            until: 0,
            assisted: false,
            rival: None,
        }
    }

    /// Spawns the game's boards with their inputs, waiting to begin, and returns the first.
    pub fn spawn(&self, world: &mut World) -> Entity {
        let first = game::spawn_board(world, self.start.clone(), self.inputs.clone());
        if let Some(rival) = &self.rival {
            let second = game::spawn_board(world, rival.start.clone(), rival.inputs.clone());
            world.entity_mut(first).insert(Rival(second));
            world.entity_mut(second).insert(Rival(first));
        }
        first
    }

    /// One board's start, what was held at it, and its inputs. A game with one board has only the first.
    pub fn seat_mut(&mut self, seat: Seat) -> (&mut Arc<Start>, &mut Held, &mut Vec<Timed>) {
        match (&mut self.rival, seat) {
            (Some(rival), Seat::Second) => (&mut rival.start, &mut rival.held, &mut rival.inputs),
            _ => (&mut self.start, &mut self.held, &mut self.inputs),
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::BOTH.into_iter().take(1 + usize::from(self.rival.is_some()))
    }

    pub fn driver(&self, seat: Seat) -> Driver {
        self.rival.as_ref().map_or(Driver::Person, |rival| rival.contest.players[seat as usize])
    }

    /// Takes the inputs away, seat by seat.
    pub fn take_inputs(&mut self) -> Vec<Vec<Timed>> {
        self.seats().map(|seat| std::mem::take(self.seat_mut(seat).2)).collect()
    }

    /// The game up to the moment of a snapshot.
    pub fn cut_at(mut self, snapshot: &Snapshot) -> Self {
        for (seat, own) in self.seats().zip(snapshot.boards()) {
            self.seat_mut(seat).2.truncate(own.state.input.taken);
        }
        Self { until: snapshot.state.clock.0, ..self }
    }

    /// The same round from the other side.
    pub fn swapped(mut self) -> Self {
        if let Some(rival) = &mut self.rival {
            std::mem::swap(&mut self.start, &mut rival.start);
            std::mem::swap(&mut self.held, &mut rival.held);
            std::mem::swap(&mut self.inputs, &mut rival.inputs);
            rival.contest.wins.reverse();
            rival.contest.players.reverse();
        }
        self
    }
}
