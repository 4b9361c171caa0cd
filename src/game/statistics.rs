//! The figures that players of the NES watch: the pieces dealt, the drought, burns and the score at each transition.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Start, Tally};
use crate::rules::{Letter, Rise};

const TRANSITIONS_KEPT: usize = 3;

#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    pub piece_counts: BTreeMap<Letter, u32>,
    /// The pieces since the last I.
    pub drought: u32,
    /// The lines since the last clear of four.
    pub burned: u32,
    /// The latest levels that were faster than the one before, each with the score as it began.
    pub transitions: Vec<(u32, u64)>,
}

impl Statistics {
    /// `tally` already counts the lock.
    pub(super) fn add_lock(&mut self, start: &Start, letter: Letter, lines: u32, level_before: u32, tally: &Tally) {
        *self.piece_counts.entry(letter).or_default() += 1;
        self.drought = if letter == Letter::BAR { 0 } else { self.drought + 1 };
        self.burned = if lines >= 4 { 0 } else { self.burned + lines };
        let row_time = |level| start.rules.speed.row_micros(start.level, level, tally.lines);
        if start.rules.levels.rise == Rise::Nes && row_time(tally.level) < row_time(level_before) {
            self.transitions.push((tally.level, tally.score));
            self.transitions.drain(..self.transitions.len().saturating_sub(TRANSITIONS_KEPT));
        }
    }
}
