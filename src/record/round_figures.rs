//! What each board did in a versus round, as the summary of its match shows it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Rates;
use crate::{
    game::{self, Clock, Tally},
    rules::{BoardIndex, Ticks},
};

/// The figures of a round that has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundFigures {
    /// Empty for a draw, and for a round that was ended early.
    pub winners: Vec<BoardIndex>,
    pub boards: Vec<BoardFigures>,
}

/// One board's counts, over a round or a whole match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardFigures {
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub attack: u32,
    pub garbage_cleared: u32,
    /// How long the board was in play. One that goes out early has less than the round.
    pub time: Ticks,
}

impl RoundFigures {
    pub fn of(world: &World, round: Entity) -> Self {
        let figures = |board: Entity| {
            let Tally { score, lines, pieces, attack, garbage_cleared, .. } = *world.get::<Tally>(board)?;
            Some(BoardFigures { score, lines, pieces, attack, garbage_cleared, time: world.get::<Clock>(board)?.0 })
        };
        let boards = game::boards(world, round).map(|(_, board)| figures(board).unwrap_or_default());
        Self { winners: game::winners(world, round), boards: boards.collect() }
    }

    /// A board's figures. They are all zero for one that was not in the round.
    pub fn board(&self, index: BoardIndex) -> BoardFigures {
        self.boards.get(index.0).copied().unwrap_or_default()
    }

    pub fn time(&self) -> Ticks {
        self.boards.iter().map(|board| board.time).max().unwrap_or(0)
    }
}

impl BoardFigures {
    /// A board's counts over several rounds. Rates that come from them weigh each round by its length.
    pub fn total(rounds: &[RoundFigures], index: BoardIndex) -> Self {
        rounds.iter().map(|round| round.board(index)).fold(Self::default(), |sum, round| Self {
            score: sum.score.saturating_add(round.score),
            lines: sum.lines.saturating_add(round.lines),
            pieces: sum.pieces.saturating_add(round.pieces),
            attack: sum.attack.saturating_add(round.attack),
            garbage_cleared: sum.garbage_cleared.saturating_add(round.garbage_cleared),
            time: sum.time.saturating_add(round.time),
        })
    }

    pub fn rates(self) -> Rates {
        let Self { pieces, attack, garbage_cleared, time, .. } = self;
        Rates { pieces, attack, garbage_cleared, time }
    }
}
