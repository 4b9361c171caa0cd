//! What `sim` prints for a record.

use bevy::ecs::{entity::Entity, relationship::RelationshipTarget};
use serde::Serialize;

use super::{Figures, Simulation, position::draw_board};
use crate::{
    game::{self, Active, Block, Board, Cells, Snapshot},
    rules::{BoardIndex, End, GridPos, Item, Letter, Spin, Ticks},
};

/// One board's result.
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

/// The piece that is still falling.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct ActivePiece {
    pub piece: Letter,
    pub cells: Vec<GridPos>,
}

/// One lock of a result.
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
pub enum SimResult {
    Game(Box<GameResult>),
    Round {
        boards: Vec<GameResult>,
        winner: Option<BoardIndex>,
        winners: Vec<BoardIndex>,
        places: Vec<Option<u32>>,
        time: Ticks,
    },
}

impl Simulation {
    pub fn report(&self) -> SimResult {
        if !self.is_versus {
            return SimResult::Game(self.result().into());
        }
        SimResult::Round {
            boards: (0..self.boards.len()).map(|index| self.board_result(BoardIndex(index))).collect(),
            winner: game::winner(&self.world, self.round),
            winners: game::winners(&self.world, self.round),
            places: self.boards.iter().map(|&board| game::place(&self.world, board)).collect(),
            time: self.now(),
        }
    }

    /// The result of the first board.
    pub fn result(&self) -> GameResult {
        self.board_result(BoardIndex::FIRST)
    }

    pub fn board_result(&self, BoardIndex(index): BoardIndex) -> GameResult {
        let board = self.boards[index];
        let locks = &self.locks[index];
        let sounds = &self.sounds[index];
        let rules = &self.world.get::<Board>(board).expect("it is a board").rules;
        let snapshot = Snapshot::of(&self.world, board);
        let state = snapshot.state;
        // A record that states no figures has always given those of our own rules.
        let figures = Figures::of(&state.tally, state.clock.0, self.imported[index].as_ref());
        let locks = locks.iter().map(|lock| LockedPiece {
            time: lock.tick,
            piece: lock.placement.letter,
            cells: rules.cells(lock.placement).collect(),
            lines: lock.clear.lines,
            spin: lock.clear.spin,
            attack: lock.attack,
        });
        GameResult {
            board: draw_board(&snapshot.blocks, rules.width()),
            active: self.active_piece(board),
            hold: state.hold.piece,
            next: state.dealer.previews().map(|dealt| char::from(dealt.letter)).collect(),
            items: state.inventory.map(|inventory| inventory.slots).unwrap_or_default().into(),
            score: figures.score.unwrap_or(state.tally.score),
            lines: state.tally.lines,
            level: figures.level.unwrap_or(state.tally.level),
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
