//! Plays a record in a bare world, with the tick schedule that the window runs.

use bevy::prelude::*;

use super::{Figures, Imported, Record};
use crate::{
    game::{self, AudioEvent, Clock, GameEvent, GameEventKind, Lock, RoundSnapshot, Running, Snapshot, Sound, Tally},
    rules::{BoardIndex, Held, Ticks},
};

/// Events are collected this often, so that their queues stay short even where every tick empties a full field.
const STRIDE: Ticks = 250;

/// A round being played without a window. `boards`, `locks` and `sounds` have an entry for each board.
pub struct Simulation {
    pub world: World,
    pub round: Entity,
    pub boards: Vec<Entity>,
    pub locks: Vec<Vec<Lock>>,
    pub sounds: Vec<Vec<Sound>>,
    pub attacks: Vec<SentAttack>,
    pub(super) is_versus: bool,
    /// An entry for each board.
    pub(super) imported: Vec<Option<Imported>>,
}

/// An attack that has gone to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SentAttack {
    pub to: BoardIndex,
    pub rows: u32,
}

impl Simulation {
    /// The game before tick 0.
    pub fn new(record: &Record) -> Self {
        let mut simulation = Self::waiting(record);
        for (index, own) in record.boards.iter().enumerate() {
            simulation.begin(BoardIndex(index), &own.held);
        }
        simulation
    }

    /// The game with boards that wait for [`Self::begin`].
    pub fn waiting(record: &Record) -> Self {
        let mut app = App::empty();
        game::plugin(&mut app);
        let mut world = std::mem::take(app.world_mut());
        let round = record.spawn(&mut world);
        let boards: Vec<Entity> = game::boards(&world, round).map(|(_, board)| board).collect();
        let (locks, sounds) = (vec![Vec::new(); boards.len()], vec![Vec::new(); boards.len()]);
        let imported = (0..boards.len()).map(|index| Imported::of(record, BoardIndex(index))).collect();
        Self { world, round, boards, locks, sounds, attacks: Vec::new(), is_versus: record.versus.is_some(), imported }
    }

    pub fn begin(&mut self, index: BoardIndex, held: &Held) {
        game::begin(&mut self.world, self.boards[index.0], held);
        self.collect_events();
    }

    /// The game where its record stops.
    pub fn played(record: &Record) -> Self {
        let mut simulation = Self::new(record);
        simulation.run_to(record.until);
        simulation
    }

    /// A component of the first board.
    #[cfg(feature = "internals")]
    pub fn get<C: Component>(&self) -> &C {
        self.world.get(self.boards[0]).expect("every board has this component")
    }

    pub fn now(&self) -> Ticks {
        game::now(&self.world, self.round)
    }

    pub fn has_ended(&self) -> bool {
        game::has_ended(&self.world, self.round)
    }

    /// Brings every board that has not ended to `tick`, those that are behind the others too.
    pub fn run_to(&mut self, tick: Ticks) {
        loop {
            let running = self.boards.iter().filter(|&&board| self.world.get::<Running>(board).is_some());
            let clocks = running.filter_map(|&board| Some((self.world.get::<Clock>(board)?.0, board)));
            let Some((earliest, board)) = clocks.clone().min().filter(|&(clock, _)| clock < tick) else { return };
            let latest = clocks.map(|(clock, _)| clock).max().unwrap_or(earliest);
            if earliest < latest {
                game::advance_board(&mut self.world, board, STRIDE.min(latest.min(tick) - earliest));
            } else {
                game::advance(&mut self.world, STRIDE.min(tick - earliest));
            }
            self.collect_events();
        }
    }

    /// Moves one board on, while the others wait.
    pub fn run_board(&mut self, index: BoardIndex, ticks: Ticks) {
        for played in (0..ticks).step_by(STRIDE as usize) {
            game::advance_board(&mut self.world, self.boards[index.0], STRIDE.min(ticks - played));
            self.collect_events();
        }
    }

    pub fn snapshot(&self) -> RoundSnapshot {
        RoundSnapshot::of(&self.world, self.round)
    }

    pub fn board_snapshot(&self, index: BoardIndex) -> Snapshot {
        Snapshot::of(&self.world, self.boards[index.0])
    }

    /// A board's figures as they may be shown.
    pub fn figures(&self, index: BoardIndex) -> Figures {
        let board = self.world.entity(self.boards[index.0]);
        let (tally, clock) = board.get::<Tally>().zip(board.get::<Clock>()).expect("it is a board");
        Figures::of(tally, clock.0, self.imported[index.0].as_ref())
    }

    /// Goes back or forward to a snapshot. The lists of locks and sounds start afresh there.
    pub fn restore(&mut self, snapshot: &RoundSnapshot) {
        snapshot.restore(&mut self.world, self.round);
        game::set_running(&mut self.world, self.round, true);
        self.forget_events();
    }

    pub fn forget_events(&mut self) {
        self.locks.fill(Vec::new());
        self.sounds.fill(Vec::new());
        self.attacks.clear();
    }

    fn collect_events(&mut self) {
        let index_of = |board| self.boards.iter().position(|&own| own == board);
        for event in self.world.resource_mut::<Messages<GameEvent>>().drain() {
            match (event.kind, index_of(event.board)) {
                (GameEventKind::Locked(lock), Some(index)) => self.locks[index].push(lock),
                (GameEventKind::AttackSent { to, rows }, _) => {
                    self.attacks.extend(index_of(to).map(|to| SentAttack { to: BoardIndex(to), rows }));
                }
                _ => {}
            }
        }
        for event in self.world.resource_mut::<Messages<AudioEvent>>().drain() {
            if let Some(index) = event.board.and_then(index_of) {
                self.sounds[index].push(event.sound);
            }
        }
        // With no app to do it, the log of removed components would grow with the game.
        self.world.clear_trackers();
    }
}
