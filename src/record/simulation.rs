//! Plays a record in a bare world, with the tick schedule that the window runs.

use bevy::prelude::*;

use super::Record;
use crate::{
    game::{self, AudioEvent, Clock, GameEvent, GameEventKind, Lock, Phase, Snapshot, Sound},
    rules::Ticks,
};

/// Events are collected this often, so that their queues stay short.
const STRIDE: Ticks = 5000;

pub struct Simulation {
    pub world: World,
    pub board: Entity,
    pub locks: Vec<Lock>,
    pub sounds: Vec<Sound>,
    /// The same for the second board of a versus round.
    pub rival_locks: Vec<Lock>,
    pub rival_sounds: Vec<Sound>,
}

impl Simulation {
    /// The game before tick 0.
    pub fn new(record: &Record) -> Self {
        let mut app = App::empty();
        game::plugin(&mut app);
        let mut world = std::mem::take(app.world_mut());
        let board = record.spawn(&mut world);
        let held = std::iter::once(&record.held).chain(record.rival.as_ref().map(|rival| &rival.held));
        for ((_, board), held) in game::seats(&world, board).zip(held) {
            game::begin(&mut world, board, held);
        }
        let mut simulation =
            Self { world, board, locks: default(), sounds: default(), rival_locks: default(), rival_sounds: default() };
        simulation.collect_events();
        simulation
    }

    /// The game where its record stops.
    pub fn played(record: &Record) -> Self {
        let mut simulation = Self::new(record);
        simulation.run_to(record.until);
        simulation
    }

    pub fn get<C: Component>(&self) -> &C {
        self.world.get(self.board).expect("every board has this component")
    }

    pub fn now(&self) -> Ticks {
        self.get::<Clock>().0
    }

    pub fn has_ended(&self) -> bool {
        self.get::<Phase>().end().is_some()
    }

    /// Stops early if the game ends.
    pub fn run_to(&mut self, tick: Ticks) {
        while self.now() < tick && !self.has_ended() {
            let stride = STRIDE.min(tick - self.now());
            game::advance(&mut self.world, stride);
            self.collect_events();
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.world, self.board)
    }

    /// Locks and sounds are then counted from the snapshot on.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        snapshot.restore(&mut self.world, self.board);
        game::set_running(&mut self.world, self.board, true);
        (self.locks, self.sounds, self.rival_locks, self.rival_sounds) = default();
    }

    fn collect_events(&mut self) {
        for event in self.world.resource_mut::<Messages<GameEvent>>().drain() {
            if let GameEventKind::Locked(lock) = event.kind {
                if event.board == self.board { &mut self.locks } else { &mut self.rival_locks }.push(lock);
            }
        }
        for event in self.world.resource_mut::<Messages<AudioEvent>>().drain() {
            if event.board == Some(self.board) { &mut self.sounds } else { &mut self.rival_sounds }.push(event.sound);
        }
        // With no app to do it, the log of removed components would grow with the game.
        self.world.clear_trackers();
    }
}
