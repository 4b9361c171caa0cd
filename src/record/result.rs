//! What `sim` prints for a record.

use serde::Serialize;

use super::{Simulation, format::draw_board};
use crate::{
    game::{Active, Block, Board, Cells},
    rules::{End, GridPos, Item, Letter, Spin, Ticks},
};

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct GameResult {
    pub board: Vec<String>,
    pub active: Option<ActivePiece>,
    pub hold: Option<Letter>,
    pub next: String,
    pub items: Vec<Option<Item>>,
    pub score: u64,
    pub lines: u32,
    pub level: u32,
    pub time: Ticks,
    pub end: Option<End>,
    pub locks: Vec<LockedPiece>,
    pub sounds: Vec<&'static str>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct ActivePiece {
    pub piece: Letter,
    pub cells: Vec<GridPos>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct LockedPiece {
    pub time: Ticks,
    pub piece: Letter,
    pub cells: Vec<GridPos>,
    pub lines: u32,
    pub spin: Spin,
    pub attack: u32,
}

impl Simulation {
    pub fn result(&self) -> GameResult {
        let rules = &self.get::<Board>().rules;
        let snapshot = self.snapshot();
        let state = snapshot.state;
        let locks = self.locks.iter().map(|lock| LockedPiece {
            time: lock.tick,
            piece: lock.placement.letter,
            cells: rules.cells(lock.placement).collect(),
            lines: lock.clear.lines,
            spin: lock.clear.spin,
            attack: lock.clear.attack(),
        });
        GameResult {
            board: draw_board(&snapshot.blocks, rules.width()),
            active: self.active_piece(),
            hold: state.hold.piece,
            next: state.dealer.previews().map(|dealt| char::from(dealt.letter)).collect(),
            items: state.inventory.slots.into(),
            score: state.tally.score,
            lines: state.tally.lines,
            level: state.tally.level,
            time: state.clock.0,
            end: state.phase.end(),
            locks: locks.collect(),
            sounds: self.sounds.iter().map(|sound| sound.name()).collect(),
        }
    }

    fn active_piece(&self) -> Option<ActivePiece> {
        use bevy::ecs::relationship::RelationshipTarget;

        let cells = self.world.get::<Cells>(self.board)?.iter().map(|cell| self.world.entity(cell));
        let active: Vec<_> = cells.filter(|cell| cell.contains::<Active>()).collect();
        let mut cells: Vec<GridPos> = active.iter().filter_map(|cell| cell.get().copied()).collect();
        cells.sort();
        Some(ActivePiece { piece: active.first()?.get::<Block>()?.0, cells })
    }
}
