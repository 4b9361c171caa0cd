//! What a player sees of a game, which is all that the bot is told.

use super::{Kind, Kinds, Moveset, Spot, Stack, spots};
use crate::rules::{AttackRules, Chain, Clear, Spin, WAYS_OUT};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Holding {
    #[default]
    Allowed,
    /// Not until the falling piece has locked.
    Used,
    Never,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub stack: Stack,
    /// The falling piece, then the previews.
    pub queue: Vec<Kind>,
    pub hold: Option<Kind>,
    pub holding: Holding,
    /// What is left in the bag after the previews. An empty bag is about to be filled.
    pub bag: Kinds,
    pub chain: Chain,
    /// Rows of garbage that have yet to rise.
    pub waiting: u32,
    /// The rows at the bottom of the stack that are garbage.
    pub garbage_rows: u32,
    pub moveset: Moveset,
    pub attack: AttackRules,
}

impl Position {
    /// The piece that pressing hold would bring in.
    pub fn other_piece(&self) -> Option<Kind> {
        let falling = self.queue.first().filter(|_| self.holding == Holding::Allowed)?;
        self.hold.or(self.queue.get(1).copied()).filter(|other| other != falling)
    }

    /// Every placement of the falling piece, and of the one that hold brings in.
    pub fn legal_spots(&self) -> Vec<Spot> {
        let kinds = self.queue.first().copied().into_iter().chain(self.other_piece());
        let spots = kinds.flat_map(|kind| spots(&self.stack, kind, self.moveset));
        spots.map(|spot| self.with_any_spin(&self.stack, spot)).collect()
    }

    /// Move generation knows only T-spins. Where all spins count, a piece that is stuck has turned its way in.
    #[inline]
    pub(super) fn with_any_spin(&self, stack: &Stack, spot: Spot) -> Spot {
        let is_stuck = || WAYS_OUT.iter().all(|&by| spot.cells().iter().any(|&cell| stack.is_solid(cell + by)));
        if self.attack.all_spins && spot.spin == Spin::None && is_stuck() {
            Spot { spin: Spin::Mini, ..spot }
        } else {
            spot
        }
    }

    /// Shows one more piece.
    pub fn preview(&mut self, kind: Kind) {
        self.queue.push(kind);
        self.bag = self.bag.after_drawing(kind);
    }

    /// Locks a piece, after a hold if it is not the falling one. None if there is no such piece, or no room.
    pub fn play(&mut self, spot: Spot) -> Option<Clear> {
        let falling = *self.queue.first().filter(|_| self.stack.has_room_for(spot))?;
        if spot.kind != falling {
            self.other_piece().filter(|&other| other == spot.kind)?;
            if self.hold.replace(falling).is_none() {
                self.queue.remove(0);
            }
        }
        self.queue.remove(0);
        if self.holding == Holding::Used {
            self.holding = Holding::Allowed;
        }
        let lines = self.stack.place(spot);
        Some(self.chain.add(lines, spot.spin, self.stack.height() == 0))
    }
}
