//! The finesse trainer's targets. Those that a player gets wrong come most often.

use std::collections::BTreeMap;

use super::Key;
use crate::{
    position::{Kind, Spot},
    rules::{Facing, Placement, Rules, Spin},
};

/// A placement that always goes wrong comes up to this many times as often as one that never does.
const EMPHASIS: u32 = 60;

/// How often a placement was made, and how often with too many presses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct FinesseCount {
    pub tries: u32,
    pub faults: u32,
}

impl FinesseCount {
    pub fn add(&mut self, is_fault: bool) {
        self.tries = self.tries.saturating_add(1);
        self.faults = self.faults.saturating_add(is_fault.into());
    }
}

/// The counts, by the [`FinesseTarget::name`] of the placement.
pub type FinesseCounts = BTreeMap<String, FinesseCount>;

/// A piece, state and column: a placement on the floor of an open field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FinesseTarget(pub Placement);

impl FinesseTarget {
    /// Placements with the same outline in the same columns have the same target.
    pub fn of(placement: Placement) -> Self {
        Self(Spot::of(placement, Spin::None).map_or(placement, |spot| Spot { y: 0, ..spot }.placement()))
    }

    pub fn all(rules: &Rules) -> Vec<Self> {
        let states = Kind::ALL.into_iter().flat_map(|kind| Facing::ALL.map(|facing| (kind, facing)));
        let spots = states.flat_map(|(kind, facing)| {
            (0..rules.width() as u8).map(move |x| Spot { kind, facing, x, ..Spot::default() })
        });
        let inside = spots.filter(|spot| spot.cells().iter().all(|cell| cell.x < rules.width()));
        inside.map(|spot| Self(spot.placement())).filter(|&target| Self::of(target.0) == target).collect()
    }

    /// How the database names it, such as `T R 3`: the piece, its state and its leftmost column.
    pub fn name(self) -> String {
        format!("{} {} {}", self.0.letter, ['0', 'R', '2', 'L'][self.0.facing as usize], self.column())
    }

    /// The column of its leftmost cell, counted from 0.
    pub fn column(self) -> u8 {
        Spot::of(self.0, Spin::None).map_or(0, |spot| spot.x)
    }

    pub fn keys(self, rules: &Rules) -> Vec<Key> {
        rules.fewest_presses(self.0).into_iter().flatten().chain([Key::Hard]).collect()
    }

    /// Draws any target but `last`, and most often those that have gone wrong. `below` draws a number under a bound.
    pub fn draw(rules: &Rules, counts: &FinesseCounts, last: Option<Self>, below: impl FnOnce(u32) -> u32) -> Self {
        let weight = |target: Self| {
            let share =
                |count: &FinesseCount| u64::from(EMPHASIS) * u64::from(count.faults) / (u64::from(count.tries) + 1);
            1 + counts.get(&target.name()).map_or(0, share).min(EMPHASIS.into()) as usize
        };
        let others = Self::all(rules).into_iter().filter(|&target| Some(target) != last);
        let lots: Vec<Self> = others.flat_map(|target| std::iter::repeat_n(target, weight(target))).collect();
        lots[below(lots.len() as u32) as usize]
    }
}
