//! A record that is played through once on another thread, so that any moment of it can be reached quickly.

use std::{
    sync::mpsc::{self, TryRecvError},
    thread,
};

use bevy::platform::cell::SyncCell;

use super::{Record, Simulation};
use crate::{game::Snapshot, rules::Ticks};

/// The most that a seek has to play.
const KEYFRAME_TICKS: Ticks = 10_000;

pub struct Replay {
    pub record: Record,
    /// The time at which each piece's turn began.
    piece_starts: Vec<Ticks>,
    keyframes: Vec<Snapshot>,
    /// How far those two reach.
    loaded: Ticks,
    /// None once the whole game is in. Dropping it stops the thread.
    loading: Option<SyncCell<mpsc::Receiver<Stretch>>>,
    simulation: Simulation,
}

/// The game from one keyframe to the next.
struct Stretch {
    keyframe: Snapshot,
    piece_starts: Vec<Ticks>,
    end: Ticks,
}

fn play_through(record: &Record, stretches: &mpsc::Sender<Stretch>) {
    let mut simulation = Simulation::new(record);
    while simulation.now() < record.until && !simulation.has_ended() {
        let keyframe = simulation.snapshot();
        simulation.run_to(record.until.min(simulation.now() + KEYFRAME_TICKS));
        let piece_starts = simulation.locks.drain(..).map(|lock| lock.tick + 1).collect();
        (simulation.sounds, simulation.rival_sounds, simulation.rival_locks) = Default::default();
        if stretches.send(Stretch { keyframe, piece_starts, end: simulation.now() }).is_err() {
            return;
        }
    }
}

impl Replay {
    /// Returns at once. Asking for a moment that has not been played yet waits for it.
    pub fn new(record: Record) -> Self {
        let ((stretches, loading), game) = (mpsc::channel(), record.clone());
        thread::spawn(move || play_through(&game, &stretches));
        let (simulation, loading) = (Simulation::new(&record), Some(SyncCell::new(loading)));
        Self { record, piece_starts: vec![0], keyframes: Vec::new(), loaded: 0, loading, simulation }
    }

    /// The ticks that the game ran. Until all of it is in, that is what the record says.
    pub fn length(&self) -> Ticks {
        if self.loading.is_some() { self.record.until } else { self.loaded }
    }

    /// Takes in what has been played so far, without waiting.
    pub fn catch_up(&mut self) {
        while let Some(loading) = &mut self.loading {
            match loading.get().try_recv() {
                Err(TryRecvError::Empty) => return,
                stretch => self.add(stretch.ok()),
            }
        }
    }

    fn load_until(&mut self, is_enough: impl Fn(&Self) -> bool) {
        while !is_enough(self)
            && let Some(loading) = &mut self.loading
        {
            let stretch = loading.get().recv().ok();
            self.add(stretch);
        }
    }

    fn add(&mut self, stretch: Option<Stretch>) {
        let Some(Stretch { keyframe, piece_starts, end }) = stretch else { return self.loading = None };
        self.keyframes.push(keyframe);
        self.piece_starts.extend(piece_starts);
        self.loaded = end;
    }

    pub fn snapshot_at(&mut self, tick: Ticks) -> Snapshot {
        self.load_until(|replay| replay.loaded > tick);
        // A game of no ticks has no keyframe, and its simulation never moves.
        if let Some(keyframe) = self.keyframes.get((tick / KEYFRAME_TICKS) as usize).or(self.keyframes.last()) {
            self.simulation.restore(keyframe);
        }
        self.simulation.run_to(tick.min(self.loaded));
        self.simulation.snapshot()
    }

    pub fn piece_after(&mut self, tick: Ticks) -> Ticks {
        self.load_until(|replay| replay.piece_starts.last() > Some(&tick));
        let later = self.piece_starts.partition_point(|&start| start <= tick);
        self.piece_starts.get(later).copied().unwrap_or(self.loaded)
    }

    pub fn piece_before(&mut self, tick: Ticks) -> Ticks {
        self.load_until(|replay| replay.loaded >= tick);
        self.piece_starts[self.piece_starts.partition_point(|&start| start < tick).saturating_sub(1)]
    }
}
