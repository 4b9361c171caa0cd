//! The figures of a board as they may be shown. An imported board is steered by no keys and scored by no rule of ours,
//! so its [`Tally`] has a score, a level and a count of keys that were never its player's.

use std::{iter::Sum, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Original, Record};
use crate::{
    game::Tally,
    rules::{BoardIndex, Input, Stated, Ticks},
};

/// The figures of a board. A figure is None where it cannot be known, and is then shown as a dash.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    pub score: Option<u64>,
    pub level: Option<u32>,
    pub keys: Option<u32>,
    pub faults: Option<u32>,
    pub attack: Option<u32>,
    pub rates: Option<Rates>,
}

/// The counts that the figures of versus are worked out from. Those of several rounds add up to a match's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rates {
    pub pieces: u32,
    /// Rows of attack, those that cancelled included.
    pub attack: u32,
    pub garbage_cleared: u32,
    pub time: Ticks,
}

impl Rates {
    /// The counts of a board that was played here, when its clock shows `now`.
    pub fn of(tally: &Tally, now: Ticks) -> Self {
        Self { pieces: tally.pieces, attack: tally.attack, garbage_cleared: tally.garbage_cleared, time: now }
    }

    /// Pieces a second.
    pub fn pps(self) -> f64 {
        self.each_second(self.pieces.into())
    }

    /// Attack a minute.
    pub fn apm(self) -> f64 {
        60.0 * self.each_second(self.attack.into())
    }

    /// Attack a piece.
    pub fn app(self) -> f64 {
        f64::from(self.attack) / f64::from(self.pieces.max(1))
    }

    /// The versus score: the rows of attack, and of garbage cleared, in a hundred seconds.
    pub fn vs(self) -> f64 {
        100.0 * self.each_second(f64::from(self.attack) + f64::from(self.garbage_cleared))
    }

    fn each_second(self, count: f64) -> f64 {
        if self.time == 0 { 0.0 } else { count * 1000.0 / f64::from(self.time) }
    }
}

impl Sum for Rates {
    fn sum<I: Iterator<Item = Self>>(rounds: I) -> Self {
        rounds.fold(Self::default(), |total, round| Self {
            pieces: total.pieces.saturating_add(round.pieces),
            attack: total.attack.saturating_add(round.attack),
            garbage_cleared: total.garbage_cleared.saturating_add(round.garbage_cleared),
            time: total.time.saturating_add(round.time),
        })
    }
}

/// Marks a board whose pieces another game placed, at least until a player took it over.
#[derive(Component, Clone, Debug)]
pub struct Imported {
    /// None for a game that was stored without its figures.
    original: Option<Arc<Original>>,
    taken_over_at: Option<Ticks>,
    has_rivals: bool,
}

impl Imported {
    /// The mark of an imported board. None for one that was played here from its start.
    pub fn of(record: &Record, index: BoardIndex) -> Option<Self> {
        let board = &record.boards[index.0];
        let is_placed = board.inputs.iter().any(|timed| matches!(timed.input, Input::Stated(Stated::Place { .. })));
        (is_placed || board.original.is_some()).then(|| Self {
            original: board.original.clone(),
            taken_over_at: board.taken_over_at(),
            has_rivals: record.boards.len() > 1,
        })
    }

    /// Whether the board still plays the other game when its clock shows `now`.
    pub fn is_replaying(&self, now: Ticks) -> bool {
        self.taken_over_at.is_none_or(|tick| now <= tick)
    }
}

impl Figures {
    /// The figures of a board whose clock shows `now`.
    pub fn of(tally: &Tally, now: Ticks, imported: Option<&Imported>) -> Self {
        let figures = Self::without_rates(tally, now, imported);
        Self { rates: figures.attack.map(|attack| Rates { attack, ..Rates::of(tally, now) }), ..figures }
    }

    fn without_rates(tally: &Tally, now: Ticks, imported: Option<&Imported>) -> Self {
        let counted = Self {
            score: Some(tally.score),
            level: Some(tally.level),
            keys: Some(tally.keys),
            faults: Some(tally.faults),
            attack: Some(tally.attack),
            rates: None,
        };
        let Some(imported) = imported else { return counted };
        // The record's rules have the other game's attack formula, which a game with no rivals never applied.
        let attack = if imported.has_rivals { counted.attack } else { None };
        if !imported.is_replaying(now) {
            return Self { keys: None, faults: None, attack, ..counted };
        }
        let Some(original) = &imported.original else {
            return Self { score: None, level: None, keys: None, faults: None, attack, rates: None };
        };
        let pieces_left = original.pieces.saturating_sub(tally.pieces);
        Self {
            score: original.score.with_pieces_left(pieces_left),
            level: original.level.with_pieces_left(pieces_left),
            keys: original.keys.with_pieces_left(pieces_left),
            faults: if pieces_left == 0 { original.faults } else { None },
            attack: original.attack.with_pieces_left(pieces_left),
            rates: None,
        }
    }
}
