//! A record that has been played through once, so that any moment of it can be reached quickly.

use super::{Record, Simulation};
use crate::{game::Snapshot, rules::Ticks};

/// The most that a seek has to play.
const KEYFRAME_TICKS: Ticks = 10_000;

pub struct Replay {
    pub record: Record,
    /// The ticks that the game ran.
    pub length: Ticks,
    /// The time at which each piece's turn began.
    piece_starts: Vec<Ticks>,
    keyframes: Vec<Snapshot>,
    simulation: Simulation,
}

impl Replay {
    pub fn new(record: Record) -> Self {
        let mut simulation = Simulation::new(&record);
        let mut keyframes = Vec::new();
        while keyframes.is_empty() || (simulation.now() < record.until && !simulation.has_ended()) {
            keyframes.push(simulation.snapshot());
            simulation.run_to(record.until.min(simulation.now() + KEYFRAME_TICKS));
            (simulation.sounds, simulation.rival_sounds) = Default::default();
        }
        let piece_starts = std::iter::once(0).chain(simulation.locks.drain(..).map(|lock| lock.tick + 1)).collect();
        Self { length: simulation.now(), record, piece_starts, keyframes, simulation }
    }

    pub fn snapshot_at(&mut self, tick: Ticks) -> Snapshot {
        let keyframe = ((tick / KEYFRAME_TICKS) as usize).min(self.keyframes.len() - 1);
        self.simulation.restore(&self.keyframes[keyframe]);
        self.simulation.run_to(tick.min(self.length));
        self.simulation.snapshot()
    }

    pub fn piece_after(&self, tick: Ticks) -> Ticks {
        let later = self.piece_starts.partition_point(|&start| start <= tick);
        self.piece_starts.get(later).copied().unwrap_or(self.length)
    }

    pub fn piece_before(&self, tick: Ticks) -> Ticks {
        self.piece_starts[self.piece_starts.partition_point(|&start| start < tick).saturating_sub(1)]
    }
}
