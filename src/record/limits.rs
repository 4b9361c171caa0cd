//! How large a record, a replay and an import may be. Each limit is checked before the work that it bounds.

use anyhow::{Result, ensure};

use super::Record;
use crate::rules::{Input, MAX_TICKS};

pub(super) const MAX_BYTES: u64 = 64 << 20;
/// The JSON objects of one record, and all its values. Each takes far more memory than text.
pub(super) const MAX_OBJECTS: usize = 20_000;
pub(super) const MAX_VALUES: usize = 1_000_000;
/// The inputs of all a record's boards: 46 a second for 24 hours.
pub(super) const MAX_INPUTS: usize = 4_000_000;
/// The `held` inputs among them, of which a game has one for each pause.
pub(super) const MAX_HELD_INPUTS: usize = 100_000;
pub(super) const MAX_QUEUE: usize = 1_000_000;
/// The games of one replay, or of one file that is imported. Each board of a round is a game.
pub(super) const MAX_GAMES: usize = 1000;

pub(super) fn ensure_size(bytes: u64) -> Result<()> {
    ensure!(bytes <= MAX_BYTES, "it is larger than the limit of {} MiB", MAX_BYTES >> 20);
    Ok(())
}

/// The games of one file so far, and how long they last together.
#[derive(Default)]
pub(super) struct GameCount {
    games: usize,
    millis: u64,
    inputs: usize,
    held_inputs: usize,
    queued: usize,
}

impl GameCount {
    pub fn add(&mut self, millis: u64) -> Result<()> {
        self.games += 1;
        self.millis += millis;
        ensure!(self.games <= MAX_GAMES, "it holds more than the limit of {MAX_GAMES} games");
        ensure!(self.millis <= MAX_TICKS.into(), "its games are longer than the limit of 24 hours in all");
        Ok(())
    }

    /// Counts a record. All of a file's records are held at once, so they share the limits on inputs and queues.
    pub fn add_record(&mut self, record: &Record) -> Result<()> {
        for board in &record.boards {
            self.add(record.until.into())?;
            self.queued += board.start.queue.len();
            self.inputs += board.inputs.len();
            self.held_inputs += board.inputs.iter().filter(|timed| matches!(timed.input, Input::Held(_))).count();
        }
        ensure!(self.inputs <= MAX_INPUTS, "its games have more than the limit of {MAX_INPUTS} inputs in all");
        ensure!(self.queued <= MAX_QUEUE, "its queues have more than the limit of {MAX_QUEUE} pieces in all");
        ensure!(self.held_inputs <= MAX_HELD_INPUTS, "it has more than the limit of {MAX_HELD_INPUTS} `held` words");
        Ok(())
    }
}
