//! A position in an exercise whose pieces are all known, from which the board can be set up again.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    coach::{self, Advice, Key, Moment, Supply},
    position::{Kind, Moveset, Spot, Stack, blocks_after},
    record::fumen::Diagram,
    rules::{GridPos, Letter, Rules},
};

#[derive(Clone, Debug)]
pub(super) struct Setup {
    pub blocks: Vec<(GridPos, Letter)>,
    pub supply: Supply,
    /// The first piece of the supply is in hold.
    is_held: bool,
    pub played: u32,
}

impl Setup {
    pub fn new(blocks: Vec<(GridPos, Letter)>, supply: Supply) -> Self {
        Self { blocks, supply, is_held: false, played: 0 }
    }

    /// `is_held` says whether the board has a piece in hold after the lock. None for a piece from beyond the supply.
    pub fn after(&self, spot: Spot, is_held: bool) -> Option<Self> {
        let supply = self.supply.after(spot.kind)?;
        Some(Self { blocks: blocks_after(&self.blocks, spot), supply, is_held, played: self.played + 1 })
    }

    pub fn moment(&self) -> Moment {
        let mut rules = Rules::clone(&coach::practice_rules());
        rules.moves.hold = self.supply.has_hold();
        let mut pieces = self.supply.pieces().map(Kind::letter);
        let hold = if self.is_held { pieces.next() } else { None };
        let diagram = Diagram { blocks: self.blocks.clone(), hold, queue: pieces.collect() };
        let mut moment = Moment::first(Arc::new(rules), 0, diagram);
        moment.snapshot.state.tally.pieces = self.played;
        moment
    }

    /// It has no keys for a spot that takes a move in mid-air.
    pub fn advice(&self, spot: Spot, moveset: Moveset) -> Advice {
        let holds = self.supply.pieces().nth(self.is_held.into()) != Some(spot.kind);
        let keys = coach::keys_to(&Stack::from_blocks(&self.blocks), spot, moveset);
        let keys = keys.map(|keys| holds.then_some(Key::Hold).into_iter().chain(keys).collect());
        Advice { spot, keys: keys.unwrap_or_default() }
    }
}
