//! How far a player has come on the journey.

use std::collections::{BTreeMap, BTreeSet};

use super::{MOST_STARS, Stage, stages};

/// A player's stars, and the stages that they have skipped. Stages are known by their places.
#[derive(Clone, Debug, Default)]
pub struct JourneyProgress {
    stars: BTreeMap<usize, u32>,
    skipped: BTreeSet<usize>,
}

impl JourneyProgress {
    pub fn stars(&self, stage: &Stage) -> u32 {
        self.stars.get(&stage.index).copied().unwrap_or(0)
    }

    pub fn stars_in(&self, stages: &[Stage]) -> u32 {
        stages.iter().map(|stage| self.stars(stage)).sum()
    }

    /// Keeps the stars if they are the most that the stage has had.
    pub fn earn(&mut self, stage: &Stage, stars: u32) {
        self.stars.insert(stage.index, stars.clamp(self.stars(stage), MOST_STARS));
    }

    /// Opens the way past a stage that has not been won, so that nobody is stuck on one for good.
    pub fn skip(&mut self, stage: &Stage) {
        self.skipped.insert(stage.index);
    }

    fn is_passed(&self, stage: &Stage) -> bool {
        self.stars(stage) > 0 || self.skipped.contains(&stage.index)
    }

    /// Whether a stage can be played: it is the first, or it or the one before it has been won or skipped.
    pub fn is_open(&self, stage: &Stage) -> bool {
        self.is_passed(stage) || stage.index.checked_sub(1).is_none_or(|before| self.is_passed(&stages()[before]))
    }

    /// Whether every stage has been won.
    pub fn is_finished(&self) -> bool {
        stages().iter().all(|stage| self.stars(stage) > 0)
    }

    /// The first stage that has been neither won nor skipped, or else the first with the fewest stars.
    pub fn next_stage(&self) -> &'static Stage {
        let first_with_fewest = stages().iter().min_by_key(|stage| (self.is_passed(stage), self.stars(stage)));
        first_with_fewest.expect("the journey has stages")
    }
}
