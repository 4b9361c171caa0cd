//! A game as a list of turns, each with the field that its piece came to.

use std::sync::Arc;

use super::landing::Landing;
use crate::{
    game::{self, Lock, Start, Tally},
    record::{Record, Simulation},
    rules::{Bitboard, BoardIndex, End, Field, Letter, Override, PARTS_A_ROW, Rules, Ticks},
};

/// The time that a beginner takes for a press.
const PRESS: Ticks = 200;

/// One board's game, played again.
pub(super) struct PlayedGame {
    pub rules: Arc<Rules>,
    pub turns: Vec<Turn>,
    pub tally: Tally,
    pub time: Ticks,
    pub has_reached_goal: bool,
    /// Whether it won against other boards.
    pub has_won: bool,
}

/// One piece, and the field on which it locked.
pub(super) struct Turn {
    /// From 1.
    pub number: usize,
    pub lock: Lock,
    pub blocks: Bitboard,
    /// None for a lock that is no plain landing, such as a bomb's.
    pub played: Option<Landing>,
    /// How far the piece fell in the time of one press.
    pub rows_a_press: u32,
}

impl PlayedGame {
    /// Plays the record twice: once to find the locks, and once to stop before each.
    pub fn of(record: &Record, board: BoardIndex) -> Self {
        let start = &record.boards[board.0].start;
        let mut played = Simulation::played(record);
        let end = played.board_snapshot(board).state;
        let is_versus = record.boards.len() > 1;

        let mut simulation = Simulation::new(record);
        let mut turns = Vec::new();
        for lock in played.locks.swap_remove(board.0) {
            simulation.run_to(lock.tick);
            let entity = simulation.world.entity(simulation.boards[board.0]);
            let (blocks, tally) = entity.get::<Bitboard>().zip(entity.get::<Tally>()).expect("it is a board");
            turns.push(Turn {
                number: turns.len() + 1,
                lock,
                blocks: blocks.clone(),
                played: plain_landing(Field::new(&start.rules, blocks), lock),
                rows_a_press: rows_a_press(start, tally),
            });
        }
        Self {
            rules: start.rules.clone(),
            turns,
            time: end.clock.0,
            has_reached_goal: !is_versus && end.phase.end() == Some(End::Goal),
            has_won: is_versus && game::winners(&played.world, played.round).contains(&board),
            tally: end.tally,
        }
    }
}

/// A lock as a landing on the field before its tick. None if anything else, such as an item, had a part in it.
fn plain_landing(field: Field, lock: Lock) -> Option<Landing> {
    let placement = lock.placement;
    let is_free = field.rules.cells(placement).all(|cell| !field.blocks.is_solid(cell));
    if placement.letter == Letter::BOMB || !is_free || !field.rests(placement) {
        return None;
    }
    Some(Landing::on(field, placement)).filter(|landing| landing.lines() == lock.clear.lines)
}

fn rows_a_press(start: &Start, tally: &Tally) -> u32 {
    let rules = &start.rules;
    match &rules.frames {
        _ if !rules.speed.gravity => 0,
        Some(frames) if rules.has_arcade_controls() && !rules.obeys(Override::Speed) => {
            frames.gravity_at(tally.level) * frames.rate.frames_in(PRESS) / PARTS_A_ROW
        }
        _ => (u64::from(PRESS) * 1000 / rules.speed.row_micros(start.level, tally.level, tally.lines)) as u32,
    }
}
