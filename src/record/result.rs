//! What `sim` prints for a record.

use bevy::ecs::{entity::Entity, relationship::RelationshipTarget};
use serde::Serialize;

use super::{Simulation, position::draw_board};
use crate::{
    game::{self, Active, Block, Board, Cells, Lock, Rival, Snapshot, Sound},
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
    pub incoming: u32,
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

/// A game's result, or a versus round's.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Report {
    Game(Box<GameResult>),
    Round { boards: Vec<GameResult>, winner: Option<usize>, time: Ticks },
}

impl Simulation {
    pub fn report(&self) -> Report {
        let Some(&Rival(rival)) = self.world.get(self.board) else { return Report::Game(self.result().into()) };
        Report::Round {
            boards: vec![self.result(), self.result_of(rival, &self.rival_locks, &self.rival_sounds)],
            winner: game::winner(&self.world, self.board).map(|seat| seat as usize),
            time: self.now(),
        }
    }

    /// Of the first board.
    pub fn result(&self) -> GameResult {
        self.result_of(self.board, &self.locks, &self.sounds)
    }

    fn result_of(&self, board: Entity, locks: &[Lock], sounds: &[Sound]) -> GameResult {
        let rules = &self.world.get::<Board>(board).expect("it is a board").rules;
        let snapshot = Snapshot::of(&self.world, board);
        let state = snapshot.state;
        let locks = locks.iter().map(|lock| LockedPiece {
            time: lock.tick,
            piece: lock.placement.letter,
            cells: rules.cells(lock.placement).collect(),
            lines: lock.clear.lines,
            spin: lock.clear.spin,
            attack: lock.clear.attack(),
        });
        GameResult {
            board: draw_board(&snapshot.blocks, rules.width()),
            active: self.active_piece(board),
            hold: state.hold.piece,
            next: state.dealer.previews().map(|dealt| char::from(dealt.letter)).collect(),
            items: state.inventory.slots.into(),
            score: state.tally.score,
            lines: state.tally.lines,
            level: state.tally.level,
            incoming: state.incoming.rows(),
            time: state.clock.0,
            end: state.phase.end(),
            locks: locks.collect(),
            sounds: sounds.iter().map(|sound| sound.name()).collect(),
        }
    }

    fn active_piece(&self, board: Entity) -> Option<ActivePiece> {
        let cells = self.world.get::<Cells>(board)?.iter().map(|cell| self.world.entity(cell));
        let active: Vec<_> = cells.filter(|cell| cell.contains::<Active>()).collect();
        let mut cells: Vec<GridPos> = active.iter().filter_map(|cell| cell.get().copied()).collect();
        cells.sort();
        Some(ActivePiece { piece: active.first()?.get::<Block>()?.0, cells })
    }
}
