//! Holds the whole window to three flashes a second.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

const MOST_A_SECOND: usize = 3;

/// Lesser flashes leave some of each second's share for greater ones.
#[derive(Clone, Copy)]
pub(super) enum Rank {
    /// A deed of a person's.
    Great,
    /// A person's lock or turn.
    Small,
    /// Whatever happens on a rival's board, when no person plays it.
    Distant,
}

/// When the flashes of the last second were.
#[derive(Resource, Default)]
pub(super) struct Flashes(VecDeque<Duration>);

impl Flashes {
    /// Counts a flash, if there is room for one.
    pub fn allow(&mut self, now: Duration, rank: Rank) -> bool {
        self.0.retain(|&time| now - time <= Duration::from_secs(1));
        // Flashes in one frame are seen as one.
        let is_shared = self.0.back() == Some(&now);
        let is_free = !is_shared && self.0.len() + (rank as usize) < MOST_A_SECOND;
        self.0.extend(is_free.then_some(now));
        is_shared || is_free
    }
}
