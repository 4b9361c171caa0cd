//! A player's puzzle rating, by Elo's formula. The puzzles' own ratings never change.

use serde::{Deserialize, Serialize};

const FIRST_POINTS: i32 = 800;
const LEAST_POINTS: i32 = 100;
/// A player who is this far above a puzzle solves it ten times for each miss.
const TEN_TO_ONE: f32 = 400.0;
/// The most that one puzzle moves a rating. It starts high, so that a strong player soon meets hard puzzles.
const FIRST_STAKE: f32 = 160.0;
const SETTLED_STAKE: f32 = 32.0;
const SETTLING_PUZZLES: f32 = 20.0;

/// How the first try at a puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FirstTry {
    Solved,
    /// The player asked for a hint.
    Helped,
    Missed,
}

/// A player's puzzle rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    pub points: i32,
    /// The puzzles that it rests on.
    pub puzzles: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: FIRST_POINTS, puzzles: 0 }
    }
}

impl Rating {
    /// The rating after a first try at a puzzle. A hint leaves the rating as it is.
    pub fn after(self, puzzle_rating: i32, first_try: FirstTry) -> Self {
        let score = match first_try {
            FirstTry::Solved => 1.0,
            FirstTry::Helped => return self,
            FirstTry::Missed => 0.0,
        };
        let expected = 1.0 / (1.0 + 10_f32.powf((puzzle_rating as f32 - self.points as f32) / TEN_TO_ONE));
        let unsettled = (1.0 - self.puzzles as f32 / SETTLING_PUZZLES).max(0.0);
        let change = (SETTLED_STAKE + (FIRST_STAKE - SETTLED_STAKE) * unsettled) * (score - expected);
        let points = self.points.saturating_add(change.round() as i32).max(LEAST_POINTS);
        Self { points, puzzles: self.puzzles.saturating_add(1) }
    }
}
